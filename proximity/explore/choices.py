"""A user's word on each column, as the page and the command line both take it."""

import shlex
from collections.abc import Mapping

import pandas as pd

from proximity.tables.frames import ColumnType, to_frame
from proximity.tables.layout import Sheet

# Besides these, an ordinal column is written as its levels: low<mid<high.
WORDS = ("interval", "nominal", "binary", "asymmetric", "ignore")
_READ_AS = {"asymmetric": "binary", "ignore": "nominal"}


def chosen_table(
    sheet: Sheet, words: Mapping[str, str], decimal: str | None
) -> tuple[pd.DataFrame, list[str]]:
    """The columns that take part in the comparison, and which of them are asymmetric."""
    types: dict[str, ColumnType] = {
        name: [level.strip() for level in word.split("<")]
        if "<" in word
        else _READ_AS.get(word, word)
        for name, word in words.items()
    }
    ignored = [name for name, word in words.items() if word == "ignore"]
    table = to_frame(sheet, types, decimal).drop(columns=ignored)
    return table, [name for name, word in words.items() if word == "asymmetric"]


def matrix_command(file: str, measure: str, words: Mapping[str, str], **options: object) -> str:
    """The shell command that writes the same matrix. Options that are None are left out."""
    parts = [
        "proximity",
        "matrix",
        f"./{file}" if file.startswith("-") else file,
        "--measure",
        measure,
    ]
    parts += [f"--type={name}={word}" for name, word in words.items()]
    for name, value in options.items():
        flag = name.replace("_", "-")
        if value is not None:
            parts.append(
                {True: f"--{flag}", False: f"--no-{flag}"}[value]
                if isinstance(value, bool)
                else f"--{flag}={value}"
            )
    return shlex.join([*parts, "--output", "matrix.csv"])
