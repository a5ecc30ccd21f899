"""A live class as it stands."""

from dataclasses import dataclass
from functools import cached_property

from proximity.classes.database import NoSuchClass
from proximity.classes.deck import OwnChoice
from proximity.classes.live.course import Course, Phase
from proximity.classes.questions import PosedCard, posed
from proximity.classes.store import ClassKind, StoredClass
from proximity.lessons.cards.lecture_steps import Reveal, solution_reveals
from proximity.practice.problem import Exercise


@dataclass(frozen=True)
class LiveClass:
    """One reading of the store."""

    stored: StoredClass

    def __post_init__(self) -> None:
        if self.stored.kind is not ClassKind.LIVE:
            raise NoSuchClass

    @cached_property
    def course(self) -> Course:
        """Where it has got to."""
        return Course.of(self.stored.course)

    @property
    def card_count(self) -> int:
        """The size of its deck."""
        return len(self.stored.deck.cards)

    @property
    def card(self) -> PosedCard | None:
        """The card that is showing. The lobby and the end have none."""
        if 0 <= self.course.card < self.card_count:
            return posed(self.stored.deck.cards[self.course.card])
        return None

    @property
    def question(self) -> Exercise | None:
        """What the room votes on."""
        return self.card.live_question if self.card else None

    @property
    def is_unsolved(self) -> bool:
        """Whether a question is showing, and its solution is still hidden."""
        return self.question is not None and self.course.poll.phase is not Phase.SOLVED

    @property
    def title(self) -> str:
        """That of the card, or else of the deck."""
        return self.card.live_title if self.card else self.stored.deck.title

    @cached_property
    def working(self) -> list[Reveal]:
        """What each press adds to a solution. A prediction's working is in its own scene."""
        card, question = self.card, self.question
        if card is None or question is None or card.lesson_card:
            return []
        if self.course.poll.phase is not Phase.SOLVED:
            return []
        if isinstance(self.stored.deck.cards[self.course.card], OwnChoice):
            return []  # its bars already say all that is known
        return solution_reveals(question.solution.steps)

    @property
    def step_count(self) -> int:
        """The presses after a solution: its working, or a worked example's problem and steps."""
        card = self.card
        example = card.lesson_card.worked_example if card and card.lesson_card else None
        if example and self.course.poll.phase is Phase.SOLVED:
            return 1 + len(example.steps)
        return len(self.working)
