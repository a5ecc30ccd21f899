"""What splitting or merging clusters does to pair precision and pair recall."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from proximity.measures.clustering.contingency import Contingency
from proximity.practice.choosing import RIGHT, Option, shuffled
from proximity.practice.draws import Draw
from proximity.practice.problem import Task
from proximity.practice.types.groupings import members_of
from proximity.practice.types.judgement.posing import (
    FALLS,
    RISES,
    STAYS,
    choice_exercise,
    choosing,
    fraction_text,
    movement,
)
from proximity.working.steps import Step, Table, Text

_REFERENCES = (
    "Some photographs show different people. The reference groups them by person",
    "Some news stories are about different events. The reference groups them by event",
    "Some plants belong to different species. The reference groups them by species",
    "Some letters were written by different authors. The reference groups them by author",
)
# What can happen to precision and recall. The first of each is the rule of thumb.
_AFTER_A_SPLIT = ((RISES, FALLS), (RISES, STAYS), (FALLS, FALLS))
_AFTER_A_MERGE = ((FALLS, RISES), (FALLS, STAYS), (RISES, RISES))


class _Pairs(NamedTuple):
    """The pairs that are together in both, in the reference, and in the clustering."""

    both: int
    reference: int
    clustering: int

    @staticmethod
    def of(reference: Sequence[int], labels: Sequence[int]) -> "_Pairs":
        pairs = Contingency.of(reference, labels).pairs
        return _Pairs(pairs.both, pairs.in_x, pairs.in_y)


class Regrouping(NamedTuple):
    """A reference, and a clustering before and after one split or one merge."""

    reference: Sequence[int]
    before: Sequence[int]
    after: Sequence[int]
    story: str

    @property
    def is_split(self) -> bool:
        return len(set(self.after)) > len(set(self.before))

    @property
    def pairs(self) -> tuple[_Pairs, _Pairs]:
        return _Pairs.of(self.reference, self.before), _Pairs.of(self.reference, self.after)


def _movements(old: _Pairs, new: _Pairs) -> tuple[str, str]:
    """Of precision, and of recall."""
    precision = movement(Fraction(old.both, old.clustering), Fraction(new.both, new.clustering))
    return precision, movement(old.both, new.both)


def _candidate(draw: Draw, story: str, *, is_split: bool) -> Regrouping:
    reference = [0] * draw.integer(3, 4) + [1] * draw.integer(3, 4)
    fine = draw.integers(len(reference), 0, 2)
    coarse = [min(label, 1) for label in fine]
    if is_split:
        return Regrouping(reference, coarse, fine, story)
    return Regrouping(reference, fine, coarse, story)


def split_or_merge_of(draw: Draw) -> Regrouping:
    """Each outcome is as likely as another, so that the rule of thumb is not enough."""
    story, is_split = draw.choice(_REFERENCES), draw.choice([True, False])
    wanted = draw.choice(_AFTER_A_SPLIT if is_split else _AFTER_A_MERGE)
    while True:
        case = _candidate(draw, story, is_split=is_split)
        old, new = case.pairs
        has_three_clusters = len({*case.before, *case.after}) == 3
        if has_three_clusters and old.both and new.both and _movements(old, new) == wanted:
            sizes = [sum(case.reference), len(case.reference), *old, *new]
            draw.identify_by(sizes)
            return case


def _clusters(labels: Sequence[int]) -> list[str]:
    return [members_of(cluster, labels) for cluster in dict.fromkeys(labels)]


def _on_precision(old: _Pairs, new: _Pairs) -> str:
    return (
        "Precision is the fraction of the program's pairs that are right. It goes from "
        f"{fraction_text(old.both, old.clustering)} to {fraction_text(new.both, new.clustering)}."
    )


def _on_recall(old: _Pairs, new: _Pairs) -> str:
    start = "Recall is the fraction of the reference's pairs that the program has found."
    before = fraction_text(old.both, old.reference)
    if old.both == new.both:
        return f"{start} No right pair is gained or lost here, so it stays at {before}."
    return f"{start} It goes from {before} to {fraction_text(new.both, new.reference)}."


def _option(case: Regrouping, precision: str, recall: str) -> Option:
    old, new = case.pairs
    true_precision, true_recall = _movements(old, new)
    text = f"Precision {precision}, and recall {recall}."
    on_precision, on_recall = _on_precision(old, new), _on_recall(old, new)
    if precision == true_precision and recall == true_recall:
        return Option(RIGHT, text, f"{on_precision} {on_recall}")
    usual, action = (RISES, "split") if case.is_split else (FALLS, "merge")
    if recall == true_recall and precision == usual:
        feedback = f"Precision often {usual} after a {action}, but not always. {on_precision}"
        return Option("trusted-the-rule-of-thumb", text, feedback)
    if recall == true_recall:
        return Option("precision-backwards", text, f"You are right about recall. {on_precision}")
    if precision == true_precision:
        slip = "overlooked-the-right-pairs" if recall == STAYS else "thought-recall-must-move"
        return Option(slip, text, f"You are right about precision. {on_recall}")
    feedback = f"Both parts are wrong, so count the pairs again. {on_precision} {on_recall}"
    return Option("misjudged-both-scores", text, feedback)


@choice_exercise(
    "Splitting and merging clusters",
    lesson="clustering",
    builds_on=["pair_precision", "pair_recall"],
    draw=split_or_merge_of,
    hint="List the pairs that the change joins or separates. How many of those pairs are "
    "together in the reference?",
)
def split_or_merge(case: Regrouping) -> Task:
    before, after = _clusters(case.before), _clusters(case.after)
    gone = " and ".join(cluster for cluster in before if cluster not in after)
    come = " and ".join(cluster for cluster in after if cluster not in before)
    action = "splits" if case.is_split else "merges"
    question = [
        Text(f"{case.story}: {' '.join(_clusters(case.reference))}."),
        Text(f"A program's clusters are {' '.join(before)}. It then {action} {gone} into {come}."),
        Text("What happens to the program's pair precision and pair recall?"),
    ]
    old, new = case.pairs
    lesson: list[Step] = [
        Text(
            "Count the pairs of objects that share a cluster, before and after the change. A pair "
            "that the program puts together is “right” if the reference puts it together too."
        ),
        Table(
            ("Pairs", "Before", "After"),
            (
                ("Together in the reference", str(old.reference), str(new.reference)),
                ("Together in the program's clusters", str(old.clustering), str(new.clustering)),
                ("Together in both (right pairs)", str(old.both), str(new.both)),
            ),
        ),
    ]
    recalls = (FALLS if case.is_split else RISES), STAYS
    options = [
        _option(case, precision, recall) for precision in (RISES, FALLS) for recall in recalls
    ]
    return choosing(question, shuffled(options, str([*case.before, *case.after])), lesson)
