"""A set of questions, the same in every export format."""

import base64
import hashlib
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from proximity.errors import InputError
from proximity.export.marking import right_band
from proximity.measures.tiles import Watcher, unwatched
from proximity.practice import EXERCISES, variants
from proximity.practice.choosing import Option
from proximity.practice.problem import Exercise
from proximity.working.numerals import fixed
from proximity.working.steps import Step, Text

Item = TypeVar("Item")

DEFAULT_TITLE = "Proximity"
LONGEST_TITLE = 100
# Moodle reads 3/4 as 3 and, on an English site, 0,667 as 667.
_HOW_TO_TYPE = Text(
    "Type it with a decimal point, not a comma. A fraction such as 3/4 will not do."
)


@dataclass(frozen=True)
class Question:
    """A problem, and the name from which it can be made again."""

    name: str
    problem: Exercise

    @property
    def options(self) -> Sequence[Option]:
        """There are none if the answer is a number to work out."""
        return self.problem.task.options

    @property
    def online_steps(self) -> tuple[Step, ...]:
        """The question for a site that marks it, and that reads only plain decimals."""
        steps = self.problem.question_steps
        return (*steps, _HOW_TO_TYPE) if self.problem.places else steps

    @property
    def answer(self) -> str:
        """The answer to the precision that the question asks for, or the right option's number."""
        return fixed(self.problem.answer, self.problem.places)

    @property
    def marking(self) -> str:
        """The answer as a key gives it, with the range that earns the marks if there is one."""
        if self.options:
            return f"option {self.answer}"
        if not self.problem.places:
            return self.answer
        lowest, highest = right_band(self.problem).ends
        return f"{self.answer} (accept {lowest} to {highest})"


class Worksheet(NamedTuple):
    """What one student is given on paper: one variant of each type."""

    variant: int
    questions: tuple[Question, ...]

    @property
    def code(self) -> str:
        """What matches it to its key. The seed would let Teach's preview show the answers."""
        names = [question.name for question in self.questions]
        letters = base64.b32encode(hashlib.sha256(repr(names).encode()).digest()).decode()
        return f"S{letters[:2]}-{letters[2:5]}"  # from a letter, so no spreadsheet sees a number


@dataclass(frozen=True)
class Quiz:
    """Variants of each exercise type, under the type's title."""

    title: str
    seed: int
    groups: dict[str, list[Question]]

    @property
    def worksheets(self) -> list[Worksheet]:
        """One for each variant. A type that runs out starts again."""
        groups = self.groups.values()
        return [
            Worksheet(k + 1, tuple(group[k % len(group)] for group in groups))
            for k in range(max(map(len, groups)))
        ]


def variant_count(name: str, how_many: int) -> int:
    """How many variants of a type a quiz holds. A fixed list of cases may have too few."""
    pool = EXERCISES[name].pool
    return min(how_many, len(pool)) if pool else how_many


def reporting(items: Collection[Item], watcher: Watcher) -> Iterator[Item]:
    """The items in turn. After each, the watcher hears the share done, and may stop the work."""
    for done, item in enumerate(items, 1):
        yield item
        watcher(done / len(items))


def make_quiz(
    names: Sequence[str],
    how_many: int,
    seed: int,
    title: str = DEFAULT_TITLE,
    watcher: Watcher = unwatched,
) -> Quiz:
    """Draw `how_many` variants of each named type, or all that it has."""
    if not names:
        raise InputError("Choose at least one type of exercise.")
    # XML cannot hold control characters or lone surrogates at all.
    title = " ".join(re.sub("[\0-\x1f\ud800-\udfff\ufffe\uffff]", " ", title).split())
    if len(title) > LONGEST_TITLE:
        raise InputError(f"The title is longer than {LONGEST_TITLE} characters.")
    groups = {}
    for name in reporting(dict.fromkeys(names), watcher):
        problems = variants(name, how_many, seed)
        groups[EXERCISES[name].quiz_title] = [
            Question(f"{name} seed {seed} variant {k:03}", problem)
            for k, problem in enumerate(problems, 1)
        ]
    return Quiz(title or DEFAULT_TITLE, seed, groups)
