"""Which line is wrong? A real working is done again with one known slip put in."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from proximity.practice.choosing import RIGHT, Option
from proximity.practice.draws import Draw
from proximity.practice.problem import Task
from proximity.practice.types.judgement import slipped_workings
from proximity.practice.types.judgement.posing import choice_exercise, choosing
from proximity.practice.types.judgement.slipped_workings import LineSlip, WorkedLine, Working
from proximity.render.explanation import Explanation
from proximity.render.plain import cell_text
from proximity.working.board import RESULT
from proximity.working.exact import Number
from proximity.working.numerals import fixed, written
from proximity.working.quantities import Entry
from proximity.working.steps import Step, Text, literal

_VISIBLE = 0.0213  # a slip changes a value by more than this, so rounding cannot explain it
_HINT = (
    "Work out each line yourself, from the data and from the student's own lines above it. Look "
    "for the first line where you get a different number. Later lines only use that wrong number."
)


class Slipped(NamedTuple):
    """Data, and the entries of its working after a slip in one line, counted from 0."""

    working: Working
    data: Any
    line: int
    slip: LineSlip
    entries: Mapping[str, Entry]


def _entries(explanation: Explanation) -> dict[str, Entry]:
    return {entry.name: entry for each in explanation.quantities for entry in each.entries}


def _with_slip(working: Working, data: Any, line: int, slip: LineSlip) -> Slipped | None:
    """None if the slip does not show, or if the working cannot be finished."""
    right = working.explain(data)
    if math.isnan(right.value):
        return None
    values = {
        name: each.value.fraction or float(each.value) for name, each in _entries(right).items()
    }
    changes = dict(zip(working.lines[line].names, slip.values(data, values), strict=True))
    if all(abs(value - values[name]) < _VISIBLE for name, value in changes.items()):
        return None
    redone = right.redo(changes)
    if math.isnan(redone.value):
        return None
    return Slipped(working, data, line, slip, _entries(redone))


def slipped(workings: Sequence[Working], draw: Draw) -> Slipped:
    """The line is chosen before the data, so that every line is as likely as another."""
    working = draw.choice(workings)
    line = draw.integer(0, len(working.lines) - 1)
    slip = draw.choice(working.lines[line].slips)
    while True:
        draw.identify_by([line])  # forget any data that was thrown away
        data = working.draw(draw)
        case = _with_slip(working, data, line, slip) if data else None
        if case:
            return case


def _shown(name: str, value: Number) -> str:
    """A result is a decimal, whether or not it is the slip. The steps before it are exact."""
    return fixed(float(value), 3) if name == RESULT else written(value)


def _as_written(line: WorkedLine, entries: Mapping[str, Entry]) -> str:
    return line.sentence.format(*(_shown(name, entries[name].value) for name in line.names))


def _as_it_follows(line: WorkedLine, entries: Mapping[str, Entry]) -> str:
    return line.sentence.format(*(_shown(name, entries[name].found) for name in line.names))


def _option(case: Slipped, position: int) -> Option:
    line, text = case.working.lines[position], f"Line {position + 1}"
    if position == case.line:
        mended = cell_text(_as_it_follows(line, case.entries))
        return Option(RIGHT, text, f"{case.slip.feedback} The line should say: “{mended}”")
    check = f"{line.method} That gives exactly what the student wrote."
    if position < case.line:
        return Option("blamed-a-right-line", text, f"{text} is right. {check}")
    feedback = (
        f"{text} uses the data and the lines above it correctly. The mistake is earlier. {check}"
    )
    return Option("blamed-a-line-that-follows", text, feedback)


def _which_line(case: Slipped) -> Task:
    lines = list(enumerate(case.working.lines, 1))
    question: list[Step] = [
        *case.working.stated(case.data),
        Text(f"A student works out the {case.working.what}, and makes one mistake."),
        *(Text(f"Line {k}: {_as_written(line, case.entries)}") for k, line in lines),
        Text("In which line does the student make the mistake?"),
    ]
    method = literal(case.working.lines[case.line].method)
    lesson = [
        Text(
            "Check the lines in order, using the student's own numbers. After a mistake, the "
            "later numbers may be wrong too, even though their method is right."
        ),
        *(
            Text(f"For line {k}: {literal(line.method)} {_as_it_follows(line, case.entries)}")
            for k, line in lines[: case.line]
        ),
        Text(f"For line {case.line + 1}: {method} The student got something else."),
    ]
    return choosing(question, [_option(case, k) for k in range(len(lines))], lesson)


@choice_exercise(
    "Which line is wrong? Rows of numbers",
    lesson="distances",
    builds_on=["euclidean", "cosine_similarity", "mahalanobis_given"],
    draw=partial(slipped, slipped_workings.OF_DISTANCES),
    hint=_HINT,
)
def wrong_line_numeric(case: Slipped) -> Task:
    return _which_line(case)


@choice_exercise(
    "Which line is wrong? Binary attributes",
    lesson="binary",
    builds_on=["simple_matching", "jaccard"],
    draw=partial(slipped, slipped_workings.OF_COEFFICIENTS),
    hint=_HINT,
)
def wrong_line_binary(case: Slipped) -> Task:
    return _which_line(case)


@choice_exercise(
    "Which line is wrong? Clusterings",
    lesson="clustering",
    builds_on=["pair_f_score", "adjusted_rand"],
    draw=partial(slipped, slipped_workings.OF_CLUSTERINGS),
    hint=_HINT,
)
def wrong_line_clustering(case: Slipped) -> Task:
    return _which_line(case)
