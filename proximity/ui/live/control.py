"""The teacher's hold on a live class: what a press does, and what the next one would do."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from proximity.classes.database import StoreUnavailable, current_database
from proximity.classes.live.course import LOBBY, Phase
from proximity.classes.live.live_class import LiveClass
from proximity.classes.live.voting import count_scene_step, press_clicker, turn_to
from proximity.classes.store import find_class
from proximity.lessons.cards.deck import Card
from proximity.ui.cards.lecturing import go_back_in, go_on_in
from proximity.ui.records.decks import CardRecord
from proximity.ui.records.projector import ProjectorRecord


@dataclass(frozen=True)
class ClassControl:
    """A press moves the whole class. On a goal's card, it first steps through the scene."""

    record: ProjectorRecord
    key: str

    def live(self) -> LiveClass:
        """The class as the store has it now."""
        return LiveClass(find_class(current_database(), self.record.code, key=self.key))

    def press(self, by: int) -> None:
        """Go on for 1, and back for −1."""
        record = self.record
        with self._telling_of_a_miss():
            live = self.live()
            if self._step_in_scene(live, by):
                count_scene_step(current_database(), record.code, self.key, live.course.card, by)
                record.too_soon = 0
            elif press_clicker(current_database(), record.code, self.key, by, record.seen):
                record.too_soon = 0
            else:
                record.too_soon += 1

    def turn(self, card: int) -> None:
        """Go straight to a card."""
        with self._telling_of_a_miss():
            turn_to(current_database(), self.record.code, self.key, card)

    def scene(self, live: LiveClass, card: Card) -> CardRecord:
        """This screen's copy of the card, after any presses that were made on another device."""
        position = live.course.card
        scene = self.record.scene(position, card)
        if live.question is None:
            behind = live.course.poll.revealed - self.record.scene_steps.get(position, 0)
            step = go_on_in if behind > 0 else go_back_in
            for _ in range(abs(behind)):
                step(scene)
            self.record.scene_steps[position] = live.course.poll.revealed
        else:
            presses = live.course.poll.revealed  # the first shows the example's problem alone
            scene.example_steps = presses - 1 if presses else None
        return scene

    def labels(self, live: LiveClass) -> tuple[str, str]:
        """What Back and Next would do."""
        if live.course.card == LOBBY:
            return "Back", "Start"
        if live.question is None:
            return "Back", "Next"
        if live.course.poll.phase is Phase.OPEN:
            return "Back", "Show the votes"
        if live.course.poll.phase is Phase.COUNTED:
            return "Vote again", "Solution"
        if live.course.poll.revealed < live.step_count:
            return "Back", "Next step"
        return "Back", "Next card"

    @contextmanager
    def _telling_of_a_miss(self) -> Iterator[None]:
        """A key of the clicker has no control on the screen, by which a refusal could show."""
        self.record.has_missed = False
        try:
            yield
        except StoreUnavailable:
            self.record.has_missed = True

    def _step_in_scene(self, live: LiveClass, by: int) -> bool:
        """False if the card has no scene to step through, or has come to its end."""
        card = live.card
        if card is None or card.lesson_card is None or live.question:
            return False
        step = go_on_in if by > 0 else go_back_in
        if not step(self.scene(live, card.lesson_card)):
            return False
        self.record.scene_steps[live.course.card] = live.course.stepped(by).poll.revealed
        return True
