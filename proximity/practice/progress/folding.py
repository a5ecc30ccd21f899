"""Keep a record small, by folding its oldest problems into the totals of their types."""

from proximity.practice.addresses import is_of_the_course, type_at
from proximity.practice.progress.attempts import address_in, problems_in, replay
from proximity.practice.progress.record import Record, Stamped
from proximity.practice.progress.tallies import TOTALS_PREFIX, Tally

MOST_PROBLEMS = 400
PROBLEMS_AFTER_FOLDING = 300


def folding_of(record: Record) -> Record:
    """The change that folds a record. It is empty while the record is small enough.

    The change forgets all that came before some moment, and says again what is to stay. So a
    stale copy cannot bring a folded problem back, to be counted a second time.
    """
    problems = problems_in(record)
    numbered = [address for address in problems if not is_of_the_course(address)]
    if len(numbered) <= MOST_PROBLEMS:  # the course's own problems are few, and always stay
        return Record()
    last_touched = {
        address: max(entry.stamp for entry in problems[address].values()) for address in numbered
    }
    since = sorted(last_touched.values())[-PROBLEMS_AFTER_FOLDING]
    oldest = {address for address in numbered if last_touched[address] < since}

    totals: dict[str, Tally] = {}
    for address in oldest:
        subject = TOTALS_PREFIX + type_at(address)
        if subject not in totals:
            totals[subject] = Tally.from_entries(record.entries(subject))
        _, tally = replay(problems[address])
        totals[subject].add(tally)

    change = Record(since)
    staying = [subject for subject in record.subjects if address_in(subject) not in oldest]
    for subject in staying:
        for key, entry in record.entries(subject).items():
            if entry.stamp < since:
                change.put(subject, key, Stamped(since, entry.text))
    for subject, tally in totals.items():
        texts = {key: Stamped(since, text) for key, text in tally.texts().items()}
        change.subjects[subject] = change.entries(subject) | texts
    return change
