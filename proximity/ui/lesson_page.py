"""What the four lesson pages share: their frame, experiments, working and "Try it!"."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from proximity.errors import InputError
from proximity.lessons.comparison import Comparison
from proximity.lessons.lesson import Lesson
from proximity.lessons.links import LONGEST_QUERY, from_query, to_query
from proximity.lessons.pasting import grid_as_csv
from proximity.lessons.state import LONGEST_CELL, State
from proximity.measures import MEASURES
from proximity.practice.addresses import lesson_problems, problem_at, title_of
from proximity.ui import components, grid, presenting, walkthrough
from proximity.ui.address import just_arrived, share_button, write_address
from proximity.ui.controls import bound, choice, explained_errors, open_tab, pick
from proximity.ui.exercises import keep_progress, progress, show_problem
from proximity.working.markdown import escaped

View = Callable[[Comparison], None]


def _state_of(lesson: Lesson) -> tuple[State, str]:
    """From the address on arrival, and otherwise from this visit. Also any complaint."""
    slot, complaint = f"state-{lesson.name}", ""
    query = st.query_params.to_dict() if just_arrived() else {}
    if slot not in st.session_state or query.keys() & {"s", "ex", "q", "present"}:
        presenting.hide_again()
        try:
            st.session_state[slot] = from_query(lesson, query)
        except InputError as error:
            st.session_state[slot], complaint = lesson.load("start"), str(error)
        st.session_state[f"complaint-{lesson.name}"] = (
            complaint,
            to_query(lesson, st.session_state[slot]),
        )
    state: State = st.session_state[slot]
    grid.take_edits(lesson, state)
    lesson.settle(state)
    complaint, about = st.session_state[f"complaint-{lesson.name}"]
    return state, complaint if complaint and about == to_query(lesson, state) else ""


class LessonPage:
    """Opens a lesson: its heading, its experiments, and two columns to fill."""

    def __init__(self, lesson: Lesson, title: str, lead: str) -> None:
        self.lesson = lesson
        self.state, complaint = _state_of(lesson)
        self.query = to_query(lesson, self.state)
        self.comparison: Comparison | None = None
        self.error: InputError | None = None
        try:
            comparison = lesson.compare(self.state)
            self.steps = comparison.explanation.steps
            self.comparison = comparison
        except InputError as error:
            self.steps, self.error = (), error
        self.experiment = lesson.experiment(self.state)
        self.predicting = self.experiment is not None and self.state.guess < 0
        unrevealed = self.state.present and not presenting.is_revealed(self.steps)
        self.concealed = self.predicting or unrevealed
        self.labels = {"label_visibility": "collapsed" if self.state.present else "visible"}
        self._heading(title, lead, complaint)
        self.left, right = st.columns(2, gap="medium")
        self.right = right.container(key="present-stage" if self.state.present else "stage")
        if self.state.present:
            with self.right:
                self._experiment()

    def _load(self, example: str) -> None:
        fresh = self.lesson.load(example)
        fresh.present, fresh.problem = self.state.present, self.state.problem
        vars(self.state).update(vars(fresh))
        presenting.hide_again()

    def _heading(self, title: str, lead: str, complaint: str) -> None:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.title(title, anchor=False)
            with st.container(horizontal=True, vertical_alignment="center", width="content"):
                bound(st.toggle, "Present", self.state, "present")
                share_button(too_long=len(self.query) > LONGEST_QUERY)
        with st.container():
            if complaint:
                st.warning(complaint)
            if self.state.present:
                components.style("present")
                return
            st.markdown(lead)
            with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
                st.caption("Experiments", width="content")
                for name, example in self.lesson.examples.items():
                    if example.experiment:
                        kind: Any = "primary" if name == self.state.example else "secondary"
                        st.button(
                            example.title,
                            on_click=self._load,
                            args=(name,),
                            size="small",
                            type=kind,
                        )
            self._experiment()

    def _experiment(self) -> None:
        if not (experiment := self.experiment) or (self.concealed and not self.predicting):
            return
        if not self.predicting:
            answer = experiment.choices[experiment.answer]
            opening = "As you predicted" if self.state.guess == experiment.answer else "The answer"
            why = "" if self.state.present else f" {experiment.why}"
            st.info(f"**{opening}: {answer}.**{why}")
            return
        with st.container(border=True):
            st.markdown(f"**Predict.** {experiment.question}")
            with st.container(horizontal=True, gap="xsmall"):
                for k, answer in enumerate(experiment.choices):
                    st.button(answer, on_click=self.lesson.predict, args=(self.state, k))

    def grid(self) -> None:
        """The data, and the tools that change its shape."""
        grid.grid(self.lesson, self.state, most_rows=4 if self.state.present else 8)
        with st.container():
            if not self.state.present:
                grid.grid_tools(self.lesson, self.state, self._load)
            if self.error:
                st.warning(escaped(str(self.error)))
            if len(self.query) > LONGEST_QUERY:
                st.info(
                    "This data is too large for a link, so a reload would lose it. Keep it as a file."
                )
                st.download_button(
                    "Download the data", partial(grid_as_csv, self.state), "data.csv"
                )

    def picture(
        self, name: str, data: dict[str, Any], on_edit: Callable[[State, Any], None]
    ) -> None:
        """A picture that writes its changes to the state."""
        components.picture(name, data, partial(on_edit, self.state))

    def choose(
        self,
        measures: tuple[str, ...] = (),
        current: str = "",
        first: str = "Object x",
        second: str = "Object y",
    ) -> None:
        """The measure and the pair. The course's measures are defined first, so they lead."""
        titles = {name: MEASURES[name].title for name in measures or self.lesson.measures}
        names, change = self.lesson.pair_names(self.state), partial(setattr, self.state, "measure")
        with st.container(horizontal=True, key="choices"):
            choice("Measure", titles, current or self.state.measure, change, **self.labels)
            pick(first, names, self.state, "x", **self.labels)
            pick(second, names, self.state, "y", **self.labels)

    def weights(self) -> None:
        """A weight for each attribute."""
        with st.container(horizontal=True):
            for k, name in enumerate(self.state.attribute_names):
                label, attribute = f"Weight of {escaped(name)}", self.state.attributes[k]
                options = {"key": f"weight-{k}", "placeholder": "1", "max_chars": LONGEST_CELL}
                bound(st.text_input, label, attribute, "weight", width=130, **options)

    def working(self) -> None:
        """The result, then how it is found."""
        if not (comparison := self.comparison):
            st.caption("The working comes back as soon as the data can be used.")
            return
        names = [comparison.names[k] for k in (comparison.x, comparison.y)]
        walkthrough.show_result(
            comparison.measure, names, None if self.concealed else comparison.explanation.value
        )
        if self.predicting:
            return
        steps = presenting.revealed_steps(self.steps) if self.state.present else self.steps
        with st.container(key="working"):
            if comparison.remark and not self.concealed:
                st.caption(escaped(comparison.remark))
            walkthrough.show_steps(steps)

    def finish(self, views: dict[str, View], notes: Callable[[], None]) -> None:
        """Everything that is one click away, then the exercises."""
        if not self.state.present:
            self._more(views, notes)
            self._try_it()
        with st.container(key="unseen"):
            write_address(self.lesson.name, self.query if len(self.query) <= LONGEST_QUERY else "")
            keep_progress()

    def _more(self, views: dict[str, View], notes: Callable[[], None]) -> None:
        views = {
            "All pairs": walkthrough.show_matrix,
            **views,
            "Properties": walkthrough.show_properties,
            "Copy": walkthrough.show_copies,
        }
        title, tab = open_tab(*views, "Notes", key=f"more-{self.lesson.name}")
        with tab, explained_errors():
            if title == "Notes":
                notes()
            elif self.comparison and not self.predicting:
                views[title](self.comparison)
            else:
                st.caption(
                    "Make your prediction first." if self.comparison else "Mend the data first."
                )

    def _try_it(self) -> None:
        titles = lesson_problems(self.lesson.name)
        address = next(iter(titles))
        with contextlib.suppress(InputError):
            titles = titles | {self.state.problem: title_of(self.state.problem)}
            address = self.state.problem

        def another() -> None:
            self.state.problem = progress().next_address([problem_at(address).name])

        st.header("Try it!", anchor=False)
        with st.container(key="question"):
            choice("Problem", titles, address, partial(setattr, self.state, "problem"))
            show_problem(address, another)
