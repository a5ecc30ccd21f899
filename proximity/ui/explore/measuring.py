"""Choose a measure for the visitor's table, and say what went into it."""

import sys
from dataclasses import dataclass
from typing import Any, TypeVar

import streamlit as st

from proximity import MEASURES
from proximity.explore.given import GivenMatrix, as_given
from proximity.explore.overview import Proximities
from proximity.explore.preparing import (
    Prepared,
    bytes_for_preparing,
    can_standardize,
    prepare,
    suited_measures,
)
from proximity.lessons.distances.lab import read_order
from proximity.render.markdown import escaped
from proximity.ui.controls import Binding, bind, choice, row, text_box, toggle
from proximity.ui.explore.reading import Loaded
from proximity.ui.records.explore import ObjectChoices
from proximity.ui.waiting import remembered
from proximity.working.numerals import short

Picked = TypeVar("Picked")
_AS_GIVEN = "as given"


def pick(
    loaded: Loaded,
    label: str,
    titles: dict[Picked, str],
    binding: Binding[Any],
    otherwise: Picked,
    **layout: Any,
) -> Picked:
    """Draw a list, and give what it shows: the visitor's choice, if this table allows that."""
    shown: Picked = binding.value if binding.value in titles else otherwise
    key = f"{loaded.origin} {label}"
    choice(label, titles, Binding(shown, binding.change), key=key, **layout)
    return shown


def prepared_table(
    loaded: Loaded, slot: str, name: str, *, without: str | None = None, **options: Any
) -> tuple[Prepared, object]:
    """The table, perhaps without one column, made ready for a measure. And a key for that."""

    def work(_: object) -> Prepared:
        table = (
            loaded.table if without is None else loaded.table.drop(columns=without, errors="ignore")
        )
        return prepare(table, name, asymmetric=loaded.asymmetric, **options)

    key = loaded.key, name, without, options
    size = bytes_for_preparing(loaded.table)
    return remembered(slot, key, work, "Preparing the table", size), key


def _have_same_cells(first: Proximities, second: Proximities) -> bool:
    one, other = first.data, second.data
    return one.index.equals(other.index) and one.columns.equals(other.columns)


def show_notes(loaded: Loaded, prepared: Proximities, beside: Proximities | None = None) -> None:
    """Which rows and columns were used, and what was done to them."""
    went_in = prepared.went_in(loaded.sheet)
    if beside is not None and _have_same_cells(prepared, beside):
        went_in = "Used the same rows and columns as the first measure."
    notes = [note for note in prepared.notes if note != prepared.warning]
    with st.container():
        st.caption(escaped(" ".join([went_in, *notes])))
        if prepared.warning:
            st.info(escaped(prepared.warning))


@dataclass(frozen=True)
class Measured:
    """The visitor's table under a measure. `key` changes when either does."""

    loaded: Loaded
    choices: ObjectChoices
    prepared: Proximities
    options: dict[str, Any]  # those that `prepare` was given
    key: object

    @property
    def title(self) -> str:
        """With its options, so that two uses of one measure can be told apart."""
        title = self.prepared.title
        if "order" in self.options:
            title += f", λ = {short(self.options['order'])}"
        if self.options.get("standardized"):
            title += ", standardised"
        return title

    @property
    def shell_options(self) -> dict[str, Any]:
        """The same options, as the command line names them."""
        return {
            "order": self.options.get("order"),
            "standardize": self.options.get("standardized") or None,
        }


def _what_suits(loaded: Loaded) -> tuple[GivenMatrix | None, list[str]]:
    table = loaded.table
    return remembered("suited", loaded.key, lambda _: (as_given(table), suited_measures(table)))


def choose_measure(loaded: Loaded, *, beside: Proximities | None = None) -> Measured:
    """Offer the measures that suit the columns' types. A second one goes `beside` the first."""
    is_second = beside is not None
    given, names = _what_suits(loaded)
    choices = loaded.record.matrix_objects if given else loaded.record.objects
    chosen, label = (choices.second, "Second measure") if is_second else (choices.first, "Measure")
    titles = {name: MEASURES[name].title for name in names}
    if given:
        titles = {_AS_GIVEN: "The distances as given", **titles}
    suggested, *others = titles
    titles[suggested] += " (suggested)"
    otherwise = others[0] if is_second and others else suggested
    standardized = False
    with row(vertical_alignment="bottom"):
        name = pick(loaded, label, titles, bind(chosen, "name"), otherwise, width=340)
        if name == "minkowski":
            key = f"{loaded.origin} {label} λ"  # any text is taken, and judged below
            text_box("Order λ", bind(chosen, "order"), key=key, longest=sys.maxsize, width=100)
        if name != _AS_GIVEN and can_standardize(MEASURES[name]):
            key = f"{loaded.origin} {label}"
            toggle("Standardise the columns", bind(chosen, "standardized"), key=key)
            standardized = chosen.standardized
    if given and name == _AS_GIVEN:
        show_notes(loaded, given)
        return Measured(loaded, choices, given, {}, (loaded.key, name))
    options: dict[str, Any] = {"standardized": standardized}
    if name == "minkowski":
        options["order"] = read_order(chosen.order.strip())
    prepared, prepared_key = prepared_table(loaded, label, name, **options)
    show_notes(loaded, prepared, beside)
    return Measured(loaded, choices, prepared, options, prepared_key)
