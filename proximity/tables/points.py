"""Points as textbooks and NumPy write them: A (1, 2), or (1, 2), (3, 4), or [[1 2] [3 4]]."""

import re

from proximity.errors import InputError, quoted
from proximity.tables.rows import Row
from proximity.tables.spellings import is_gap, is_near_number, is_number

_COORDINATES = r"(?:sqrt\([^()]*\)|[^()\[\]])*+"
_POINT = re.compile(
    r"[\s,;]*+(?:and\s+)?(?P<name>[^()\[\],;=:\t\n]{0,60}+)[ \t=:,]*+(?:(?<=[ =])c)?"
    rf"(?:\((?P<round>{_COORDINATES})\)|\[(?P<square>{_COORDINATES})\])"
)
_OUTER_LIST = re.compile(
    r"(?:\w+\s*=\s*)?(?:(?:np\.)?array\()?[\[{(]\s*([\[(].*[\])])[\s,]*[\]})]", re.DOTALL
)
_TITLE = re.compile(r"[^()\[\],;\t\n]*\n")


def _coordinates(inside: str) -> Row:
    if ";" in inside:
        return tuple(cell.strip() for cell in inside.split(";"))
    tight, loose = re.search(r"\d,\d", inside), re.search(r",\s", inside)
    if "," not in inside or (tight and not loose and len(inside.split()) > 1):
        return tuple(inside.split())
    return tuple(cell.strip() for cell in inside.split(","))


def _check_commas(inside: str) -> None:
    pieces = re.split(r",\s+", inside.strip())
    if len(pieces) > 1 and "," in "".join(pieces) and all(map(is_number, pieces)):
        raise InputError(
            f"In {quoted(inside)}, a comma may be a decimal mark or stand between coordinates. "
            "Put semicolons between the coordinates, or a space after every comma."
        )


def point_rows(text: str) -> tuple[list[Row], bool] | None:
    """One row for each point, and whether they have names, if the text is nothing but points."""
    text = text.strip().removesuffix(".")
    if title := _TITLE.match(text):
        text = text[title.end() :]
    if outer := _OUTER_LIST.fullmatch(text.removesuffix(")") if "array(" in text else text):
        text = outer[1]
    text = text.rstrip(",; ")
    names, insides, end = [], [], 0
    while point := _POINT.match(text, end):
        names.append(point["name"].strip())
        insides.append(point["round"] or point["square"] or "")
        end = point.end()
    if not names or end < len(text):
        return None
    points = [_coordinates(inside) for inside in insides]
    cells = [cell for point in points for cell in point]
    numbers = sum(is_number(cell) or is_near_number(cell) or is_gap(cell) for cell in cells)
    if 2 * numbers <= len(cells) or len(cells) == len(points):
        return None
    for inside in insides:
        _check_commas(inside)
    if not any(names):
        return [point if any(point) else () for point in points], False
    return [(name, *point) for name, point in zip(names, points, strict=True)], True
