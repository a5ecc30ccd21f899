"""A table as R's console shows it: under its command, and in blocks if it is wide."""

import re

from proximity.tables.rows import Row
from proximity.tables.scales import is_word

_MOST_LINES = 20_000
_COMMAND = re.compile(r">(>>)? [A-Za-z][^,;\t]*(\(.*\))?")
_TIBBLE_TYPES = re.compile(r"(\s+<[a-z]{3,4}>)+\s*")


def without_console_lines(lines: list[str]) -> list[str]:
    """As many lines, without the command that printed them or a tibble's line of types."""
    top = lines[:5]
    if _COMMAND.fullmatch(top[0]):
        top[0] = ""
    for position in range(1, len(top)):
        if _TIBBLE_TYPES.fullmatch(top[position]):  # an empty line here would cut the header off
            top[position - 1], top[position] = "", top[position - 1]
    return top + lines[5:]


def with_corner(lines: list[str], rows: list[Row]) -> list[Row]:
    """The rows, with the cell that R's indented header lacks over row numbers in any order."""
    top = next((position for position, row in enumerate(rows) if row), None)
    if top is None or not lines[top].startswith("  ") or not all(map(is_word, rows[top])):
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
