"""The strip beside every card: how to join, how many have answered, and Back and Next."""

from functools import partial
from typing import Any

from proximity.classes.live.course import LOBBY
from proximity.classes.live.live_class import LiveClass
from proximity.classes.questions import posed
from proximity.ui.components import mount
from proximity.ui.live.control import ClassControl


def _hear(control: ClassControl, intent: dict[str, Any]) -> None:
    """An empty intent says that another device has moved the class on."""
    if "by" in intent:
        control.press(intent["by"])
    elif "to" in intent:
        control.turn(int(intent["to"]))
    elif "seen" in intent:
        control.record.seen = intent["seen"]
    else:
        control.record.has_missed = False


def show_rail(control: ClassControl, live: LiveClass, joining: dict[str, str]) -> None:
    """It listens to the class itself, so a vote redraws nothing."""
    cards = map(posed, live.stored.deck.cards)
    titles = [f"{number}. {card.live_title}" for number, card in enumerate(cards, 1)]
    back, onward = control.labels(live)
    data = {
        "joining": joining if live.card else None,
        "code": live.stored.code,
        "key": control.key,
        "revision": live.stored.revision,
        "asks": live.question is not None,
        "awaitsSeeing": live.is_unsolved and control.record.seen != live.stored.revision,
        "ignored": control.record.too_soon,
        "hasMissed": control.record.has_missed,
        "first": LOBBY,
        "position": live.course.card,
        "titles": ["Joining", *titles, "The end"],
        "back": back,
        "onward": onward,
    }
    mount(
        "rail",
        data,
        on_intent=partial(_hear, control),
        html="<figure></figure>",
        css="rail.css",
        shared=("elements.js", "socket.js"),
    )
