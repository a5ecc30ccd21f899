"""Measures between two rows of numbers."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from proximity.measures.measure import P
from proximity.measures.numeric import kernels
from proximity.measures.numeric.family import NumericMeasure
from proximity.measures.numeric.parameters import (
    Plain,
    WithCovariance,
    WithData,
    WithOrder,
    WithWeights,
)
from proximity.measures.numeric.rows import centred, ranks
from proximity.working.functions import Formula, Term, differs, largest, root, share, sqrt, total

COURSE = "STAT 508"
POSITIVE_WEIGHTS = "provided that no weight is 0"


def distance(
    title: str, takes: Callable[P, Plain], **facts: Any
) -> Callable[[Formula], NumericMeasure[P]]:
    """Define a dissimilarity. Unless `facts` say otherwise, it is a metric from 0 to ∞."""
    usual = {"kind": "dissimilarity", "range": (0, math.inf), "metric": True}
    return NumericMeasure.define(title, takes, **usual | facts)


def angle(
    title: str, takes: Callable[P, Plain], **facts: Any
) -> Callable[[Formula], NumericMeasure[P]]:
    """Define a similarity that runs from −1 to 1."""
    return NumericMeasure.define(title, takes, range=(-1, 1), **facts)


@distance(
    "Euclidean distance",
    WithWeights,
    source=COURSE,
    peer="SciPy: euclidean, with w for the weights.",
    metric=POSITIVE_WEIGHTS,
    ball_order=2,
    kernel=kernels.euclidean_kernel,
)
def euclidean(x: Term, y: Term, weights: Term) -> Term:
    """The straight line between two points. The usual choice when attributes share a unit.

    >>> euclidean([0, 0], [3, 4]), euclidean([0, 0], [3, 2], weights=[1, 4])
    (5.0, 5.0)
    """
    return sqrt(total((x - y) ** 2, weights))


@distance(
    "Manhattan distance",
    WithWeights,
    source=COURSE,
    peer="SciPy: cityblock.",
    metric=POSITIVE_WEIGHTS,
    ball_order=1,
    kernel=kernels.scipy_kernel("cityblock"),
)
def manhattan(x: Term, y: Term, weights: Term) -> Term:
    """The walk along a street grid. One large gap sways it less than Euclidean distance.

    >>> manhattan([2, 3], [10, 7])
    12.0
    """
    return total(abs(x - y), weights)


@distance(
    "Supremum distance",
    Plain,
    source=COURSE,
    peer="SciPy: chebyshev.",
    ball_order=math.inf,
    kernel=kernels.scipy_kernel("chebyshev"),
)
def supremum(x: Term, y: Term) -> Term:
    """The largest gap in any one attribute. Use it when the worst difference is what matters.

    >>> supremum([2, 3], [10, 7])
    8.0
    """
    return largest(abs(x - y))


@distance(
    "Minkowski distance",
    WithOrder,
    source=COURSE,
    metric=f"for λ ≥ 1, {POSITIVE_WEIGHTS}",
    peer="SciPy: minkowski, where the order is called p.",
    ball_order=2,  # unless another order is given
    kernel=kernels.minkowski_kernel,
)
def minkowski(x: Term, y: Term, order: Term, weights: Term) -> Term:
    """Manhattan at λ = 1, Euclidean at 2, supremum at ∞. A higher order stresses large gaps.

    >>> minkowski([0, 0], [1, 1], order=0.5), minkowski([2, 3], [10, 7], order=math.inf)
    (4.0, 8.0)
    """
    if order == math.inf:
        return largest(abs(x - y), weights)
    return root(total(abs(x - y) ** order, weights), order)


@distance(
    "Standardised Euclidean distance",
    WithData,
    source=COURSE,
    peer="SciPy: seuclidean, which gives NaN for a constant column where this adds 0.",
    scaling="This measure scales each column by its standard deviation.",
    ball_order=2,
    kernel=kernels.euclidean_kernel,
)
def standardized_euclidean(x: Term, y: Term, variances: Term) -> Term:
    """Euclidean distance in standard deviations. Use it when attributes have different units.

    >>> standardized_euclidean([1, 10], [3, 10], data=[[1, 10], [2, 10], [3, 10]])
    2.0
    """
    return sqrt(total(share((x - y) ** 2, variances)))


@distance(
    "Mahalanobis distance",
    WithCovariance,
    source="Mahalanobis 1936",
    peer="SciPy: mahalanobis, which takes Σ⁻¹ where this takes Σ or the data.",
    scaling="This measure scales by the covariance of the columns.",
    ball_order=2,
    kernel=kernels.euclidean_kernel,
    textbook_latex=r"\sqrt{(x - y)^{\top} \Sigma^{-1} (x - y)}",
)
def mahalanobis(x: Term, y: Term, inverse: Term) -> Term:
    """Distance measured against the data's own spread. Use it when attributes are correlated.

    >>> round(mahalanobis([2, 3], [10, 7], cov=[[19, 11], [11, 7]]), 9)
    2.0
    """
    return sqrt(total((x - y) * (inverse @ (x - y))))


@distance(
    "Squared Euclidean distance",
    WithWeights,
    source="Tan, Steinbach and Kumar",
    metric=False,
    peer="SciPy: sqeuclidean.",
    ball_order=2,
    is_squared=True,
    kernel=kernels.squared_euclidean_kernel,
)
def squared_euclidean(x: Term, y: Term, weights: Term) -> Term:
    """What k-means minimises. It breaks the triangle inequality: for 0, 1 and 2, 4 > 1 + 1."""
    return total((x - y) ** 2, weights)


@distance(
    "Canberra distance",
    Plain,
    source="Lance and Williams 1967",
    peer="SciPy: canberra.",
    kernel=kernels.scipy_kernel("canberra"),
)
def canberra(x: Term, y: Term) -> Term:
    """Each gap relative to the size of its values, so small counts matter. Two zeros add 0."""
    return total(share(abs(x - y), abs(x) + abs(y)))


@distance(
    "Bray–Curtis dissimilarity",
    Plain,
    source="Bray and Curtis 1957",
    range=(0, 1),
    range_holds="if no value is negative",
    metric=False,
    peer="SciPy: braycurtis.",
    undefined_when="the two objects add up to zero in every attribute",
    kernel=kernels.bray_curtis_kernel,
)
def bray_curtis(x: Term, y: Term) -> Term:
    """The share of two sites' counts that is not in common. Negative values can take it past 1."""
    return total(abs(x - y)) / total(abs(x + y))


