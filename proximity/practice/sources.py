"""Which values of a working lead to which."""

from collections.abc import Iterable, Sequence

from proximity.working.quantities import Entry, Quantity
from proximity.working.tree import ALONG_AXIS, Expr, body_of

# An algorithm finds these when the matrix is large, so their trees do not show what they used.
_FOUND_FROM = {"inverse": "covariance", "products": "gaps"}


def _identity(expr: Expr) -> int | str:
    """The same for a part of a tree and its copies with other values, which share its arguments."""
    return id(expr.args) if expr.args else expr.name


class Sources:
    """Finds the entries of a working's quantities in each other's trees."""

    def __init__(self, quantities: Sequence[Quantity]) -> None:
        self._by_name = {quantity.name: quantity for quantity in quantities}
        self._owners: dict[int | str, tuple[Quantity, list[Entry]]] = {}
        for quantity in quantities:
            for entry in quantity.entries:
                _, entries = self._owners.setdefault(_identity(entry.formula), (quantity, []))
                entries.append(entry)

    def quantity_at(self, expr: Expr) -> Quantity | None:
        """The quantity that a part of a tree is, or is a cell of."""
        owner = self._owners.get(_identity(expr))
        return owner[0] if owner else None

    def _inputs(self, expr: Expr, position: int | None) -> list[tuple[Expr, int | None]]:
        """The parts that one value is made from. A position of None means every position."""
        quantity = self.quantity_at(expr)
        if quantity and not body_of(expr).args and _FOUND_FROM.get(quantity.name) in self._by_name:
            origin = self._by_name[_FOUND_FROM[quantity.name]]
            return [(entry.formula, None) for entry in origin.entries]
        if expr.op == "column" and expr.args and position is not None:
            return [(expr.args[position], None)]
        if expr.op in ALONG_AXIS:
            position = None
        return [(arg, position if arg.axis else None) for arg in expr.args]

    def nearest(self, entry: Entry, among: Iterable[str]) -> set[str]:
        """The names of the entries that this one is found from, with no other of them between.

        Only the quantities that are named in `among` count. The search goes through the others.
        """
        among, found = set(among), set[str]()
        seen: set[tuple[int, int | None]] = set()
        waiting = self._inputs(entry.formula, entry.place[0] if entry.formula.axis else None)
        while waiting:
            expr, position = waiting.pop()
            if (id(expr), position) in seen:
                continue
            seen.add((id(expr), position))
            owner = self._owners.get(_identity(expr))
            if owner and owner[0].name in among:
                entries = owner[1] if position is None else [owner[1][position]]
                found.update(each.name for each in entries)
            else:
                waiting += self._inputs(expr, position)
        return found
