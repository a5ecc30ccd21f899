"""Measures between two clusterings of the same objects. The first is the reference.

The pair-counting ones are binary coefficients: each pair of objects is an attribute, which a
clustering has when it puts the pair together.
"""

import math
from collections.abc import Callable
from numbers import Real

from proximity.errors import InputError, quoted
from proximity.measures.binary import formulas as binary
from proximity.measures.clustering.family import ClusteringMeasure
from proximity.working.functions import Term, log, maximum, minimum, named, sqrt, total

clustering = ClusteringMeasure.define
MODULE = "Cluster::Similarity, after Schulte im Walde 2003"
NO_PAIRS = "neither clustering puts any two objects together"
MEANS: dict[str, Callable[[Term, Term], Term]] = {
    "arithmetic": lambda a, b: (a + b) / 2,
    "geometric": lambda a, b: sqrt(a * b),
    "min": minimum,
    "max": maximum,
}
MAXIMUM_INDICES = {"mean": MEANS["arithmetic"], "min": minimum, "max": maximum}


def _chosen(options: dict[str, Callable[[Term, Term], Term]], choice: str) -> Term:
    if not isinstance(choice, str) or choice not in options:
        raise InputError(f"Choose one of {', '.join(options)}, not {quoted(choice)}.")
    return options[choice]


def _checked(base: Term) -> Term:
    if not isinstance(base, Real) or not 1 < float(base) < math.inf:
        raise InputError(f"The base of a logarithm must be more than 1, not {quoted(base)}.")
    return base


def corrected_for_chance(index: Term, expected: Term, most: Term) -> Term:
    """Rescale an index so that chance scores 0 and its maximum scores 1."""
    return (index - expected) / (most - expected)


def expected_pairs(t: Term) -> Term:
    """The pairs together in both, on average over shuffles that keep the cluster sizes."""
    in_x, in_y, every = t.pair_totals
    return in_x * in_y / every


def entropies(t: Term) -> tuple[Term, Term]:
    """How uncertain an object's cluster is, in x and in y."""
    first, second = (total(sizes / t.n * log(t.n / sizes)) for sizes in (t.x_sizes, t.y_sizes))
    return named("H_x", first), named("H_y", second)


def information(t: Term) -> Term:
    """Mutual information in nats, as a letter in another formula."""
    return named("I", mutual_information.formula(t))


@clustering(
    "Rand index",
    source="Rand 1971",
    metric=True,
    peer="scikit-learn: rand_score.",
    undefined_when="there is only one object, and so no pair",
)
def rand(t: Term) -> Term:
    """The share of pairs on which two clusterings agree: simple matching on pairs.

    >>> rand([1, 1, 1, 2, 2, 2], ["a", "a", "b", "b", "b", "c"])
    0.6
    """
    return binary.simple_matching.formula(*t.pairs)


@clustering(
    "Adjusted Rand index",
    source="Hubert and Arabie 1985",
    range=(-math.inf, 1),
    peer="scikit-learn: adjusted_rand_score, with 1 where this is undefined.",
    undefined_when="chance alone already reaches the maximum, as when both clusterings are one "
    "cluster, or both are all singletons",
)
def adjusted_rand(t: Term, *, max_index: str = "mean") -> Term:
    """Rand, corrected so that chance scores 0 on average. The usual first choice.

    >>> adjusted_rand([1, 1, 1, 2, 2, 2], [1, 1, 2, 2, 2, 3], max_index="min")
    0.16666666666666666
    """
    most = named("M", _chosen(MAXIMUM_INDICES, max_index)(*t.pair_totals[:2]))
    return corrected_for_chance(t.pairs[0], named("E", expected_pairs(t)), most)


@clustering("Pair precision", source=MODULE, undefined_when="y puts no two objects together")
def pair_precision(t: Term) -> Term:
    """Of the pairs that y puts together, the share that the reference does too."""
    return t.pairs[0] / t.pair_totals[1]


@clustering(
    "Pair recall", source=MODULE, undefined_when="the reference puts no two objects together"
)
def pair_recall(t: Term) -> Term:
    """Of the pairs that the reference puts together, the share that y does too."""
    return t.pairs[0] / t.pair_totals[0]


@clustering("Pair F-score", source=MODULE, undefined_when=NO_PAIRS)
def pair_f_score(t: Term) -> Term:
    """The harmonic mean of pair precision and recall, which is Dice on pairs."""
    return binary.dice.formula(*t.pairs)


@clustering(
    "Fowlkes–Mallows index",
    source="Fowlkes and Mallows 1983",
    peer="scikit-learn: fowlkes_mallows_score, with 0 where this is undefined.",
    undefined_when="one of the clusterings puts no two objects together",
)
def fowlkes_mallows(t: Term) -> Term:
    """The geometric mean of pair precision and recall: Ochiai on pairs, or the matching index."""
    return binary.ochiai.formula(*t.pairs)


@clustering("Pair Jaccard index", source="Jaccard 1901", metric=True, undefined_when=NO_PAIRS)
def pair_jaccard(t: Term) -> Term:
    """Jaccard on pairs. Unlike Rand, it gives no credit for pairs that both keep apart."""
    return binary.jaccard.formula(*t.pairs)


