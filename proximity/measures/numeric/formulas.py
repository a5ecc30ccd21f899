"""Measures between two rows of numbers."""

import math
from collections.abc import Callable
from typing import Any

from proximity.measures.measure import P
from proximity.measures.numeric import routes
from proximity.measures.numeric.categories import CategoryMeasure
from proximity.measures.numeric.family import NumericMeasure
from proximity.measures.numeric.parameters import (
    Plain,
    WithCovariance,
    WithData,
    WithLogarithm,
    WithOrder,
    WithWeights,
)
from proximity.measures.numeric.rows import centred, never_negative, ranks, shares, surprise
from proximity.measures.numeric.tallies import ANY_DICT, ONLY_COUNTERS
from proximity.working.functions import (
    Formula,
    Term,
    differs,
    largest,
    named,
    root,
    share,
    sqrt,
    total,
)

COURSE = "STAT 508"
POSITIVE_WEIGHTS = "provided that no weight is 0"
_A_METRIC = {"kind": "dissimilarity", "range": (0, math.inf), "metric": True}


def distance(
    title: str, takes: Callable[P, Plain], **facts: Any
) -> Callable[[Formula], NumericMeasure[P]]:
    """Define a dissimilarity. Unless `facts` say otherwise, it is a metric from 0 to ∞."""
    return NumericMeasure.define(title, takes, **(_A_METRIC | facts))


def of_categories(
    title: str, takes: Callable[P, Plain], **facts: Any
) -> Callable[[Formula], NumericMeasure[P]]:
    """As `distance`, for one that also takes strings and categories."""
    return CategoryMeasure.define(title, takes, **(_A_METRIC | facts))


def similarity(
    title: str, takes: Callable[P, Plain], **facts: Any
) -> Callable[[Formula], NumericMeasure[P]]:
    """Define a similarity. Unless `facts` say otherwise, it runs from 0 to 1."""
    return NumericMeasure.define(title, takes, **facts)


def angle(
    title: str, takes: Callable[P, Plain], **facts: Any
) -> Callable[[Formula], NumericMeasure[P]]:
    """Define a similarity that is the cosine of an angle."""
    return similarity(title, takes, range=(-1, 1), is_cosine=True, **facts)


@distance(
    "Euclidean distance",
    WithWeights,
    source=COURSE,
    peer="SciPy: euclidean, with w for the weights.",
    metric=POSITIVE_WEIGHTS,
    ball_order=2,
    tallies=ONLY_COUNTERS,
    kernel=routes.EUCLIDEAN,
)
def euclidean(x: Term, y: Term, weights: Term) -> Term:
    """The length of the straight line between two points.

    It is the usual choice when all the attributes have the same unit.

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
    tallies=ONLY_COUNTERS,
    kernel=routes.MANHATTAN,
)
def manhattan(x: Term, y: Term, weights: Term) -> Term:
    """The sum of the gaps, like a walk along a grid of streets.

    One large gap has less effect than it has in the Euclidean distance.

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
    tallies=ONLY_COUNTERS,
    kernel=routes.SUPREMUM,
)
def supremum(x: Term, y: Term) -> Term:
    """The largest gap in any one attribute.

    Use it when only the worst difference matters.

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
    tallies=ONLY_COUNTERS,
    kernel=routes.MINKOWSKI,
)
def minkowski(x: Term, y: Term, order: Term, weights: Term) -> Term:
    """Raise each gap to the power λ, add them, and raise the sum to the power 1/λ.

    λ = 1 gives Manhattan, λ = 2 gives Euclidean, and λ = ∞ gives the supremum. The higher λ is, the
    more the large gaps count.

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
    peer="SciPy: seuclidean, which gives NaN or an error for a constant column where this adds 0.",
    scaling="This measure scales each column by its standard deviation.",
    ball_order=2,
    kernel=routes.EUCLIDEAN,
)
def standardized_euclidean(x: Term, y: Term, variances: Term) -> Term:
    """The Euclidean distance, after each gap is divided by its attribute's standard deviation.

    Use it when the attributes have different units.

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
    kernel=routes.MAHALANOBIS,
    textbook_latex=r"\sqrt{(x - y)^{\top} \Sigma^{-1} (x - y)}",
)
def mahalanobis(x: Term, y: Term, inverse: Term) -> Term:
    """The straight-line distance, after whitening.

    Whitening squeezes the cloud of data until it is round, with a standard deviation of 1. Use this
    distance when attributes rise and fall together.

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
    tallies=ONLY_COUNTERS,
    kernel=routes.SQUARED_EUCLIDEAN,
)
def squared_euclidean(x: Term, y: Term, weights: Term) -> Term:
    """The Euclidean distance without its square root.

    The k-means method of clustering uses it. A detour can be shorter than the direct route: from 0
    to 2 is 4, but by way of 1 it is only 1 + 1.
    """
    return total((x - y) ** 2, weights)


