"""The lesson's examples. Links name them, so their data never changes."""

from dataclasses import replace

from proximity.lessons.lesson import Example, example_state

_GOODS = "tea; jam; oil; rye; fig"
_BASKETS = example_state(_GOODS, "Ann 1 1 0 1 0; Bo 1 0 0 1 1; Cy 0 0 1 0 1", "jaccard")
EXAMPLES = {
    "start": Example(_BASKETS, "Baskets"),
    "course": Example(
        example_state(
            "; ".join("123456789") + "; 10",
            "p 1 0 0 0 0 0 0 0 0 0; q 0 0 0 0 0 0 1 0 0 1",
            "simple_matching",
        ),
        "Course table",
    ),
    "zeros": Example(replace(_BASKETS, measure="simple_matching")),
    "flip": Example(example_state(_GOODS, "Ann 1 1 0 0 0; Bo 1 0 1 0 0", "jaccard")),
    "empty": Example(example_state(_GOODS, "Ann 0 0 0 0 0; Bo 0 0 0 0 0", "jaccard")),
}
