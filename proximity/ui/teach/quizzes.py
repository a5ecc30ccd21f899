"""Choose a quiz, preview it, and download it."""

from copy import deepcopy
from functools import partial
from typing import Any

import streamlit as st

from proximity import EXERCISES
from proximity.errors import InputError
from proximity.export.drafts import LONGEST_BOX, QuizDraft
from proximity.export.formats import FORMATS
from proximity.export.notices import notices_ahead
from proximity.export.quiz import variant_count
from proximity.practice.choosing import numbered
from proximity.render.markdown import escaped
from proximity.ui.controls import bind, choice, row, several, text_box
from proximity.ui.downloads import download_button
from proximity.ui.records.teach import TeachRecord
from proximity.ui.visit import current_visit
from proximity.ui.waiting import remembered
from proximity.ui.walkthrough import show_steps

_HOW_TO_USE = """
- **Moodle.** In the question bank, choose Import and then Moodle XML format. Each type becomes a
  category. In your quiz, add a random question from each category.
- **Canvas.** In the course's settings, choose Import Course Content and then QTI .zip file. Each
  student gets one variant of each type.
- **Paper.** Open the worksheet in a browser, and print it on one side. It has a sheet for each
  variant, and the key comes after the last sheet, so do not send the file itself to students.

This app can solve any of these questions, so they suit low-stakes or supervised work.
"""


def _box(label: str, draft: QuizDraft, field: str, **layout: Any) -> str:
    problem = draft.faults.get(field, "")
    return text_box(label, bind(draft, field), longest=LONGEST_BOX, problem=problem, **layout)


def _file(draft: QuizDraft, format_name: str, progress_place: Any) -> tuple[str, bytes]:
    if draft.faults:
        raise InputError("Nothing was done. Fix the problem above first.")
    chosen = deepcopy(draft)  # the work goes on while the boxes change
    with progress_place:
        return remembered(
            "quiz",
            (chosen, format_name),
            partial(chosen.file, format_name),
            "Writing the quiz",
            chosen.bytes_needed,
        )


def _preview(record: TeachRecord) -> None:
    draft = record.draft
    titles = {name: EXERCISES[name].quiz_title for name in draft.types}
    if record.previewed_type not in titles:
        record.previewed_type = draft.types[0]
    count = variant_count(record.previewed_type, int(draft.variants))
    numbers = {number: str(number) for number in range(1, count + 1)}
    if record.previewed_variant not in numbers:
        record.previewed_variant = 1
    st.header("Preview", anchor=False)
    with row():
        choice("Type", titles, bind(record, "previewed_type"), width=320)
        choice("Variant", numbers, bind(record, "previewed_variant"), width=150)
    question = draft.question(record.previewed_type, record.previewed_variant)
    st.caption(question.name)
    show_steps((*question.online_steps, *numbered(question.options)))
    st.markdown(f"**Answer:** {question.marking}")
    with st.expander("The working"):
        show_steps(question.problem.solution.steps)


def show_quizzes() -> None:
    """The Quizzes tab."""
    record = current_visit().teach
    draft, faults = record.draft, record.draft.faults
    st.markdown(
        "Make a quiz for Moodle, Canvas or paper. Each **variant** of a question has its own "
        "numbers. The **seed** decides them, so change it to get a new quiz. Keep it from your "
        "students, because with it they could see the answers on this page."
    )
    with st.container(gap="xsmall"):  # so that what follows keeps its place under a message
        titles = {name: kind.quiz_title for name, kind in EXERCISES.items()}
        several("Exercise types", titles, bind(draft, "types"))
        for message in filter(None, [faults.get("types"), record.complaint]):
            st.warning(escaped(message))
    with row():
        boxes = [
            _box("Variants", draft, "variants", width=150),
            _box("Seed", draft, "seed", width=150),
            _box("Title", draft, "title"),
        ]
    downloads = st.container(gap="xsmall")
    with downloads, row(gap="xsmall"):
        for name, kind in FORMATS.items():
            make = partial(_file, draft, name, downloads)
            download_button(kind.title, make, reads=boxes, icon=":material/download:")
    with st.expander("How to use the files"):
        st.markdown(_HOW_TO_USE)
    if not faults:
        for notice in notices_ahead(draft.types, int(draft.variants)):
            st.info(notice)
        _preview(record)
