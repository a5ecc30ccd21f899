"""The teacher's views of the marks: the whole class, its mistakes, and one student's work."""

from functools import partial

import streamlit as st

from proximity.classes.database import current_database
from proximity.classes.homework.markbook import (
    Markbook,
    ProblemResult,
    marks_by_student,
    ranked_mistakes,
    read_copybook,
)
from proximity.classes.homework.marks_file import marks_csv
from proximity.classes.homework.names import Enrolled
from proximity.classes.homework.own_numbers import problem_for
from proximity.errors import counted
from proximity.render.markdown import escaped
from proximity.ui.controls import Binding, bind, button, choice, row, text_box
from proximity.ui.downloads import download_button
from proximity.ui.homework.overview import progress_sentence
from proximity.ui.homework.shown import LedgerCell, show_ledger
from proximity.ui.homework.work import show_work
from proximity.ui.records.homework import MarksRecord

_ROWS_SHOWN = 50
_MISTAKES_SHOWN = 40
_NO_MARK = "–"


def _problem_row(problem: ProblemResult) -> list[LedgerCell]:
    average = _NO_MARK if problem.average is None else f"{problem.average:.2f}"
    return [LedgerCell(text) for text in (problem.card.label, f"{problem.handed_in:,}", average)]


def _student_row(
    markbook: Markbook, student: Enrolled, marks: dict[int, float]
) -> list[LedgerCell]:
    cells = [
        LedgerCell(student.label, [student.number]),
        LedgerCell(f"{sum(marks.values()):.2f}"),
    ]
    for problem in markbook.problems:
        position = problem.card.position
        if position in marks:
            text = f"{marks[position]:.2f}"
            label = f"{text} for {student.label} on card {position + 1}"
            cells.append(LedgerCell(text, [student.number, position + 1], label))
        else:
            cells.append(LedgerCell(_NO_MARK))
    return cells


def _offer_other_rows(record: MarksRecord, count: int) -> None:
    def move(by: int) -> None:
        if 0 <= record.first_row + by < count:
            record.first_row += by

    first, last = record.first_row + 1, min(record.first_row + _ROWS_SHOWN, count)
    with row(vertical_alignment="center"):
        button("Previous", partial(move, -_ROWS_SHOWN), disabled=first == 1)
        button("Next", partial(move, _ROWS_SHOWN), disabled=last == count)
        st.markdown(f"{first:,} to {last:,} of {count:,}")


def _show_students(record: MarksRecord, markbook: Markbook, key: str) -> None:
    code = markbook.homework.code
    with row(vertical_alignment="bottom"):
        text_box(
            "Find a student", Binding(record.search, record.search_for), is_draft=True, width=260
        )
        download_button(
            "Download the marks as CSV",
            lambda: (f"marks-{code}.csv", marks_csv(current_database(), code, key)),
        )
    found = markbook.students_matching(record.search)
    if not found:
        st.markdown("No student has that name or number.")
        return
    shown = found[record.first_row : record.first_row + _ROWS_SHOWN]
    marks = marks_by_student(current_database(), code, key, shown)
    cards = [f"Card {problem.card.position + 1}" for problem in markbook.problems]
    show_ledger(
        "Marks by student",
        ["Student", f"Total (of {len(cards)})", *cards],
        [_student_row(markbook, student, marks[student]) for student in shown],
        lambda to: record.look_at(*map(int, to)),
    )
    if len(found) > _ROWS_SHOWN:
        _offer_other_rows(record, len(found))
    st.caption(
        "Press a name or a mark to see the work. A dash means that the problem has not been handed "
        "in. Students are numbered in the order in which they started, so you can tell apart two "
        "with the same name."
    )


def show_class_marks(record: MarksRecord, markbook: Markbook, key: str) -> None:
    """By problem, and by student."""
    st.header("By problem", anchor=False)
    rows = [_problem_row(problem) for problem in markbook.problems]
    show_ledger("Marks by problem", ["Problem", "Handed in", "Average"], rows)
    st.caption("Each problem is worth 1 mark. Its average is over those who have handed it in.")
    st.header("By student", anchor=False)
    if markbook.students:
        _show_students(record, markbook, key)
    else:
        st.markdown("Nobody has started yet.")


def show_mistakes(markbook: Markbook, key: str) -> None:
    """The commonest first, each with the card that teaches it."""
    ranked = ranked_mistakes(current_database(), markbook.homework.code, key)
    st.header("The class's mistakes, the commonest first", anchor=False)
    if not ranked:
        st.markdown("No answer has matched a known mistake yet.")
    for problem, name, feedback, made_by in ranked[:_MISTAKES_SHOWN]:
        share = f"{made_by:,} of {counted(problem.handed_in, 'student')}"
        lines = [
            f"**{share} ({made_by / problem.handed_in:.0%}): {escaped(name)}**",
            escaped(problem.card.label),
        ]
        if feedback:
            lines.append(f"One of them was told: {escaped(feedback)}")
        card = problem.card.taught_by
        with st.container(border=True, gap="xsmall", width=760):
            st.markdown("  \n".join(lines))
            label = f"The card that teaches it: **{escaped(card.title)}**"
            query = {"card": card.id}
            st.page_link(f"pages/{card.deck}.py", label=label, query_params=query, width="stretch")
    if len(ranked) > _MISTAKES_SHOWN:
        st.caption(f"These are the commonest {_MISTAKES_SHOWN} of {len(ranked):,}.")


def show_one_student(record: MarksRecord, markbook: Markbook, key: str, number: int) -> None:
    """Their own numbers, and what they typed."""
    button("← All students", partial(record.look_at, None), type="tertiary")
    homework = markbook.homework
    copybook = read_copybook(current_database(), homework.code, key, number)
    st.header(escaped(copybook.student.label), anchor=False)
    st.markdown(progress_sentence(copybook, "This student has"))
    titles = {each.card.position + 1: each.card.label for each in markbook.problems}
    if not titles:
        return
    if record.card is None or record.card not in titles:
        record.card = next(iter(titles))
    position = record.card - 1
    problem = problem_for(homework, copybook.student.id, position)
    with st.container(key="question"):
        choice("Problem", titles, bind(record, "card"))
        if problem:
            address = f"marks/{homework.code}/{number}/{position}"
            show_work(address, problem, copybook.handed_in.get(position))
