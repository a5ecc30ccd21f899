"""Other ways to enter two clusterings: as labels, as groups, or as a contingency table.

Reading what a form wrote changes nothing. A form that cannot show the data writes why.
"""

import itertools
import re
from collections import Counter
from collections.abc import Callable
from string import ascii_lowercase

from proximity.errors import InputError, counted, quoted
from proximity.lessons.clustering.lab import ALSO, LESSON, NO_CLUSTER, groups_of, labels_in
from proximity.lessons.clustering.lists import (
    Group,
    in_quotes,
    read_groups,
    read_labels,
    write_group,
    write_labels,
)
from proximity.lessons.matrices import MOST_ENTRIES, read_matrix
from proximity.lessons.state import LONGEST_CELL, State

# Room for 2,000 groups of one, even if every character of each name and label needs escaping.
LONGEST_TEXT = 520_000
_CANNOT_SHOW = "This form cannot show your data, because"
_INSTEAD = "Choose Labels to see it, or type new data here."

Pair = tuple[list[str], list[str]]  # the cells of x, and of y


def _refuse_what_is_no_data(text: str, box: str) -> None:
    if text.startswith(_CANNOT_SHOW):
        raise InputError(f"The box for {box} holds only a note. Type your data in its place.")
    if len(text) > LONGEST_TEXT:
        raise InputError(f"The text for {box} is longer than {LONGEST_TEXT:,} characters.")


def _set_pair(state: State, objects: list[str], pair: Pair) -> None:
    """Replace the two chosen clusterings. Other columns keep what they say of these objects."""
    LESSON.check_size(len(objects), len(state.attributes))
    if not objects:
        raise InputError("There are no objects here.")
    if objects == state.object_names and pair == (state.column(state.x), state.column(state.y)):
        return
    before = dict(zip(state.object_names, state.rows, strict=True))
    fresh = [name for name in objects if name not in before]
    longest = max([*fresh, *pair[0], *pair[1]], key=len)
    if len(longest) > LONGEST_CELL:
        raise InputError(f"{quoted(longest)} is longer than a cell's {LONGEST_CELL} characters.")
    if state.x == state.y:
        state.resize(max(2, len(state.attributes)), "")
        state.y = (state.x + 1) % len(state.attributes)
    state.rows = [list(before.get(name, [name])) for name in objects]
    state.resize(len(state.attributes), "")
    for row, first, second in zip(state.rows, *pair, strict=True):
        row[state.x + 1], row[state.y + 1] = first, second
    state.example = "start"


def _set_labels(state: State, pair: Pair) -> None:
    count = len(pair[0])
    if count == len(state.rows):
        objects = state.object_names
    elif count <= len(ascii_lowercase):
        objects = list(ascii_lowercase[:count])
    else:
        objects = [str(k + 1) for k in range(count)]
    _set_pair(state, objects, pair)


def _labels(text: str, letter: str) -> list[str]:
    _refuse_what_is_no_data(text, letter)
    try:
        return [label.strip() for label in read_labels(text)]
    except InputError as error:
        raise InputError(f"In {letter}, {error}") from None


def _may_be_run_together(labels: list[str], text: str) -> bool:
    return len(labels) == 1 and labels[0].isalnum() and not re.search("[\"'“‘]", text)


def type_labels(state: State, first: str, second: str) -> None:
    """One label for each object, as in `1 1 2 2`, or run together, as in `1122`."""
    x, y = _labels(first, "x"), _labels(second, "y")
    apart_x = list(x[0]) if _may_be_run_together(x, first) else x
    apart_y = list(y[0]) if _may_be_run_together(y, second) else y
    if len(apart_x) != len(apart_y):
        raise InputError(
            f"x has {counted(len(apart_x), 'label')} and y has {len(apart_y):,}. "
            "Give each object one in both."
        )
    _set_labels(state, (apart_x, apart_y))


def _as_labels(state: State) -> list[str]:
    columns = [state.column(k) for k in (state.x, state.y)]
    if len(state.rows) == 1:  # without quotes, one label would be taken for several
        return [in_quotes(label) for (label,) in columns]
    return [write_labels(column) for column in columns]


def _memberships(text: str, letter: str) -> dict[str, list[str]]:
    """Each object's labels. Groups without a label are numbered."""
    _refuse_what_is_no_data(text, letter)
    try:
        groups = read_groups(text)
    except InputError as error:
        raise InputError(f"In {letter}, {error} Write groups like {{a, b, c}} {{d, e}}.") from None
    homes: dict[str, list[str]] = {}
    taken = {group.label for group in groups}
    numbers = (number for number in map(str, itertools.count(1)) if number not in taken)
    for label, members in groups:
        if label is None:
            label = next(numbers)
        elif ALSO in label:
            raise InputError(f"In {letter}, a group's label cannot hold {ALSO}: {quoted(label)}.")
        for member in dict.fromkeys(map(str.strip, members)):
            homes.setdefault(member, []).append(label)
    return homes


