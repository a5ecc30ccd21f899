"""What Practice and "Try it!" remember during a visit."""

from dataclasses import dataclass, field
from enum import Enum, auto

from proximity.practice.progress import Progress


class Storage(Enum):
    """How the record here stands to the one in the browser."""

    AWAITED = auto()
    UNCHANGED = auto()
    CHANGED = auto()


@dataclass
class PracticeRecord:
    progress: Progress = field(default_factory=Progress)
    storage: Storage = Storage.AWAITED
    stored_text: str = ""
    address: str = ""  # of the problem on the Practice page
    lessons: list[str] = field(default_factory=list)
    complaint: str = ""
    drafts: dict[str, str] = field(default_factory=dict)  # unchecked answers, by problem
