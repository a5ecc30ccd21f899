"""A lesson's state as the query of an address, and back.

Version 1 has two forms. `ex=NAME`, with `q=PROBLEM` if it applies, is an example as it loads.
`s=1.DATA` is anything else: DATA is the JSON of the fields (see `link_fields.py`) that differ from
an example, compressed by zlib, in URL-safe base 64. Its checksum catches a cut link. Either form
may have `present=1`. `s=saved` holds no data, and stands for the table that the browser keeps.
It may have `present=1` and `q` too.
"""

import base64
import json
import zlib
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, urlencode

from proximity.errors import InputError
from proximity.lessons.lesson import Lesson
from proximity.lessons.link_fields import Fields, fields_of, fields_of_example, state_from
from proximity.lessons.state import KINDS, LONGEST_CELL, LONGEST_FIELD, State

VERSION = "1"
LONGEST_QUERY = 3900  # so that the whole address stays within 4 kB
QUERY_NAMES = {"s", "ex", "q", "present"}
SAVED_TABLE = {"s": "saved"}
_MOST_INFLATED = 5_000_000  # bytes: more than the largest grid, with every cell full
MOST_ZEROS = 1000


def query_parts(query: str) -> dict[str, str]:
    """A query's values by name. An empty one is kept, because a student may have emptied a box.

    >>> query_parts("text1=&text2=a+cat")
    {'text1': '', 'text2': 'a cat'}
    """
    return dict(parse_qsl(query, keep_blank_values=True))


def _packed(changes: Fields) -> str:
    text = json.dumps(changes, separators=(",", ":"), ensure_ascii=False)
    compressed = zlib.compress(text.encode(errors="replace"))
    return f"{VERSION}.{base64.urlsafe_b64encode(compressed).decode().rstrip('=')}"


def _unpacked(blob: str) -> Any:
    version, _, data = blob.partition(".")
    if version != VERSION:
        raise ValueError("unknown version")
    inflater = zlib.decompressobj()
    text = inflater.decompress(base64.urlsafe_b64decode(data + "=="), _MOST_INFLATED)
    if not inflater.eof:
        raise ValueError("cut short, or too large")
    return json.loads(text)


def _changes(lesson: Lesson, state: State) -> Fields:
    """The fields that differ from the example's. Present has its own place in the address."""
    start = fields_of_example(lesson.load(state.example))
    changes = {name: value for name, value in fields_of(state).items() if value != start[name]}
    changes.pop("present", None)
    return changes


def packed_state(lesson: Lesson, state: State) -> str:
    """The value of `s`."""
    return _packed(_changes(lesson, state) | {"example": state.example})


def to_query(lesson: Lesson, state: State) -> str:
    """The part of the address after the question mark. It may be too long to use as one."""
    changes = _changes(lesson, state)
    opens_the_lab = bool(lesson.examples[state.example].title)
    if opens_the_lab and changes.keys() <= {"problem"}:
        parts = {"ex": state.example}
    else:
        parts = {"s": _packed(changes | {"example": state.example})}
    if state.present:
        parts["present"] = "1"
    if state.problem and "ex" in parts:
        parts["q"] = state.problem
    return urlencode(parts)


def saved_table_query(state: State) -> str:
    """The address of a state whose data is in the browser alone."""
    parts = dict(SAVED_TABLE)
    if state.present:
        parts["present"] = "1"
    if state.problem:
        parts["q"] = state.problem
    return urlencode(parts)


def names_the_saved_table(query: Mapping[str, str]) -> bool:
    """Whether an address leaves its data to the browser."""
    return query.get("s") == SAVED_TABLE["s"]


def show_as_linked(state: State, query: Mapping[str, str]) -> None:
    """Take Present and the problem from such an address. A saved table brings neither."""
    state.present = query.get("present") == "1"
    state.problem = query.get("q", "")[:LONGEST_FIELD]


def _is_text(value: Any, longest: int) -> bool:
    return isinstance(value, str) and len(value.encode()) <= 4 * longest


def _is_sound(lesson: Lesson, fields: Fields) -> bool:
    rows, attributes = fields["rows"], fields["attributes"]
    settings = [value for value in fields.values() if isinstance(value, str)]
    return (
        0 < len(rows) <= lesson.most_objects
        and 0 < len(attributes) <= lesson.most_columns
        and all(type(row) is list and len(row) == len(attributes) + 1 for row in rows)
        and all(_is_text(cell, LONGEST_CELL) for row in rows for cell in row)
        and all(_is_text(value, LONGEST_FIELD) for value in settings)
        and all(_is_text(value, LONGEST_FIELD) for values in attributes for value in values)
        and fields["measure"] in lesson.measures
        and 0 <= fields["zeros"] <= MOST_ZEROS
    )


def _opened(lesson: Lesson, query: Mapping[str, str]) -> State:
    changes = _unpacked(query["s"]) if "s" in query else {"example": query.get("ex", "start")}
    fields = fields_of_example(lesson.load(changes["example"]))
    if query.get("present") == "1":
        changes["present"] = True
    if "q" in query:
        changes["problem"] = query["q"]
    for name, value in changes.items():
        if type(value) is not type(fields[name]):
            raise TypeError(name)
        fields[name] = value
    if not _is_sound(lesson, fields):
        raise ValueError("not a state of this lesson")
    state = state_from(fields)
    if any(each.kind not in KINDS for each in state.attributes):
        raise ValueError("unknown type of attribute")
    lesson.settle(state)
    return state


def from_query(lesson: Lesson, query: Mapping[str, str]) -> State:
    """The state that an address holds."""
    try:
        return _opened(lesson, query)
    except (ValueError, TypeError, KeyError, RecursionError, zlib.error):
        raise InputError(
            "This link is cut short, changed or too large, so here is the opening example."
        ) from None
