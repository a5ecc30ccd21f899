"""A file as rows of text cells, whatever its format."""

import re
from dataclasses import replace

from proximity.errors import counted
from proximity.tables.arff import arff_cells, is_arff
from proximity.tables.console import (
    refuse_shortened,
    unwrapped,
    with_corner,
    without_box,
    without_console_lines,
)
from proximity.tables.limits import check_cells
from proximity.tables.options import ALIGNED, GUESS_ALL, SPACES, ReadingOptions
from proximity.tables.orange import with_orange_header
from proximity.tables.points import point_cells, refuse_broken_points
from proximity.tables.rows import Cells, Row
from proximity.tables.separators import choose_separator, separator_note
from proximity.tables.sources import Source, content_of, text_of
from proximity.tables.splitting import split_lines
from proximity.tables.workbook import is_workbook, workbook_cells, workbook_sheets

_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # around a table copied from a chat
_EXCEL_HINT = re.compile(r'"?sep=([\t;|,: ])"?[^\S\n]*(?=\n)', re.IGNORECASE)


def _text_cells(text: str, options: ReadingOptions) -> Cells:
    check_cells(text.count("\n"))
    if "```" in text:
        text = _CODE_FENCE.sub("", text)
    if is_arff(text):
        return arff_cells(text, options)
    separator = options.separator
    if hint := _EXCEL_HINT.match(text):
        text = text[hint.end() :]
        separator = hint[1] if separator is None else separator
    lines = without_box(text).split("\n")
    skip = min(options.skip or 0, len(lines))
    lines[:skip] = [""] * skip
    if separator in (None, SPACES, ALIGNED):
        refuse_shortened(lines)
        lines = unwrapped(without_console_lines(lines))
    if options.separator is None:  # even under Excel's hint, which would cut each point in two
        check_cells(sum(map(text.count, "([⟨")))
        if points := point_cells(lines, options):
            return points
        refuse_broken_points(lines)
    if separator is None:
        separator = choose_separator(lines, baskets=bool(options.baskets))
    if separator in (SPACES, ALIGNED):
        check_cells(re.subn(r"\s+", "", text)[1])
    elif separator:
        check_cells(len(lines) + text.count(separator))
    rows = split_lines(lines, separator)
    if separator in (SPACES, "\t"):
        rows = with_corner(lines, rows)
    return Cells(rows, replace(options, separator=separator), (separator_note(separator),))


def read_cells(source: Source, options: ReadingOptions = GUESS_ALL) -> Cells:
    """Read a path or an open file."""
    content = content_of(source)
    notes = [f"Skipped the first {counted(options.skip, 'line')}."] if options.skip else []
    if is_workbook(content):
        cells = workbook_cells(content, options)
        skipped: list[Row] = [() for _ in cells.rows[: options.skip or 0]]
        cells = replace(cells, rows=skipped + cells.rows[len(skipped) :])
    else:
        text, encoding = text_of(content, options.encoding)
        cells = _text_cells(text, replace(options, encoding=encoding))
        if encoding not in (None, "utf-8"):
            notes.append(f"The text was read as {encoding}.")
    return with_orange_header(replace(cells, notes=(*cells.notes, *notes)))


def sheet_names(source: Source) -> tuple[str, ...]:
    """A workbook's sheets, even if none holds a table. Any other file has none."""
    content = content_of(source)
    return workbook_sheets(content) if is_workbook(content) else ()


def top_lines(source: Source, options: ReadingOptions = GUESS_ALL, count: int = 10) -> list[str]:
    """The top of a file before any guess about its table, to show beside a refusal."""
    content = content_of(source)
    if is_workbook(content):
        return ["\t".join(row) for row in workbook_cells(content, options).rows[:count]]
    return text_of(content, options.encoding)[0].split("\n", count)[:count]
