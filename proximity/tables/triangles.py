"""Half of a symmetric matrix, as textbooks and R's dist print it. The other half is filled in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise, product

from proximity.errors import counted, quoted
from proximity.tables.limits import check_cells
from proximity.tables.names import counts_up
from proximity.tables.options import ReadingError, ReadingOptions
from proximity.tables.rows import Cells, Row, filled
from proximity.tables.scales import is_word
from proximity.tables.spellings import GAP_DASHES, is_number, stands_for_number, value_of

_MOST_LINES_ABOVE = 3
_MOST_LINES = 5000
_Labelling = Callable[[list[Row]], list[int]]


@dataclass(frozen=True)
class _Triangle:
    """The values in each object's row, without the diagonal: none in the first or in the last."""

    values: list[Row]
    is_lower: bool
    diagonal: str  # as the file gives it, or "" if it gives none
    names: list[str]  # "" where the file gives none

    def cell(self, row: int, column: int) -> str:
        earlier, later = sorted((row, column))
        if earlier == later:
            return self.diagonal or "0"
        if self.is_lower:
            return self.values[later][earlier]
        return self.values[earlier][later - earlier - 1]


def _unlabelled(lines: list[Row]) -> list[int]:
    return [0] * len(lines)


def _words_first(lines: list[Row]) -> list[int]:
    """How many cells each line's label takes: the first, and any words after it."""
    ends = []
    for line in lines:
        end = 1
        while end < len(line) and not stands_for_number(line[end]):
            end += 1
        ends.append(end)
    return ends


def _counted_from_the_end(lines: list[Row]) -> list[int]:
    """The same where a label may end in a number, as Route 66 does. R's line k has k values."""
    ends = [len(line) - count for count, line in enumerate(lines, 1)]
    are_labels = all(end > 0 and is_word(line[0]) for end, line in zip(ends, lines, strict=True))
    return ends if are_labels else _words_first(lines)


def _diagonal(edge: list[str]) -> str:
    """0 for distances, 1 for similarities, and "" if these cells are no diagonal."""
    if all(cell in GAP_DASHES or value_of(cell, ".") == 0 for cell in edge):
        return "0"
    return "1" if len(edge) > 2 and all(value_of(cell, ".") == 1 for cell in edge) else ""


def _staircase(lines: list[Row], label_ends: list[int]) -> _Triangle | None:
    """The lines as a triangle, if each has one value more than the last, or one fewer."""
    names = [" ".join(line[:end]) for line, end in zip(lines, label_ends, strict=True)]
    values = [line[end:] for line, end in zip(lines, label_ends, strict=True)]
    steps = {len(after) - len(before) for before, after in pairwise(values)}
    if steps not in ({1}, {-1}) or min(map(len, values)) > 1:
        return None
    if not all(stands_for_number(cell) for row in values for cell in row):
        return None
    is_lower = steps == {1}
    diagonal = _diagonal([row[-1] if is_lower else row[0] for row in values if row])
    if not all(values):  # a line with no values is the first object, or else a title
        return None if diagonal else _Triangle(values, is_lower, "", names)
    if diagonal:
        values = [row[:-1] if is_lower else row[1:] for row in values]
        return _Triangle(values, is_lower, diagonal, names)
    if is_lower:
        return _Triangle([(), *values], is_lower, "", ["", *names])
    return _Triangle([*values, ()], is_lower, "", [*names, ""])


def _named_by(triangle: _Triangle, header: Row) -> _Triangle | None:
    """The triangle with a header's names, if they agree with the rows' own."""
    size = len(triangle.names)
    for headings in (list(header), list(header[1:])):  # the corner may hold a word
        if len(headings) == size - 1 and not triangle.diagonal:  # the empty column is left out
            headings = [*headings, ""] if triangle.is_lower else ["", *headings]
        if len(headings) == size:
            pairs = list(zip(triangle.names, headings, strict=True))
            names = [name or heading for name, heading in pairs]
            if all(names) and all(name == heading for name, heading in pairs if name and heading):
                return replace(triangle, names=names)
    return _named_by_words(triangle, " ".join(header))


def _named_by_words(triangle: _Triangle, header: str) -> _Triangle | None:
    """As `_named_by`, where names hold spaces and so have come apart in the header."""
    first, *shared, last = triangle.names
    middle = " ".join(shared)
    if not all(shared) or triangle.diagonal:
        return None
    if not first and header.endswith(f" {middle}"):
        return replace(triangle, names=[header.removesuffix(f" {middle}"), *shared, last])
    if not last and header.startswith(f"{middle} "):
        return replace(triangle, names=[first, *shared, header.removeprefix(f"{middle} ")])
    return None


