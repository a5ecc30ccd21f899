"""Where a live class has got to, and where a press of the clicker takes it."""

import json
from collections.abc import Mapping
from dataclasses import astuple, dataclass, field, replace
from enum import StrEnum

LOBBY = -1  # before the first card. One past the last card is the end


class Phase(StrEnum):
    OPEN = "open"  # phones may answer
    COUNTED = "counted"  # the votes are showing, with no sign of which is right
    SOLVED = "solved"


@dataclass(frozen=True)
class Poll:
    """One card's question. Its second ballot is the vote after a discussion."""

    phase: Phase = Phase.OPEN
    ballot: int = 1
    revealed: int = 0  # how many steps of a solution, a worked example or a scene are showing


@dataclass(frozen=True)
class Course:
    """A card that is left stays as it was, so a solved question never takes another vote."""

    card: int = LOBBY
    polls: Mapping[int, Poll] = field(default_factory=dict)

    @staticmethod
    def of(text: str) -> "Course":
        """From the store. A class that has just been opened has no text."""
        if not text:
            return Course()
        stored = json.loads(text)
        polls = {
            card: Poll(Phase(phase), ballot, revealed)
            for card, phase, ballot, revealed in stored["polls"]
        }
        return Course(stored["card"], polls)

    @property
    def text(self) -> str:
        """For the store."""
        polls = [[card, *astuple(poll)] for card, poll in self.polls.items()]
        return json.dumps({"card": self.card, "polls": polls})

    @property
    def poll(self) -> Poll:
        """That of the card that is showing."""
        return self.polls.get(self.card, Poll())

    def at(self, card: int, card_count: int) -> "Course":
        """Turn to a card, or to the lobby or the end."""
        return replace(self, card=min(max(card, LOBBY), card_count))

    def onward(self, card_count: int, *, asks: bool, step_count: int = 0) -> "Course":
        """Show the votes, then the solution, then each step of its working, then the next card."""
        if asks and self.poll.phase is Phase.OPEN:
            return self._with(Poll(Phase.COUNTED, self.poll.ballot))
        if asks and self.poll.phase is Phase.COUNTED:
            return self._with(Poll(Phase.SOLVED, self.poll.ballot))
        if self.poll.revealed < step_count:
            return self.stepped(1)
        return self.at(self.card + 1, card_count)

    def backward(self, card_count: int, *, has_votes: bool) -> "Course":
        """From the votes, vote again. From anywhere else, go to the step or the card before."""
        if self.poll.phase is Phase.COUNTED:
            return self._with(Poll(Phase.OPEN, 2 if has_votes else 1))
        if self.poll.revealed:
            return self.stepped(-1)
        return self.at(self.card - 1, card_count)

    def stepped(self, by: int) -> "Course":
        """Show one step more, or one fewer."""
        return self._with(replace(self.poll, revealed=max(self.poll.revealed + by, 0)))

    def _with(self, poll: Poll) -> "Course":
        return replace(self, polls={**self.polls, self.card: poll})
