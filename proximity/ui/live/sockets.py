"""The socket of a phone or a projector. `browser/socket.js` is its other end.

Every message is a JSON object. The first says who is there:

    {"join": CODE, "key": the browser's own}    {"watch": CODE, "key": the teacher's}

A phone then sends {"card", "ballot", "answer", "sequence"}. It is sent all that it should show,
whenever any of that changes, and `heard` is the last `sequence` that was stored or refused.
{"ping": 1} gets {"pong": 1}. {"closed": WHY} is the last message, and means "do not come back".
{"noStore": 1} says that the store cannot be used. The browser keeps its card and sends its answer
again later. If the socket closes after that, the browser opens another.
"""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from proximity.classes.database import Database, StoreUnavailable
from proximity.classes.keys import code_as_typed
from proximity.classes.limits import MOST_CARDS
from proximity.classes.live.entering import admit_phone
from proximity.classes.live.phones import own_view
from proximity.classes.live.voting import Vote, answers_of, cast_vote
from proximity.classes.store import find_class
from proximity.errors import InputError
from proximity.ui.live.rooms import Reading, in_store, seat_in

LARGEST_MESSAGE = 2_000  # characters
_FIRST_MESSAGE_WITHIN = 20  # seconds
_KEY_LENGTHS = range(20, 100)
_LARGEST_SEQUENCE = 2**53
_ENDED = "This class has ended."
_NO_STORE = {"noStore": 1}
_NOT_A_MESSAGE = "The server did not understand this page. Please reload it."


async def _receive(socket: WebSocket) -> Any:
    """The next message that is not a ping."""
    while True:
        event = await socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text = event.get("text") or ""
        if len(text) > LARGEST_MESSAGE:
            raise InputError("That message is too large.")
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            raise InputError(_NOT_A_MESSAGE) from None
        if message != {"ping": 1}:
            return message
        await _send(socket, {"pong": 1})


async def _send(socket: WebSocket, message: dict[str, Any]) -> None:
    try:
        await socket.send_text(json.dumps(message))
    except RuntimeError:  # how the web server says that the other end has gone
        raise WebSocketDisconnect from None


class _Projector:
    """It is told how many have answered, and that the class has moved on."""

    async def message(self, reading: Reading) -> dict[str, Any]:
        turnout = reading.turnout._asdict() if reading.turnout else None
        return {"revision": reading.live.stored.revision, "turnout": turnout}

    async def hear(self, message: Any) -> None:
        raise InputError(_NOT_A_MESSAGE)


@dataclass
class _Phone:
    code: str
    member: int
    heard: int = 0
    refusal: str = ""

    async def message(self, reading: Reading) -> dict[str, Any]:
        # These are taken first, so that an answer is never acknowledged before it is read back.
        message = {"view": reading.view, "heard": self.heard, "refusal": self.refusal}
        live = reading.live
        if live.question is None:
            return message
        answers = await in_store(answers_of, self.member, live.course.card)
        return message | {"own": own_view(live, answers)}

    async def hear(self, message: Any) -> None:
        vote, refusal = _vote_in(message), ""
        try:
            await in_store(cast_vote, self.code, self.member, vote)
        except StoreUnavailable:
            raise
        except InputError as error:
            refusal = str(error)
        self.heard, self.refusal = vote.sequence, refusal


def _vote_in(message: Any) -> Vote:
    match message:
        case {"card": int(card), "ballot": 1 | 2, "answer": str(answer), "sequence": int(sequence)}:
            if 0 <= card < MOST_CARDS and 0 < sequence < _LARGEST_SEQUENCE:
                return Vote(int(card), int(message["ballot"]), answer, int(sequence))
    raise InputError(_NOT_A_MESSAGE)


async def _attend(socket: WebSocket, code: str, party: _Phone | _Projector) -> None:
    """Listen and tell at once, until either fails. A slow phone holds up only itself."""
    async with seat_in(code, is_projector=isinstance(party, _Projector)) as (room, news):

        async def keep_listening() -> None:
            while True:
                try:
                    await party.hear(await _receive(socket))
                except StoreUnavailable:
                    await _send(socket, _NO_STORE)
                else:
                    news.set()

        async def keep_telling() -> None:
            while True:
                await news.wait()
                news.clear()
                if room.has_ended:
                    raise InputError(_ENDED)
                if room.is_cut_off:
                    await _send(socket, _NO_STORE)
                elif room.reading:
                    await _send(socket, await party.message(room.reading))

        both = [asyncio.create_task(keep_listening()), asyncio.create_task(keep_telling())]
        try:
            await asyncio.gather(*both)
        finally:
            for task in both:
                task.cancel()


def _admit_projector(database: Database, code: str, key: str) -> None:
    find_class(database, code, key=key)


async def _converse(socket: WebSocket, address: str) -> None:
    match await asyncio.wait_for(_receive(socket), _FIRST_MESSAGE_WITHIN):
        case {"join": str(typed), "key": str(key)} if len(key) in _KEY_LENGTHS:
            code = code_as_typed(typed)
            member = await in_store(admit_phone, code, key, address)
            if member is None:
                await _send(socket, {"closed": "", "homework": code})
            else:
                await _attend(socket, code, _Phone(code, member.id))
        case {"watch": str(typed), "key": str(key)}:
            code = code_as_typed(typed)
            await in_store(_admit_projector, code, key)
            await _attend(socket, code, _Projector())
        case _:
            raise InputError(_NOT_A_MESSAGE)


async def converse(socket: WebSocket, address: str) -> None:
    """All that happens on a socket that has been accepted."""
    with suppress(WebSocketDisconnect):
        try:
            await _converse(socket, address)
        except TimeoutError:
            pass
        except StoreUnavailable:
            await _send(socket, _NO_STORE)
        except InputError as error:
            await _send(socket, {"closed": str(error)})
        if socket.client_state is WebSocketState.CONNECTED:
            with suppress(RuntimeError):
                await socket.close()
