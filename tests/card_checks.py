"""Check what a card says against what the library computes. Each check lists the faults."""

import math
import re
from itertools import pairwise

import numpy as np
from calculator import has_letters, parsed, value_of

from proximity.lessons.cards.conditions import Between
from proximity.lessons.cards.deck import Goal, Prediction
from proximity.lessons.cards.facts import Moment, fact_at
from proximity.lessons.cards.sample_state import SampleState, prepared_sample
from proximity.lessons.cards.scene import ScenePart
from proximity.lessons.distances.lab import NAMED_ORDERS, read_order

MATHS = re.compile(r"\$([^$]+)\$")
# A number or a fraction, and any word before it that says that it is rounded
NUMBER = re.compile(r"(about |\\approx )?((?<![\w)])[-−])?(\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+)?)")
_MOVE = re.compile(
    r"(?:falls|rises|goes|changes),?\s+from\s+(about\s+)?(\d+(?:[./]\d+)?)"
    r"\s+to\s+(about\s+)?(\d+(?:[./]\d+)?)"
)
_RELATION = re.compile(r"(=|\\approx)")
_FACTS_OF_PARTS = {ScenePart.ACCURACY: "accuracy", ScenePart.K_MEANS: "k_means"}


def before_and_after(card):
    change = card.task.solution if isinstance(card.task, Goal) else card.task.then
    after = change.applied(card.scene.lab, card.scene.original)
    return Moment(card.scene, card.scene.fresh()), Moment(card.scene, after)


def wrong_answers(card):
    """A goal must start unmet and be met by its solution. Only the right option may come true."""
    before, after = before_and_after(card)
    if isinstance(card.task, Goal):
        met = card.task.until.holds(before), card.task.until.holds(after)
        return [] if met == (False, True) else [f"met before and after: {met}"]
    options = [option for option in card.task.options if option.when]
    return [option.text for option in options if option.when.holds(after) != option.is_right]


def calculated(text):
    return float(value_of(parsed(text), {}))


def _agrees(printed, value, is_rounded):
    """A rounded number must be right to its last digit, and any other must be exact."""
    printed = printed.replace(",", "")
    if is_rounded and "." in printed:
        return abs(float(printed) - value) <= 0.5 * 10 ** -len(printed.partition(".")[2])
    return math.isclose(calculated(printed), value, abs_tol=1e-9)


def _is_arithmetic(side):
    return bool(re.fullmatch(r"(?:[-+/\d\s.(){}^]|\\sqrt)+", side)) and not has_letters(
        parsed(side)
    )


def _words(card):
    return [*card.passages(), card.notes]


def _equations(card):
    """Each left side, relation and right side in which both sides are only numbers."""
    for latex in MATHS.findall(" ".join(_words(card))):
        pieces = [piece.strip() for piece in _RELATION.split(latex)]
        for (left, right), relation in zip(pairwise(pieces[::2]), pieces[1::2], strict=True):
            if _is_arithmetic(left) and _is_arithmetic(right):
                yield left, relation, right


def false_equations(card):
    return [
        f"{left} {relation} {right}"
        for left, relation, right in _equations(card)
        if not _agrees(right, calculated(left), relation != "=")
    ]


def _values_at(now):
    if isinstance(now.state, SampleState):
        facts = [_FACTS_OF_PARTS[part] for part in now.scene.show if part in _FACTS_OF_PARTS]
        return [*prepared_sample(now.state).data.shape, *(fact_at(now, fact) for fact in facts)]
    state, comparison = now.state, now.comparison
    working = np.array(list(comparison.explanation.values.values()))
    values = [len(state.rows), len(state.attributes), state.zeros, *working, *abs(working)]
    values += list(comparison.matrix[comparison.x])
    values += [value for value in comparison.params.values() if isinstance(value, float)]
    if "levels" in comparison.params:
        values += range(len(comparison.params["levels"]) + 1)
    if now.scene.lab.name != "clustering":  # its cells are only names
        cells = (cell for row in state.rows for cell in row[1:])
        values += [float(cell) for cell in cells if re.fullmatch(r"-?[\d.]+", cell)]
    if ScenePart.CORRELATION in now.scene.show:
        values.append(fact_at(now, "correlation"))
    return values


def _asked_for(card):
    """The numbers in a card's conditions."""
    if isinstance(card.task, Goal):
        conditions = [card.task.until]
    else:
        conditions = [option.when for option in card.task.options if option.when]
    for wanted in (value for each in conditions for value in each.wanted.values()):
        if isinstance(wanted, Between):
            yield from (wanted.above, wanted.below)
        elif isinstance(wanted, float):
            yield wanted


def _declared(card, source):
    """`also` gives arithmetic, or names a fact of the scene."""
    if source[0].isalpha():
        return [fact_at(now, source) for now in before_and_after(card)]
    return [calculated(source)]


def _moves(card):
    """The value before and after the card's change, of the result and of each named quantity."""
    before, after = before_and_after(card)
    old, new = (now.comparison.explanation.values for now in (before, after))
    named = [source for source in card.also.values() if source[0].isalpha()]
    facts = [(fact_at(before, name), fact_at(after, name)) for name in ("result", *named)]
    return facts + [(old[name], new[name]) for name in old if name in new]


def false_moves(card):
    """Each "falls from 3 to 1" in a prediction's replies that is true of no one quantity."""
    if not isinstance(card.task, Prediction) or isinstance(card.scene.original, SampleState):
        return []
    replies = " ".join(option.reply for option in card.task.options)
    return [
        f"from {first} to {last}"
        for first_rounded, first, last_rounded, last in _MOVE.findall(replies)
        if not any(
            _agrees(first, old, bool(first_rounded)) and _agrees(last, new, bool(last_rounded))
            for old, new in _moves(card)
        )
    ]


def unfounded_numbers(card):
    """The numbers that nothing accounts for, and the entries in `also` that are wrong or idle."""
    known = [0, 1, -1]
    if isinstance(card.task, Goal | Prediction):
        known += [value for now in before_and_after(card) for value in _values_at(now)]
        known += _asked_for(card)
    elif card.deck == "distances":
        known += map(read_order, NAMED_ORDERS.values())
    known += [calculated(left) for left, _, _ in _equations(card)]
    text = re.sub(r"[_^](\d|\{-?\d+\})", "", " ".join(_words(card))).replace("0/0", "")
    faults = []
    for printed, source in card.also.items():
        values = [value for value in _declared(card, source) if _agrees(printed, value, True)]
        known += values
        if not values or printed not in text:
            faults.append(f"also {printed}")
    for rounded, sign, digits in NUMBER.findall(text):
        printed = f"-{digits}" if sign else digits
        if not any(_agrees(printed, value, bool(rounded)) for value in known):
            faults.append(printed)
    return faults
