"""The parts of a problem: the values on the way to its answer, taken from its own working."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from proximity.errors import listed
from proximity.practice.sources import Sources
from proximity.practice.wording import Words, words_for
from proximity.render.explanation import Explanation
from proximity.render.plain import PLAIN_TEXT, cell_text
from proximity.working.notation import printed
from proximity.working.quantities import Entry, Place, Quantity
from proximity.working.steps import literal
from proximity.working.tree import Axis, body_of

MOST_BOXES = 40
LARGEST_TYPED = 1e12  # past this, a float cannot tell whether three decimal places are right
_BINARY_CELLS = {
    (0, 0): "both {x} and {y} have",
    (0, 1): "{x} has and {y} does not",
    (1, 0): "{y} has and {x} does not",
    (1, 1): "neither {x} nor {y} has",
}
_PAIR_CELLS = {
    (0, 0): "together in both clusterings",
    (0, 1): "together in {x} but apart in {y}",
    (1, 0): "apart in {x} but together in {y}",
    (1, 1): "apart in both clusterings",
}


@dataclass(frozen=True)
class Part:
    """One number to fill in. `prompt` says which, and `how` how it is found, in plain text.

    `place` is its position in its stage's vector or table. `sources` names the parts that it
    is worked out from directly. `is_answer` marks the parts that the question itself asks for.
    """

    name: str
    prompt: str
    answer: float
    place: Place
    how: str = field(repr=False)
    is_count: bool = field(repr=False)
    is_answer: bool = field(repr=False)
    sources: frozenset[str] = field(repr=False)
    quantity: Quantity = field(compare=False, repr=False)
    entry: Entry = field(compare=False, repr=False)


class Mirror(NamedTuple):
    """A cell below the diagonal of a symmetric matrix. It shows what is typed for `part`."""

    part: Part


@dataclass(frozen=True)
class Stage:
    """The parts that are filled in together: one number, a vector or a table.

    `title` and the labels are plain text, which may hold a user's names. `letter` is LaTeX, and
    is empty if the title says it all. A number has no labels, and a vector has only `rows`.
    """

    name: str
    title: str
    letter: str
    how: str
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    parts: tuple[Part, ...]

    @property
    def heading(self) -> str:
        """The title and the letter, as prose."""
        return literal(self.title) + (f", ${self.letter}$" if self.letter else "")

    @property
    def is_answer(self) -> bool:
        """Whether the question itself asks for it. The other stages are on the way."""
        return any(part.is_answer for part in self.parts)

    @property
    def grid(self) -> list[list[Part | Mirror | str]]:
        """The cells, row by row. Text is shown as it is: the 0 from an object to itself."""
        if not self.columns:
            return [[part] for part in self.parts]
        at = {part.place: part for part in self.parts}

        def cell(row: int, column: int) -> Part | Mirror | str:
            if (row, column) in at:
                return at[row, column]
            return Mirror(at[column, row]) if (column, row) in at else "0"

        return [[cell(i, j) for j in range(len(self.columns))] for i in range(len(self.rows))]


def _needed(quantities: Sequence[Quantity], asked: Collection[str], sources: Sources) -> set[str]:
    """The quantities that the answer rests on. Pair precision needs only two of the counts."""
    owners = {entry.name: quantity.name for quantity in quantities for entry in quantity.entries}
    every = set(owners.values())
    needed = {owners[name] for name in asked}
    for quantity in reversed(quantities):
        if quantity.name in needed:
            is_one_formula = bool(quantity.entries[0].formula.axis)
            for entry in quantity.entries[:1] if is_one_formula else quantity.entries:
                needed.update(owners[name] for name in sources.nearest(entry, every))
    return needed


def _is_idle(quantity: Quantity) -> bool:
    """Whether a box for it would teach nothing, or could not be filled in by hand."""
    body = body_of(quantity.entries[0].formula)
    terms = body.args[0] if body.op == "total" else None
    adds_ones = terms is not None and not terms.args and set(map(float, terms.values)) == {1}
    is_too_large = any(abs(float(entry.found)) >= LARGEST_TYPED for entry in quantity.entries)
    is_within_another = quantity.name.startswith(("sum for ", "terms for "))
    is_by_computer = quantity.name == "expected information"
    return adds_ones or is_too_large or is_within_another or is_by_computer


def _repeated(shown: Sequence[Quantity], sources: Sources) -> set[str]:
    """The single numbers that are all that a later one is found from, and are equal to it."""
    names = [quantity.name for quantity in shown]
    single = {each.entries[0].name: each for each in shown if len(each.entries) == 1}
    repeated = set()
    for quantity in single.values():
        (entry,) = quantity.entries
        used = list(sources.nearest(entry, names))
        if len(used) != 1 or used[0] not in single:
            continue
        earlier = single[used[0]]
        difference = earlier.entries[0].found - entry.found
        if not difference:
            repeated.add(earlier.name)
    return repeated


def _worth_a_box(working: Explanation, asked: Collection[str], sources: Sources) -> list[Quantity]:
    needed = _needed(working.quantities, asked, sources)
    kept = {q.name for q in working.quantities if any(entry.name in asked for entry in q.entries)}
    shown = [
        quantity
        for quantity in working.quantities
        if quantity.name in kept or (quantity.name in needed and not _is_idle(quantity))
    ]
    repeated = _repeated(shown, sources) - kept
    shown = [quantity for quantity in shown if quantity.name not in repeated]
    while sum(len(quantity.entries) for quantity in shown) > MOST_BOXES:
        optional = [quantity for quantity in shown if quantity.name not in kept]
        longest = max(optional, key=lambda quantity: len(quantity.entries))
        shown = [quantity for quantity in shown if quantity is not longest]
    return shown


def _with_one_table_of_pairs(shown: list[Quantity]) -> list[Quantity]:
    """The pairs together in both are found by themselves, but belong in the 2×2 table."""
    by_name = {quantity.name: quantity for quantity in shown}
    if not {"n11", "counts"} <= by_name.keys():
        return shown
    both = by_name.pop("n11").entries[0]._replace(place=(0, 0))
    by_name["counts"] = replace(by_name["counts"], entries=(both, *by_name["counts"].entries))
    return list(by_name.values())


def _labels(quantity: Quantity, axis: Axis) -> tuple[str, ...]:
    """A bare number is given its noun. Only the 2×2 table's labels are prose."""
    if quantity.name == "counts":
        return tuple(map(cell_text, axis.labels))
    if quantity.name in ("contingency", "pairs in cells"):
        return tuple(axis.labels)
    noun = "attribute" if "$" in axis.heading else axis.heading.lower()
    needs_noun = noun in ("cell", "column", "row")
    return tuple(
        f"{noun} {label}" if needs_noun or label.isdigit() else label
        for label in map(str, axis.labels)
    )


