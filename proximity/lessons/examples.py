"""The lessons' examples and experiments. Links name them, so their data never changes."""

from dataclasses import replace
from typing import Any

from proximity.lessons.lesson import Example, Experiment, example_state, table
from proximity.lessons.state import ALL_ATTRIBUTES, Attribute, State


def _clothes_columns(levels: str) -> list[Attribute]:
    return [
        Attribute("colour", "nominal"),
        Attribute("size", "ordinal", levels),
        Attribute("price"),
    ]


def _clothes(measure: str, levels: str = "S, M, L, XL", focus: int = 1, **fields: Any) -> State:
    rows = table("Vest red S 12; Polo blue L 15; Hoodie red XL 32")
    return State(_clothes_columns(levels), rows, measure, focus=focus, **fields)


ATTRIBUTES = {
    "start": Example("Clothes", _clothes("ordinal_dissimilarity")),
    "reorder": Example(
        "Reorder the levels",
        _clothes("ordinal_dissimilarity", "L, M, S, XL", y=2),
        Experiment(
            "These sizes are in alphabetical order. Put them in order of size. What happens to "
            "the dissimilarity of S and XL?",
            ("It falls", "It stays", "It rises"),
            2,
            "S and XL were neighbours, and are now the two ends: d goes from 1/3 to 1. The order "
            "is knowledge that you bring. It is not in the data.",
            {"attributes": _clothes_columns("S, M, L, XL")},
        ),
    ),
    "level": Example(
        "Add a level",
        _clothes("ordinal_dissimilarity"),
        Experiment(
            "The shop adds the size XXL, which none of these has. What happens to the "
            "dissimilarity of S and L?",
            ("It falls", "It stays", "It rises"),
            0,
            "They are still two steps apart, but now out of four steps and not three: d goes from "
            "2/3 to 1/2. The whole scale counts, used or not.",
            {"attributes": _clothes_columns("S, M, L, XL, XXL")},
        ),
    ),
    "negative": Example(
        "Below zero",
        _clothes("linear_similarity", focus=2),
        Experiment(
            "The prices are 12 and 15. Is their similarity 1 − d between 0 and 1?",
            ("Yes", "No"),
            1,
            "The gap is 3, so 1 − d is −2. This formula needs values scaled to 0…1. Switch the "
            "scaling on, or use 1/(1 + d), which never leaves that range.",
        ),
    ),
    "mixed": Example(
        "All at once",
        _clothes("gower", focus=ALL_ATTRIBUTES),
        Experiment(
            "Count colour, size and price equally. Which is nearer to the vest?",
            ("Polo", "Hoodie"),
            0,
            "The polo scores 1, 2/3 and 0.15, with mean 0.606. The hoodie shares the colour but "
            "is as far as can be on the other two, with mean 0.667.",
        ),
    ),
}

_FIRST_TABLE = example_state(
    "a; b; c; d; e", "1 1 3 1 2 4; 2 1 2 1 2 1; 3 2 2 2 2 2", "euclidean", across=1, up=4
)
DISTANCES = {
    "start": Example(
        "Four points", example_state("east; north", "A 1 2; B 4 4; C 1 6; D 7 1", "euclidean")
    ),
    "course-1": Example("Course table 1", _FIRST_TABLE),
    "course-2": Example(
        "Course table 2", example_state("a; b", "1 2 3; 2 10 7; 3 3 2", "euclidean")
    ),
    "nearest": Example(
        "Who is nearest?",
        replace(_FIRST_TABLE, measure="manhattan"),
        Experiment(
            "Which object is nearest to object 1?",
            ("Object 2", "Object 3", "It depends on λ"),
            2,
            "With λ = 1 it is object 2, which differs in few attributes. Move λ to 2 and it is "
            "object 3: squaring makes one large gap worse than several small ones.",
        ),
    ),
    "triangle": Example(
        "Below λ = 1",
        example_state("east; north", "A 0 0; B 0 1; C 1 1", "manhattan", y=2),
        Experiment(
            "Lower λ to 0.5. Is going straight from A to C still no longer than going by B?",
            ("Yes", "No"),
            1,
            "Straight is 4, and by B it is 1 + 1. Below λ = 1 the ball caves in and the triangle "
            "inequality fails, so this is no longer a metric.",
            {"measure": "minkowski", "order": "0.5"},
        ),
    ),
    "units": Example(
        "Change a unit",
        example_state(
            "age; height (m)", "Ann 25 1.60; Bo 27 1.90; Cy 33 1.62; Di 45 1.75", "euclidean"
        ),
        Experiment(
            "Bo is nearest to Ann. Now give the heights in centimetres. Who is nearest?",
            ("Still Bo", "Cy", "Di"),
            1,
            "Nobody grew, but 30 cm now outweighs 8 years. Choose the standardised distance: it "
            "gives the same answer in any unit.",
            {
                "attributes": [Attribute("age"), Attribute("height (cm)")],
                "rows": table("Ann 25 160; Bo 27 190; Cy 33 162; Di 45 175"),
            },
        ),
    ),
    "ellipse": Example(
        "Circle or ellipse",
        example_state("a; b", "A 0.5 0.5; B 0 1; C 1.5 1.5", "euclidean", cov="0.3 0.2; 0.2 0.3"),
        Experiment(
            "By Euclid, B is nearer to A. Suppose that a and b tend to rise together. Which is "
            "nearer by Mahalanobis?",
            ("Still B", "C"),
            1,
            "C lies along the trend, where large gaps are usual, at distance 2. B lies across it, "
            "where they are rare, at √5 ≈ 2.236.",
            {"measure": "mahalanobis"},
        ),
    ),
}

