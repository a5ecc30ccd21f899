"""The server's side of keeping progress in the browser. `browser/storage.js` is the other side."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from proximity.practice.progress.record import Record
from proximity.practice.progress.student import Progress
from proximity.practice.progress.version_1 import from_version_1


class Storage(Enum):
    """What the browser last said of its storage."""

    AWAITED = "awaited"
    KEPT = "kept"
    REFUSED = "refused"  # it is blocked, or full
    NEWER = "newer"  # it holds a record that this release cannot read


@dataclass
class SavedProgress:
    """A tab's progress. Only changes travel, so an answer costs the same whatever came before."""

    progress: Progress = field(default_factory=Progress)
    storage: Storage = Storage.AWAITED
    is_mounted: bool = False  # the page that is being drawn has reached the storage already
    heard: int = 0  # the number of the browser's last report, with none missing before it

    @property
    def has_loaded(self) -> bool:
        """Whether the browser has sent what it holds."""
        return self.storage is not Storage.AWAITED

    def message(self) -> dict[str, object]:
        """What the browser is sent. Changes are repeated until it confirms that it has them."""
        unsaved = self.progress.unsaved
        return {"heard": self.heard, "unsaved": unsaved.stored(), "digest": unsaved.digest()}

    def receive(self, report: dict[str, Any]) -> None:
        """Take in a report. It may have been meant for a visit that is gone, and is still true."""
        if report.get("confirmed") == self.progress.unsaved.digest():
            self.progress.unsaved = Record()
        self.progress.record.merge(Record.from_stored(report.get("news")))
        if "version_1" in report:
            self.progress.apply(from_version_1(report["version_1"]))
        follows_on = self.has_loaded and report["number"] == self.heard + 1
        if report.get("is_whole") or follows_on:
            self.heard, self.storage = report["number"], Storage(report["status"])
