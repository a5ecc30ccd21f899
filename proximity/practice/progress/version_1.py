"""Open a record of version 1, which held totals and named each mistake by its English title."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from proximity.practice.progress.attempts import (
    COUNTED_KEY,
    HELP_DEEDS,
    PROBLEM_PREFIX,
    RIGHT,
    TYPED_KEY,
    WRONG,
    Help,
)
from proximity.practice.progress.record import Record, Stamped
from proximity.practice.progress.student import CURRENT_KEY, PRACTICE_SUBJECT
from proximity.practice.progress.tallies import TOTALS_PREFIX, FirstResult, Tally


@cache
def _mistakes_by_title() -> dict[str, list[str]]:
    """The type and the id of each title that version 1 wrote. The file never changes."""
    text = Path(__file__).with_name("version_1_titles.json").read_text(encoding="utf-8")
    return dict(json.loads(text))


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value < 10**9:
        raise ValueError("not a count")
    return value


def _tallies(stored: Any) -> dict[str, Tally]:
    tallies = {}
    for name, totals in stored["tallies"].items():
        recent = [FirstResult(place, mark == "1") for place, mark in enumerate(totals["recent"])]
        tallies[name] = Tally(_count(totals["tried"]), _count(totals["solved"]), recent)
    for title, times in stored["mistakes"].items():
        if title in _mistakes_by_title():
            name, mistake = _mistakes_by_title()[title]
            tallies.setdefault(name, Tally()).mistakes[mistake] = _count(times)
    return tallies


def _attempt_texts(attempt: Any) -> dict[str, str]:
    deeds = []
    if attempt["wrong"]:
        deeds.append(WRONG)
    if attempt["solved"]:
        deeds.append(RIGHT)
    if attempt["help"]:
        deeds.append(HELP_DEEDS[Help(attempt["help"])])
    texts = {COUNTED_KEY: " ".join(deeds)}
    if attempt["typed"]:
        texts[TYPED_KEY] = str(attempt["typed"])
    return texts


def _migrated(stored: Any) -> Record:
    tallies = _tallies(stored)
    # Stamps come from the record alone, so that every tab migrates it to the same entries. They
    # lie before any real time, and of two states of one record the fuller has the later stamps.
    start = sum(tally.tried + tally.solved + tally.mistakes.total() for tally in tallies.values())
    record = Record()
    for name, tally in tallies.items():
        for key, text in tally.texts().items():
            record.put(TOTALS_PREFIX + name, key, Stamped(start, text))
    for stamp, (address, attempt) in enumerate(stored["attempts"].items(), start):
        for key, text in _attempt_texts(attempt).items():
            record.put(PROBLEM_PREFIX + address, key, Stamped(stamp, text))
    if stored["current"]:
        record.put(PRACTICE_SUBJECT, CURRENT_KEY, Stamped(start, str(stored["current"])))
    return record


def from_version_1(stored: object) -> Record:
    """The same progress in today's format. A record that version 1 could not read is empty."""
    try:
        return _migrated(stored)
    except (ValueError, TypeError, KeyError, AttributeError):
        return Record()
