"""A deck and its cards, as plain records.

All their words are Markdown, with LaTeX between dollar signs. A term is in bold where it is
defined, and nowhere else.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from proximity.lessons.cards.changes import SceneChange
from proximity.lessons.cards.conditions import SceneCondition
from proximity.lessons.cards.scene import Scene


@dataclass(frozen=True)
class PredictionOption:
    """`when` is what would be so if it were right. A matter of judgement has none."""

    text: str
    reply: str
    is_right: bool
    when: SceneCondition | None


@dataclass(frozen=True)
class Prediction:
    """A question with exactly one right option. `then` happens once it is answered."""

    ask: str
    options: tuple[PredictionOption, ...]
    then: SceneChange

    @property
    def prompt(self) -> str:
        """The question, after the name of its kind."""
        return f"**Predict.** {self.ask}"


@dataclass(frozen=True)
class Goal:
    """Change the scene `until` something holds. `solution` is one way, for "Show me"."""

    ask: str
    until: SceneCondition
    solution: SceneChange
    reply: str

    @property
    def prompt(self) -> str:
        """What to do, after the name of its kind."""
        return f"**Your turn.** {self.ask}"


@dataclass(frozen=True)
class CardProblems:
    """Exercises to work, by their addresses in `practice.addresses`."""

    addresses: tuple[str, ...]


@dataclass(frozen=True)
class RecapLine:
    """A sentence, to stand beside a measure's formula."""

    measure: str
    say: str


@dataclass(frozen=True)
class Recap:
    """A lesson's formulas."""

    lines: tuple[RecapLine, ...]


CardTask = Prediction | Goal | CardProblems | Recap


@dataclass(frozen=True)
class WorkedExample:
    """Arithmetic that would crowd the card's text. `text` sets the problem that `steps` solve."""

    title: str
    text: str
    steps: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Card:
    """One idea, and one thing to do. Links and progress hold `deck` and `id`, so they never change.

    A prediction or a goal has a scene. Problems and a recap have none.
    """

    deck: str
    id: str
    title: str
    text: str
    task: CardTask
    scene: Scene | None
    notes: str  # for the speaker
    experiment: str  # the `ex` of the lab's links that open this card
    teaches: tuple[str, ...]  # measures and exercise types
    related: tuple[str, ...]  # those with no card of their own, for which this is the nearest
    numbers: tuple[str, ...] = ()  # phrases that tell the tests where each number comes from
    replaces: tuple[str, ...] = ()  # the ids of cards that were joined into this one
    worked_example: WorkedExample | None = None

    def passages(self) -> Iterator[str]:
        """All that a student may read on it, in order."""
        yield from (self.title, self.text)
        if self.scene and self.scene.result_title:
            yield self.scene.result_title
        if self.worked_example:
            yield from (self.worked_example.title, self.worked_example.text)
            yield from self.worked_example.steps
        match self.task:
            case Prediction(ask, options):
                yield ask
                yield from (option.text for option in options)
                yield from (option.reply for option in options)
            case Goal(ask=ask, reply=reply):
                yield from (ask, reply)
            case Recap(lines):
                yield from (line.say for line in lines)


@dataclass(frozen=True, eq=False)
class Deck:
    """A lesson. `name` is that of its file and of its page."""

    name: str
    title: str
    summary: str
    cards: tuple[Card, ...]

    def card(self, card_id: str) -> Card | None:
        """The card that has this id or has taken it over, if there is one."""
        return next((card for card in self.cards if card_id in (card.id, *card.replaces)), None)

    def turned(self, card: Card, by: int) -> Card | None:
        """The next card for 1, and the one before for −1. Past either end there is none."""
        position = self.cards.index(card) + by
        return self.cards[position] if 0 <= position < len(self.cards) else None
