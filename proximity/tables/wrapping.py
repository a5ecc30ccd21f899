"""R prints a wide table in blocks, one under another, and repeats the rows' names in each."""

_MOST_LINES = 20_000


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
