"""A lesson's state as the query of an address, and back.

Version 1 has two forms. `ex=NAME`, with `present=1` and `q=PROBLEM` if they apply, is an example
as it loads. `s=1.DATA` is anything else: DATA is the JSON of the fields that differ from an
example, compressed by zlib (whose checksum catches a cut or edited link) in URL-safe base 64.
"""

import base64
import json
import zlib
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from proximity.errors import InputError
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import KINDS, LONGEST_CELL, LONGEST_FIELD, Attribute, State

VERSION = "1"
LONGEST_QUERY = 3900  # so that the whole address stays within 4 kB
_MOST_INFLATED = 400_000
MOST_ZEROS = 1000


def to_query(lesson: Lesson, state: State) -> str:
    """The part of the address after the question mark. It may be too long to use."""
    start = vars(lesson.examples[state.example].state) | {"example": state.example}
    changes = {name: value for name, value in vars(state).items() if value != start[name]}
    if changes.keys() <= {"present", "problem"}:
        parts = {"ex": state.example, "present": int(state.present), "q": state.problem}
        return urlencode({key: value for key, value in parts.items() if value and value != "start"})
    if "attributes" in changes:
        changes["attributes"] = [list(vars(each).values()) for each in state.attributes]
    text = json.dumps(
        changes | {"example": state.example}, separators=(",", ":"), ensure_ascii=False
    )
    packed = zlib.compress(text.encode(errors="replace"), 9)
    return f"s={VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def _unpacked(blob: str) -> Any:
    version, _, data = blob.partition(".")
    if version != VERSION or len(blob) > 2 * LONGEST_QUERY:
        raise ValueError("unknown version, or too long")
    inflater = zlib.decompressobj()
    text = inflater.decompress(base64.urlsafe_b64decode(data + "=="), _MOST_INFLATED)
    if not inflater.eof:
        raise ValueError("cut short, or too large")
    return json.loads(text)


def _is_text(value: Any, longest: int) -> bool:
    return isinstance(value, str) and len(value.encode()) <= 4 * longest


def _is_sound(lesson: Lesson, state: State) -> bool:
    width = len(state.attributes)
    fields = [*vars(state).values(), *(v for each in state.attributes for v in vars(each).values())]
    return (
        0 < len(state.rows) <= lesson.most_objects
        and 0 < width <= lesson.most_columns
        and all(type(row) is list and len(row) == width + 1 for row in state.rows)
        and all(_is_text(cell, LONGEST_CELL) for row in state.rows for cell in row)
        and all(_is_text(value, LONGEST_FIELD) for value in fields if isinstance(value, str))
        and all(each.kind in KINDS for each in state.attributes)
        and all(isinstance(v, str) for each in state.attributes for v in vars(each).values())
        and state.measure in lesson.measures
        and 0 <= state.zeros <= MOST_ZEROS
    )


def _opened(lesson: Lesson, query: Mapping[str, str]) -> State:
    changes = _unpacked(query["s"]) if "s" in query else {"example": query.get("ex", "start")}
    state = lesson.load(changes["example"])
    if "attributes" in changes:
        changes["attributes"] = [Attribute(*each) for each in changes["attributes"]]
    if query.get("present") == "1":
        changes["present"] = True
    if "q" in query:
        changes["problem"] = query["q"]
    for name, value in changes.items():
        if type(value) is not type(vars(state)[name]):
            raise TypeError(name)
        setattr(state, name, value)
    if not _is_sound(lesson, state):
        raise ValueError("not a state of this lesson")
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
