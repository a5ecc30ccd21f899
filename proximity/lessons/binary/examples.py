"""The lesson's examples and experiments. Links name them, so their data never changes."""

from dataclasses import replace

from proximity.lessons.lesson import Example, Experiment, example_state, table

_GOODS = "tea; jam; oil; rye; fig"
_BASKETS = example_state(_GOODS, "Ann 1 1 0 1 0; Bo 1 0 0 1 1; Cy 0 0 1 0 1", "jaccard")
EXAMPLES = {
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
            invites=("measure",),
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
            invites=("measure",),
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
