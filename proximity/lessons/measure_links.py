"""Where a measure can be seen in use: in its Lab, and on the card that teaches it."""

from functools import cache
from typing import NamedTuple

from proximity.lessons.attributes.lab import MEASURES_BY_KIND
from proximity.lessons.cards.syllabus import card_for_measure
from proximity.lessons.labs import LESSONS
from proximity.lessons.links import query_parts, to_query
from proximity.lessons.state import ALL_ATTRIBUTES

# Two numbers say little about a pattern, so these open on the course's five attributes.
_EXAMPLES = {
    "pearson": "course-1",
    "spearman": "course-1",
    "hamming": "course-1",
    "extended_jaccard": "course-1",
    "jensen_shannon": "course-1",
}


class PageLink(NamedTuple):
    """A page of the app, the query to open it with, and the words of the link."""

    page: str
    query: dict[str, str]
    label: str


@cache
def lab_link(name: str) -> PageLink:
    """The measure's Lab, with it chosen, on data that suits it."""
    lab = next(each for each in LESSONS.values() if name in each.measures)
    state = lab.load(_EXAMPLES.get(name, "start"))
    state.measure = name
    if name == "minkowski":
        state.order = "3"
    if lab.name == "attributes":
        kinds = [attribute.kind for attribute in state.attributes]
        suited = (k for k, kind in enumerate(kinds) if name in MEASURES_BY_KIND[kind])
        state.focus = next(suited, ALL_ATTRIBUTES)
    return PageLink(lab.name, query_parts(to_query(lab, state)), "Open it in the Lab")


def lesson_link(name: str) -> PageLink:
    """The card that teaches the measure, or else the nearest one."""
    card = card_for_measure(name)
    opening = "Learn it" if name in card.teaches else "Related lesson"
    return PageLink(card.deck, {"card": card.id}, f"{opening}: {card.title}")
