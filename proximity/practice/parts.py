"""The parts of a problem: the values on the way to its answer, taken from its own working."""

from dataclasses import dataclass, field

from proximity.render.explanation import Explanation
from proximity.render.plain import cell_text
from proximity.working.board import RESULT
from proximity.working.quantities import Entry, Place, Quantity
from proximity.working.steps import literal
from proximity.working.tree import all_parts


@dataclass(frozen=True)
class Part:
    """One number to fill in. The entries of a vector or a table share a `quantity`."""

    name: str
    prompt: str  # plain text
    answer: float
    quantity: Quantity = field(compare=False, repr=False)
    entry: Entry = field(compare=False, repr=False)

    @property
    def place(self) -> Place:
        """Its position along each of the quantity's axes."""
        return self.entry.place


def heading_of(quantity: Quantity) -> str:
    """What a quantity is, as prose."""
    name = "answer" if quantity.name == RESULT else quantity.name
    return f"The {literal(name)}, ${quantity.letter}$"


def _prompt(quantity: Quantity, entry: Entry) -> str:
    labels = [axis.labels[k] for axis, k in zip(quantity.axes, entry.place, strict=True)]
    where = f": {', '.join(map(cell_text, labels))}" if labels else ""
    return cell_text(heading_of(quantity)) + where


def _needed(working: Explanation) -> list[Quantity]:
    """The quantities that the result rests on. Pair precision needs only two of the counts."""
    *earlier, last = working.quantities
    letters = {part.letter for entry in last.entries for part in all_parts(entry.formula)}
    used = (q for q in earlier if any(entry.formula.letter in letters for entry in q.entries))
    return [*used, last]


def parts_of(working: Explanation) -> tuple[Part, ...]:
    """Every part, in the order of the working. The last is the result."""
    return tuple(
        Part(entry.name, _prompt(quantity, entry), float(entry.found), quantity, entry)
        for quantity in _needed(working)
        for entry in quantity.entries
    )
