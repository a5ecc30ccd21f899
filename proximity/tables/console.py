"""A table as a console shows it: under its command, in a box, or in blocks if it is wide."""

import re
from itertools import pairwise

from proximity.errors import InputError
from proximity.tables.rows import LOOK_AHEAD, Row
from proximity.tables.scales import is_quantity

_MOST_LINES = 20_000
_COMMAND = re.compile(r">(>>)? [A-Za-z][^,;\t]*(\(.*\))?")
_NOTEBOOK_PROMPT = re.compile(r"In \[\d+\]: .*|Out ?\[\d+\]: *")
_TIBBLE_TYPES = re.compile(r"(\s+<[a-z]{3,4}>)+\s*")
_DOTS = re.compile(r"\s*+(?:\.\.\s++)*+\.\.\.,?[.\s]*+|\.\.(?: ++\.\.)++\s*+")  # one .. is a gap
_DOTS_BETWEEN = re.compile(r"  \.\.\. |\d\.? \.\.\. +-?\d")
_QUOTED_NUMBER = re.compile(r'"\d+"')
_PLAIN_STROKES = dict.fromkeys(range(0x2500, 0x2580), "-") | dict.fromkeys(map(ord, "│┃║┆"), "|")


def without_console_lines(lines: list[str]) -> list[str]:
    """As many lines, without the command that printed them or a tibble's line of types."""
    top = lines[:5]
    if _COMMAND.fullmatch(top[0]):
        top[0] = ""
    top = ["" if _NOTEBOOK_PROMPT.fullmatch(line) else line for line in top]
    for position in range(1, len(top)):
        if _TIBBLE_TYPES.fullmatch(top[position]):  # an empty line here would cut the header off
            top[position - 1], top[position] = "", top[position - 1]
    return top + lines[5:]


def without_box(text: str) -> str:
    """A table that SQLite or DuckDB has drawn a box around, with plain bars and dashes."""
    return text.translate(_PLAIN_STROKES) if "───" in text[:2000] else text


def refuse_shortened(lines: list[str]) -> None:
    """A large table is printed with dots in place of its middle rows or columns."""
    written = [line for line in lines[:LOOK_AHEAD] if line.strip()][:2]
    if len(written) == 2 and all(_DOTS_BETWEEN.search(line) for line in written):
        raise InputError(
            "A column has only dots, so columns seem to be left out there. "
            "Save or print the whole table, or delete that column."
        )
    for number, (line, following) in enumerate(pairwise(lines[:LOOK_AHEAD]), 1):
        if _DOTS.fullmatch(line) and following.strip():
            raise InputError(
                f"Line {number} has only dots, so rows seem to be left out there. "
                "Save or print the whole table, or delete that line."
            )


def with_corner(lines: list[str], rows: list[Row]) -> list[Row]:
    """The rows, with the cell that R's header lacks over row numbers in any order.

    A typed header may lack a word by a slip, so there must be a sign that R wrote it: an indented
    header, or quotation marks around the numbers.
    """
    top = next((position for position, row in enumerate(rows[:-1]) if row), None)
    if top is None or any(map(is_quantity, rows[top])):
        return rows
    if not lines[top].startswith("  ") and not _QUOTED_NUMBER.match(lines[top + 1]):
        return rows
    body = filter(None, rows[top + 1 :])
    are_numbered = all(row[0].isdecimal() and len(row) == len(rows[top]) + 1 for row in body)
    return [*rows[:top], ("", *rows[top]), *rows[top + 1 :]] if are_numbered else rows


def _name_width(blocks: list[list[str]]) -> int:
    """How far the blocks' lines start alike, up to a place where every line has a space."""
    indent = min(len(block[0]) - len(block[0].lstrip()) for block in blocks)
    for width in range(min(indent, 200), 0, -1):
        starts = {tuple(line[:width].ljust(width) for line in block) for block in blocks}
        if len(starts) == 1:
            names = starts.pop()[1:]
            are_names = len(set(names)) == len(names) and all(map(str.strip, names))
            if are_names and all(name.endswith(" ") for name in names):
                return width
    return 0


def unwrapped(lines: list[str]) -> list[str]:
    """The blocks side by side, or the lines as they are if they are not such blocks."""
    written = [line for line in lines[:_MOST_LINES] if line.strip()]
    headers = [position for position, line in enumerate(written) if line.startswith("  ")]
    if len(lines) > _MOST_LINES or len(headers) < 2 or headers[1] < 3:
        return lines
    height = headers[1]
    if headers != list(range(0, len(written), height)) or len(written) % height:
        return lines
    blocks = [written[start : start + height] for start in headers]
    name_width = _name_width(blocks)
    if not name_width or len({block[0] for block in blocks}) < len(blocks):
        return lines
    pieces = [[line[:name_width].ljust(name_width) for line in blocks[0]]]
    for block in blocks:
        width = max(map(len, block))
        pieces.append([line.ljust(width)[name_width:] + " " for line in block])
    return ["".join(row) for row in zip(*pieces, strict=True)]
