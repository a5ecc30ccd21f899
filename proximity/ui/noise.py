"""The control for the noise rule, which the clustering lab and Explore share."""

from proximity.lessons.clustering.lab import NOISE_TITLES
from proximity.lessons.state import LONGEST_CELL
from proximity.ui.controls import Binding, choice, folded, row, text_box


def noise_controls(label: Binding[str], counts_as: Binding[str]) -> None:
    """Which label marks noise, and what its objects count as."""
    with row(wrap=False):
        text_box("Objects labelled", label, longest=LONGEST_CELL)
        choice("count as", NOISE_TITLES, counts_as)


def noise_rule(label: Binding[str], counts_as: Binding[str]) -> None:
    """The same, folded away until it is wanted."""
    box = folded("Noise")
    if box:
        with box:
            noise_controls(label, counts_as)
