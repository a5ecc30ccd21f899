"""A card's scene, drawn with the same grid, pictures, controls and working as the Lab."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

import streamlit as st

from proximity.errors import InputError
from proximity.lessons.card_links import explore_query
from proximity.lessons.cards import sample_state
from proximity.lessons.cards.part_steps import WRITTEN_PARTS, steps_of_part
from proximity.lessons.cards.run import CardRun
from proximity.lessons.cards.scene import ScenePart
from proximity.lessons.cards.spread_steps import inverting_steps, spread_steps
from proximity.lessons.clustering.lab import crossed
from proximity.lessons.comparison import Comparison
from proximity.lessons.history import Action
from proximity.lessons.links import packed_state
from proximity.lessons.state import State
from proximity.measures import MEASURES
from proximity.ui import charts, pictures, walkthrough
from proximity.ui.address import go_to
from proximity.ui.cards.worked_example import offer_worked_example
from proximity.ui.controls import (
    Binding,
    button,
    complain,
    explained_errors,
    folded,
    segments,
    text_box,
    toggle,
)
from proximity.ui.lesson import settings
from proximity.ui.lesson.bench import Bench
from proximity.ui.lesson.grid import show_grid
from proximity.ui.records.decks import CardRecord
from proximity.working.steps import Step, reveals

# These lead to the result, and so it is shown with them.
_CALCULATIONS = frozenset(
    {ScenePart.WORKING, ScenePart.FOLDED_WORKING, ScenePart.NUMBERS, ScenePart.LISTED_WORKING}
)
# These come after the rest of the scene, and a lecturer reveals them a step at a time.
WORKINGS = frozenset(WRITTEN_PARTS) - {ScenePart.NEAREST, ScenePart.SETS}
# On a projector, these stand beside a picture and not under it.
_TABLES = frozenset({ScenePart.MATRIX, ScenePart.PROPERTIES})
# These can be shown while the data cannot be used, so that it can be mended.
_INPUTS = frozenset({ScenePart.GRID, ScenePart.SENTENCES, ScenePart.MEASURE})


def working_of(run: CardRun) -> list[Step]:
    """The steps of the scene's workings that are not held back. Bad data raises `InputError`."""
    now = run.now
    return [step for part in run.parts if part in WORKINGS for step in steps_of_part(part, now)]


