"""CPU time of one edit in each lab, with the largest data that the lab accepts.

An edit costs what the page always computes, and the dearest of the views that can be open.
Figures and tables are built, but the grid is not, and no browser is involved. Give words to run
only the cases that have them: `python -m benchmarks.worst_edits clustering singletons`.
"""

import contextlib
import logging
import random
import sys
import time
from dataclasses import replace
from functools import partial

from proximity import InputError
from proximity.lessons.attributes.lab import measure_names
from proximity.lessons.attributes.picture import scale_picture
from proximity.lessons.binary.picture import bits_picture, every_coefficient
from proximity.lessons.clustering import forms, lab as clustering, shuffles
from proximity.lessons.clustering.picture import groups_picture
from proximity.lessons.distances import lab as distances
from proximity.lessons.labs import LESSONS
from proximity.lessons.links import to_query
from proximity.lessons.state import ALL_ATTRIBUTES, Attribute
from proximity.render.latex import to_latex
from proximity.render.markdown import to_markdown
from proximity.ui import charts, pictures, walkthrough

LIMIT = 0.3  # seconds
SIGNS = "abcdefghijklmnopqrstuvwxyz0123456789"
draw = random.Random(0)


def grid(lab, height, width, cell, kind="interval", **fields):
    rows = [[f"{i:x>60}", *(cell(i, k) for k in range(width))] for i in range(height)]
    attributes = [Attribute(f"{k:y>60}", kind) for k in range(width)]
    return replace(LESSONS[lab].load("start"), rows=rows, attributes=attributes, **fields)


def long_decimal(i, k):
    return f"{draw.randrange(100)}.{draw.randrange(10**57):057}"


def long_sum(i, k):
    return "+".join(f"√{draw.randrange(2, 10)}" for _ in range(20))


def thirty_labels(i, k):
    return "&".join(draw.sample(SIGNS, 30))


def some_missing(i, k):
    return "" if i % 10 == k else str(draw.randrange(20))


def cases():
    """The lab, a title, and the state of each worst case."""
    large = {
        "2,000 × 6, common objects only": (some_missing, {"common": True}),
        "2,000 × 6, 30 labels a cell": (thirty_labels, {}),
        "2,000 × 6, singletons": (lambda i, k: f"{i:z>60}", {}),
        "2,000 × 6, 1,000 clusters": (lambda i, k: str(draw.randrange(1000)), {}),
        "2,000 × 6, 100 clusters": (lambda i, k: str(draw.randrange(100)), {}),
        "2,000 × 6, noise as singletons": (
            lambda i, k: str(draw.randrange(-1, 2)),
            {"noise_as": "singletons"},
        ),
    }
    for title, (cell, fields) in large.items():
        yield "clustering", title, grid("clustering", 2000, 6, cell, **fields)
    yield (
        "distances",
        "30 × 30, long decimals",
        grid("distances", 30, 30, long_decimal, order="2.5"),
    )
    yield (
        "distances",
        "30 × 29, long decimals",
        grid("distances", 30, 29, long_decimal, order="2.5"),
    )
    yield "distances", "30 × 30, sums of roots", grid("distances", 30, 30, long_sum, order="2.5")
    bits = grid("binary", 30, 64, lambda i, k: draw.choice("01"), zeros=1000)
    yield "binary", "30 × 64, and 1,000 zeros", bits
    for kind in ("interval", "ordinal", "nominal"):
        state = grid("attributes", 30, 30, long_decimal, kind)
        yield "attributes", f"30 × 30 {kind}, one attribute", state
        yield "attributes", f"30 × 30 {kind}, Gower", replace(state, focus=ALL_ATTRIBUTES)


def shared_views(lab, state, comparison):
    """The views that are the same under every measure, by their place on the page."""
    views = {"address": {"link": lambda: to_query(LESSONS[lab], state)}}
    if lab == "clustering":
        table = partial(clustering.crossed, state, comparison)

        def chance():
            shuffles.shuffled_pairs.cache_clear()
            charts.show_shuffles(table(), state.max_index)

        views["picture"] = {
            "picture": lambda: groups_picture(state, table(), concealed=False),
            "shuffles": chance,
        }
        views["tab"] = {
            "Mosaic": lambda: charts.show_mosaic(table()),
            "Conventions": lambda: clustering.conventions(table()),
        }
        views["form"] = {form: partial(write, state) for form, (write, _) in forms.FORMS.items()}
    if lab == "binary":
        views["picture"] = {"picture": lambda: bits_picture(state, comparison, concealed=False)}
        views["tab"] = {"Coefficients": lambda: every_coefficient(comparison)}
    return views


def own_views(lab, state, comparison):
    """The views that depend on the measure."""

    def copies():
        steps = comparison.explanation.steps
        return comparison.code(), to_latex(steps), to_markdown(steps)

    views = {
        "grid": {"compare": lambda: LESSONS[lab].compare(state)},
        "working": {"working": lambda: to_markdown(replace(comparison).explanation.steps)},
        "tab": {
            "All pairs": lambda: walkthrough.show_matrix(replace(comparison)),
            "Properties": comparison.findings,
            "Copy": copies,
        },
    }
    if lab == "distances":
        views["tab"]["As λ grows"] = lambda: distances.as_order_grows(comparison)
        views["picture"] = {"picture": lambda: pictures.show_distance(state, comparison, print)}
    if lab == "attributes" and state.focus != ALL_ATTRIBUTES:
        views["picture"] = {"picture": lambda: scale_picture(state, comparison, concealed=False)}
    return views


def seconds(work):
    """CPU time, whether the work ends in a result or a refusal. A slow first run may import."""
    runs = []
    for _ in range(2):
        start = time.process_time()
        with contextlib.suppress(InputError):
            work()
        runs.append(time.process_time() - start)
        if runs[0] < LIMIT / 5:
            break
    return min(runs)


def timed(views):
    return {
        place: {name: seconds(view) for name, view in choices.items()}
        for place, choices in views.items()
    }


def dearest_parts(own, shared):
    """Each place on the page shows one view at a time."""
    parts = {}
    for place in own | shared:
        costs = own.get(place, {}) | shared.get(place, {})
        name = max(costs, key=costs.get)
        parts[name] = costs[name]
    return parts


def edits(lab, state):
    """For each measure that accepts the data, the parts of its worst edit."""
    shared, found = {}, {}
    measures = measure_names(state) if lab == "attributes" else LESSONS[lab].measures
    for measure in measures:
        edited = replace(state, measure=measure)
        try:
            comparison = LESSONS[lab].compare(edited)
            assert comparison.explanation.steps
        except InputError:
            continue
        shared = shared or timed(shared_views(lab, edited, comparison))
        found[measure] = dearest_parts(timed(own_views(lab, edited, comparison)), shared)
    return found


def main(words):
    logging.disable(logging.WARNING)  # Streamlit says that no browser is there
    for lab, title, state in cases():
        if not all(word in f"{lab} {title}" for word in words):
            continue
        found = edits(lab, state)
        totals = {measure: sum(parts.values()) for measure, parts in found.items()}
        ranked = sorted(totals, key=totals.get, reverse=True)
        over = [measure for measure in ranked if totals[measure] > LIMIT]
        print(f"{lab}, {title}: {len(over)} of {len(ranked)} measures are over {LIMIT} s")
        for measure in over[:3] or ranked[:1]:
            parts = ", ".join(f"{name} {1000 * cost:.0f}" for name, cost in found[measure].items())
            print(f"  {1000 * totals[measure]:5.0f} ms, {measure}: {parts}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
