"""Similarities between two binary objects. A new coefficient is one more function here."""

import math

from proximity.measures.binary.family import coefficient
from proximity.working.functions import Term, maximum, minimum, named, sqrt

BOTH_EMPTY = "neither object has a 1"
ONE_EMPTY = "one of the objects has no 1s"
ONE_CONSTANT = "one of the objects is all 0s or all 1s"
RENUMBERED = "Some tables number the two Sokal–Sneath coefficients the other way round."


@coefficient(
    "Simple matching coefficient",
    source="Sokal and Michener 1958",
    metric=True,
    peer="SciPy: hamming is 1 − s.",
)
def simple_matching(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """The share of attributes that agree. Use it when a shared 0 says as much as a shared 1.

    >>> simple_matching("1000000000", "0000001001")
    0.7
    """
    return (n11 + n00) / (n11 + n10 + n01 + n00)


@coefficient(
    "Jaccard coefficient",
    source="Jaccard 1901",
    metric=True,
    peer="SciPy: jaccard is 1 − s, and 0 for two empty objects.",
    undefined_when=BOTH_EMPTY,
)
def jaccard(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Shared presences among the attributes that either object has. Use it when 1s are rare.

    >>> jaccard([1, 1, 0, 0], [1, 0, 0, 0]), jaccard([0, 0], [0, 0], undefined=1)
    (0.5, 1.0)
    """
    return n11 / (n11 + n10 + n01)


@coefficient(
    "Dice coefficient",
    source="Dice 1945; Sørensen 1948",
    peer="SciPy: dice is 1 − s.",
    undefined_when=BOTH_EMPTY,
)
def dice(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Jaccard with shared presences counted twice. It ranks pairs in the same order."""
    return 2 * n11 / (2 * n11 + n10 + n01)


@coefficient(
    "Ochiai coefficient",
    source="Ochiai 1957",
    peer="SciPy: cosine is 1 − s.",
    undefined_when=ONE_EMPTY,
)
def ochiai(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """The cosine of two rows of bits. It is gentler than Jaccard when one has many more 1s."""
    return n11 / sqrt((n11 + n10) * (n11 + n01))


@coefficient(
    "Rogers–Tanimoto coefficient",
    source="Rogers and Tanimoto 1960",
    metric=True,
    peer="SciPy: rogerstanimoto is 1 − s.",
)
def rogers_tanimoto(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Simple matching with mismatches counted twice, for when a disagreement is serious."""
    return (n11 + n00) / (n11 + n00 + 2 * (n10 + n01))


@coefficient(
    "Russell–Rao coefficient", source="Russell and Rao 1940", peer="SciPy: russellrao is 1 − s."
)
def russell_rao(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Shared presences among all attributes. An object with any 0 scores under 1 with itself."""
    return n11 / (n11 + n10 + n01 + n00)


@coefficient(
    "Phi coefficient",
    source="Yule 1912",
    range=(-1, 1),
    peer="scikit-learn: matthews_corrcoef, with 0 where this is undefined.",
    undefined_when=ONE_CONSTANT,
)
def phi(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Pearson correlation of two rows of bits. It is 0 when they agree only as chance would."""
    of_x = named("v_x", (n11 + n10) * (n01 + n00), "spread of x")
    of_y = named("v_y", (n11 + n01) * (n10 + n00), "spread of y")
    return (n11 * n00 - n10 * n01) / sqrt(of_x * of_y)


@coefficient(
    "Yule's Q",
    source="Yule 1900",
    range=(-1, 1),
    peer="SciPy: yule is 1 − s, and 0 where this is undefined.",
    undefined_when=ONE_CONSTANT,
)
def yule_q(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """The odds ratio, mapped to −1…1. One empty cell is enough to reach an end of the scale."""
    return (n11 * n00 - n10 * n01) / (n11 * n00 + n10 * n01)


@coefficient("Yule's Y", source="Yule 1912", range=(-1, 1), undefined_when=ONE_CONSTANT)
def yule_y(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Yule's Q on the root of the odds ratio, so it nears the ends of its scale more slowly."""
    agree, disagree = sqrt(n11 * n00), sqrt(n10 * n01)
    return (agree - disagree) / (agree + disagree)


@coefficient(
    "Cohen's kappa",
    source="Cohen 1960",
    range=(-1, 1),
    peer="scikit-learn: cohen_kappa_score.",
    undefined_when="both objects are all 0s, or both are all 1s",
)
def cohen_kappa(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Simple matching corrected for chance. Use it for two raters who answer yes or no."""
    one_way = named("a", (n11 + n10) * (n10 + n00), "first product")
    other_way = named("b", (n11 + n01) * (n01 + n00), "second product")
    return 2 * (n11 * n00 - n10 * n01) / (one_way + other_way)


@coefficient("Hamann coefficient", source="Hamann 1961", range=(-1, 1), metric=True)
def hamann(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Matches minus mismatches: simple matching stretched to −1…1."""
    return (n11 + n00 - n10 - n01) / (n11 + n10 + n01 + n00)


@coefficient("Sokal–Sneath, double matches", source="Sokal and Sneath 1963", peer=RENUMBERED)
def sokal_sneath_1(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Simple matching with matches counted twice, for when a disagreement is forgivable."""
    return 2 * (n11 + n00) / (2 * (n11 + n00) + n10 + n01)


@coefficient(
    "Sokal–Sneath, double mismatches",
    source="Sokal and Sneath 1963",
    metric=True,
    peer=f"SciPy: sokalsneath is 1 − s. {RENUMBERED}",
    undefined_when=BOTH_EMPTY,
)
def sokal_sneath_2(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Jaccard with mismatches counted twice: a stricter way to ignore shared absences."""
    return n11 / (n11 + 2 * (n10 + n01))


@coefficient(
    "Kulczyński ratio",
    source="Kulczyński 1927",
    range=(0, math.inf),
    undefined_when="the objects are equal, so there is no mismatch to divide by",
)
def kulczynski_1(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Shared presences for each mismatch. It has no upper limit."""
    return n11 / (n10 + n01)


@coefficient("Kulczyński mean", source="Kulczyński 1927", undefined_when=ONE_EMPTY)
def kulczynski_2(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """The mean of the two shares: of x's 1s that y has, and of y's 1s that x has."""
    return (n11 / (n11 + n10) + n11 / (n11 + n01)) / 2


@coefficient("Simpson (overlap) coefficient", source="Simpson 1943", undefined_when=ONE_EMPTY)
def simpson(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Shared presences out of the smaller set. It is 1 when one set lies inside the other."""
    return n11 / minimum(n11 + n10, n11 + n01)


@coefficient(
    "Braun-Blanquet coefficient",
    source="Braun-Blanquet 1932",
    metric=True,
    undefined_when=BOTH_EMPTY,
)
def braun_blanquet(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Shared presences out of the larger set, so a difference in size lowers it."""
    return n11 / maximum(n11 + n10, n11 + n01)


@coefficient("Faith coefficient", source="Faith 1983")
def faith(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """A shared absence earns half a match: midway between Russell–Rao and simple matching."""
    return (n11 + n00 / 2) / (n11 + n10 + n01 + n00)


@coefficient(
    "Baroni-Urbani–Buser coefficient",
    source="Baroni-Urbani and Buser 1976",
    undefined_when=BOTH_EMPTY,
)
def baroni_urbani_buser(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """Shared absences count, but only as far as there are shared presences to back them."""
    backed = named("g", sqrt(n11 * n00), "geometric mean")
    return (n11 + backed) / (n11 + backed + n10 + n01)


@coefficient(
    "McConnaughey coefficient", source="McConnaughey 1964", range=(-1, 1), undefined_when=ONE_EMPTY
)
def mcconnaughey(n11: Term, n10: Term, n01: Term, n00: Term) -> Term:
    """The Kulczyński mean stretched to −1…1. Shared absences play no part."""
    return (n11**2 - n10 * n01) / ((n11 + n10) * (n11 + n01))
