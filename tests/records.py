"""Progress records for tests: generated ones, and tabs that share a clock."""

from itertools import count

from hypothesis import strategies as st

from proximity.practice.progress.record import Record, Stamped
from proximity.practice.progress.student import Progress

START = 1_800_000_000_000  # January 2027


def _record_of(since, entries):
    record = Record(since)
    for subject, key, stamp, text in entries:
        record.put(subject, key, Stamped(stamp, text))
    return record


# Few names and stamps, so that they collide. Python and JavaScript order the last two texts
# differently, and an object in JavaScript treats "__proto__" as no other name.
_names = st.sampled_from(["a", "b", "__proto__"])
_texts = st.sampled_from(["", "1", "10", "9", "\uff5e", "\U0001f600"])
records = st.builds(
    _record_of,
    st.integers(0, 3),
    st.lists(st.tuples(_names, _names, st.integers(0, 4), _texts), max_size=8),
)


def merged(*parts):
    whole = Record()
    for part in parts:
        whole.merge(part)
    return whole


def tabs(how_many):
    """Copies of an empty record, whose clock moves on by a second each time that it is read."""
    clock = count(START, 1000).__next__
    return [Progress(clock=clock) for _ in range(how_many)]


def totals(progress):
    """For each type: tried, solved, the latest first results as digits, and the mistakes."""
    return {
        name: (
            tally.tried,
            tally.solved,
            "".join(str(int(result.right)) for result in tally.recent),
            dict(tally.mistakes),
        )
        for name, tally in progress.tallies().items()
    }
