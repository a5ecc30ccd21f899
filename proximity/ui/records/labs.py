"""What a lab remembers during a visit."""

from dataclasses import dataclass, field
from typing import Any

from proximity.lessons.state import State


@dataclass
class PasteDraft:
    """What is in the paste box, and how it is to be read. None leaves that to the reader."""

    text: str = ""
    header: bool | None = None
    row_names: bool | None = None
    notes: str = ""


@dataclass
class LabRecord:
    state: State
    complaint: str = ""  # about the link that opened the lab
    revealed: int = 0  # lines of the working, in Present
    tools_are_open: bool = False
    paste: PasteDraft = field(default_factory=PasteDraft)
    doomed: int = 0  # the object that "Remove" would remove
    form: str = "Groups"
    drafts: dict[tuple[str, int], str] = field(default_factory=dict)
    editor: Any = None
