"""A set of questions, the same in every export format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from proximity.errors import InputError
from proximity.practice import variants
from proximity.practice.judging import KNOWN_WITHIN
from proximity.practice.problem import Exercise
from proximity.working.numerals import fixed

DEFAULT_TITLE = "Proximity"
LONGEST_TITLE = 100


@dataclass(frozen=True)
class Question:
    """A problem, and the name from which it can be made again."""

    name: str
    problem: Exercise

    def tolerance(self, value: float) -> str:
        """How far from a value an answer may be. A whole number must be exact."""
        exact = not self.problem.places and abs(value - round(value)) < 1e-9
        if exact:
            return fixed(0, 4)
        return fixed(self.problem.tolerance if value == self.problem.answer else KNOWN_WITHIN, 4)

    @property
    def answer(self) -> str:
        """The answer, to the precision that the question asks for."""
        return fixed(self.problem.answer, self.problem.places)


@dataclass(frozen=True)
class Quiz:
    """Variants of each exercise type, under the type's title."""

    title: str
    seed: int
    groups: dict[str, list[Question]]

    @property
    def versions(self) -> list[tuple[Question, ...]]:
        """One question of each type, for each variant."""
        return list(zip(*self.groups.values(), strict=True))


def make_quiz(names: Sequence[str], how_many: int, seed: int, title: str = DEFAULT_TITLE) -> Quiz:
    """Draw `how_many` variants of each named type."""
    if not names:
        raise InputError("Choose at least one type of exercise.")
    # XML cannot hold control characters or lone surrogates at all.
    title = " ".join(re.sub("[\0-\x1f\ud800-\udfff\ufffe\uffff]", " ", title).split())
    if len(title) > LONGEST_TITLE:
        raise InputError(f"The title is longer than {LONGEST_TITLE} characters.")
    groups = {}
    for name in dict.fromkeys(names):
        problems = variants(name, how_many, seed)
        groups[problems[0].title] = [
            Question(f"{name} seed {seed} variant {k:03}", problem)
            for k, problem in enumerate(problems, 1)
        ]
    return Quiz(title or DEFAULT_TITLE, seed, groups)
