"""Keep a record small, by folding its oldest problems into the totals of their types."""

from proximity.practice.addresses import is_of_the_course, type_at
from proximity.practice.progress.attempts import PROBLEM_PREFIX, replay
from proximity.practice.progress.record import Record, Stamped
from proximity.practice.progress.tallies import TOTALS_PREFIX, Tally

MOST_PROBLEMS = 400
PROBLEMS_AFTER_FOLDING = 300


def _numbered_problems(record: Record) -> list[str]:
    """The subjects that may be folded. The course's own problems are few, and always stay."""
    return [
        subject
        for subject in record.subjects
        if subject.startswith(PROBLEM_PREFIX)
        and not is_of_the_course(subject.removeprefix(PROBLEM_PREFIX))
    ]


def folding_of(record: Record) -> Record:
    """The change that folds a record. It is empty while the record is small enough.

    The change forgets all that came before some moment, and says again what is to stay. So a
    stale copy cannot bring a folded problem back, to be counted a second time.
    """
    problems = _numbered_problems(record)
    if len(problems) <= MOST_PROBLEMS:
        return Record()
    last_touched = {
        subject: max(entry.stamp for entry in record.entries(subject).values())
        for subject in problems
    }
    since = sorted(last_touched.values())[-PROBLEMS_AFTER_FOLDING]
    oldest = {subject for subject in problems if last_touched[subject] < since}

    totals: dict[str, Tally] = {}
    for problem in oldest:
        subject = TOTALS_PREFIX + type_at(problem.removeprefix(PROBLEM_PREFIX))
        if subject not in totals:
            totals[subject] = Tally.from_entries(record.entries(subject))
        _, tally = replay(record.entries(problem))
        totals[subject].add(tally)

    change = Record(since)
    for subject in record.subjects.keys() - oldest:
        for key, entry in record.entries(subject).items():
            if entry.stamp < since:
                change.put(subject, key, Stamped(since, entry.text))
    for subject, tally in totals.items():
        texts = {key: Stamped(since, text) for key, text in tally.texts().items()}
        change.subjects[subject] = change.entries(subject) | texts
    return change
