"""The student's progress on the screen: the map of the skills, and the summary."""

from collections.abc import Mapping

import streamlit as st

from proximity.lessons.cards.syllabus import card_for_exercise
from proximity.practice.addresses import type_at
from proximity.practice.progress.summary import recurring_mistakes, summary_to_hand_in
from proximity.practice.skills import skill_map
from proximity.render.markdown import escaped
from proximity.ui.components import mount
from proximity.ui.controls import button
from proximity.ui.records.saving import Storage
from proximity.ui.visit import current_visit
from proximity.ui.walkthrough import show_steps
from proximity.working.steps import Text, literal


def show_skills(lesson_titles: Mapping[str, str]) -> None:
    """Each skill of the chosen lessons, with its state. Choosing one sets a problem on it."""
    practice = current_visit().practice
    lessons: dict[str, list[dict[str, object]]] = {}
    for skill in skill_map(practice.progress, practice.lessons):
        shown = {
            "name": skill.name,
            "title": skill.title,
            "state": skill.state,
            "isNext": skill.is_next,
        }
        lessons.setdefault(lesson_titles[skill.lesson], []).append(shown)
    mount(
        "skills",
        {"lessons": list(lessons.items()), "current": type_at(practice.address)},
        on_intent=practice.practise,
        html="<figure></figure>",
        css="skills.css",
        shared=("elements.js",),
    )


def link_to_card(address: str) -> None:
    """A link to the card that teaches a problem's skill."""
    card = card_for_exercise(type_at(address))
    label = f"Read about this in the lesson: **{escaped(card.title)}**"
    st.page_link(f"pages/{card.deck}.py", label=label, query_params={"card": card.id})


def show_summary() -> None:
    """The mistakes that recur, the text to hand in, and the way to clear it all."""
    practice = current_visit().practice
    with st.container():  # its length varies, and a popover closes if its place does
        recurring = recurring_mistakes(practice.progress.tallies())
        if recurring:
            st.subheader("Mistakes that recur", anchor=False)
            show_steps([Text(literal(f"{title} ({times} times)")) for title, times in recurring])
        st.subheader("Summary to copy", anchor=False)
        st.code(summary_to_hand_in(practice.progress), language=None, wrap_lines=True)
        st.caption(
            "You have mastered a skill when you get three problems in a row right first time. "
            "You may take the hint and check your steps, but not ask for help with a step."
        )
        if practice.saved.storage is Storage.KEPT:
            st.caption("Your progress is kept in this browser only.")
    with st.popover("Clear my progress"):
        button("Yes, clear it", practice.clear_progress)
