"""The lesson's examples and experiments. Links name them, so their data never changes."""

from typing import Any

from proximity.lessons.lesson import Example, Experiment, table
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


EXAMPLES = {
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
            invites=("measure", "scaled"),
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
