"""Help with one stage: the steps that find just that, from the right earlier values."""

from dataclasses import replace

from proximity.practice.parts import Part, Stage
from proximity.practice.sources import Sources
from proximity.render.explanation import Explanation
from proximity.working.chain import steps_in_numbers, worked_steps
from proximity.working.notation import LATEX, is_rounded, printed
from proximity.working.numerals import Precedence
from proximity.working.steps import PAGE_WIDTH, Cell, Maths, Step, Table, Text, literal
from proximity.working.tree import ALONG_AXIS, Expr, body_of, number, substitute, valued

_WORD_WIDTH = 3  # em
_WIDEST_CELL = 10  # em, for a working that shares its row with a label


def _in_words(name: str) -> str:
    """A word in place of a letter, for a sum or its terms, which have none of their own."""
    word, _, rest = name.partition(" ")
    word = {"terms": "term", "gaps": "gap"}.get(word, word)
    return rf"\text{{{word}}}_{{{rest}}}" if rest.isdigit() else rf"\text{{{word}}}"


def _from_earlier(expr: Expr, sources: Sources, earlier: set[str]) -> Expr:
    """The formula with each earlier value as a letter, so that it is not worked out again."""
    if expr.letter or not expr.args:
        return expr
    quantity = sources.quantity_at(expr)
    if quantity and quantity.name in earlier:
        shown = printed(expr)
        letter = LATEX.fenced(shown.text) if shown.precedence == Precedence.SUM else shown.text
        if not quantity.name.startswith("gap"):
            letter = _in_words(quantity.name)
        return Expr("column" if expr.axis else "symbol", (), letter, expr.values, expr.axis)
    return replace(expr, args=tuple(_from_earlier(arg, sources, earlier) for arg in expr.args))


def _in_one_line(formula: Expr, part: Part) -> Cell | None:
    """The numbers put in and the result, if that is short and needs no step between."""
    result = number(part.entry.found)
    if formula.letter or not formula.args or part.quantity.name == "pairs in cells":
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


def _with_room(step: Step) -> list[Step]:
    """A word is wider than a letter, so long lines after it start at the margin."""
    if not isinstance(step, Maths) or len(step.lines) == 1:
        return [step]
    if max(printed(each).width for each in step.expressions) <= PAGE_WIDTH - _WORD_WIDTH:
        return [step]
    return [Maths(step.left, step.lines[:1]), Maths("", step.lines[1:])]


def _worked(formula: Expr, part: Part) -> list[Step]:
    if formula.letter or not formula.args:
        formula = number(part.entry.found)
    elif formula.axis:
        formula = substitute(formula, part.place[0])
    has_letter = part.entry.formula.letter and not part.entry.formula.axis
    left = part.entry.formula.letter if has_letter else _in_words(part.quantity.name)
    is_alike = len(part.quantity.axes) == 1  # its entries share a formula, which the words give
    steps = steps_in_numbers(left, formula) if is_alike else worked_steps(left, formula)
    if not has_letter:
        steps = [each for step in steps for each in _with_room(step)]
    # Terms that are given need no table of their own before the one that adds them up.
    headers = [step.header for step in steps if isinstance(step, Table)]
    is_repeated = len(headers) == 2 and headers[0] == headers[1]
    return [steps[0], *steps[2:]] if is_repeated else steps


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
    if any(part.op == "place of least" for part in formulas[0].walk()):  # a choice, not a sum
        return (*steps, working.steps[-1])
    if not stage.rows and not formulas[0].args and len(stages) == 1:  # it is simply counted
        return working.steps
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
