"""The Plotly figures. They are built from plain dicts with no template, which is far cheaper."""

import html
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from proximity.measures.clustering.contingency import Contingency
from proximity.render.markdown import escaped
from proximity.working.numerals import short

# Okabe and Ito's colours, and a second cue for each.
COLOURS = ("#2b8ad0", "#e08a00", "#009e73", "#cc79a7", "#8a8f98", "#d55e00", "#56b4e9")
DASHES = ("solid", "dash", "dot", "dashdot")
_LEGEND = {"orientation": "h", "y": 1.02, "yanchor": "bottom", "x": 0}


def plotly_text(text: str) -> str:
    """A user's text, never read as tags. Plotly would show the code for a quote as it stands."""
    return html.escape(text, quote=False)


def fixed_axis(title: str = "", **options: Any) -> dict[str, Any]:
    return {"title": {"text": title}, "fixedrange": True, "automargin": True} | options


def show_figure(
    traces: list[dict[str, Any]], caption: str, height: int, *, quiet: bool = False, **layout: Any
) -> None:
    margin = {"l": 8, "r": 12, "t": 12, "b": 8}
    layout = {"template": {}, "height": height, "margin": margin, "legend": _LEGEND} | layout
    figure = go.Figure(traces, layout, _validate=False)
    st.plotly_chart(figure, config={"displayModeBar": False}, alt=caption)
    if not quiet:
        st.caption(escaped(caption))


def _line(k: int, name: str, x: Sequence[Any], y: Sequence[float]) -> dict[str, Any]:
    line = {"color": COLOURS[k], "dash": DASHES[k], "width": 2.5}
    return {
        "type": "scatter",
        "mode": "lines",
        "name": plotly_text(name),
        "x": x,
        "y": y,
        "line": line,
        "showlegend": True,
    }


def d_against_s(
    gaps: list[float], curves: dict[str, list[float]], *, marked: bool, quiet: bool
) -> None:
    """The curves that turn d into s. The last point of each is the chosen pair's."""
    traces = [_line(k, name, gaps[:-1], s[:-1]) for k, (name, s) in enumerate(curves.items())]
    ends = [s[-1] for s in curves.values()] if marked else []
    traces.append(
        {
            "type": "scatter",
            "mode": "markers+text",
            "showlegend": False,
            "cliponaxis": False,
            "x": gaps[-1:] * len(ends),
            "y": ends,
            "text": list(map(short, ends)),
            "textposition": "top right",
            "marker": {"size": 11, "color": COLOURS[: len(ends)]},
        }
    )
    caption = "Similarity falls as dissimilarity grows. A dot marks the chosen pair."
    show_figure(
        traces,
        caption,
        250,
        quiet=quiet,
        xaxis=fixed_axis("dissimilarity d"),
        yaxis=fixed_axis("similarity s"),
    )


def distance_by_order(origin: str, orders: list[float], distances: dict[str, list[float]]) -> None:
    """Distance from one object as λ grows. The axis is even in 1/λ, so that it reaches ∞."""
    x = [1 - 1 / order for order in orders]
    traces = [_line(k, f"to {name}", x, d) for k, (name, d) in enumerate(distances.items())]
    marked = (1, 1.5, 2, 3, 5, 10, math.inf)
    ticks = {"tickvals": [1 - 1 / order for order in marked], "ticktext": list(map(short, marked))}
    caption = (
        f"Distances from {origin} fall from the sum of the gaps to the largest gap as λ grows. "
        "Where two lines cross, the nearer object changes."
    )
    show_figure(
        traces,
        caption,
        300,
        xaxis=fixed_axis("order λ", **ticks),
        yaxis=fixed_axis("distance"),
        hovermode=False,
    )


def coefficient_bars(values: dict[str, float], chosen: str) -> None:
    """Every binary coefficient for one pair."""
    trace = {
        "type": "bar",
        "orientation": "h",
        "y": list(values),
        "hoverinfo": "skip",
        "x": [0 if math.isnan(value) else value for value in values.values()],
        "text": list(map(short, values.values())),
        "textposition": "outside",
        "cliponaxis": False,
        "marker": {"color": [COLOURS[chosen.startswith(name)] for name in values]},
    }
    caption = "The same two objects under every coefficient. Always say which one you used."
    margin = {"l": 8, "r": 50, "t": 8, "b": 8}
    show_figure(
        [trace],
        caption,
        24 * len(values) + 40,
        xaxis=fixed_axis(),
        yaxis=fixed_axis(autorange="reversed"),
        margin=margin,
    )


def flow(table: Contingency) -> None:
    """How objects move from the clusters of x to those of y."""
    first, second = table.labels()
    counts = table.dense()
    rows, columns = np.nonzero(counts)
    labels = [
        f"{side}: {plotly_text(name)}"
        for side, names in (("x", first), ("y", second))
        for name in names
    ]
    trace = {
        "type": "sankey",
        "arrangement": "fixed",
        "valueformat": "d",
        "node": {
            "label": labels,
            "color": [COLOURS[0]] * len(first) + [COLOURS[1]] * len(second),
            "pad": 12,
        },
        "link": {
            "source": rows.tolist(),
            "target": (columns + len(first)).tolist(),
            "value": counts[rows, columns].tolist(),
            "color": "rgba(128,140,155,0.3)",
        },
    }
    show_figure(
        [trace],
        "Each band is a cell of the contingency table. Equal clusterings never split a band.",
        320,
    )


def chance(results: dict[str, tuple[list[float], float]], *, marked: bool, quiet: bool) -> None:
    """Where each index lands over many shuffles."""
    traces = [
        {
            "type": "histogram",
            "x": values,
            "xbins": {"start": -1.02, "end": 1.02, "size": 0.04},
            "name": f"{name}: mean {np.mean(values):.2f}".replace("-0.00", "0.00")
            if values
            else f"{name}: undefined",
            "marker": {
                "color": COLOURS[k],
                "pattern": {"shape": "/" if k else "", "fillmode": "overlay"},
            },
        }
        for k, (name, (values, _)) in enumerate(results.items())
    ]
    actual = [value for _, value in results.values() if marked and math.isfinite(value)]
    line = {
        "type": "line",
        "yref": "paper",
        "y0": 0,
        "y1": 1,
        "line": {"color": COLOURS[4], "dash": "dot"},
    }
    label = {"yref": "paper", "showarrow": False, "xanchor": "right", "xshift": -18}
    marks = {
        "shapes": [line | {"x0": value, "x1": value} for value in actual],
        "annotations": [
            label | {"x": v, "y": 1 - 0.1 * k, "text": f"this y: {short(round(v, 2))}"}
            for k, v in enumerate(actual)
        ],
    }
    caption = (
        "Where the two land when y is shuffled. With five clusters or more, Rand is high by luck."
    )
    axes = {"xaxis": fixed_axis("value", range=[-0.5, 1.05]), "yaxis": fixed_axis("shuffles")}
    show_figure(traces, caption, 320, quiet=quiet, barmode="overlay", **marks, **axes)
