"""Which tab of the Teach page is open, and the page's address.

An address with a quiz in it opens Quizzes, and any other opens Deck, unless `tab` names another.
"""

from typing import Any
from urllib.parse import urlencode

from proximity.errors import InputError
from proximity.export.drafts import draft_from_query, draft_to_query
from proximity.ui.address import take_arrival, write_address
from proximity.ui.controls import open_tab
from proximity.ui.records.teach import TeachRecord
from proximity.ui.teach.card_form import listen_for_chosen_cards_save
from proximity.ui.visit import current_visit

_TITLES = {"deck": "Deck", "present": "Present", "quizzes": "Quizzes", "embed": "Course page"}


def _usual_tab(*, has_quiz: bool) -> str:
    return "quizzes" if has_quiz else "deck"


def _arrive(record: TeachRecord, query: dict[str, str]) -> str:
    """Take what the address holds, and give the title of the tab to open."""
    record.complaint, record.reworked_card = "", ""
    record.chosen_card = query.get("card", record.chosen_card)
    if "v" in query:
        record.has_seen_quizzes = True
        try:
            record.draft = draft_from_query(query)
        except InputError as error:
            record.complaint = str(error)
    usual = _TITLES[_usual_tab(has_quiz="v" in query)]
    return _TITLES.get(query.get("tab", ""), usual)


def _address(record: TeachRecord, tab: str) -> str:
    parts = [draft_to_query(record.draft)] if record.has_seen_quizzes else []
    if tab != _usual_tab(has_quiz=record.has_seen_quizzes):
        parts.append(urlencode({"tab": tab}))
    if tab == "deck" and record.chosen_card:
        parts.append(urlencode({"card": record.chosen_card}))
    return "&".join(parts)


def open_teach_tab() -> tuple[str, Any]:
    """Follow the address, draw the tabs, and give the open one's name and container."""
    record, query = current_visit().teach, take_arrival()
    opens = "" if query is None else _arrive(record, query)
    listen_for_chosen_cards_save()
    title, container = open_tab(*_TITLES.values(), key="teach", opens=opens, last=record.tab)
    record.tab = title
    tab = next(name for name, each in _TITLES.items() if each == title)
    if tab == "quizzes":
        record.has_seen_quizzes = True
    write_address(_address(record, tab))
    return tab, container
