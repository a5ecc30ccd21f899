"""Other ways to enter two clusterings: as labels, as groups, or as a contingency table."""

import re
from collections.abc import Callable

from proximity.errors import InputError, quoted
from proximity.lessons.clustering.lab import ALSO, LESSON, groups_of
from proximity.lessons.matrices import read_matrix
from proximity.lessons.state import LONGEST_CELL, State

LONGEST_TEXT = 20_000


def _words(text: str) -> list[str]:
    parts = re.split("[,;\n\t]", text) if re.search("[,;\n\t]", text.strip()) else text.split()
    return [part.strip() for part in parts]


def _set_pair(state: State, objects: list[str], first: list[str], second: list[str]) -> None:
    """Replace the two chosen clusterings. Other columns keep what they say of these objects."""
    LESSON.check_size(len(objects), len(state.attributes))
    if not objects:
        raise InputError("There are no objects here.")
    if len(longest := max([*objects, *first, *second], key=len)) > LONGEST_CELL:
        raise InputError(f"{quoted(longest)} is longer than a cell's {LONGEST_CELL} characters.")
    before = dict(zip(state.object_names, state.rows, strict=True))
    if state.x == state.y:
        state.resize(max(2, len(state.attributes)), "")
        state.y = (state.x + 1) % len(state.attributes)
    width = len(state.attributes)
    state.rows = [[name, *(before.get(name, [""])[1:] + [""] * width)[:width]] for name in objects]
    for row, a, b in zip(state.rows, first, second, strict=True):
        row[state.x + 1], row[state.y + 1] = a, b
    state.example = "start"


def _set_labels(state: State, first: list[str], second: list[str]) -> None:
    count = len(first)
    fresh = [chr(97 + k) if count <= 26 else str(k + 1) for k in range(count)]
    _set_pair(state, state.object_names if count == len(state.rows) else fresh, first, second)


def type_labels(state: State, first: str, second: str) -> None:
    """One label for each object, as in `1 1 2 2`."""
    x, y = (_words(text.strip().strip("[]()")) for text in (first, second))
    if len(x) == len(y) == 1 and len(x[0]) == len(y[0]):
        x, y = list(x[0]), list(y[0])  # run together, as in 111222
    if len(x) != len(y):
        raise InputError(f"x has {len(x)} labels and y has {len(y)}. Give each object one in both.")
    _set_labels(state, x, y)


def _memberships(text: str, letter: str) -> dict[str, list[str]]:
    innermost = r"\{([^{}]*)\}"
    groups = re.findall(innermost, text)
    stray = re.sub(innermost, "", text).strip().removeprefix("{").removesuffix("}").strip(" ,;\n")
    if stray or not groups:
        fault = f"{quoted(stray)} is outside the braces" if stray else "there are no groups"
        raise InputError(f"In {letter}, {fault}. Write groups like {{a, b, c}} {{d, e}}.")
    homes: dict[str, list[str]] = {}
    for number, group in enumerate(groups, 1):
        for member in dict.fromkeys(filter(None, _words(group))):
            homes.setdefault(member, []).append(str(number))
    return homes


def type_groups(state: State, first: str, second: str) -> None:
    """Groups in braces, as in `{a, b, c} {d, e, f}`. They may overlap, or differ in objects."""
    homes = _memberships(first, "x"), _memberships(second, "y")
    objects = list(homes[0] | homes[1])
    x, y = ([f" {ALSO} ".join(home.get(name, [])) for name in objects] for home in homes)
    _set_pair(state, objects, x, y)


def type_table(state: State, text: str) -> None:
    """A contingency table, with x's clusters in its rows."""
    matrix = read_matrix(text, "the table")
    cells = [(i, j, count) for i, row in enumerate(matrix, 1) for j, count in enumerate(row, 1)]
    for i, j, count in cells:
        if count < 0 or not count.is_integer():
            raise InputError(f"In the table, row {i}, column {j}: {count:g} is not a count.")
    LESSON.check_size(int(min(sum(count for *_, count in cells), 1e15)), len(state.attributes))
    x, y = ([str(cell[side]) for cell in cells for _ in range(int(cell[2]))] for side in (0, 1))
    _set_labels(state, x, y)


def _as_labels(state: State) -> list[str]:
    return [", ".join(state.column(k)) for k in (state.x, state.y)]


def _as_groups(state: State) -> list[str]:
    sides = (groups_of(state, k).values() for k in (state.x, state.y))
    return [" ".join("{" + ", ".join(group) + "}" for group in side) for side in sides]


def _as_table(state: State) -> list[str]:
    first, second = (groups_of(state, k).values() for k in (state.x, state.y))
    return ["\n".join(" ".join(str(len({*a} & {*b})) for b in second) for a in first)]


# For each form: how the grid is written in it, and how it is read back.
FORMS: dict[str, tuple[Callable[[State], list[str]], Callable[..., None]]] = {
    "Groups": (_as_groups, type_groups),
    "Labels": (_as_labels, type_labels),
    "Contingency table": (_as_table, type_table),
}
