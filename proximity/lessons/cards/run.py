"""One student's way through one card. It knows nothing of who turns the cards or keeps answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from proximity.errors import InputError
from proximity.lessons.cards.changes import SceneChange
from proximity.lessons.cards.deck import Card, Goal, Prediction, PredictionOption
from proximity.lessons.cards.facts import Moment
from proximity.lessons.cards.scene import Scene, ScenePart, SceneState


@dataclass
class CardRun:
    """For a card with a scene. A page may edit a lab's `state` in place, and then calls `check`."""

    card: Card
    scene: Scene
    state: SceneState
    sentences: tuple[str, ...]  # as typed, if the scene counts words
    sentence_fault: str = ""  # why they could not be counted; the state is then the last good one
    chosen: int | None = None  # the position of the option that was predicted
    is_met: bool = False  # the goal holds now
    was_met: bool = False  # it has held at some time
    was_shown: bool = False  # "Show me" was used
    is_newly_done: bool = False  # since the last call of `take_credit`

    @staticmethod
    def of(card: Card) -> "CardRun":
        """At the start of a card."""
        if card.scene is None:
            raise ValueError(f"The card {card.id} has no scene to run.")
        return CardRun(card, card.scene, card.scene.fresh(), card.scene.sentences)

    @property
    def now(self) -> Moment:
        """The scene as it stands. Its `comparison` raises `InputError` for bad data."""
        return Moment(self.scene, self.state)

    @property
    def is_waiting(self) -> bool:
        """Whether a prediction is still to be made."""
        return isinstance(self.card.task, Prediction) and self.chosen is None

    @property
    def is_done(self) -> bool:
        """Whether the prediction was made, rightly or not, or the goal was reached."""
        return self.chosen is not None or self.was_met

    @property
    def parts(self) -> tuple[ScenePart, ...]:
        """What to show now, in order. Nothing that gives a prediction away is among them."""
        hidden = self.scene.held_back if self.is_waiting else frozenset()
        return tuple(part for part in self.scene.show if part not in hidden)

    @property
    def option(self) -> PredictionOption | None:
        """The option that was chosen."""
        if isinstance(self.card.task, Prediction) and self.chosen is not None:
            return self.card.task.options[self.chosen]
        return None

    @property
    def reply(self) -> str:
        """The reply to the chosen option, or to the goal for as long as it holds."""
        if isinstance(self.card.task, Goal):
            return self.card.task.reply if self.is_met else ""
        return self.option.reply if self.option else ""

    @property
    def has_strayed(self) -> bool:
        """Whether the scene is no longer the one that a prediction's words are about."""
        task = self.card.task
        if not isinstance(task, Prediction):
            return False
        change = SceneChange() if self.is_waiting else task.then
        return self.state != change.applied(self.scene.lab, self.scene.original)

    def choose(self, position: int) -> None:
        """Make the prediction, once. Its change is made to the card's own data, as its reply is."""
        task = self.card.task
        if isinstance(task, Prediction) and self.is_waiting and 0 <= position < len(task.options):
            self.chosen, self.is_newly_done = position, True
            self._from_the_start(task.then)

    def check(self) -> None:
        """See whether the goal holds, after any edit."""
        if isinstance(self.card.task, Goal):
            holds = not self.sentence_fault and self.card.task.until.holds(self.now)
            if holds and not self.is_met:
                self.was_met = self.is_newly_done = True
            self.is_met = holds

    def take_credit(self) -> bool:
        """Whether the task has been done since this was last called."""
        is_newly_done, self.is_newly_done = self.is_newly_done, False
        return is_newly_done

    def adjust(self, **settings: Any) -> None:
        """Set fields of the state, such as a sample's `measure` or `standardized`."""
        self.state = replace(self.state, **settings)
        self.check()

    def write_sentences(self, texts: Sequence[str]) -> None:
        """Count the words of new texts. They are kept even if they cannot be counted."""
        self.sentences, self.sentence_fault = tuple(texts), ""
        try:
            self.state = SceneChange(self.sentences).applied(self.scene.lab, self.state)
        except InputError as error:
            self.sentence_fault = str(error)
        self.check()

    def show_me(self) -> None:
        """Reach the goal in the card's own way."""
        if isinstance(self.card.task, Goal):
            self.was_shown = self.is_newly_done = True
            self._from_the_start(self.card.task.solution)

    def start_again(self) -> None:
        """Back to the card as it opened."""
        vars(self).update(vars(CardRun.of(self.card)))

    def _from_the_start(self, change: SceneChange) -> None:
        self.state = change.applied(self.scene.lab, self.scene.original)
        self.sentences, self.sentence_fault = change.sentences or self.scene.sentences, ""
        self.check()
