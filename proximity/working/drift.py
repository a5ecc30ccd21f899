"""How far a value can drift if each step on the way to it is rounded to three places."""

from decimal import Decimal, localcontext

from proximity.working.exact import WIDE, NoValueError, Number
from proximity.working.quantities import Entry
from proximity.working.tree import ALONG_AXIS, HOLDERS, OPERATIONS, Expr, all_parts, applied

PLACES = 3
_HALF_A_PLACE = Decimal(1).scaleb(-PLACES) / 2
_NOTHING = Decimal("1e-12")
# These give a value that is no longer than their arguments, so they leave nothing new to round.
_NO_NEW_DIGITS = ("+", "-", "neg", "abs", "max", "min", "total", "largest")
_JUMPS = ("differs", "place of least")  # a small change moves them by a whole step or not at all


def _error_in(value: Number, places: int) -> Decimal:
    shifted = value.wide.scaleb(places)
    return abs(shifted.to_integral_value() - shifted).scaleb(-places)


def _slope(op: str, operands: list[Number], which: int, value: Number) -> Decimal:
    """How fast an operation moves with one of its operands, over half a place."""
    if op in _JUMPS:
        return Decimal(0)
    if op == "+":
        return Decimal(1)
    moved = list(operands)
    moved[which] += Number(_HALF_A_PLACE)
    try:
        return (OPERATIONS[op](*moved) - value).wide / _HALF_A_PLACE
    except NoValueError:
        return Decimal(0)


class _Steps:
    """The steps of a tree in order, each with how far rounding can move its values.

    A value that someone changed no longer depends on the steps before it.
    """

    def __init__(self, tree: Expr) -> None:
        self._steps = all_parts(tree)
        self._is_changed: dict[int, list[bool]] = {}
        self._errors: dict[int, list[Decimal]] = {}
        self._uncertain: set[int] = set()  # the steps that are rounded, or follow one that is
        for step in self._steps:
            self._add(step)

    def _add(self, step: Expr) -> None:
        found = applied(step.op, [arg.values for arg in step.args]) if step.args else step.values
        is_moved = any(id(arg) in self._uncertain for arg in step.args)
        changes, errors = [], []
        for right, value in zip(found, step.values, strict=True):
            is_changed = abs(right - value).wide > _NOTHING
            if is_changed:
                # One that was typed to three places may have been carried on with more.
                is_long = max(_error_in(each, PLACES - 1) for each in (right, value)) > _NOTHING
                errors.append(_HALF_A_PLACE if is_long else Decimal(0))
            elif step.op in HOLDERS and step.args:
                errors.append(Decimal(0))
            elif is_moved and step.op not in _NO_NEW_DIGITS:
                errors.append(_HALF_A_PLACE)
            else:
                errors.append(_error_in(value, PLACES))
            changes.append(is_changed)
        self._is_changed[id(step)], self._errors[id(step)] = changes, errors
        if is_moved or max(errors) > _NOTHING:
            self._uncertain.add(id(step))

    def _slopes(self, step: Expr, position: int) -> list[tuple[Expr, int, Decimal]]:
        """Each uncertain value that one value is found from, and how fast it moves with it."""
        if step.op in HOLDERS:
            for arg in step.args:
                if position < len(arg.values):
                    return [(arg, position, Decimal(1))]
                position -= len(arg.values)
            return []
        if step.op in ALONG_AXIS:
            inputs = [(step.args[0], k) for k in range(len(step.args[0].values))]
        else:
            inputs = [(arg, position if len(arg.values) > 1 else 0) for arg in step.args]
        op, operands = ALONG_AXIS.get(step.op, step.op), [arg.values[k] for arg, k in inputs]
        return [
            (arg, k, _slope(op, operands, which, step.values[position]))
            for which, (arg, k) in enumerate(inputs)
            if id(arg) in self._uncertain
        ]

    def drift(self, position: int) -> Decimal:
        """The sum of how far each rounding moves one value of the last step, by the chain rule."""
        last, total = self._steps[-1], Decimal(0)
        effects: dict[int, dict[int, Decimal]] = {id(last): {position: Decimal(1)}}
        for step in reversed(self._steps):
            for k, effect in effects.get(id(step), {}).items():
                if step is not last:
                    total += abs(effect) * self._errors[id(step)][k]
                if step is last or not self._is_changed[id(step)][k]:
                    for arg, at, slope in self._slopes(step, k):
                        of_arg = effects.setdefault(id(arg), {})
                        of_arg[at] = of_arg.get(at, Decimal(0)) + effect * slope
        return total if total > _NOTHING else Decimal(0)


def drift(entry: Entry) -> float:
    """The most that rounding the steps before an entry can move it, to a first approximation.

    It is 0 where there is nothing to round, as on the way to √120.
    """
    formula = entry.formula
    position = entry.place[0] if formula.axis else 0
    while formula.op == "named" and formula.args[0].args:  # its letter is not a step of its own
        formula = formula.args[0]
    with localcontext(WIDE):
        return float(_Steps(formula).drift(position))