class SceneView(Bench):
    """One drawing of a scene. Its handlers change the run as it stands when they are called."""

    def __init__(self, record: CardRecord, run: CardRun, *, present: bool = False) -> None:
        self.record, self.run, self.present = record, run, present
        self.lesson, self.refused_cells = run.scene.lab, record.refused_cells
        self.now = run.now
        self.error: InputError | None = None
        if run.sentence_fault:  # the state is that of earlier texts, so its result is not shown
            self.error = InputError(run.sentence_fault)
        elif isinstance(run.state, State):
            try:
                self.value = self.now.comparison.explanation.value
            except InputError as error:
                self.error = error

    @property
    def state(self) -> State:
        return self.run.now.grid

    @property
    def comparison(self) -> Comparison:
        return self.now.comparison

    def do(self, action: Action) -> None:
        changed = self.state.copy()
        action(changed)
        self.lesson.settle(changed)
        self.run.state = changed
        self.run.check()

    def show(self) -> None:
        """The data, controls, pictures and result; then the working; then the way to the Lab."""
        parts = self._scene_parts()
        needs_room = self.present and ScenePart.PICTURE in parts
        aside = [part for part in parts if needs_room and part in _TABLES]
        has_working = bool(WORKINGS.intersection(self.run.scene.show))
        example = ScenePart.WORKED_EXAMPLE
        last: list[ScenePart] = [example] if has_working and example in parts else []
        with st.container(key="scene"):
            self._show_parts([part for part in parts if part not in aside + last])
            if self.error and ScenePart.GRID not in self.run.parts:
                complain(str(self.error))
        if aside:
            with st.container(key="aside"):
                self._show_parts(aside)
        if has_working:
            with st.container(key="working"), explained_errors():
                self._working()
        if not self.present:
            self._show_parts(last)
            self._offer_lab()

    def _show_parts(self, parts: list[ScenePart]) -> None:
        for part in parts:
            with st.container(key=f"part-{part.name.lower()}"), explained_errors():
                self.show_part(part)

    def _scene_parts(self) -> list[ScenePart]:
        """The result goes right after the first part, to be seen while that is changed."""
        shown = self.run.scene.show
        placed_apart = WORKINGS | {ScenePart.RESULT}
        if self.present:
            placed_apart |= {ScenePart.WORKED_EXAMPLE}
        parts = [part for part in shown if part not in placed_apart]
        if ScenePart.RESULT in shown or _CALCULATIONS.intersection(shown):
            parts.insert(1, ScenePart.RESULT)
        if ScenePart.PICTURE in parts:  # it draws these itself
            parts = [part for part in parts if part not in (ScenePart.METERS, ScenePart.CLOUD)]
        return parts

    def show_part(self, part: ScenePart) -> None:
        """One that is held back, or that needs data that cannot be used, only keeps its place."""
        is_held_back = self.run.is_waiting and part in self.run.scene.held_back
        if self.error and part not in _INPUTS:
            st.empty()
        elif part is ScenePart.RESULT:
            self._result()
        elif is_held_back:
            st.empty()
        elif part in WRITTEN_PARTS:
            walkthrough.show_working(steps_of_part(part, self.now))
        else:
            self._drawings()[part]()

    def _drawings(self) -> dict[ScenePart, Callable[[], None]]:
        now = self.now
        return {
            ScenePart.GRID: self._grid,
            ScenePart.SENTENCES: self._sentences,
            ScenePart.MEASURE: self._measure,
            ScenePart.STANDARDIZED: self._standardized,
            ScenePart.ORDER: partial(settings.order_slider, self),
            ScenePart.ZEROS: partial(settings.zeros_slider, self),
            ScenePart.CORRELATION: partial(settings.correlation_slider, self),
            ScenePart.WHITENED: partial(settings.whitened_switch, self),
            ScenePart.PICTURE: self._picture,
            ScenePart.METERS: self._picture,
            ScenePart.GROUPS: self._groups,
            ScenePart.SHUFFLES: self._shuffles,
            ScenePart.CURVES: lambda: charts.show_curves(now.comparison),
            ScenePart.CLOUD: lambda: charts.show_cloud(now.comparison),
            ScenePart.MOSAIC: lambda: charts.show_mosaic(crossed(now.grid, now.comparison)),
            ScenePart.MATRIX: lambda: walkthrough.show_matrix(now.comparison),
            ScenePart.PROPERTIES: lambda: walkthrough.show_properties(now.comparison),
            ScenePart.SPREAD: lambda: walkthrough.show_steps(spread_steps(now.comparison)),
            ScenePart.INVERTING: lambda: walkthrough.show_steps(inverting_steps(now.comparison)),
            ScenePart.WORKED_EXAMPLE: partial(offer_worked_example, self.run.card.worked_example),
            ScenePart.ACCURACY: lambda: charts.show_accuracy(
                sample_state.sample_accuracy(now.sample)
            ),
            ScenePart.K_MEANS: lambda: charts.show_k_means(sample_state.sample_k_means(now.sample)),
            ScenePart.TREE: lambda: charts.show_tree(sample_state.sample_tree(now.sample)),
        }

    def _grid(self) -> None:
        show_grid(self, self.error)
        if self.error:
            complain(str(self.error))

    def _sentences(self) -> None:
        run = self.run

        def write(position: int, text: str) -> None:
            texts = list(run.sentences)
            texts[position] = text
            run.write_sentences(texts)

        for position, text in enumerate(run.sentences):
            text_box(f"Text {position + 1}", Binding(text, partial(write, position)))

    def _measure(self) -> None:
        run = self.run
        titles = {
            name: MEASURES[name].title.removesuffix(" coefficient") for name in run.scene.measures
        }
        chosen = Binding(run.state.measure, lambda name: run.adjust(measure=name))
        segments("Measure", titles, chosen, label_visibility="collapsed")

    def _standardized(self) -> None:
        run = self.run
        switch = Binding(self.now.sample.standardized, lambda is_on: run.adjust(standardized=is_on))
        toggle("Standardise the attributes", switch)

    def _picture(self) -> None:
        drawn = self.state, self.comparison, self.do
        is_waiting = self.run.is_waiting
        match self.lesson.name:
            case "attributes":
                pictures.show_scale(*drawn, concealed=self._is_result_hidden)
            case "distances":
                counts_words = bool(self.run.sentences)  # a dragged point would contradict its text
                pictures.show_distance(*drawn, concealed=is_waiting, movable=not counts_words)
            case "binary":
                meters = ScenePart.METERS in self.run.parts
                pictures.show_bits(*drawn, meters=meters)
            case "clustering":
                pictures.show_groups(*drawn, meters=False)

    def _groups(self) -> None:
        pictures.show_groups(self.state, self.comparison, self.do, pairs=False, meters=False)

    def _shuffles(self) -> None:
        if self.state.shuffling:
            charts.show_shuffles(crossed(self.state, self.comparison), adjusted=False)
        else:
            st.empty()

    @property
    def _is_result_hidden(self) -> bool:
        held_back = self.run.scene.held_back
        return self.run.is_waiting and bool(held_back & {ScenePart.RESULT, *_CALCULATIONS})

    def _result(self) -> None:
        comparison = self.comparison
        names = [comparison.names[k] for k in (comparison.x, comparison.y)]
        value = None if self._is_result_hidden else self.value
        walkthrough.show_result(self.run.scene.result_title or comparison.title, names, value)

    def _working(self) -> None:
        parts = [part for part in self.run.parts if part in WORKINGS]
        if self.error or not parts:
            st.empty()
        elif self.present:
            walkthrough.show_reveals(reveals(working_of(self.run))[: self.record.revealed])
        else:
            for part in parts:
                self._steps(part)

    def _steps(self, part: ScenePart) -> None:
        if part is not ScenePart.FOLDED_WORKING:
            walkthrough.show_working(steps_of_part(part, self.now))
            return
        box = folded("Show the calculation")
        if box:
            with box:
                walkthrough.show_working(steps_of_part(part, self.now))

    def _offer_lab(self) -> None:
        run = self.run

        def open_it() -> None:
            if isinstance(run.state, State):
                go_to(self.lesson.name, urlencode({"s": packed_state(self.lesson, run.state)}))
            else:
                go_to("explore", explore_query(run.state, run.scene.show))

        place = "the Lab" if isinstance(run.state, State) else "Explore"
        with st.container(key="onward"):
            button(f"Open this data in {place} →", open_it, type="tertiary")
