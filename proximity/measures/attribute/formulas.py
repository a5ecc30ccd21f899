"""Similarity and dissimilarity for one attribute."""

import math
from functools import partial

from proximity.measures.attribute.family import AttributeMeasure
from proximity.working.functions import Term, differs

similarity = partial(AttributeMeasure.define, source="STAT 508", metric=True)
dissimilarity = partial(similarity, kind="dissimilarity")


@dissimilarity("Nominal dissimilarity", scale="nominal")
def nominal_dissimilarity(x: Term, y: Term) -> Term:
    """1 if two categories differ, 0 if not. For values with no order, such as colours.

    >>> nominal_dissimilarity("red", "blue")
    1.0
    """
    return differs(x, y)


@similarity("Nominal similarity", scale="nominal")
def nominal_similarity(x: Term, y: Term) -> Term:
    """1 if two categories are the same, 0 if not."""
    return 1 - nominal_dissimilarity.formula(x, y)


@dissimilarity("Ordinal dissimilarity", scale="ordinal")
def ordinal_dissimilarity(x: Term, y: Term, *, levels: Term) -> Term:
    """The steps between two ranks, out of the most there could be. For ordered categories.

    >>> ordinal_dissimilarity("S", "M", levels=["S", "M", "L"])
    0.5
    """
    return abs(x - y) / (levels - 1)


@similarity("Ordinal similarity", scale="ordinal")
def ordinal_similarity(x: Term, y: Term, *, levels: Term) -> Term:
    """1 for the same level, 0 for the two ends of the scale."""
    return 1 - ordinal_dissimilarity.formula(x, y, levels=levels)


@dissimilarity("Interval dissimilarity", scale="interval", range=(0, math.inf))
def interval_dissimilarity(x: Term, y: Term, *, span: Term) -> Term:
    """The gap between two measurements, as a share of their span if one is given.

    >>> interval_dissimilarity(2, 5), interval_dissimilarity(2, 5, span=10)
    (3.0, 0.3)
    """
    return abs(x - y) if span is None else abs(x - y) / span


@similarity("Linear similarity", scale="interval", range=(-math.inf, 1))
def linear_similarity(x: Term, y: Term, *, span: Term) -> Term:
    """One minus the gap. It stays within 0…1 only if the values are scaled to 0…1."""
    return 1 - interval_dissimilarity.formula(x, y, span=span)


@similarity("Reciprocal similarity", scale="interval")
def reciprocal_similarity(x: Term, y: Term, *, span: Term) -> Term:
    """Falls from 1 toward 0 as the gap grows, so it needs no upper limit on the values."""
    return 1 / (1 + interval_dissimilarity.formula(x, y, span=span))
