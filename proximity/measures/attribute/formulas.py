"""Similarity and dissimilarity for one attribute."""

import math
from collections.abc import Callable
from typing import Any

from proximity.measures.attribute.family import AttributeMeasure
from proximity.measures.attribute.parameters import WithLevels, WithSpan
from proximity.measures.measure import P
from proximity.measures.parameters import Parameters
from proximity.working.functions import Formula, Term, differs


def _similarity(
    title: str, takes: Callable[P, Parameters], **facts: Any
) -> Callable[[Formula], AttributeMeasure[P]]:
    return AttributeMeasure.define(title, takes, source="STAT 508", metric=True, **facts)


def _dissimilarity(
    title: str, takes: Callable[P, Parameters], **facts: Any
) -> Callable[[Formula], AttributeMeasure[P]]:
    return _similarity(title, takes, kind="dissimilarity", **facts)


@_dissimilarity("Nominal dissimilarity", Parameters)
def nominal_dissimilarity(x: Term, y: Term) -> Term:
    """1 if two categories differ, 0 if not. For values with no order, such as colours.

    >>> nominal_dissimilarity("red", "blue")
    1.0
    """
    return differs(x, y)


@_similarity("Nominal similarity", Parameters)
def nominal_similarity(x: Term, y: Term) -> Term:
    """1 if two categories are the same, 0 if not."""
    return 1 - nominal_dissimilarity.formula(x, y)


@_dissimilarity("Ordinal dissimilarity", WithLevels)
def ordinal_dissimilarity(x: Term, y: Term, *, levels: Term) -> Term:
    """The steps between two ranks, out of the most there could be. For ordered categories.

    >>> ordinal_dissimilarity("S", "M", levels=["S", "M", "L"])
    0.5
    """
    return abs(x - y) / (levels - 1)


@_similarity("Ordinal similarity", WithLevels)
def ordinal_similarity(x: Term, y: Term, *, levels: Term) -> Term:
    """1 for the same level, 0 for the two ends of the scale."""
    return 1 - ordinal_dissimilarity.formula(x, y, levels=levels)


@_dissimilarity("Interval dissimilarity", WithSpan, range=(0, math.inf))
def interval_dissimilarity(x: Term, y: Term, *, span: Term) -> Term:
    """The gap between two measurements, as a share of their span if one is given.

    >>> interval_dissimilarity(2, 5), interval_dissimilarity(2, 5, span=10)
    (3.0, 0.3)
    """
    return abs(x - y) if span is None else abs(x - y) / span


@_similarity("Linear similarity", WithSpan, range=(-math.inf, 1))
def linear_similarity(x: Term, y: Term, *, span: Term) -> Term:
    """One minus the gap. It stays within 0…1 only if the values are scaled to 0…1."""
    return 1 - interval_dissimilarity.formula(x, y, span=span)


@_similarity("Reciprocal similarity", WithSpan)
def reciprocal_similarity(x: Term, y: Term, *, span: Term) -> Term:
    """Falls from 1 toward 0 as the gap grows, so it needs no upper limit on the values."""
    return 1 / (1 + interval_dissimilarity.formula(x, y, span=span))