@distance(
    "Canberra distance",
    Plain,
    source="Lance and Williams 1967",
    peer="SciPy: canberra.",
    tallies=ANY_DICT,
    kernel=routes.CANBERRA,
)
def canberra(x: Term, y: Term) -> Term:
    """Divide each gap by the sum of the sizes of its two values, and add the results.

    So a gap between small values counts for more than the same gap between large ones. An attribute
    where both values are 0 adds nothing.
    """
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
    tallies=ANY_DICT,
    kernel=routes.BRAY_CURTIS,
)
def bray_curtis(x: Term, y: Term) -> Term:
    """The sum of the gaps, as a fraction of the sum of all the values.

    Ecologists use it to compare the counts of species at two places. With negative values it can be
    more than 1.
    """
    return total(abs(x - y)) / total(abs(x + y))


@of_categories(
    "Hamming distance",
    Plain,
    source="Hamming 1950",
    peer="SciPy: hamming, which divides this count by the number of attributes.",
    tallies=ONLY_COUNTERS,
    kernel=routes.HAMMING,
)
def hamming(x: Term, y: Term) -> Term:
    """The number of attributes in which two objects differ.

    The size of a gap does not matter, so it suits categories. It also compares two words of the
    same length, letter by letter.

    >>> hamming("karolin", "kathrin"), hamming(["red", "S", 4], ["red", "M", 6])
    (3.0, 2.0)
    """
    return total(differs(x, y))


@angle(
    "Cosine similarity",
    Plain,
    source="Manning, Raghavan and Schütze",
    peer="scikit-learn: cosine_similarity, with 0 for a zero vector. SciPy: cosine is 1 − s.",
    undefined_when="an object is all zeros, and so has no direction",
    tallies=ANY_DICT,
    kernel=routes.COSINE,
)
def cosine_similarity(x: Term, y: Term) -> Term:
    """Draw an arrow from zero to each object, and take the cosine of the angle between them.

    The lengths of the arrows do not matter, so it suits word counts from texts of different
    lengths.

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
    kernel=routes.PEARSON,
)
def pearson(x: Term, y: Term) -> Term:
    """Subtract each object's own mean from its values, and then take the cosine similarity.

    It is 1 when two objects rise and fall in the same pattern, even if one has much larger values.
    """
    return cosine_similarity.formula(centred("u", x), centred("v", y))


@angle(
    "Spearman correlation",
    Plain,
    source="Spearman 1904",
    peer="SciPy: stats.spearmanr.",
    undefined_when="an object has the same value in every attribute",
    kernel=routes.SPEARMAN,
)
def spearman(x: Term, y: Term) -> Term:
    """Replace each object's values by their ranks, and then take the Pearson correlation.

    The smallest value has rank 1, and equal values share the mean of their ranks. Only the order
    matters, so one extreme value has little effect.
    """
    return pearson.formula(ranks("a", x), ranks("b", y))


@similarity(
    "Extended Jaccard (Tanimoto) coefficient",
    Plain,
    source="Tanimoto 1958; Tan, Steinbach and Kumar",
    range=(-1 / 3, 1),
    peer="On rows of 0s and 1s it equals jaccard. It is not the Rogers–Tanimoto coefficient.",
    undefined_when="both objects are all zeros",
    tallies=ANY_DICT,
    kernel=routes.EXTENDED_JACCARD,
)
def extended_jaccard(x: Term, y: Term) -> Term:
    """The Jaccard coefficient, extended from 0s and 1s to counts, such as the words in two texts.

    Like the cosine similarity, it ignores whatever both objects lack. Unlike the cosine, it falls
    when one object's counts are much larger than the other's. Only negative values can take it
    below 0.

    >>> extended_jaccard([1, 2, 0], [2, 4, 0]), extended_jaccard([1, 1, 0], [1, 0, 0])
    (0.6666666666666666, 0.5)
    """
    products = named("c", total(x * y), "sum of products")
    of_x = named("S_x", total(x**2), "squares of x")
    of_y = named("S_y", total(y**2), "squares of y")
    return products / named("D", of_x + of_y - products, "denominator")


@distance(
    "Jensen–Shannon distance",
    WithLogarithm,
    source="Lin 1991; Endres and Schindelin 2003",
    range=(0, math.sqrt(math.log(2))),
    range_holds="with the natural logarithm, and to 1 with base 2",
    metric="between rows that have the same sum",
    peer="SciPy: jensenshannon. Its square is the Jensen–Shannon divergence.",
    undefined_when="an object is all zeros, and so has no shares",
    scaling="This measure divides each row by its sum.",
    refuses_negatives=True,
    tallies=ANY_DICT,
    kernel=routes.JENSEN_SHANNON,
)
def jensen_shannon(x: Term, y: Term, base: float) -> Term:
    """How differently two objects share out their counts, such as two texts among their words.

    Each count first becomes a fraction of its object's sum, so a text and the same text written
    twice are 0 apart. It is largest when the two have nothing in common. No value may be negative.

    >>> jensen_shannon([1, 3], [2, 6]), jensen_shannon([5, 0], [0, 2], base=2)
    (0.0, 1.0)
    """
    u, v = shares("u", x), shares("v", y)
    of_x = named("D_x", total(surprise(u, v, base)), "divergence of x")
    of_y = named("D_y", total(surprise(v, u, base)), "divergence of y")
    return sqrt(never_negative((of_x + of_y) / 2))
