"""What Practice and "Try it!" remember during a visit, and what their controls do."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from proximity.errors import InputError
from proximity.practice.addresses import lesson_of, problem_at, type_at, usual_address
from proximity.practice.catalogue import EXERCISES
from proximity.practice.course import COURSE_EXERCISES
from proximity.practice.problem import Exercise
from proximity.practice.progress.attempts import Help
from proximity.practice.progress.student import Progress
from proximity.practice.skills import next_in_order, opens_in_parts
from proximity.practice.standing import Standing
from proximity.ui.records.saving import SavedProgress


@dataclass(frozen=True)
class Attention:
    """What the student last asked to see: a stage of one problem, or else the start of any."""

    address: str = ""
    stage: str = ""
    request: str = field(default_factory=lambda: secrets.token_hex(4))


@dataclass
class PracticeRecord:
    saved: SavedProgress = field(default_factory=SavedProgress)
    address: str = ""  # of the problem on the Practice page
    lessons: list[str] = field(default_factory=list)
    complaint: str = ""
    # By problem. It is settled once, so that solving a problem does not fold its parts away.
    opened_in_parts: dict[str, bool] = field(default_factory=dict)
    attention: Attention | None = None
    waiting: list[Callable[[], None]] = field(default_factory=list)  # for the record to load

    @property
    def progress(self) -> Progress:
        return self.saved.progress

    @property
    def query(self) -> str:
        """The Practice page's part of the address."""
        parts = {"q": self.address, "from": ",".join(self.lessons)}
        return urlencode({name: text for name, text in parts.items() if text}, safe=",")

    def arrive(self, query: Mapping[str, str]) -> None:
        """Follow a link to the Practice page."""
        if query.keys() & {"q", "from"}:
            lessons = dict.fromkeys(kind.lesson for kind in EXERCISES.values())
            asked = query.get("from", "").lower().replace(" ", "").split(",")
            self.lessons, self.address = [name for name in lessons if name in asked], ""
        if query.get("q"):
            self.open_problem(query["q"])

    def resume(self) -> None:
        """With no problem asked for, go back to the last one, if it is of the chosen lessons."""
        if self.address or not self.saved.has_loaded:
            return
        last = self.progress.current
        if last and (not self.lessons or lesson_of(last) in self.lessons):
            self.open_problem(last)
        else:
            self.open_problem(next_in_order(self.progress, self.lessons))

    def open_problem(self, address: str) -> None:
        """Show a problem on the Practice page, or another if there is none at that address."""
        try:
            problem_at(address)
        except InputError as error:
            self.open_problem(next_in_order(self.progress, self.lessons))
            self.complaint = f"{error} Here is another."
        else:
            self.address, self.complaint = usual_address(address), ""
            self.progress.open(self.address)

    def go_to(self, address: str) -> None:
        self.open_problem(address)
        self.attend_to_the_question()

    def practise(self, name: str) -> None:
        """Show a fresh problem of one type."""
        self.go_to(self.progress.next_address([name]))

    def another_like_this(self) -> None:
        self.practise(type_at(self.address))

    def next_problem(self) -> None:
        self.go_to(next_in_order(self.progress, self.lessons))

    def is_in_parts(self, address: str) -> bool:
        """Whether a problem shows its working to fill in, and not its answer alone."""
        attempt, name = self.progress.attempt(address), type_at(address)
        is_always = address in COURSE_EXERCISES or name not in EXERCISES
        if self.saved.has_loaded and address not in self.opened_in_parts:
            self.opened_in_parts[address] = opens_in_parts(self.progress, name)
        is_asked_for = attempt.is_opened or attempt.help == Help.STEP or bool(attempt.helped)
        is_first = self.opened_in_parts.get(address, False)
        return is_always or is_asked_for or is_first or bool(attempt.parts)

    def open_parts(self, address: str, problem: Exercise) -> None:
        self.progress.open_parts(address)
        self.attention = Attention(address, problem.stages[0].name)

    def help_with(self, address: str, stage: str) -> None:
        self.progress.ask_for_help(address, Help.STEP, stage)
        self.attention = Attention(address, stage)

    def help_with_a_step(self, address: str, problem: Exercise) -> None:
        def go_on() -> None:
            stage = Standing(problem, self.progress.attempt(address)).next_to_help_with
            if stage:
                self.help_with(address, stage.name)

        if self.saved.has_loaded:
            go_on()
        else:
            self.waiting.append(go_on)  # only the record knows which stage comes next

    def attend_to_the_question(self) -> None:
        """For a handler that sets a new problem: scroll to its start."""
        self.attention = Attention()

    def clear_progress(self) -> None:
        self.opened_in_parts.clear()
        self.waiting.clear()
        self.progress.clear()

    def in_turn(self, action: Callable[[], None]) -> None:
        """Do something now, unless an earlier action is still waiting for the record."""
        if self.waiting:
            self.waiting.append(action)
        else:
            action()

    def hear_from_storage(self, report: dict[str, Any]) -> None:
        self.saved.receive(report)
        while self.saved.has_loaded and self.waiting:
            action = self.waiting.pop(0)
            action()
