"""The server's side of the exchange with the browser that `ui/events.py` describes."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Listener:
    """What to do with one control's intents."""

    handle: Callable[[Any], object]
    part: str  # the live part that drew the control, or "" for the page itself
    drawn: int  # the number of the last receipt before it was drawn


@dataclass(frozen=True)
class Refusal:
    """Why an intent was refused. A text box also keeps the text, while its model stands still."""

    message: str
    typed: str | None = None
    model: str | None = None


@dataclass(frozen=True)
class Correction:
    """A value that a widget was set to, and the number of the receipt that followed."""

    value: object
    receipt: int


@dataclass(frozen=True)
class File:
    """A download that the browser has not saved yet. It is made when its button is next drawn."""

    token: str = field(default_factory=lambda: secrets.token_hex(8))
    name: str = ""
    content: bytes | None = None


@dataclass
class Exchange:
    """Its dictionaries go by a control's key."""

    token: str = field(default_factory=lambda: secrets.token_hex(8))  # tells visits apart
    applied: int = 0  # the number of the last intent that was dealt with
    stalled: int = 0  # an intent that waits for its control to be drawn
    drawn_for: int = 0  # an intent for whose sake the page has been drawn
    receipts: int = 0  # how many have been sent
    receipts_seen: int = 0  # and how many the browser is known to have had
    page_began: int = 0  # the count of receipts when the last whole page began to be drawn
    page_is_stale: bool = True
    listeners: dict[str, Listener] = field(default_factory=dict)
    refusals: dict[str, Refusal] = field(default_factory=dict)
    corrections: dict[str, list[Correction]] = field(default_factory=dict)  # perhaps on their way
    files: dict[str, File] = field(default_factory=dict)
