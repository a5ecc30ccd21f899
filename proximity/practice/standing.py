"""Where a student stands on one problem: what they last checked, and the help that they have."""

from dataclasses import dataclass
from functools import cached_property

from proximity.practice.following import Review
from proximity.practice.marking import marked
from proximity.practice.parts import Stage
from proximity.practice.problem import Exercise
from proximity.practice.progress.attempts import Attempt, Help


@dataclass(frozen=True)
class Standing:
    """A problem, with one student's attempt at it."""

    problem: Exercise
    attempt: Attempt

    @cached_property
    def texts(self) -> dict[str, str]:
        """The boxes as they were last checked, by part."""
        if self.attempt.typed is None:
            return {}
        return {**self.attempt.parts, self.problem.parts[-1].name: self.attempt.typed}

    @cached_property
    def review(self) -> Review | None:
        """What that check found."""
        return marked(self.problem, self.texts) if self.texts else None

    @property
    def has_working(self) -> bool:
        """Whether there are values on the way, which the question does not ask for."""
        return not all(stage.is_answer for stage in self.problem.stages)

    @property
    def stages_with_help(self) -> tuple[Stage, ...]:
        """All but the last, whose help is the solution."""
        return self.problem.stages[:-1]

    @property
    def helped(self) -> frozenset[str]:
        """The stages whose help is showing. Saved help that names no stage was with the first."""
        if self.attempt.help == Help.STEP and not self.attempt.helped:
            return frozenset(stage.name for stage in self.stages_with_help[:1])
        return self.attempt.helped

    @property
    def next_to_help_with(self) -> Stage | None:
        """The first stage that is neither right nor explained yet."""
        verdicts = self.review.verdicts if self.review else {}
        right = {name for name, verdict in verdicts.items() if verdict.correct}
        for stage in self.stages_with_help:
            is_right = all(part.name in right for part in stage.parts)
            if not is_right and stage.name not in self.helped:
                return stage
        return None
