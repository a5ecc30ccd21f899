"""The lesson's examples and experiments. Links name them, so their data never changes."""

from dataclasses import replace

from proximity.lessons.lesson import Example, Experiment, example_state, table
from proximity.lessons.state import Attribute

_FIRST_TABLE = example_state(
    "a; b; c; d; e", "1 1 3 1 2 4; 2 1 2 1 2 1; 3 2 2 2 2 2", "euclidean", across=1, up=4
)
EXAMPLES = {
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
            invites=("measure", "order"),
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
            invites=("measure",),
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
            invites=("measure",),
        ),
    ),
}
