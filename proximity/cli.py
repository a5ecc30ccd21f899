"""The commands of `proximity`: print a matrix or the nearest rows, or write a quiz."""

import argparse
import os
import shutil
import sys
from collections.abc import Iterable
from dataclasses import fields, replace
from itertools import chain
from pathlib import Path

from proximity import EXERCISES, MEASURES, InputError
from proximity.errors import quoted
from proximity.explore.choices import chosen_table, read_types
from proximity.explore.preparing import Prepared, prepare
from proximity.export.formats import FORMATS
from proximity.export.notices import pool_notices, size_notice
from proximity.export.quiz import DEFAULT_TITLE, make_quiz
from proximity.export.spreadsheet import matrix_lines, neighbour_lines
from proximity.tables.options import SEPARATORS, TYPES, ReadingError, ReadingOptions
from proximity.tables.sheet import read_sheet

# How to give the option that a refusal asks for.
_FLAGS = {
    "encoding": "--encoding",
    "sheet": "--sheet",
    "separator": "--separator or --baskets",
    "skip": "--skip or --type",
    "triangle": "--no-triangle",
    "header": "--header or --no-header",
    "row_names": "--names or --no-row-names",
    "decimal": "--decimal",
    "day_first": "--day-first or --no-day-first",
    "yes": "--yes",
    "types": "--type or --missing",
}


def _add_reading_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading the file", "What is not given is guessed.")
    add, yes_or_no = group.add_argument, argparse.BooleanOptionalAction
    add("--encoding", metavar="NAME", help="such as cp1251")
    add("--sheet", metavar="SHEET", help="its name, or its position from 1")
    add("--separator", metavar="MARK", help=f"one character, or {', '.join(SEPARATORS)}")
    add("--skip", type=int, metavar="N", help="the number of lines above the table")
    add("--baskets", action=yes_or_no, help="each line lists items")
    add("--triangle", action=yes_or_no, help="the lines are half of a symmetric matrix")
    add("--header", action=yes_or_no, help="the first row names the columns")
    add("--row-names", action=yes_or_no, help="the first column names the rows")
    add(
        "--names", dest="row_names", metavar="COLUMN", help="the names' heading, or position from 1"
    )
    add("--total", action=yes_or_no, help="leave out a total, or else the last row")
    add("--missing", action="append", metavar="WORD", help="in place of NA and ?; may be repeated")
    add("--decimal", choices=[".", ","], metavar="MARK", help=". or ,")
    add("--day-first", action=yes_or_no, help="01/02/2024 is in February")
    add("--yes", action="append", metavar="WORD", help="a word that means yes; may be repeated")
    add(
        "--type",
        action="append",
        default=[],
        metavar="COLUMN=TYPE",
        help=f"{', '.join(TYPES)}, or ordinal levels as low<mid<high or as low,mid,high",
    )


def _add_measuring_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", help="CSV, aligned text, ARFF or a workbook; - for standard input")
    add("--measure", required=True, metavar="NAME", help="such as jaccard or jaccard.distance")
    add("--order", type=float, help="Minkowski's order: a number, or inf")
    add("--standardize", action="store_true", help="use z-scores")
    add("--output", type=Path, metavar="FILE")
    _add_reading_options(parser)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "proximity",
        description="With no command, serve the app. Streamlit's flags pass through, such as "
        "--server.port 8080, or --server.address 0.0.0.0 to serve a class.",
    )
    commands = parser.add_subparsers(dest="command", required=True)

    measures = f"Measures: {', '.join(MEASURES)}."
    matrix = commands.add_parser("matrix", help="print a table's matrix as CSV", epilog=measures)
    matrix.set_defaults(run=_matrix)
    _add_measuring_options(matrix)

    nearest = commands.add_parser(
        "nearest", help="print each row's nearest neighbours as CSV", epilog=measures
    )
    nearest.set_defaults(run=_nearest)
    nearest.add_argument(
        "-k", "--k", type=int, default=5, metavar="N", help="how many for each row; 5 by default"
    )
    _add_measuring_options(nearest)

    quiz = commands.add_parser(
        "quiz", help="write a quiz or a worksheet", epilog=f"Names: {', '.join(EXERCISES)}."
    )
    quiz.set_defaults(run=_quiz)
    quiz.add_argument("names", nargs="+", metavar="NAME")
    quiz.add_argument("--variants", type=int, default=30, metavar="N")
    quiz.add_argument("--seed", type=int, default=1, metavar="S")
    quiz.add_argument("--format", required=True, choices=FORMATS)
    quiz.add_argument("--title", default=DEFAULT_TITLE)
    quiz.add_argument("--output", type=Path, required=True, metavar="FILE")
    return parser