@distance(
    "Hamming distance",
    Plain,
    source="Hamming 1950",
    peer="SciPy: hamming, which divides this count by the number of attributes.",
    kernel=kernels.hamming_kernel,
)
def hamming(x: Term, y: Term) -> Term:
    """How many attributes differ, by however much. Use it for categories coded as numbers."""
    return total(differs(x, y))


@angle(
    "Cosine similarity",
    Plain,
    source="Manning, Raghavan and Schütze",
    peer="scikit-learn: cosine_similarity, with 0 for a zero vector. SciPy: cosine is 1 − s.",
    undefined_when="an object is all zeros, and so has no direction",
    kernel=kernels.cosine_of(lambda rows: rows),
)
def cosine_similarity(x: Term, y: Term) -> Term:
    """The cosine of the angle between two rows. It ignores length, so it suits word counts.

    >>> cosine_similarity([3, 4], [6, 8])
    1.0
    """
    return total(x * y) / sqrt(total(x**2) * total(y**2))


@angle(
    "Pearson correlation",
    Plain,
    source="Pearson 1895",
    peer="SciPy: stats.pearsonr, and correlation is 1 − s.",
    undefined_when="an object has the same value in every attribute",
    kernel=kernels.cosine_of(partial(centred, "u")),
)
def pearson(x: Term, y: Term) -> Term:
    """The cosine after taking away each row's mean. It compares shape, not level or scale."""
    return cosine_similarity.formula(centred("u", x), centred("v", y))


@angle(
    "Spearman correlation",
    Plain,
    source="Spearman 1904",
    peer="SciPy: stats.spearmanr.",
    undefined_when="an object has the same value in every attribute",
    kernel=kernels.cosine_of(lambda rows: centred("u", ranks("a", rows))),
)
def spearman(x: Term, y: Term) -> Term:
    """Pearson on ranks; ties share their mean rank. Use it for any steady trend, or outliers."""
    return pearson.formula(ranks("a", x), ranks("b", y))