def _staircases(
    lines: list[Row], labellings: list[_Labelling], has_header: bool | None
) -> Iterator[tuple[Row, _Triangle]]:
    """Each way to see a triangle in the lines, with the line over it, which may be its header."""
    for above, label_ends in product(range(min(_MOST_LINES_ABOVE + 1, len(lines))), labellings):
        header = lines[above - 1] if above else ()
        titles = lines[: max(above - 1, 0)]
        are_titles = all(is_word(line[0]) and len(line) != len(header) for line in titles)
        if are_titles and has_header in (None, bool(header)):
            triangle = _staircase(lines[above:], label_ends(lines[above:]))
            if triangle and len(triangle.names) >= 3:
                yield header, triangle


def _found(lines: list[Row], options: ReadingOptions, *, is_padded: bool) -> _Triangle | None:
    unlabelled: list[_Labelling] = [] if options.row_names else [_unlabelled]
    labelled: list[_Labelling] = [] if options.row_names is False else [_words_first]
    staircases = list(_staircases(lines, unlabelled + labelled, options.header))
    if staircases and not staircases[0][0] and not any(staircases[0][1].names):
        staircases = staircases[:1]  # nothing but numbers
    by_count = _staircases(lines, [_counted_from_the_end] if labelled else [], options.header)
    for header, triangle in chain(staircases, by_count):
        named = _named_by(triangle, header) if header else None
        if named:
            return named
    # With no header to confirm it, a small or padded staircase may be a table with gaps.
    has_headings = is_padded and len(lines[0]) > 1 and all(map(is_word, lines[0]))
    for header, triangle in staircases:
        if options.triangle or triangle.diagonal == "0":
            is_sure = True
        elif has_headings:
            is_sure = False
        elif triangle.diagonal:
            is_sure = True
        elif header:
            is_sure = len(triangle.names) > 4 and not is_padded
        else:
            is_sure = len(triangle.names) > 3
        if is_sure and not any(map(is_number, header[1:])):
            return triangle
    return None


def _check_first_column(lines: list[Row], options: ReadingOptions) -> None:
    firsts = [line[0] for line in lines]
    if options.row_names is None and firsts[0] == "1" and counts_up(firsts):
        raise ReadingError(
            f"The first column, {quoted(', '.join(firsts))}, may name the rows of this triangle "
            "or hold distances. Say whether there are row names.",
            "row_names",
        )


def _check_steps(rows: list[Row]) -> None:
    """Refuse what would be a triangle of numbers but for a line or two, and name the first."""
    lines = [(number, filled(row)) for number, row in enumerate(rows, 1) if row][1:]
    longest = max(rows, key=filled)
    if len(lines) < 8 or 2 * sum(map(is_number, longest)) <= filled(longest):
        return
    for step in (1, -1):
        breaks = [after for before, after in pairwise(lines) if after[1] - before[1] != step]
        if breaks and len(breaks) <= max(2, len(lines) // 10):
            number, count = breaks[0]
            raise ReadingError(
                f"This looks like a triangle of distances, but line {number}, with "
                f"{counted(count, 'cell')}, is out of step. Look for a missing or an extra value.",
                "triangle",
            )


def triangle_cells(cells: Cells) -> Cells | None:
    """The whole matrix under a header, if the rows are half of one."""
    rows = [row for row in cells.rows[:_MOST_LINES] if row]
    is_uneven = len(set(map(filled, rows))) >= len(rows) / 2 - 2
    if not is_uneven or any(cells.rows[_MOST_LINES:]):
        return None
    lines = [tuple(filter(None, row)) for row in rows]
    triangle = _found(lines, cells.options, is_padded=len(set(map(len, rows))) == 1)
    if triangle is None:
        _check_steps(cells.rows)
        return None
    if not any(triangle.names) and not triangle.diagonal:
        _check_first_column(lines, cells.options)
    size = len(triangle.names)
    check_cells(size * size)
    names = [name or str(number) for number, name in enumerate(triangle.names, 1)]
    matrix = [(name, *(triangle.cell(i, j) for j in range(size))) for i, name in enumerate(names)]
    half = "lower" if triangle.is_lower else "upper"
    note = f"This is the {half} triangle of a matrix of {size} objects. The rest was filled in."
    return replace(
        cells,
        rows=[("", *names), *matrix],
        options=replace(cells.options, triangle=True),
        notes=(*cells.notes, note),
        declared=dict.fromkeys(names, "interval"),
    )
