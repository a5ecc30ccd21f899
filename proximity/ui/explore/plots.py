"""The map and the heat map of a whole table."""

from typing import Any

from proximity.ui.figures import COLOURS, fixed_axis, plotly_text, show_figure

_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star", "cross")
_BLUES = [[0, "#eef4fa"], [0.5, "#5ba3d9"], [1, "#08306b"]]
_HEIGHT = 440
_MOST_NAMED = 32  # objects. With more, a name shows only under the pointer


def heat_map(
    names: list[str], matrix: Any, measure_title: str, caption: str, *, is_similarity: bool
) -> None:
    """A matrix whose rows are already in order. More alike is darker."""
    labels = list(map(plotly_text, names))
    trace = {
        "type": "heatmap",
        "z": matrix.astype("float32"),
        "x": labels,
        "y": labels,
        "colorscale": _BLUES,
        "reversescale": not is_similarity,
        "colorbar": {"thickness": 10},
        "hovertemplate": f"%{{y}}, %{{x}}<br>{measure_title}: %{{z:.6g}}<extra></extra>",
    }
    across = fixed_axis(
        type="category",
        showticklabels=len(names) <= _MOST_NAMED,
        showgrid=False,
        tickfont={"size": 10},
        dtick=1,
        ticks="",
        ticklen=0,
    )
    show_figure([trace], caption, _HEIGHT, xaxis=across, yaxis=across | {"autorange": "reversed"})


def map_of(names: list[str], places: Any, groups: dict[str, list[int]], caption: str) -> None:
    """Objects in two dimensions, on one scale."""
    traces = []
    for number, (group, rows) in enumerate(groups.items()):
        lap, colour = divmod(number, len(COLOURS))
        symbol = _SYMBOLS[(number + lap) % len(_SYMBOLS)]  # so that no two groups share both
        traces.append(
            {
                "type": "scatter",
                "name": plotly_text(group),
                "showlegend": len(groups) > 1,
                "mode": "markers+text" if len(names) <= _MOST_NAMED else "markers",
                "x": places[rows, 0].tolist(),
                "y": places[rows, 1].tolist(),
                "text": [plotly_text(names[row]) for row in rows],
                "textposition": "top center",
                "cliponaxis": False,
                "hoverinfo": "text",
                "marker": {"color": COLOURS[colour], "symbol": symbol, "size": 7, "opacity": 0.8},
            }
        )
    show_figure(
        traces,
        caption,
        _HEIGHT,
        xaxis=fixed_axis(zeroline=False),
        yaxis=fixed_axis(scaleanchor="x", zeroline=False),
    )
