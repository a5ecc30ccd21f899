"""The lesson's examples. Links name them, so their data never changes."""

from dataclasses import replace

from proximity.lessons.lesson import Example, example_state

_FIRST_TABLE = example_state(
    "a; b; c; d; e", "1 1 3 1 2 4; 2 1 2 1 2 1; 3 2 2 2 2 2", "euclidean", across=1, up=4
)
EXAMPLES = {
    "start": Example(
        example_state("east; north", "A 1 2; B 4 4; C 1 6; D 7 1", "euclidean"), "Four points"
    ),
    "course-1": Example(_FIRST_TABLE, "Course table 1"),
    "course-2": Example(
        example_state("a; b", "1 2 3; 2 10 7; 3 3 2", "euclidean"), "Course table 2"
    ),
    "nearest": Example(replace(_FIRST_TABLE, measure="manhattan")),
    "triangle": Example(example_state("east; north", "A 0 0; B 0 1; C 1 1", "manhattan", y=2)),
    "units": Example(
        example_state(
            "age; height (m)", "Ann 25 1.60; Bo 27 1.90; Cy 33 1.62; Di 45 1.75", "euclidean"
        )
    ),
    "ellipse": Example(
        example_state("a; b", "A 0.5 0.5; B 0 1; C 1.5 1.5", "euclidean", cov="0.3 0.2; 0.2 0.3")
    ),
}
