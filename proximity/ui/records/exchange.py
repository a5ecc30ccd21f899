"""The server's side of the exchange with the browser that `ui/events.py` describes."""

import secrets
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from proximity.lessons.links import query_parts
from proximity.ui.records.message import MOST_INTENTS, Intent
from proximity.ui.records.tab_drafts import TabDrafts


@dataclass(frozen=True)
class Listener:
    """What to do with one control's intents."""

    handle: Callable[[Any], object]
    page: str | None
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
    """A download that the browser has not saved yet."""

    name: str
    content: bytes


@dataclass
class PageAddress:
    """What a page's entry in the browser's history may hold.

    Whoever leaves a page straight after a change leaves its address behind, and Back brings that.
    """

    queries: dict[int, str | None] = field(default_factory=dict)  # by the receipt that carried each
    is_behind: bool = False  # the user has done something that the address is not known to show

    def confirm(self, receipt: int, *, is_at_rest: bool) -> None:
        """The browser has had a receipt. At rest, it has nothing more to be applied."""
        if receipt in self.queries:
            self.queries = {k: query for k, query in self.queries.items() if k >= receipt}
            if is_at_rest:
                self.is_behind = False

    def is_outdated(self, query: dict[str, str]) -> bool:
        """Whether a query is one that this page wrote before the user's last changes."""
        written = (query_parts(each or "") for each in self.queries.values())
        return self.is_behind and query in written


@dataclass
class Exchange:
    """Its dictionaries go by a control's key, unless they say otherwise."""

    token: str = field(default_factory=lambda: secrets.token_hex(8))  # tells visits apart
    applied: int = 0  # the number of the last intent that was dealt with
    stalled: int = 0  # an intent that waits for its control to be drawn
    drawn_for: int = 0  # an intent for whose sake the page has been drawn
    receipts: int = 0  # how many have been sent
    receipts_seen: int = 0  # and how many the browser is known to have had
    page_began: int = 0  # the count of receipts when the last whole page began to be drawn
    page_is_stale: bool = True
    has_untold_fault: bool = False  # a handler has failed, and the user has yet to be told
    scripts_held: frozenset[str] = frozenset()  # the ids of those that need not be sent again
    listeners: dict[str, Listener] = field(default_factory=dict)
    # The latest intents whose controls were not on the page.
    unheard: deque[Intent] = field(default_factory=lambda: deque(maxlen=MOST_INTENTS))
    drafts: TabDrafts = field(default_factory=TabDrafts)
    refusals: dict[str, Refusal] = field(default_factory=dict)
    corrections: dict[str, list[Correction]] = field(default_factory=dict)  # perhaps on their way
    reopened: dict[str, object] = field(default_factory=dict)  # folds and tabs, until next drawn
    wanted_files: set[str] = field(default_factory=set)  # made when their buttons are next drawn
    files: dict[str, File] = field(default_factory=dict)  # by token, until the browser saves them
    addresses: defaultdict[str | None, PageAddress] = field(  # by page
        default_factory=lambda: defaultdict(PageAddress)
    )
