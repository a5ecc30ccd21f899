"""What the browser's journal sends, checked before it is used."""

import json
from dataclasses import dataclass, field
from typing import Any

MOST_INTENTS = 100  # of one message. The browser sends the rest again once these are acknowledged


@dataclass(frozen=True)
class Intent:
    """One thing that was done to a control."""

    number: int
    control: str
    value: Any

    @property
    def is_by_user(self) -> bool:
        """Whether it is an action, and not the report of an unseen component."""
        return not self.control.startswith("unseen")


@dataclass(frozen=True)
class Message:
    intents: list[Intent] = field(default_factory=list)
    visit: str | None = None  # whose receipts `seen` counts
    seen: int = 0
    resumed_page: str | None = None  # where the browser was when it lost its connection
    resumed_query: str | None = None
    scripts: frozenset[str] = frozenset()  # the ids of the components' scripts that the tab has
    drafts: dict[str, Any] | None = None  # all that the tab holds, if the visit may lack them


def _encodable(value: object) -> Any:
    """Text that was cut in the middle of an emoji cannot be sent back, so the half becomes "?"."""
    return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


def read_message(sent: object) -> Message:
    """The sound parts of a message."""
    if not isinstance(sent, dict):
        return Message()
    intents, visit, seen, page, query = [], None, 0, None, None
    listed = sent.get("intents")
    for entry in listed[:MOST_INTENTS] if isinstance(listed, list) else []:
        match entry:
            case {"number": int(number), "control": str(control)}:
                intents.append(Intent(number, control, _encodable(entry.get("value"))))
    if isinstance(sent.get("visit"), str) and isinstance(sent.get("seen"), int):
        visit, seen = sent["visit"], sent["seen"]
    match sent.get("resume"):
        case {"page": str(resumed_page), "query": str(resumed_query)}:
            page, query = resumed_page, _encodable(resumed_query)
    held = sent.get("scripts")
    scripts = [each for each in held if isinstance(each, str)] if isinstance(held, list) else []
    drafts = _encodable(sent["drafts"]) if isinstance(sent.get("drafts"), dict) else None
    return Message(intents, visit, seen, page, query, frozenset(scripts), drafts)
