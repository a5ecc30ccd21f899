"""The sliders and switches that a Lab and a card share."""

from proximity.lessons.binary.lab import ZERO_STOPS
from proximity.lessons.distances.correlation import correlation_in, set_correlation
from proximity.lessons.distances.lab import order_stops, order_text, set_order
from proximity.ui.controls import slider, toggle
from proximity.ui.lesson.bench import Bench
from proximity.working.numerals import short

_CORRELATIONS = [twentieths / 20 for twentieths in range(-19, 20)]


def order_slider(bench: Bench) -> None:
    """λ, if the measure is of Minkowski's family."""
    stops = order_stops(bench.state)
    if stops:
        order = bench.binding(order_text(bench.state), set_order)
        slider("Order λ", {stop: stop for stop in stops}, order)


def zeros_slider(bench: Bench) -> None:
    """How many attributes to add that no object has."""
    stops = {count: str(count) for count in sorted({*ZERO_STOPS, bench.state.zeros})}
    slider("Add shared zeros", stops, bench.setting("zeros"))


def correlation_slider(bench: Bench) -> None:
    """The correlation in a typed Σ."""
    correlation = round(correlation_in(bench.state), 2)
    stops = {stop: short(stop) for stop in sorted({*_CORRELATIONS, correlation})}
    slider("Correlation", stops, bench.binding(correlation, set_correlation))


def whitened_switch(bench: Bench) -> None:
    """Draw the plane as it is after whitening."""
    toggle("Whitened view", bench.setting("whitened"))
