"""What a projector remembers during a visit. All that the phones see is in the store."""

from dataclasses import dataclass, field

from proximity.lessons.cards.deck import Card
from proximity.ui.records.decks import CardRecord


@dataclass
class ProjectorRecord:
    """Cards are known by their positions in the deck."""

    code: str
    scenes: dict[int, CardRecord] = field(default_factory=dict)
    scene_steps: dict[int, int] = field(default_factory=dict)  # the presses that each has taken
    seen: int = -1  # the last revision of the class that was on the screen long enough to be seen
    too_soon: int = 0  # the presses that have been ignored since the last one that counted
    has_missed: bool = False  # the last press could not be stored

    def scene(self, position: int, card: Card) -> CardRecord:
        """A built-in card, as it was left."""
        if position not in self.scenes:
            self.scenes[position] = CardRecord.of(card)
        return self.scenes[position]
