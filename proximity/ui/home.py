"""The home page: one scene to touch, one way to start or continue, and the list of lessons."""

import streamlit as st

from proximity.lessons.card_progress import bookmarked_card, is_card_done
from proximity.lessons.cards.scene import ScenePart
from proximity.lessons.cards.syllabus import (
    DECK_NAMES,
    all_cards,
    card_for_measure,
    deck_named,
    numbered_title,
)
from proximity.lessons.measure_links import PageLink
from proximity.ui.cards.keeping import keep_home_scene
from proximity.ui.cards.scenes import SceneView
from proximity.ui.events import live_part
from proximity.ui.exercises.storage import keep_progress
from proximity.ui.records.decks import CardRecord
from proximity.ui.server.reachability import routes_are_served
from proximity.ui.visit import current_visit

_TOOLS = {
    "practice": "**Practice** with a tutor that finds your mistakes",
    "explore": "**Explore** your own data",
    "reference": "**Reference** for every measure",
}


def _something_to_touch() -> None:
    visit = current_visit()
    if visit.home is None:
        visit.home = CardRecord.of(card_for_measure("euclidean"))
    keep_home_scene()
    if visit.home.run:
        view = SceneView(visit.home, visit.home.run)
        view.show_part(ScenePart.PICTURE)
        view.show_part(ScenePart.RESULT)


def _what_comes_next() -> PageLink:
    first, *_, last = all_cards()
    card = bookmarked_card(current_visit().practice.progress) or first
    if card is last:
        return PageLink("practice", {}, "Continue with Practice")
    deck = deck_named(card.deck)
    label = "Start the first lesson"
    if card is not first:
        label = f"Continue with {deck.title}, card {deck.cards.index(card) + 1}"
    return PageLink(card.deck, {"card": card.id}, label)


def _way_in() -> None:
    link = _what_comes_next()
    with st.container(key="start"):
        st.page_link(f"pages/{link.page}.py", label=link.label, query_params=link.query)
    if routes_are_served():  # a plain link, because /join is not one of Streamlit's pages
        st.html('<p class="joining">Do you have a code? <a href="join">Join a class</a>.</p>')


def _lessons() -> None:
    progress = current_visit().practice.progress
    for name in DECK_NAMES:
        deck = deck_named(name)
        done = sum(is_card_done(progress, card) for card in deck.cards)
        label = f"**{numbered_title(name)}.** {deck.summary}"
        if done:
            label += f" You have done {done} of its {len(deck.cards)} cards."
        st.page_link(f"pages/{name}.py", label=label, width="stretch")


def show_home() -> None:
    """The whole page."""
    words, scene = st.columns(2, gap="medium", vertical_alignment="center")
    with words:
        st.title("How alike are two things?", anchor=False)
        st.markdown(
            "A shop that suggests a film, or a search that finds a photo, needs a number for how "
            "alike two things are. Drag A or B in the picture, and watch one such number change. "
            "These short lessons show you how to find the right one for any data."
        )
        _way_in()
    with scene:
        live_part("scene", _something_to_touch)
    lessons, tools = st.columns(2, gap="medium")
    with lessons:
        st.header("The lessons", anchor=False)
        _lessons()
    with tools:
        st.header("Go further", anchor=False)
        for name, label in _TOOLS.items():
            st.page_link(f"pages/{name}.py", label=label, width="stretch")
        st.header("For teachers", anchor=False)
        label = "**Teach** a live class, or set homework and quizzes"
        st.page_link("pages/teach.py", label=label, width="stretch")
    st.caption(
        "The lessons follow Penn State's STAT 508, and Ingrid Falk's Perl module "
        "Cluster::Similarity (after Schulte im Walde, 2003)."
    )
    keep_progress()
