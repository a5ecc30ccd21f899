"""What the Teach page and "Ask this" remember during a visit."""

from dataclasses import dataclass, field
from enum import Enum, auto

from proximity.classes.deck import ExerciseCard
from proximity.export.drafts import QuizDraft
from proximity.ui.records.desk_saving import SavedDesk
from proximity.ui.records.exchange import Refusal


class DeckView(Enum):
    """What the Deck tab shows."""

    EDITOR = auto()
    STARTERS = auto()
    NOTES = auto()


@dataclass
class FormRecord:
    """A card's form, as the browser last sent it."""

    typed: dict[str, str] | None = None  # for the preview
    saved: dict[str, str] = field(default_factory=dict)


@dataclass
class Offer:
    """What "Add cards" is showing."""

    kind: str = "exercise"
    exercise: ExerciseCard | None = None
    lesson_card: str = "attributes/objects"
    added: str = ""  # the id of the slot that it last added


@dataclass
class TeachRecord:
    tab: str = ""  # the title of the one that was last open
    draft: QuizDraft = field(default_factory=QuizDraft)
    has_seen_quizzes: bool = False
    complaint: str = ""  # about the link that opened the page
    previewed_type: str = ""
    previewed_variant: int = 1
    presented_lesson: str = "attributes"
    embedded_lesson: str = "distances"
    saved: SavedDesk = field(default_factory=SavedDesk)
    has_caught_up: bool = False  # with the presses that came before the deck did
    deck_view: DeckView = DeckView.EDITOR
    refused_title: Refusal | None = None  # it stays in its box
    chosen_card: str = ""  # the id of its slot. With none, "Add cards" shows
    reworked_card: str = ""  # the id of the slot whose data is being changed in a Lab
    offer: Offer = field(default_factory=Offer)
    forms: dict[str, FormRecord] = field(default_factory=dict)  # by a Lab's name or a slot's id
