"""What the four lesson pages share: their frame, experiments, working and "Try it!".

Most of a rerun's cost is Streamlit's own, for each element. So the parts that depend on the
cells are *live*: an edit redraws only them, as one fragment. Any other change redraws the page.
"""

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
from proximity.render.markdown import escaped
from proximity.ui import components, walkthrough
from proximity.ui.address import share_button, take_arrival, write_address
from proximity.ui.controls import (
    Binding,
    bind,
    choice,
    explained_errors,
    forget_refusals,
    open_tab,
    row,
    text_box,
    toggle,
)
from proximity.ui.downloads import download_button
from proximity.ui.events import live_part
from proximity.ui.exercises import try_it
from proximity.ui.lesson import experiments, grid, presenting
from proximity.ui.records.labs import LabRecord
from proximity.ui.visit import current_visit

View = Callable[[Comparison], None]


def _open(lesson: Lesson) -> LabRecord:
    """From the address on arrival, and otherwise from this visit."""
    labs, query = current_visit().labs, take_arrival() or {}
    if lesson.name not in labs or query.keys() & {"s", "ex", "q", "present"}:
        try:
            labs[lesson.name] = LabRecord(from_query(lesson, query))
        except InputError as error:
            labs[lesson.name] = LabRecord(lesson.load("start"), complaint=str(error))
    return labs[lesson.name]


class LessonPage:
    """Opens a lesson: its heading, its experiments, and two columns to fill."""

    def __init__(self, lesson: Lesson, title: str, lead: str) -> None:
        self.lesson, self.lab = lesson, _open(lesson)
        self.state = self.lab.state
        self._live: list[tuple[Any, Callable[[], None]]] = []
        self._outline = self._read()
        self._is_fresh = True
        present = self.state.present
        self.predicting = lesson.experiment(self.state) is not None and self.state.guess < 0
        self.concealed = self.predicting or (
            present and not presenting.is_revealed(self.lab, self._steps)
        )
        self.labels: dict[str, Any] = {"label_visibility": "collapsed" if present else "visible"}
        self._heading(title, lead)
        self.left, right = st.columns(2, gap="medium")
        self.right = right.container(key="present-stage" if present else "stage")
        if present:
            with self.right:
                experiments.show_experiment(lesson, self.state, concealed=self.concealed)

    def _read(self) -> str:
        """Work from the latest data. Returns all that the parts that are not live depend on."""
        state = self.state
        grid.take_edits(self.lesson, state)
        self.lesson.settle(state)
        self.query = to_query(self.lesson, state)
        self.comparison: Comparison | None = None
        self.error: InputError | None = None
        try:
            comparison = self.lesson.compare(state)
            self._steps, self.comparison = comparison.explanation.steps, comparison
        except InputError as error:
            self._steps, self.error = (), error
        self.too_long = len(self.query) > LONGEST_QUERY
        settings = {name: value for name, value in vars(state).items() if name != "rows"}
        remark = self.comparison and self.comparison.remark
        return repr(
            (
                settings,
                state.object_names,
                type(self.comparison),
                self.error,
                remark,
                self.too_long,
                self.lesson.experiment(state),
            )
        )

    def _load(self, example: str) -> None:
        fresh = self.lesson.load(example)
        fresh.present, fresh.problem = self.state.present, self.state.problem
        vars(self.state).update(vars(fresh))
        self.lab.revealed, self.lab.complaint = 0, ""
        forget_refusals()

    def _heading(self, title: str, lead: str) -> None:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.title(title, anchor=False)
            with st.container(horizontal=True, vertical_alignment="center", width="content"):
                toggle("Present", bind(self.state, "present"))
                share_button(too_long=self.too_long)
        with st.container():  # always there, so that what follows keeps its place
            if self.lab.complaint:
                st.warning(self.lab.complaint)
            if self.state.present:
                components.present_style()
            else:
                st.markdown(lead)
                experiments.offer_experiments(self.lesson, self.state, self._load)
                experiments.show_experiment(self.lesson, self.state)

    def live(self, draw: Callable[[], None], **layout: Any) -> None:
        """Keep this place for something that depends on the cells. It must draw something."""
        self._live.append((st.container(**layout), draw))

    def shows(self, view: View) -> None:
        """A live view of the comparison, for as long as the data can be used."""

        def draw() -> None:
            with explained_errors():
                if self.comparison:
                    view(self.comparison)

        if self.comparison:
            self.live(draw)

    def grid(self) -> None:
        """The data, and the tools that change its shape."""
        self.live(partial(grid.grid, self.lesson, self.state))
        with st.container():
            if self.error:
                st.warning(escaped(str(self.error)))
            if not self.state.present:
                grid.grid_tools(self.lesson, self.state, self._load)
            if self.too_long:
                st.info("This data is too large for a link, so a reload would lose it.")
                download_button("Keep it as a file", lambda: ("data.csv", grid_as_csv(self.state)))

    def picture(self, name: str, data: dict[str, Any], edit: Callable[[State, Any], None]) -> None:
        """A picture that writes its changes to the state."""
        components.picture(name, data, partial(edit, self.state))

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
            choice("Measure", titles, Binding(current or self.state.measure, change), **self.labels)
            choice(first, names, bind(self.state, "x"), **self.labels)
            choice(second, names, bind(self.state, "y"), **self.labels)

    def weights(self) -> None:
        """A weight for each attribute."""
        with row():
            for k, name in enumerate(self.state.attribute_names):
                label, attribute = f"Weight of {escaped(name)}", self.state.attributes[k]
                text_box(
                    label,
                    bind(attribute, "weight"),
                    key=f"weight {k}",
                    longest=LONGEST_CELL,
                    placeholder="1",
                    width=130,
                )

    def working(self) -> None:
        """The result, then how it is found."""
        if not self.comparison:
            st.caption("The working comes back as soon as the data can be used.")
        elif self.state.present:
            self._result(self.comparison)
            if not self.predicting:
                steps = presenting.revealed_steps(self.lab, self._steps)
                with st.container(key="working"):
                    walkthrough.show_steps(steps)
        else:
            with st.container(key="working"):
                self.shows(self._result)
            if not self.predicting:
                st.caption(escaped(self.comparison.measure.summary))

    def _result(self, comparison: Comparison) -> None:
        names = [comparison.names[k] for k in (comparison.x, comparison.y)]
        value = None if self.concealed else comparison.explanation.value
        walkthrough.show_result(comparison.title, names, value)
        if comparison.remark and not self.concealed:
            st.caption(escaped(comparison.remark))
        if not (self.state.present or self.predicting):
            walkthrough.show_steps(self._steps)

    def finish(self, views: dict[str, View], notes: Callable[[], None]) -> None:
        """Everything that is one click away, the live parts, and the exercises."""
        if self.state.present:
            self._draw_live()
            return
        views = {
            "All pairs": walkthrough.show_matrix,
            **views,
            "Properties": walkthrough.show_properties,
            "Copy": walkthrough.show_copies,
        }
        title, tab = open_tab(*views, "Notes", key=f"more-{self.lesson.name}")
        with tab:
            if title == "Notes":
                notes()
            elif self.comparison and not self.predicting:
                self.shows(views[title])
            else:
                st.caption(
                    "Make your prediction first." if self.comparison else "Mend the data first."
                )
        live_part("lab", self._draw_live)
        try_it(self.lesson.name, self.state)

    def _draw_live(self) -> None:
        if not self._is_fresh and self._read() != self._outline:
            st.rerun()
        self._is_fresh = False
        for container, draw in self._live:
            with container:
                draw()
        write_address("" if self.too_long else self.query)
