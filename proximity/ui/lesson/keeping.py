"""Each lab's last few tables, kept in the browser by `browser/keeper.js`.

A tab saves only what its own user changes, under an id of its own, so two tabs never write over
each other. Opening a link saves nothing. A table is saved as the query of its link, at any length.
"""

import contextlib
from functools import partial
from typing import Any

from proximity.errors import InputError
from proximity.lessons.history import History, same_work
from proximity.lessons.lesson import Lesson
from proximity.lessons.links import from_query, query_parts, to_query
from proximity.lessons.state import State
from proximity.ui.components import mount
from proximity.ui.events import digest
from proximity.ui.records.labs import LabRecord, Shelf, new_table_id
from proximity.ui.visit import current_visit


def _is_an_example(lesson: Lesson, state: State) -> bool:
    return same_work(state, lesson.load(state.example))


def set_aside(record: LabRecord, replaced: State) -> None:
    """A table has been replaced as a whole. It stays saved, and the next is saved beside it."""
    keeping, lesson = record.keeping, record.history.lesson
    if _is_an_example(lesson, replaced):
        return
    if keeping.has_changed:
        keeping.outbox[keeping.table_id] = to_query(lesson, replaced)
        keeping.sent_with = current_visit().exchange.receipts + 1
    keeping.table_id = new_table_id()


def _saved_states(lesson: Lesson, queries: list[str]) -> list[State]:
    states = []
    for query in queries:
        with contextlib.suppress(InputError):  # a damaged table does not spoil the others
            states.append(from_query(lesson, query_parts(query)))
    return states


def _take_saved(record: LabRecord, queries: list[str]) -> None:
    keeping, history = record.keeping, record.history
    lesson, saved = history.lesson, _saved_states(history.lesson, queries)
    if keeping.opens_saved and saved:
        history.state.take_work(saved[0])
        history = record.history = History(lesson, history.state)
        keeping.outbox.clear()
        for action, replaces in keeping.early_actions:
            with contextlib.suppress(InputError):
                history.change(action, replaces=replaces)
    history.put_behind([state for state in saved if not _is_an_example(lesson, state)])
    keeping.opens_saved, keeping.early_actions = False, []


def _hear(record: LabRecord, intent: dict[str, Any]) -> None:
    if record.keeping.shelf is Shelf.AWAITED:
        _take_saved(record, intent.get("queries", []))
    record.keeping.shelf = Shelf.USABLE if intent["usable"] else Shelf.UNUSABLE


def keep_in_browser(record: LabRecord) -> None:
    """Ask once for the saved tables, and save each change.

    A browser that has none answers only if the lab waits for them, since an answer costs a run.
    """
    keeping, lesson, exchange = record.keeping, record.history.lesson, current_visit().exchange
    if exchange.receipts_seen >= keeping.sent_with:
        keeping.outbox.clear()
    if keeping.has_changed and not keeping.opens_saved:
        keeping.outbox[keeping.table_id] = to_query(lesson, record.history.state)
        keeping.has_changed, keeping.sent_with = False, exchange.receipts + 1
    data = {
        "lab": lesson.name,
        "visit": exchange.token,
        "isWanted": keeping.shelf is Shelf.AWAITED,
        "opensSaved": keeping.opens_saved,
        "isUsable": keeping.shelf is not Shelf.UNUSABLE,
        # A run that is cut short sends no receipt, so two changes can share `sent_with`.
        "revision": digest(keeping.sent_with, keeping.outbox),
        "tables": [] if keeping.opens_saved else list(keeping.outbox.items()),
    }
    mount("keeper", data, on_intent=partial(_hear, record), key=lesson.name)


def keep_labs_that_were_left() -> None:
    """A change made just before going to another page is saved from that page."""
    visit = current_visit()
    for name, record in visit.labs.items():
        keeping = record.keeping
        is_unsaved = keeping.has_changed or keeping.sent_with > visit.exchange.receipts_seen
        if name != visit.page and is_unsaved:
            keep_in_browser(record)
