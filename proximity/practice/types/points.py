"""The data of a numeric exercise, and the short stories that it is set in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from proximity.measures import Measure
from proximity.measures.inputs import Floats
from proximity.practice.draws import Draw
from proximity.practice.problem import Task, measured
from proximity.working.numerals import written
from proximity.working.quantities import entry_name
from proximity.working.steps import Step, Table, Text


@dataclass(frozen=True)
class Story:
    """What the objects and attributes are."""

    opening: str
    noun: str
    attributes: tuple[str, ...]


PLAIN = Story("Each row is an object.", "object", ())
STORIES = (
    PLAIN,
    Story("These are marks out of 10.", "student", ("Maths", "Art", "Music", "Latin")),
    Story("These are items in shopping baskets.", "basket", ("Eggs", "Figs", "Buns", "Limes")),
    Story("These are birds counted in an hour.", "garden", ("Robins", "Wrens", "Doves", "Crows")),
)


@dataclass(frozen=True)
class Points:
    """Rows of small numbers, the pair that is asked about, and any parameters."""

    rows: Sequence[Sequence[float]]
    story: Story = PLAIN
    pair: tuple[int, int] = (0, 1)
    order: float = 2
    weights: Sequence[float] = ()
    given: Sequence[Sequence[float]] = ()  # a covariance matrix
    worked_gaps: Sequence[float] = ()  # a student's own, which stand in for the right ones

    @property
    def data(self) -> Floats:
        return np.array(self.rows, dtype=float)

    @property
    def x(self) -> Floats:
        return np.array(self.rows[self.pair[0]], dtype=float)

    @property
    def y(self) -> Floats:
        return np.array(self.rows[self.pair[1]], dtype=float)

    @property
    def gaps(self) -> Floats:
        return np.array(self.worked_gaps) if self.worked_gaps else self.x - self.y

    @property
    def cov(self) -> Floats:
        if self.given:
            return np.array(self.given, dtype=float)
        return np.atleast_2d(np.cov(self.data.T))

    @property
    def between(self) -> str:
        """The pair, in words."""
        return f"{self.story.noun}s {self.pair[0] + 1} and {self.pair[1] + 1}"

    @property
    def attribute_names(self) -> list[str]:
        """The story's own names. There are none if it has only letters, or too few."""
        width = len(self.rows[0])
        return list(self.story.attributes[:width]) if width <= len(self.story.attributes) else []

    def labelled(self, row: int) -> Any:
        """One object, with its attributes' names if they have any."""
        names, values = self.attribute_names, self.rows[row]
        return dict(zip(names, values, strict=True)) if names else values

    def as_worked(self, values: Mapping[str, float]) -> "Points":
        """With a student's own gaps, and their variances or Σ."""
        places = range(len(self.rows[0]) if self.rows else 0)

        def taken(quantity: str, *place: int) -> float:
            return values[entry_name(quantity, tuple(sorted(place)))]

        case = self
        if entry_name("gaps", (0,)) in values:
            case = replace(case, worked_gaps=[taken("gaps", k) for k in places])
        if entry_name("variances", (0,)) in values:
            return replace(case, given=np.diag([taken("variances", k) for k in places]).tolist())
        if entry_name("covariance", (0, 0)) in values:
            return replace(
                case, given=[[taken("covariance", i, j) for j in places] for i in places]
            )
        return case

    def stated(self) -> list[Step]:
        """The story and its table."""
        letters = [f"$x_{{{k}}}$" for k in range(1, len(self.rows[0]) + 1)]
        header = (self.story.noun.title(), *(self.attribute_names or letters))
        rows = [(str(i), *(f"${written(v)}$" for v in row)) for i, row in enumerate(self.rows, 1)]
        if self.weights:
            rows.append(("Weight", *(f"${written(w)}$" for w in self.weights)))
        return [Text(self.story.opening), Table(header, tuple(rows))]

    def asking(self, what: str, measure: Measure, note: str = "", **params: Any) -> Task:
        """The question that asks for a measure of the pair."""
        ask = Text(f"Find the {what} between {self.between}. {note}".strip())
        names = [f"{self.story.noun} {k + 1}" for k in self.pair]
        task = measured([*self.stated(), ask], measure, self.x, self.y, names=names, **params)
        x, y = map(self.labelled, self.pair)
        return replace(task, working=partial(measure.explain, x, y, names=names, **params))


def some_rows(draw: Draw, height: int, width: int) -> tuple[list[list[int]], Story]:
    """Values from 0 to 9, with a story."""
    return [draw.integers(width, 0, 9) for _ in range(height)], draw.choice(STORIES)


def rows_with_whole_means(draw: Draw, height: int, *, tidy: bool = False) -> Points | None:
    """Two columns that are easy on paper, and neither constant nor close to one line.

    `tidy` also asks for a whole Σ with a small determinant, whose inverse is easy too.
    """
    rows, story = some_rows(draw, height - 1, 2)
    rows.append([-sum(column) % height for column in zip(*rows, strict=True)])
    mean_a, mean_b = (sum(column) // height for column in zip(*rows, strict=True))
    aa = sum((a - mean_a) ** 2 for a, _ in rows)
    bb = sum((b - mean_b) ** 2 for _, b in rows)
    ab = sum((a - mean_a) * (b - mean_b) for a, b in rows)
    is_loosely_related = 0 < 10 * ab * ab < 9 * aa * bb
    has_two_gaps = rows[0][0] != rows[1][0] and rows[0][1] != rows[1][1]
    usable = is_loosely_related and has_two_gaps
    if tidy:
        whole = not any(each % (height - 1) for each in (aa, bb, ab))
        usable = usable and whole and aa * bb - ab * ab <= 40 * (height - 1) ** 2
    return Points(rows, story) if usable else None
