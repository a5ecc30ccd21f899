"""The pictures that answer the hand. `charts.py` has those that only show.

Each takes a state, its comparison, and `do`. That is called with an action, a function that
changes the state that it is given, as `Lab.do` is. `concealed` hides what gives the result away.
"""

from collections.abc import Callable
from typing import Any

from proximity.lessons.attributes.picture import move_on_scale, scale_picture
from proximity.lessons.binary.picture import bits_picture, flip_bit
from proximity.lessons.clustering.lab import crossed
from proximity.lessons.clustering.picture import groups_picture, move_object
from proximity.lessons.comparison import Comparison
from proximity.lessons.distances.picture import move_point, plane_picture
from proximity.lessons.history import Action
from proximity.lessons.state import State
from proximity.ui.components import picture
from proximity.ui.controls import show_refusal

Doer = Callable[[Action], object]


def _show(name: str, data: dict[str, Any], edit: Callable[[State, Any], None], do: Doer) -> None:
    show_refusal(picture(name, data, lambda intent: do(lambda state: edit(state, intent))))


def show_scale(state: State, comparison: Comparison, do: Doer, *, concealed: bool = False) -> None:
    """Two values of one attribute, on its scale."""
    _show("scale", scale_picture(state, comparison), move_on_scale, do)


def show_distance(
    state: State, comparison: Comparison, do: Doer, *, concealed: bool = False
) -> None:
    """The picture that suits a numeric measure. That of Mahalanobis has its cloud behind it."""
    _show("plane", plane_picture(state, comparison, concealed=concealed), move_point, do)


def show_bits(
    state: State, comparison: Comparison, do: Doer, *, concealed: bool = False, meters: bool = True
) -> None:
    """Two rows of bits and their four counts. The `meters` are simple matching and Jaccard."""
    data = bits_picture(state, comparison, concealed=concealed or not meters)
    _show("bits", data, flip_bit, do)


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
    _show("groups", data, move_object, do)