_GOODS = "tea; jam; oil; rye; fig"
_BASKETS = example_state(_GOODS, "Ann 1 1 0 1 0; Bo 1 0 0 1 1; Cy 0 0 1 0 1", "jaccard")
BINARY = {
    "start": Example("Baskets", _BASKETS),
    "course": Example(
        "Course table",
        example_state(
            "; ".join("123456789") + "; 10",
            "p 1 0 0 0 0 0 0 0 0 0; q 0 0 0 0 0 0 1 0 0 1",
            "simple_matching",
        ),
    ),
    "zeros": Example(
        "Shared zeros",
        replace(_BASKETS, measure="simple_matching"),
        Experiment(
            "The shop adds 50 things that neither Ann nor Bo buys. Which coefficient changes?",
            ("Simple matching", "Jaccard", "Both"),
            0,
            "Simple matching climbs from 0.6 to 0.964, though the shoppers did nothing. Jaccard "
            "stays at 0.5, because it never counts shared zeros.",
            {"zeros": 50},
        ),
    ),
    "flip": Example(
        "Swap 0 and 1",
        example_state(_GOODS, "Ann 1 1 0 0 0; Bo 1 0 1 0 0", "jaccard"),
        Experiment(
            "Write 1 for “did not buy” and 0 for “bought”. Which coefficient changes?",
            ("Simple matching", "Jaccard", "Both"),
            1,
            "Jaccard goes from 1/3 to 1/2, because it treats 1 and 0 differently. Give 1 to the "
            "rare outcome that matters. Simple matching does not mind.",
            {"rows": table("Ann 0 0 1 1 1; Bo 0 1 0 1 1")},
        ),
    ),
    "empty": Example(
        "Empty baskets",
        example_state(_GOODS, "Ann 0 0 0 0 0; Bo 0 0 0 0 0", "jaccard"),
        Experiment(
            "Neither shopper buys anything. What is their Jaccard coefficient?",
            ("0", "1", "It has no value"),
            2,
            "It is 0/0: once shared zeros are ignored, nothing is left to compare. Some libraries "
            "quietly give 0 or 1 here, so check yours.",
        ),
    ),
}


def _clusterings(first: str, second: str, measure: str) -> State:
    return State([Attribute("Reference"), Attribute("Found")], _labelled(first, second), measure)


def _labelled(first: str, second: str) -> list[list[str]]:
    return [[chr(97 + k), *labels] for k, labels in enumerate(zip(first, second, strict=True))]


_FIVE = "11112222333344445555"
CLUSTERING = {
    "start": Example("The module's example", _clusterings("111222", "112223", "rand")),
    "rename": Example(
        "Rename the clusters",
        _clusterings("111222", "111222", "rand"),
        Experiment(
            "These two are equal. Swap the labels 1 and 2 in the second. What is Rand now?",
            ("0", "0.5", "1"),
            2,
            "Every label differs, but every pair is still together or apart as before. Rand is "
            "simple matching on pairs, so names never enter into it.",
            {"rows": _labelled("111222", "222111")},
        ),
    ),
    "shuffle": Example(
        "Shuffle",
        _clusterings(_FIVE, _FIVE, "adjusted_rand"),
        Experiment(
            "Deal these 20 objects at random into five clusters of four. Where does Rand land?",
            ("Near 0", "Near 0.5", "Above 0.7"),
            2,
            "With many clusters most pairs are apart in both, and Rand counts each as agreement: "
            "it averages 0.73 by luck. Adjusted Rand takes that away, and averages 0.",
            {"rows": _labelled(_FIVE, "31352414254351221534"), "shuffling": True},
        ),
    ),
    "split": Example(
        "Split everything",
        _clusterings("111222", "112223", "purity"),
        Experiment(
            "Give every object a cluster of its own. What happens to purity?",
            ("It falls to 0", "It rises to 1"),
            1,
            "A cluster of one is always pure, so a useless clustering gets full marks. Choose pair "
            "recall to see what was lost.",
            {"rows": _labelled("111222", "123456")},
        ),
    ),
    "merge": Example(
        "Merge everything",
        _clusterings("111222", "112223", "pair_recall"),
        Experiment(
            "Put every object in one cluster. What happens to pair recall?",
            ("It falls to 0", "It rises to 1"),
            1,
            "Every pair is together, so none is missed. But pair precision falls to 6/15, which is "
            "why the F-score combines the two.",
            {"rows": _labelled("111222", "111111")},
        ),
    ),
}

# The lecture's steps, as (title, page, query).
LECTURE = [
    ("Nominal, ordinal and interval values", "attributes", "ex=reorder&present=1"),
    ("Vote on the nearest neighbour", "distances", "ex=nearest&present=1"),
    ("λ from 1 to ∞, then 0.5", "distances", "ex=triangle&present=1"),
    ("Change a unit, then standardise", "distances", "ex=units&present=1"),
    ("Circle against ellipse", "distances", "ex=ellipse&present=1"),
    ("Append shared zeros", "binary", "ex=zeros&present=1"),
    ("Two clusterings, and chance", "clustering", "ex=shuffle&present=1"),
    ("An exercise for the class: press Share for its QR code", "practice", "q=jaccard-7"),
]
