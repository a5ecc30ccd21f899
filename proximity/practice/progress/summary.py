"""A student's progress in words: the mistakes that recur, and a summary to hand in."""

from collections import defaultdict

from proximity.errors import counted
from proximity.practice.addresses import type_at
from proximity.practice.catalogue import EXERCISES
from proximity.practice.diagnoses import PART_SLIPS
from proximity.practice.misconceptions import misconception_name
from proximity.practice.progress.attempts import problems_in, replay
from proximity.practice.progress.student import Progress
from proximity.practice.progress.tallies import Tally

_MISTAKES_SHOWN = 5
_FIRST_TIME, _LATER, _UNSOLVED = "Right first time", "Solved later, or with help", "Not solved"


def recurring_mistakes(tallies: dict[str, Tally]) -> list[tuple[str, int]]:
    """The commonest mistakes that were made more than once: their titles, and how often."""
    recurring = []
    for name, tally in tallies.items():
        kind = EXERCISES[name]
        titles = {slip.id: slip.name for slip in PART_SLIPS}
        titles |= {slip.id: slip.name for slip in (*kind.avoid, *kind.slips)}
        for mistake, times in sorted(tally.mistakes.items()):
            title = titles.get(mistake, misconception_name(mistake))
            if times > 1:
                recurring.append((f"{kind.title}: {title}", times))
    recurring.sort(key=lambda found: found[1], reverse=True)
    return recurring[:_MISTAKES_SHOWN]


def _problems_done(progress: Progress) -> dict[tuple[str, str], list[str]]:
    """The addresses of the problems that are still listed, by their type and their outcome."""
    done = defaultdict(list)
    for address, entries in sorted(problems_in(progress.record).items()):
        attempt, tally = replay(entries)
        if any(result.right for result in tally.recent):
            done[type_at(address), _FIRST_TIME].append(address)
        elif attempt.solved:
            # Version 1 did not say which problems were right first time.
            done[type_at(address), _LATER if tally.tried else "Solved"].append(address)
        elif attempt.is_marked:
            done[type_at(address), _UNSOLVED].append(address)
    return done


def summary_to_hand_in(progress: Progress) -> str:
    """The totals as plain text, with each problem under the name that its link has."""
    tallies, done = progress.tallies(), _problems_done(progress)
    solved = sum(tally.solved for tally in tallies.values())
    lines = [
        "Proximity Lab practice summary (self-reported)",
        f"{counted(solved, 'problem')} solved.",
    ]
    for name, tally in tallies.items():
        title = EXERCISES[name].title
        lines.append(f"{title}: {tally.solved} of {tally.tried}, {tally.mastery.lower()}")
        for outcome in (_FIRST_TIME, _LATER, "Solved", _UNSOLVED):
            if (name, outcome) in done:
                lines.append(f"  {outcome}: {', '.join(done[name, outcome])}")
    for title, times in recurring_mistakes(tallies):
        lines.append(f"Recurring mistake, {times} times. {title}")
    return "\n".join(lines)
