"""What a lesson remembers during a visit."""

from dataclasses import dataclass, field

from proximity.lessons.cards.deck import Card, Deck
from proximity.lessons.cards.run import CardRun
from proximity.ui.records.labs import RefusedCell


@dataclass
class CardRecord:
    """A card stays as it was left."""

    card: Card
    run: CardRun | None  # if it has a scene
    refused_cells: dict[tuple[int, int], RefusedCell] = field(default_factory=dict)
    problem: int = 0  # the position of the one that is showing
    looked_up: int | None = None  # a position in the glossary
    revealed: int = 0  # steps of the working, in Present
    example_steps: int | None = None  # steps of the worked example, once Present has come to it

    @staticmethod
    def of(card: Card) -> "CardRecord":
        """As the card opens."""
        return CardRecord(card, CardRun.of(card) if card.scene else None)


@dataclass
class DeckRecord:
    deck: Deck
    card: Card
    in_lab: bool = False
    present: bool = False
    complaint: str = ""  # about the link that opened the card
    last_noted: Card | None = None  # the one that was showing when progress was last noted
    cards: dict[str, CardRecord] = field(default_factory=dict)

    @property
    def current(self) -> CardRecord:
        """The record of the card that is showing."""
        card = self.card
        if card.id not in self.cards:
            self.cards[card.id] = CardRecord.of(card)
        return self.cards[card.id]

    def open(self, card: Card | None) -> None:
        """Show a card. Past either end of the deck there is none, and nothing happens."""
        if card is not None:
            if self.card.id in self.cards:
                self.current.looked_up = None
            self.card, self.complaint = card, ""

    def turn(self, by: int) -> None:
        """Go on for 1, and back for −1."""
        self.open(self.deck.turned(self.card, by))
