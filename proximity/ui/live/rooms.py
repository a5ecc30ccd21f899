"""The live classes that have a socket on this worker, kept up to date from the store.

Workers share nothing but the store. Each reads it four times a second, however many phones it has.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from proximity.classes.database import NoSuchClass, StoreUnavailable, current_database
from proximity.classes.live.live_class import LiveClass
from proximity.classes.live.phones import room_view
from proximity.classes.live.voting import Turnout, revisions_of, turnout_of
from proximity.classes.store import find_class
from proximity.errors import InputError

Result = TypeVar("Result")
_READ_EVERY = 0.25  # seconds
# The reading has a thread of its own, so that a crowd of votes cannot hold up the next card.
_FOR_SOCKETS, _FOR_READING = ThreadPoolExecutor(4), ThreadPoolExecutor(1)


async def in_store(query: Callable[..., Result], *arguments: Any) -> Result:
    """Call a function of the database, away from the event loop."""
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_FOR_SOCKETS, query, current_database(), *arguments)


@dataclass(frozen=True)
class Reading:
    """A class, with what its phones are shown. The turnout is read only for a projector."""

    live: LiveClass
    view: dict[str, Any]
    turnout: Turnout | None = None


@dataclass
class Room:
    """Each socket has an event, which is set when it has something new to send."""

    reading: Reading | None = None  # until the first
    has_ended: bool = False
    is_cut_off: bool = False  # from the store, so the reading may be out of date
    phones: set[asyncio.Event] = field(default_factory=set)
    projectors: set[asyncio.Event] = field(default_factory=set)

    def take(self, reading: Reading | None) -> None:
        """Tell whoever the change concerns. A class that has ended has no reading."""
        before, self.reading, self.has_ended = self.reading, reading, reading is None
        was_cut_off, self.is_cut_off = self.is_cut_off, False
        if was_cut_off or reading is None or before is None or reading.view != before.view:
            concerned = self.phones | self.projectors
        elif reading.live is not before.live or reading.turnout != before.turnout:
            concerned = self.projectors
        else:
            concerned = set()
        for news in concerned:
            news.set()

    def lose_the_store(self) -> None:
        """Tell everyone, once."""
        if not self.is_cut_off:
            self.is_cut_off = True
            for news in self.phones | self.projectors:
                news.set()


_rooms: dict[str, Room] = {}


@asynccontextmanager
async def seat_in(code: str, *, is_projector: bool) -> AsyncIterator[tuple[Room, asyncio.Event]]:
    """Hear of a class's changes, for as long as the block lasts."""
    room = _rooms.setdefault(code, Room())
    listeners, news = room.projectors if is_projector else room.phones, asyncio.Event()
    listeners.add(news)
    news.set()
    try:
        yield room, news
    finally:
        listeners.remove(news)
        if not room.phones and not room.projectors:
            del _rooms[code]


def _reading_of(code: str, room: Room, revision: int | None) -> Reading:
    database, reading = current_database(), room.reading
    if reading is None or reading.live.stored.revision != revision:
        live = LiveClass(find_class(database, code))
        reading = Reading(live, room_view(live))
    if room.projectors:
        return replace(reading, turnout=turnout_of(database, reading.live))
    return reading


def _read(rooms: dict[str, Room]) -> dict[str, Reading | None]:
    revisions = revisions_of(current_database(), list(rooms))
    readings: dict[str, Reading | None] = {}
    for code, room in rooms.items():
        try:
            readings[code] = _reading_of(code, room, revisions.get(code))
        except NoSuchClass:
            readings[code] = None
        except StoreUnavailable:
            raise
        except InputError:
            pass  # the projector says what is wrong with the card, and the other classes go on
    return readings


async def keep_rooms_current() -> None:
    """Runs for as long as the server does."""
    loop = asyncio.get_running_loop()
    while True:
        await asyncio.sleep(_READ_EVERY)
        rooms = dict(_rooms)
        try:
            readings = await loop.run_in_executor(_FOR_READING, _read, rooms) if rooms else {}
        except StoreUnavailable:
            for room in rooms.values():
                room.lose_the_store()
            continue
        except Exception:  # if this loop ended, every class would stop
            logging.getLogger(__name__).exception("The live classes could not be read")
            continue
        for code, reading in readings.items():
            rooms[code].take(reading)
