"""Explore's Plotly figures, built from plain dicts with no template, which is far cheaper."""

import html
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from proximity.render.markdown import escaped

# Okabe and Ito's colours.
COLOURS = ("#2b8ad0", "#e08a00", "#009e73", "#cc79a7", "#8a8f98", "#d55e00", "#56b4e9")
_LEGEND = {"orientation": "h", "y": 1.02, "yanchor": "bottom", "x": 0}


def plotly_text(text: str) -> str:
    """A user's text, never read as tags. Plotly would show the code for a quote as it stands."""
    return html.escape(text, quote=False)


def fixed_axis(title: str = "", **options: Any) -> dict[str, Any]:
    return {"title": {"text": title}, "fixedrange": True, "automargin": True} | options


def show_figure(traces: list[dict[str, Any]], caption: str, height: int, **layout: Any) -> None:
    margin = {"l": 8, "r": 12, "t": 12, "b": 8}
    layout = {"template": {}, "height": height, "margin": margin, "legend": _LEGEND} | layout
    figure = go.Figure(traces, layout, _validate=False)
    st.plotly_chart(figure, config={"displayModeBar": False}, alt=caption)
    st.caption(escaped(caption))
