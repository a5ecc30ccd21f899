"""The `proximity` command: serve the app, print a matrix, or write a quiz."""

import argparse
import os
import sys
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from proximity import EXERCISES, MEASURES, InputError
from proximity.errors import quoted
from proximity.explore.choices import WORDS, chosen_table
from proximity.explore.preparing import prepare
from proximity.export.formats import FORMATS
from proximity.export.quiz import DEFAULT_TITLE, make_quiz
from proximity.export.spreadsheet import matrix_lines
from proximity.tables.layout import read_sheet


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "proximity",
        description="With no command, serve the app. Streamlit's flags pass through, such as "
        "--server.port 8080, or --server.address 0.0.0.0 to serve a class.",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    yes_or_no = argparse.BooleanOptionalAction

    matrix = commands.add_parser(
        "matrix", help="print a table's matrix as CSV", epilog=f"Measures: {', '.join(MEASURES)}."
    )
    matrix.add_argument("file", help="CSV, aligned text, xlsx or ods; - for standard input")
    matrix.add_argument("--measure", required=True, metavar="NAME")
    matrix.add_argument("--order", type=float, help="Minkowski's order: a number, or inf")
    matrix.add_argument("--standardize", action="store_true", help="use z-scores")
    matrix.add_argument("--header", action=yes_or_no, help="guessed if not given")
    matrix.add_argument("--row-names", action=yes_or_no, help="guessed if not given")
    matrix.add_argument("--decimal", choices=[".", ","], metavar="MARK", help=". or ,")
    matrix.add_argument(
        "--type",
        action="append",
        default=[],
        metavar="COLUMN=TYPE",
        help=f"{', '.join(WORDS)}, or ordinal levels as low<mid<high",
    )
    matrix.add_argument("--output", type=Path, metavar="FILE")

    quiz = commands.add_parser(
        "quiz", help="write a quiz or a worksheet", epilog=f"Names: {', '.join(EXERCISES)}."
    )
    quiz.add_argument("names", nargs="+", metavar="NAME")
    quiz.add_argument("--variants", type=int, default=30, metavar="N")
    quiz.add_argument("--seed", type=int, default=1, metavar="S")
    quiz.add_argument("--format", required=True, choices=FORMATS)
    quiz.add_argument("--title", default=DEFAULT_TITLE)
    quiz.add_argument("--output", type=Path, required=True, metavar="FILE")
    return parser


def _write(chunks: Iterable[bytes], path: Path | None) -> None:
    """Write to standard output, or to a file that appears only once it is whole."""
    if path is None:
        sys.stdout.buffer.writelines(chunks)
        sys.stdout.buffer.flush()
        return
    is_stream = path.exists() and not path.is_file()
    draft = path if is_stream else path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.writelines(chunks)
        if not is_stream:
            draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        if not is_stream and draft.exists():
            draft.unlink()


def _matrix(options: argparse.Namespace) -> None:
    if options.measure not in MEASURES:
        raise InputError(
            f"There is no measure {quoted(options.measure)}. Choose from: {', '.join(MEASURES)}."
        )
    if any("=" not in each for each in options.type):
        raise InputError("Write --type as COLUMN=TYPE, such as --type size=nominal.")
    words = {name: word for name, _, word in (each.rpartition("=") for each in options.type)}
    source = sys.stdin.buffer if options.file == "-" else options.file
    sheet = read_sheet(source, options.header, options.row_names)
    table, asymmetric = chosen_table(sheet, words, options.decimal)
    prepared = prepare(
        table,
        options.measure,
        standardized=options.standardize,
        asymmetric=asymmetric,
        **({} if options.order is None else {"order": options.order}),
    )
    blocks = prepared.blocks()
    first = next(blocks)  # any refusal comes before any output
    print(*table.attrs["notes"], *prepared.notes, file=sys.stderr)
    lines = matrix_lines(list(prepared.data.index), chain([first], blocks))
    _write(map(str.encode, lines), options.output)


def _quiz(options: argparse.Namespace) -> None:
    quiz = make_quiz(options.names, options.variants, options.seed, options.title)
    _write([FORMATS[options.format].write(quiz)], options.output)


def _serve(flags: list[str]) -> None:
    from streamlit.web.cli import main as streamlit

    package = Path(__file__).parent
    installed = package / "_app" / "app.py"
    app = installed if installed.exists() else package.parent / "app.py"
    streamlit(["run", str(app), *flags], prog_name="proximity")


def main(arguments: list[str] | None = None) -> None:
    """Run the command line."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        _serve(arguments)
        return
    options = _parser().parse_args(arguments)
    try:
        {"matrix": _matrix, "quiz": _quiz}[options.command](options)
    except InputError as error:
        sys.exit(f"proximity: {error}")
    except BrokenPipeError:  # the reader, such as head, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