def _cell(labels: list[str], before: str) -> str:
    """An object's labels in one cell, which stays as it was typed if it says the same."""
    labels = labels_in(ALSO.join(labels))
    if set(labels) == set(labels_in(before)):
        return before
    spaced = f" {ALSO} ".join(labels)
    return spaced if len(spaced) <= LONGEST_CELL else ALSO.join(labels)


def type_groups(state: State, first: str, second: str) -> None:
    """Groups in braces, as in `{a, b, c} {d, e, f}`. They may overlap, or differ in objects."""
    in_x, in_y = _memberships(first, "x"), _memberships(second, "y")
    typed, names = in_x | in_y, state.object_names
    LESSON.check_size(len(typed), len(state.attributes))
    kept = [name for name in names if name in typed]
    objects = list(dict.fromkeys([*kept, *typed]))

    def cells(homes: dict[str, list[str]], column: int) -> list[str]:
        before = dict(zip(names, state.column(column), strict=True))
        return [_cell(homes.get(name, []), before.get(name, "")) for name in objects]

    _set_pair(state, objects, (cells(in_x, state.x), cells(in_y, state.y)))


def _groups_text(groups: dict[str, list[str]], nowhere: list[str]) -> str:
    """Labels are written only where numbering the groups would not give them."""
    are_numbered = list(groups) == [str(k + 1) for k in range(len(groups))]
    written = [Group(None if are_numbered else label, groups[label]) for label in groups]
    if nowhere or not groups:
        written.append(Group(NO_CLUSTER, nowhere))
    return " ".join(map(write_group, written))


def _as_groups(state: State) -> list[str]:
    first, second = (groups_of(state, k) for k in (state.x, state.y))
    placed = set().union(*first.values(), *second.values())
    nowhere = [name for name in state.object_names if name not in placed]
    names_alone = (sum(map(len, itertools.chain(*side.values()))) for side in (first, second))
    if max(names_alone) <= LONGEST_TEXT:  # or else there is no need to write them to know
        texts = [_groups_text(first, nowhere), _groups_text(second, [])]
        if max(map(len, texts)) <= LONGEST_TEXT:
            return texts
    note = f"{_CANNOT_SHOW} its groups take more than {LONGEST_TEXT:,} characters. {_INSTEAD}"
    return [note, note]


def _counts(state: State) -> list[list[int]]:
    """The chosen pair's whole contingency table. The error says why there is none."""
    sides = [list(map(labels_in, state.column(k))) for k in (state.x, state.y)]
    for name, first, second in zip(state.object_names, *sides, strict=True):
        if not (first and second):
            raise InputError(f"{quoted(name)} lacks a label")
        if len(first) > 1 or len(second) > 1:
            raise InputError(f"{quoted(name)} is in more than one cluster")
    rows, columns = (groups_of(state, k) for k in (state.x, state.y))
    if len(rows) * len(columns) > MOST_ENTRIES:
        raise InputError(f"its table has {len(rows):,} rows and {len(columns):,} columns")
    cells = Counter((first, second) for (first,), (second,) in zip(*sides, strict=True))
    return [[cells[row, column] for column in columns] for row in rows]


def _as_table(state: State) -> list[str]:
    try:
        return ["\n".join(" ".join(map(str, row)) for row in _counts(state))]
    except InputError as reason:
        return [f"{_CANNOT_SHOW} {reason}. {_INSTEAD}"]


def _is_table_of(state: State, matrix: list[list[float]]) -> bool:
    try:
        return _counts(state) == matrix
    except InputError:
        return False


def type_table(state: State, text: str) -> None:
    """A contingency table, with x's clusters in its rows."""
    _refuse_what_is_no_data(text, "the table")
    matrix = read_matrix(text, "the table")
    if _is_table_of(state, matrix):
        return  # a table holds no names, so those that the grid has would be lost
    cells = [(i, j, count) for i, row in enumerate(matrix, 1) for j, count in enumerate(row, 1)]
    for i, j, count in cells:
        if count < 0 or not count.is_integer():
            raise InputError(f"In the table, row {i}, entry {j}: {count:g} is not a count.")
    LESSON.check_size(int(min(sum(map(sum, matrix)), 1e15)), len(state.attributes))
    x, y = [], []
    for i, j, count in cells:
        x += [str(i)] * int(count)
        y += [str(j)] * int(count)
    _set_labels(state, (x, y))


# For each form: how the grid is written in it, and how it is read back.
FORMS: dict[str, tuple[Callable[[State], list[str]], Callable[..., None]]] = {
    "Groups": (_as_groups, type_groups),
    "Labels": (_as_labels, type_labels),
    "Contingency table": (_as_table, type_table),
}
