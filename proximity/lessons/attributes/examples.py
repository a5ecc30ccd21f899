"""The lesson's examples. Links name them, so their data never changes."""

from typing import Any

from proximity.lessons.lesson import Example, table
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
    "start": Example(_clothes("ordinal_dissimilarity"), "Clothes"),
    "reorder": Example(_clothes("ordinal_dissimilarity", "L, M, S, XL", y=2)),
    "level": Example(_clothes("ordinal_dissimilarity")),
    "negative": Example(_clothes("linear_similarity", focus=2)),
    "mixed": Example(_clothes("gower", focus=ALL_ATTRIBUTES)),
}
