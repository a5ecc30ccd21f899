"""What a lab remembers during a visit."""

import secrets
from dataclasses import dataclass, field
from enum import Enum, auto

from proximity.lessons.history import Action, History


class Shelf(Enum):
    """What is known of the browser's storage for this lab."""

    AWAITED = auto()
    USABLE = auto()
    UNUSABLE = auto()  # blocked, full, or written by a later version


def new_table_id() -> str:
    """The name under which the browser keeps one table through all its edits."""
    return secrets.token_hex(6)


@dataclass
class Keeping:
    """How the lab stands to the tables that the browser keeps. See `lesson/keeping.py`."""

    shelf: Shelf = Shelf.AWAITED
    opens_saved: bool = False  # the address held no data, so the saved table is wanted
    early_actions: list[tuple[Action, bool]] = field(default_factory=list)  # done before it came
    table_id: str = field(default_factory=new_table_id)
    has_changed: bool = False
    outbox: dict[str, str] = field(default_factory=dict)  # queries to save, by table
    sent_with: int = 0  # the receipt that follows the latest change to the outbox


@dataclass(frozen=True)
class RefusedCell:
    """Text that a cell shows but the table does not hold, while the table still has `model`."""

    typed: str
    model: str
    message: str


@dataclass
class PasteDraft:
    """What is in the paste box, and how it is to be read. None leaves that to the reader."""

    text: str = ""
    header: bool | None = None
    row_names: bool | None = None
    notes: str = ""


@dataclass
class FormDrafts:
    """Clusterings that have been typed and not yet used, by their form and their box."""

    form: str = "Groups"
    texts: dict[tuple[str, int], str] = field(default_factory=dict)


@dataclass
class LabRecord:
    history: History
    keeping: Keeping = field(default_factory=Keeping)
    complaint: str = ""  # about the link that opened the lab
    revealed: int = 0  # steps of the working, in Present
    refused_cells: dict[tuple[int, int], RefusedCell] = field(default_factory=dict)
    tools_are_open: bool = False
    paste: PasteDraft = field(default_factory=PasteDraft)
    forms: FormDrafts = field(default_factory=FormDrafts)
