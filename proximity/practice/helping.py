"""Help with one stage: the steps that find just that, from the right earlier values."""

from dataclasses import replace

from proximity.practice.parts import Part, Stage
from proximity.practice.sources import Sources
from proximity.practice.wording import body_of
from proximity.render.explanation import Explanation
from proximity.working.chain import worked_steps
from proximity.working.notation import LATEX, is_rounded, printed
from proximity.working.numerals import Precedence
from proximity.working.steps import Cell, Step, Table, Text, literal
from proximity.working.tree import ALONG_AXIS, Expr, number, substitute, valued

_WIDEST_CELL = 10  # em, for a working that shares its row with a label


def _from_earlier(expr: Expr, sources: Sources, earlier: set[str]) -> Expr:
    """The formula with each earlier value as a letter, so that it is not worked out again."""
    if expr.letter or not expr.args:
        return expr
    quantity = sources.quantity_at(expr)
    if quantity and quantity.name in earlier:
        shown = printed(expr)
        letter = LATEX.fenced(shown.text) if shown.precedence == Precedence.SUM else shown.text
        return Expr("column" if expr.axis else "symbol", (), letter, expr.values, expr.axis)
    return replace(expr, args=tuple(_from_earlier(arg, sources, earlier) for arg in expr.args))


def _in_one_line(formula: Expr, part: Part) -> Cell | None:
    """The numbers put in and the result, if that is short and needs no step between."""
    result = number(part.entry.found)
    if formula.letter or not formula.args:
        return result
    if any(each.op in ALONG_AXIS for each in formula.walk()):
        return None
    with_numbers = substitute(formula, part.place[0] if formula.axis else 0)
    if printed(with_numbers).text == printed(result).text:
        return result
    if printed(with_numbers).width + printed(result).width > _WIDEST_CELL:
        return None
    relation = LATEX.nearly if is_rounded(result) or is_rounded(with_numbers) else LATEX.equals
    return f"${printed(with_numbers).text} {relation} {printed(result).text}$"


def _worked(formula: Expr, part: Part) -> list[Step]:
    if formula.letter or not formula.args:
        formula = number(part.entry.found)
    elif formula.axis:
        formula = substitute(formula, part.place[0])
    is_own_letter = part.entry.formula.letter and not part.entry.formula.axis
    word = "sum" if formula.op == "total" else "value"
    return worked_steps(
        part.entry.formula.letter if is_own_letter else rf"\text{{{word}}}", formula
    )


def _table(stage: Stage, cells: list[Cell]) -> Table:
    if not stage.columns:
        rows = zip(stage.rows, cells, strict=True)
        return Table(("For", "Value"), tuple((literal(label), cell) for label, cell in rows))
    at = {part.place: cell for part, cell in zip(stage.parts, cells, strict=True)}
    columns = range(len(stage.columns))
    body = (
        (literal(label), *(at.get((i, j), at.get((j, i), "0")) for j in columns))
        for i, label in enumerate(stage.rows)
    )
    return Table(("", *map(literal, stage.columns)), tuple(body))


def steps_for(stage: Stage, stages: tuple[Stage, ...], working: Explanation) -> tuple[Step, ...]:
    """How a stage is found, in words and then in numbers."""
    sources = Sources(working.quantities)
    earlier = {each.name for each in stages[: stages.index(stage)]}
    formulas = [
        valued(_from_earlier(body_of(part.entry.formula), sources, earlier)) for part in stage.parts
    ]
    steps: list[Step] = [Text(literal(stage.how))] if stage.how else []
    if any(part.op == "place of least" for part in formulas[0].walk()):
        return (*steps, working.steps[-1])
    if not stage.rows:
        return (*steps, *_worked(formulas[0], stage.parts[0]))
    lines = list(map(_in_one_line, formulas, stage.parts))
    cells = [line for line in lines if line is not None]
    are_only_values = not any(isinstance(cell, str) for cell in cells)
    if len(cells) == len(lines) and (are_only_values or not stage.columns):
        return (*steps, _table(stage, cells))
    for formula, part in zip(formulas, stage.parts, strict=True):
        steps += [Text(f"{literal(part.prompt)}:"), *_worked(formula, part)]
    return tuple(steps)
