"""Links: what was shared goes on opening, and anything else is refused."""

import base64
import contextlib
import json
import random
import zlib
from dataclasses import asdict, dataclass, replace
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, strategies as st
from servers import ROOT

from proximity import InputError
from proximity.lessons import link_fields
from proximity.lessons.labs import LESSONS
from proximity.lessons.lesson import Example
from proximity.lessons.links import LONGEST_QUERY, from_query, to_query
from proximity.lessons.state import Attribute, State

STORED = json.loads((ROOT / "tests" / "stored" / "links-1.json").read_text(encoding="utf-8"))
DISTANCES = LESSONS["distances"]


def opened(lesson, query):
    return from_query(lesson, dict(parse_qsl(query)))


@pytest.mark.parametrize("link", STORED, ids=range(len(STORED)))
def test_links_of_version_1_open_whole(link):
    page, query = link.split("?")
    assert asdict(opened(LESSONS[page], query)).items() >= STORED[link].items()


@given(st.text(max_size=60), st.text(max_size=60))
def test_any_text_comes_back(name, cell):
    state = DISTANCES.load("ellipse")
    state.attributes[0].name, state.rows[1][2], state.y = name, cell, 2
    assert opened(DISTANCES, to_query(DISTANCES, state)) == state


def test_sizes():
    assert to_query(DISTANCES, DISTANCES.load("course-1")) == "ex=course-1"
    state, draw = DISTANCES.load("start"), random.Random(0)
    state.resize(20, "")
    state.rows = [
        [f"name {k}", *(f"{draw.random() * 100:.2f}" for _ in range(20))] for k in range(30)
    ]
    assert len(to_query(DISTANCES, state)) < LONGEST_QUERY


def packed(text):
    return "s=1." + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def test_a_cut_or_edited_link_is_refused():
    state = DISTANCES.load("start")
    state.rows[0][1] = "17"
    query = to_query(DISTANCES, state)
    cut = [query[:k] for k in range(3, len(query))]
    edited = query[:30] + "AB"[query[30] == "A"] + query[31:]
    bomb = packed('{"example":"start","cov":"' + "0" * 6_000_000 + '"}')
    for bad in [*cut, edited, bomb, "s=2" + query[3:], "ex=nothing", packed("[" * 99_999)]:
        with pytest.raises(InputError, match="opening example"):
            opened(DISTANCES, bad)


junk = st.recursive(st.none() | st.booleans() | st.integers() | st.text(max_size=3), st.lists)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
@given(
    st.dictionaries(
        st.sampled_from([*vars(DISTANCES.load("start")), "__class__"]), junk, max_size=2
    )
)
def test_a_forged_link_gives_a_lesson_or_a_message(lesson, fields):
    with contextlib.suppress(InputError):
        state = opened(lesson, packed(json.dumps({"example": "start"} | fields)))
        assert lesson.compare(state).explanation.steps


def test_a_link_keeps_its_meaning_when_the_state_changes_a_default(monkeypatch):
    @dataclass
    class LaterState(State):
        order: str = "3"

    examples = {"start": Example(LaterState([Attribute("a")], [["A", "1"]], "euclidean"))}
    later = replace(DISTANCES, examples=examples)
    monkeypatch.setattr(link_fields, "State", LaterState)
    assert opened(later, packed('{"example":"start","measure":"minkowski"}')).order == "2"
    assert opened(later, to_query(later, later.load("start"))).order == "3"


def test_the_largest_table_can_be_saved_and_opened():
    clustering = LESSONS["clustering"]
    state = clustering.load("start")
    state.resize(clustering.most_columns, "")
    state.rows = [["😀" * 60] * 7 for _ in range(clustering.most_objects)]
    assert opened(clustering, to_query(clustering, state)) == state
