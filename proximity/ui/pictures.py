"""The pictures that answer the hand. `charts.py` has those that only show.

Each takes a state, its comparison, and `do`. That is called with an action, a function that
changes the state that it is given, as `Lab.do` is. `concealed` hides what gives the result away.
"""

import math
from collections.abc import Callable
from typing import Any

import streamlit as st

from proximity.lessons.attributes.picture import move_on_scale, scale_picture
from proximity.lessons.binary.picture import bits_picture, flip_bit
from proximity.lessons.clustering.lab import crossed
from proximity.lessons.clustering.picture import groups_picture, move_object
from proximity.lessons.comparison import Comparison
from proximity.lessons.distances.angle import angle_picture, suits_an_angle
from proximity.lessons.distances.picture import (
    move_point,
    plane_picture,
    scatter_picture,
    suits_a_plane,
)
from proximity.lessons.distances.profile import profile_picture
from proximity.lessons.dragging import PictureEdit, edit_in_picture
from proximity.lessons.history import Action
from proximity.lessons.labs import LESSONS
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import State
from proximity.render.markdown import escaped
from proximity.ui.components import chart, picture
from proximity.ui.controls import show_refusal

Doer = Callable[[Action], object]
_SCRIPTS_NEEDED = {
    "scale": ("plot.js", "formula.js"),
    "profile": ("plot.js", "formula.js"),
    "plane": ("plot.js", "formula.js", "arrows.js", "overlays.js"),
}
# The lesson that reads each picture's data, and the edit that a drag or a tap on it makes.
_EDITS: dict[str, tuple[Lesson, PictureEdit]] = {
    "scale": (LESSONS["attributes"], move_on_scale),
    "profile": (LESSONS["distances"], move_point),
    "plane": (LESSONS["distances"], move_point),
    "bits": (LESSONS["binary"], flip_bit),
    "groups": (LESSONS["clustering"], move_object),
}


def _show(name: str, data: dict[str, Any], do: Doer) -> None:
    lesson, edit = _EDITS[name]

    def change(intent: Any) -> None:
        do(lambda state: edit_in_picture(lesson, edit, state, intent))

    show_refusal(picture(name, data, change, _SCRIPTS_NEEDED.get(name, ())))


def show_scale(state: State, comparison: Comparison, do: Doer, *, concealed: bool = False) -> None:
    """Two values of one attribute, on its scale."""
    _show("scale", scale_picture(state, comparison, concealed=concealed), do)


def show_distance(
    state: State, comparison: Comparison, do: Doer, *, concealed: bool = False, movable: bool = True
) -> None:
    """The picture that suits a numeric measure. That of Mahalanobis has its cloud behind it."""
    if suits_a_plane(comparison):
        plane = plane_picture(state, comparison, concealed=concealed, movable=movable)
        _show("plane", plane, do)
    elif not suits_an_angle(comparison):
        _show("profile", profile_picture(comparison, concealed=concealed), do)
    elif not math.isnan(comparison.explanation.value):
        chart("angle", angle_picture(comparison, concealed=concealed), needs=("arrows.js",))
    else:
        st.caption(escaped(f"There is no angle to draw. {comparison.measure.why_undefined}"))


def show_scatter(state: State, comparison: Comparison, do: Doer) -> None:
    """The objects by two of their many attributes, with nothing that stands for a distance."""
    _show("plane", scatter_picture(state, comparison), do)


def show_bits(
    state: State, comparison: Comparison, do: Doer, *, concealed: bool = False, meters: bool = True
) -> None:
    """Two rows of bits and their four counts. The `meters` are simple matching and Jaccard."""
    data = bits_picture(state, comparison, concealed=concealed or not meters)
    _show("bits", data, do)


def show_groups(
    state: State,
    comparison: Comparison,
    do: Doer,
    *,
    concealed: bool = False,
    pairs: bool = True,
    meters: bool = True,
) -> None:
    """Two clusterings as boxes of objects. With neither `pairs` nor `meters`, that is all.

    `pairs` adds a square for each pair, and the four counts. `meters` adds Rand and adjusted Rand.
    """
    table = crossed(state, comparison)
    data = groups_picture(state, table, concealed=concealed or not meters, pairs=pairs)
    _show("groups", data, do)