def _print(chunks: Iterable[bytes]) -> None:
    if sys.stdout is None:
        raise InputError("Cannot write to standard output: it is closed.")
    try:
        sys.stdout.buffer.writelines(chunks)
        sys.stdout.flush()
    except OSError as error:
        # Python flushes once more as it exits, and that must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # the reader, such as head, has seen enough
            raise InputError(f"Cannot write to standard output: {error.strerror}.") from None


def _replace_file(chunks: Iterable[bytes], path: Path) -> None:
    """The file appears only once it is whole. If it was private, it stays so."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.writelines(chunks)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _write(chunks: Iterable[bytes], path: Path | None) -> None:
    """Write to a file, or with no path to standard output."""
    if path is None:
        _print(chunks)
        return
    try:
        is_stream = path.exists() and not path.is_file()
        if is_stream:
            with path.open("wb") as stream:
                stream.writelines(chunks)
        else:
            _replace_file(chunks, Path(os.path.realpath(path)))  # a link stays a link
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def _prepared(options: argparse.Namespace) -> tuple[Prepared, str]:
    """The file, ready for its measure, and how it was read."""
    name = options.measure.removesuffix(".distance")
    if name not in MEASURES:
        raise InputError(
            f"There is no measure {quoted(options.measure)}. Choose from: {', '.join(MEASURES)}."
        )
    flags = [each.name for each in fields(ReadingOptions) if each.name != "types"]
    given = {flag: getattr(options, flag) for flag in flags}
    reading = ReadingOptions(**given)
    sheet = read_sheet(sys.stdin.buffer if options.file == "-" else options.file, reading)
    reading = replace(reading, types=read_types(options.type, sheet.columns))
    table, asymmetric = chosen_table(sheet, reading)
    params = {} if options.order is None else {"order": options.order}
    prepared = prepare(
        table, name, standardized=options.standardize, asymmetric=asymmetric, **params
    )
    if name != options.measure:
        prepared = replace(prepared, measure=prepared.measure.distance)
    return prepared, " ".join([*table.attrs["notes"], *prepared.notes, prepared.went_in(sheet)])


def _matrix(options: argparse.Namespace) -> None:
    prepared, notes = _prepared(options)
    blocks = prepared.blocks()
    first = next(blocks)  # any refusal comes before any output
    print(notes, file=sys.stderr)
    lines = matrix_lines(list(prepared.data.index), chain([first], blocks))
    _write(map(str.encode, lines), options.output)


def _nearest(options: argparse.Namespace) -> None:
    prepared, notes = _prepared(options)
    found = prepared.measure.nearest(prepared.data, k=options.k)
    print(notes, file=sys.stderr)
    lines = neighbour_lines(list(prepared.data.index), found, options.measure)
    _write(map(str.encode, lines), options.output)


def _quiz(options: argparse.Namespace) -> None:
    quiz = make_quiz(options.names, options.variants, options.seed, options.title)
    file = FORMATS[options.format].write(quiz)
    _write([file], options.output)
    notices = list(pool_notices(options.names, options.variants))
    notices.append(size_notice(options.format, len(file)))
    for notice in filter(None, notices):
        print(notice, file=sys.stderr)


def main(arguments: list[str]) -> None:
    """Run one command. Bad input ends it with one line on standard error."""
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except ReadingError as error:
        hint = f" (See {_FLAGS[error.option]}.)" if error.option in _FLAGS else ""
        sys.exit(f"proximity: {error}{hint}")
    except InputError as error:
        sys.exit(f"proximity: {error}")
