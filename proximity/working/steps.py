"""Steps of working, as plain records that the screen, Jupyter and every export draw alike.

The words in a step are *prose*: plain text with LaTeX between dollar signs, and no other
markup. Pass anything that a user typed through `literal`, so that it stays text.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Text:
    """A paragraph of prose."""

    prose: str


@dataclass(frozen=True)
class Maths:
    """A chain of equalities in LaTeX. Each line starts with its relation, such as `=`."""

    left: str
    lines: tuple[str, ...]

    @property
    def latex(self) -> str:
        """The chain, aligned on its relations."""
        if len(self.lines) == 1:
            return f"{self.left} {self.lines[0]}"
        gaps = (
            r" \\[1.1em] &" if re.search(r"\\frac|\\sum|matrix", line) else r" \\[0.3em] &"
            for line in self.lines[:-1]
        )
        body = "".join(map(str.__add__, self.lines, [*gaps, ""]))
        return rf"\begin{{aligned}} {self.left} &{body} \end{{aligned}}"


@dataclass(frozen=True)
class Table:
    """Cells of prose. The first cell of each row names that row."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


Step = Text | Maths | Table

_SPAN = re.compile(r"\$((?:[^$\\]|\\.)+)\$|((?:[^$\\]|\\.)+)", re.DOTALL)


def literal(text: object) -> str:
    """Prose that shows a user's text as it was typed, on one line."""
    return re.sub(r"[$\\]", r"\\\g<0>", " ".join(str(text).split()))


def spans(prose: str) -> Iterator[tuple[bool, str]]:
    """Split prose into (is it maths?, its LaTeX or its text).

    >>> list(spans("pay " + literal("$5") + " for $x^2$"))
    [(False, 'pay $5 for '), (True, 'x^2')]
    """
    for maths, text in _SPAN.findall(prose):
        yield (True, maths.strip()) if maths else (False, re.sub(r"\\(.)", r"\1", text))


def line_count(steps: Sequence[Step]) -> int:
    """How many lines there are to reveal. A paragraph or a table is one."""
    return sum(len(step.lines) if isinstance(step, Maths) else 1 for step in steps)


def first_lines(steps: Sequence[Step], count: int) -> list[Step]:
    """The working, cut off after some lines."""
    shown: list[Step] = []
    for step in steps:
        if count > 0:
            shown.append(Maths(step.left, step.lines[:count]) if isinstance(step, Maths) else step)
        count -= line_count([step])
    return shown