@clustering(
    "Mutual information",
    source="Shannon 1948",
    range=(0, math.inf),
    peer="scikit-learn: mutual_info_score.",
)
def mutual_information(t: Term, *, base: float = math.e) -> Term:
    """How much an object's cluster in one tells about its cluster in the other, in nats.

    >>> mutual_information([1, 1, 2, 2], [5, 5, 6, 6], base=2)
    1.0
    """
    surprise = log(t.n * t.cells / (t.row_totals * t.column_totals), _checked(base))
    return total(t.cells / t.n * surprise)


@clustering(
    "Strehl's mutual information",
    source="Strehl, Ghosh and Mooney 2000, as in Cluster::Similarity",
    range=(0, 0.5),
    undefined_when="both clusterings are one cluster",
)
def strehl_mutual_information(t: Term) -> Term:
    """Mutual information over the log of the table's size. Equal clusterings get 0.5 at most."""
    return information(t) / log(t.x_clusters * t.y_clusters)


@clustering(
    "Normalised mutual information",
    source="Manning, Raghavan and Schütze",
    peer="scikit-learn: normalized_mutual_info_score, where average is called average_method.",
    undefined_when="the chosen mean of the entropies is 0, as when both are one cluster",
)
def normalized_mutual_information(t: Term, *, average: str = "arithmetic") -> Term:
    """Mutual information as a share of the entropies. Many small clusters inflate it."""
    return information(t) / _chosen(MEANS, average)(*entropies(t))


@clustering(
    "Adjusted mutual information",
    source="Vinh, Epps and Bailey 2010",
    range=(-math.inf, 1),
    peer="scikit-learn: adjusted_mutual_info_score, which gives a number where this is undefined.",
    undefined_when="chance alone already reaches the maximum, as when both clusterings are one "
    "cluster, or both are all singletons",
)
def adjusted_mutual_information(t: Term, *, average: str = "arithmetic") -> Term:
    """Mutual information corrected for chance. Use it when clusters are many or unequal."""
    both = entropies(t)
    most = named("M", _chosen(MEANS, average)(*both))
    if t.is_rigid:  # every shuffle gives the smaller entropy, and 0/0 must not hang on rounding
        return corrected_for_chance(named("I", minimum(*both)), named("E", minimum(*both)), most)
    return corrected_for_chance(information(t), t.expected_information, most)


@clustering(
    "Variation of information",
    source="Meilă 2003",
    kind="dissimilarity",
    range=(0, math.inf),
    metric=True,
)
def variation_of_information(t: Term, *, base: float = math.e) -> Term:
    """The information lost and gained in going from one to the other: both entropies minus 2I."""
    return total(t.cells / t.n * log(t.row_totals * t.column_totals / t.cells**2, _checked(base)))


@clustering(
    "Homogeneity",
    source="Rosenberg and Hirschberg 2007",
    peer="scikit-learn: homogeneity_score, with 1 where this is undefined.",
    undefined_when="the reference is one cluster",
)
def homogeneity(t: Term) -> Term:
    """1 when each cluster of y holds one class only. Splitting clusters never lowers it."""
    return information(t) / entropies(t)[0]


@clustering(
    "Completeness",
    source="Rosenberg and Hirschberg 2007",
    peer="scikit-learn: completeness_score, with 1 where this is undefined.",
    undefined_when="y is one cluster",
)
def completeness(t: Term) -> Term:
    """1 when each class of the reference stays within one cluster of y."""
    return information(t) / entropies(t)[1]


@clustering(
    "V-measure",
    source="Rosenberg and Hirschberg 2007",
    peer="scikit-learn: v_measure_score, with 1 where this is undefined.",
    undefined_when="both clusterings are one cluster",
)
def v_measure(t: Term) -> Term:
    """The harmonic mean of homogeneity and completeness: normalised mutual information again."""
    return normalized_mutual_information.formula(t)


@clustering("Purity", source="Manning, Raghavan and Schütze")
def purity(t: Term) -> Term:
    """The share of objects in their cluster's most common class. Singletons always score 1."""
    return total(t.majorities) / t.n


@clustering("Accuracy under the best matching", source="Meilă and Heckerman 2001", metric=True)
def matching_accuracy(t: Term) -> Term:
    """The share of objects labelled rightly once clusters are paired off with classes."""
    return total(t.matched) / t.n


@clustering("BCubed precision", source="Bagga and Baldwin 1998")
def bcubed_precision(t: Term) -> Term:
    """For an average object, the share of its cluster in y that has its class, itself included."""
    return total(t.cells**2 / t.column_totals) / t.n


@clustering("BCubed recall", source="Bagga and Baldwin 1998")
def bcubed_recall(t: Term) -> Term:
    """For an average object, the share of its class that is in its cluster, itself included."""
    return total(t.cells**2 / t.row_totals) / t.n


@clustering("BCubed F-score", source="Amigó, Gonzalo, Artiles and Verdejo 2009")
def bcubed_f_score(t: Term) -> Term:
    """The harmonic mean of BCubed precision and recall. Large clusters do not dominate it."""
    precision = named("B_P", bcubed_precision.formula(t))
    recall = named("B_R", bcubed_recall.formula(t))
    return 2 * precision * recall / (precision + recall)
