"""A user's reading options as the command line takes them, and the table that they give."""

import shlex
from collections.abc import Container, Iterable

import pandas as pd

from proximity.errors import InputError
from proximity.tables.frames import to_frame
from proximity.tables.options import TYPES, ColumnType, ReadingOptions, separator_name
from proximity.tables.ordinals import read_levels, write_levels
from proximity.tables.sheet import Sheet


def chosen_table(sheet: Sheet, options: ReadingOptions) -> tuple[pd.DataFrame, list[str]]:
    """The columns that take part in the comparison, and which of them are asymmetric."""
    asymmetric = [name for name, kind in options.types.items() if kind == "asymmetric"]
    return to_frame(sheet, options), asymmetric


def read_types(settings: Iterable[str], columns: Container[str]) -> dict[str, ColumnType]:
    """Types from the texts of --type. A heading and a level may each hold an equals sign.

    >>> read_types(["size=S<M<L", "age=<=18, >18", "a=b=ignore"], ["size", "age", "a=b"])
    {'size': ['S', 'M', 'L'], 'age': ['<=18', '>18'], 'a=b': 'ignore'}
    """
    types: dict[str, ColumnType] = {}
    for setting in settings:
        signs = [position for position, sign in enumerate(setting) if sign == "="]
        if not signs:
            raise InputError("Write --type as COLUMN=TYPE, such as --type size=nominal.")
        cut = max((sign for sign in signs if setting[:sign] in columns), default=signs[0])
        name, text = setting[:cut], setting[cut + 1 :]
        levels = read_levels(text)
        is_one_word = text in TYPES or levels in ([], [text])
        types[name] = text if is_one_word else levels
    return types


def _flags(name: str, value: object) -> list[str]:
    flag = name.replace("_", "-")
    if value is None:
        return []
    if isinstance(value, bool):
        return [f"--{flag}" if value else f"--no-{flag}"]
    if isinstance(value, tuple):
        return [f"--{flag}={word}" for word in value or ("",)]
    return [f"--{flag}={value}"]


def matrix_command(file: str, measure: str, reading: ReadingOptions, **options: object) -> str:
    """The shell command that writes the same matrix. Give it the user's options, not the guesses.

    >>> matrix_command("a.csv", "minkowski", ReadingOptions(separator=";"), order=3)
    'proximity matrix a.csv --measure minkowski --separator=semicolon --order=3 --output matrix.csv'
    """
    path = f"./{file}" if file.startswith("-") else file
    parts = ["proximity", "matrix", path, "--measure", measure]
    settings = vars(reading) | options
    del settings["types"]
    for name, kind in reading.types.items():
        parts.append(f"--type={name}={kind if isinstance(kind, str) else write_levels(kind)}")
    if reading.separator is not None:
        settings["separator"] = separator_name(reading.separator)
    if not isinstance(reading.row_names, bool):
        settings["names"] = settings.pop("row_names")
    for name, value in settings.items():
        parts += _flags(name, value)
    return shlex.join([*parts, "--output", "matrix.csv"])
