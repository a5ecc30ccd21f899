"""Steps as plain Unicode text, for a terminal."""

from collections.abc import Iterable

from proximity.render.maths import chain_rows
from proximity.render.spelling import spelled, subscript, superscript
from proximity.working.notation import Notation, Printed, bracketed, cell_maths
from proximity.working.numerals import RAISED, Numeral, Precedence
from proximity.working.steps import Cell, Maths, Step, Table, Text, spans


class _Plain(Notation):
    """Everything is on one level, so a fraction and a root need brackets of their own."""

    equals, nearly, minus, times, beside = "=", "≈", "−", " · ", " "
    carried_on = ""

    def _grouped(self, part: Printed) -> str:
        return bracketed(part, Precedence.POWER, self).text

    def letter(self, latex: str) -> str:
        return spelled(latex)

    def numeral(self, written: Numeral) -> str:
        return written.text

    def fenced(self, inside: str, left: str = "(", right: str = ")") -> str:
        return f"{left}{inside}{right}"

    def absolute(self, inside: str) -> str:
        return f"|{inside}|"

    def fraction(self, top: Printed, bottom: Printed) -> str:
        return f"{self._grouped(top)}/{self._grouped(bottom)}"

    def power(self, base: str, exponent: Printed) -> str:
        return base + superscript(exponent.text)

    def root(self, inside: Printed, order: str) -> str:
        index = "" if order == "2" else order.translate(RAISED)
        return f"{index}√{bracketed(inside, Precedence.ATOM, self).text}"

    def function(self, name: str, index: str = "") -> str:
        name = "∑" if name == "sum" else name
        return name + subscript(index) if index else name

    def listed(self, items: list[str]) -> str:
        return ", ".join(items)

    def differs(self, first: str, second: str) -> str:
        return f"[{first} ≠ {second}]"

    def pairs(self, size: str) -> str:
        return f"C({size}, 2)"

    def matrix(self, rows: list[list[str]]) -> str:
        return f"[{'; '.join(map(self.listed, rows))}]"


PLAIN_TEXT = _Plain()


def cell_text(cell: Cell) -> str:
    """Prose, or a table's cell."""
    if not isinstance(cell, str):
        return cell_maths(cell, PLAIN_TEXT)
    return "".join(spelled(part) if is_maths else part for is_maths, part in spans(cell))


def _table(table: Table) -> str:
    cells = [list(map(cell_text, row)) for row in (table.header, *table.body)]
    first, *rest = (max(map(len, column)) for column in zip(*cells, strict=True))
    lines = ([row[0].ljust(first), *map(str.rjust, row[1:], rest)] for row in cells)
    return "\n".join("  ".join(line) for line in lines)


def _block(step: Step) -> str:
    match step:
        case Text(prose):
            return cell_text(prose)
        case Maths(left):
            start = spelled(left) + " "
            next_row = "\n" + " " * len(start)
            return start + next_row.join(chain_rows(step, PLAIN_TEXT))
        case Table():
            return _table(step)


def to_text(steps: Iterable[Step]) -> str:
    """A whole walkthrough."""
    return "\n\n".join(map(_block, steps))
