"""What Practice and "Try it!" remember during a visit, and what their controls do."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from proximity.errors import InputError
from proximity.practice.addresses import problem_at, type_at, types_in
from proximity.practice.catalogue import EXERCISES
from proximity.practice.progress.student import Progress, refuse_if_too_long
from proximity.ui.records.saving import SavedProgress


@dataclass
class PracticeRecord:
    saved: SavedProgress = field(default_factory=SavedProgress)
    address: str = ""  # of the problem on the Practice page
    lessons: list[str] = field(default_factory=list)
    complaint: str = ""
    drafts: dict[str, str] = field(default_factory=dict)  # unchecked answers, by problem
    waiting: list[Callable[[], None]] = field(default_factory=list)  # for the record to load

    @property
    def progress(self) -> Progress:
        return self.saved.progress

    @property
    def query(self) -> str:
        """The Practice page's part of the address."""
        if not self.address:
            return ""
        parts = {"q": self.address}
        if self.lessons:
            parts["from"] = ",".join(self.lessons)
        return urlencode(parts, safe=",")

    def open_problem(self, address: str) -> None:
        """Show a problem on the Practice page, or another if there is none at that address."""
        try:
            problem_at(address)
        except InputError as error:
            self.next_from_the_mix()
            self.complaint = f"{error} Here is another." if address else ""
        else:
            self.address, self.complaint = address, ""
            self.progress.open(address)

    def another_like_this(self) -> None:
        self.open_problem(self.progress.next_address([type_at(self.address)]))

    def next_from_the_mix(self) -> None:
        names = types_in(self.lessons) if self.lessons else list(EXERCISES)
        self.open_problem(self.progress.next_address(names))

    def text_in_the_box(self, address: str) -> str:
        """What is being typed for a problem, or else the answer that was last checked."""
        if address in self.drafts:
            return self.drafts[address]
        return self.progress.attempt(address).typed or ""

    def check(self, address: str) -> None:
        text = self.text_in_the_box(address)
        refuse_if_too_long(text)

        def answer() -> None:
            self.progress.answer(address, text)
            if self.drafts.get(address) == text:
                del self.drafts[address]

        self._in_turn(answer)

    def ask_for_help(self, address: str) -> None:
        def go_on() -> None:
            stage = self.progress.attempt(address).next_help
            if stage is not None:
                self.progress.ask_for_help(address, stage)

        if self.saved.has_loaded:
            go_on()
        else:
            self.waiting.append(go_on)  # only the record knows which stage comes next

    def clear_progress(self) -> None:
        self.drafts.clear()
        self._in_turn(self.progress.clear)

    def _in_turn(self, action: Callable[[], None]) -> None:
        if self.waiting:
            self.waiting.append(action)
        else:
            action()

    def hear_from_storage(self, report: dict[str, Any]) -> None:
        self.saved.receive(report)
        while self.saved.has_loaded and self.waiting:
            action = self.waiting.pop(0)
            action()
