"""What the user has entered that the address does not hold, such as the text in a paste box.

The journal keeps a copy of each such *draft*, and hands them all to the tab's next visit, after a
reload or a restart. A draft then waits for whatever owns its key to be drawn, and to `claim` it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass
class TabDrafts:
    """A draft is any JSON value. None stands for one that has been dropped."""

    values: dict[str, Any] = field(default_factory=dict)
    unclaimed: set[str] = field(default_factory=set)
    has_heard_tab: bool = False
    # The first receipt that carried each change, until the browser is known to have had that.
    _changes: dict[str, int | None] = field(default_factory=dict)

    def keep(self, key: str, value: object) -> None:
        """Have the tab keep a value, or with None, drop it."""
        self.unclaimed.discard(key)
        if self.values.get(key) != value:
            self.values[key] = value
            self._changes[key] = None

    def claim(self, key: str) -> Any:
        """What an earlier visit kept under this key, once. Otherwise None."""
        if key not in self.unclaimed:
            return None
        self.unclaimed.remove(key)
        return self.values[key]

    def hear_tab(self, held: Mapping[str, Any]) -> bool:
        """Take what the tab holds, unless this visit knows better. Returns whether any is new."""
        self.has_heard_tab = True
        new = {key: value for key, value in held.items() if key not in self.values}
        self.values.update(new)
        self.unclaimed.update(new)
        return bool(new)

    def changes_for(self, receipt: int, *, seen: int) -> dict[str, Any]:
        """What a receipt has to carry, when the browser has had those up to `seen`."""
        self._changes = {
            key: first or receipt
            for key, first in self._changes.items()
            if first is None or first > seen
        }
        return {key: self.values[key] for key in self._changes}