def _where(quantity: Quantity, place: Place, labels: list[tuple[str, ...]], **names: str) -> str:
    if quantity.name == "counts":
        is_of_pairs = quantity.axes[0].heading == "Pairs"
        return (_PAIR_CELLS if is_of_pairs else _BINARY_CELLS)[place[0], place[1]].format(**names)
    if quantity.name in ("contingency", "pairs in cells"):
        return f"the cell for row {labels[0][place[0]]} and column {labels[1][place[1]]}"
    at = [side[k] for side, k in zip(labels, place, strict=True)]
    if quantity.name == "inverse":
        return f"row {place[0] + 1}, column {place[1] + 1}"
    return f"{at[0]} with itself" if len(at) == 2 and at[0] == at[1] else listed(at)


def _letter(quantity: Quantity) -> str:
    """Its own letter. One that is only a formula is left to the help."""
    has_own = bool(quantity.entries[0].formula.letter) and quantity.name != "counts"
    return quantity.letter if has_own else ""


def _words(quantity: Quantity) -> Words:
    body = body_of(quantity.entries[0].formula)
    return words_for(quantity, printed(body, PLAIN_TEXT).text if body.args else "")


def stages_in(
    working: Explanation,
    asked: Collection[str] = (),
    names: tuple[str, str] = ("x", "y"),
    *,
    is_whole_number: bool = False,
    hint: str = "",
) -> tuple[Stage, ...]:
    """The stages of a working, in order. `asked` names the answers, if the result is not alone.

    `names` are the two objects', in plain text. `hint` says how to find a part that has no
    formula.
    """
    if not working.quantities:
        return ()
    asked = asked or [working.quantities[-1].entries[-1].name]
    sources = Sources(working.quantities)
    shown = _worth_a_box(working, asked, sources)
    among = [quantity.name for quantity in shown]
    words_by_name = {quantity.name: _words(quantity) for quantity in shown}
    x, y = names
    stages = []
    for quantity in _with_one_table_of_pairs(shown):
        words = words_by_name[quantity.name]
        title = words.title.format(x=x, y=y)
        labels = [_labels(quantity, axis) for axis in quantity.axes]
        parts = []
        for entry in quantity.entries:
            at = _where(quantity, entry.place, labels, x=x, y=y)
            prompt = words.each.format(x=x, y=y, at=at) if labels else title
            if quantity.name == "counts":
                prompt += cell_text(f" (${entry.formula.letter}$)")
            used = sources.nearest(entry, among)
            if entry.name == "n00" and used:  # of pairs, it is also what the other cells leave
                used |= {"n10", "n01"}
            part = Part(
                entry.name,
                prompt,
                float(entry.found),
                entry.place,
                words_by_name.get(entry.name, words).how.format(x=x, y=y) or hint,
                words.is_count or (is_whole_number and entry.name in asked),
                entry.name in asked,
                frozenset(used),
                quantity,
                entry,
            )
            parts.append(part)
        rows = labels[0] if labels else ()
        columns = labels[1] if len(labels) > 1 else ()
        how = words.how.format(x=x, y=y) or hint
        stages.append(
            Stage(quantity.name, title, _letter(quantity), how, rows, columns, tuple(parts))
        )
    return tuple(stages)
