"""What `browser/sheet.js` is given: a problem's boxes or options, with their marks and help."""

from collections.abc import Sequence
from html import escape
from typing import Any

from proximity.practice.following import reason_for
from proximity.practice.judging import Verdict
from proximity.practice.parts import Mirror, Part, Stage
from proximity.practice.problem import Exercise
from proximity.practice.standing import Standing
from proximity.render.html import inline_html, to_html
from proximity.ui.sources import katex_script

SHEET_SCRIPTS = ("elements.js", "prose.js", "sheet.js")
_ANSWER_LABEL = "Your answer"


def for_katex(latex: str, display: bool) -> str:
    """Maths as `browser/prose.js` takes it."""
    return f'<span data-latex="{escape(latex)}"{" data-display" if display else ""}></span>'


def _mark(verdict: Verdict) -> str:
    if verdict.correct:
        return "right"
    if verdict.is_slip:
        return "wrong"
    return "follows" if verdict.kind == "follows" else "unsettled"


def _cell(cell: Part | Mirror | str, label: str) -> dict[str, str]:
    if isinstance(cell, Part):
        return {"part": cell.name, "label": label or cell.prompt}
    return {"mirror": cell.part.name} if isinstance(cell, Mirror) else {"text": cell}


def _note(standing: Standing, stage: Stage) -> dict[str, str] | None:
    """What is amiss with a stage's first box that needs mending, unless that is said just below."""
    review = standing.review
    if review is None:
        return None
    for part in stage.parts:
        verdict = review.verdicts.get(part.name)
        if verdict is None or _mark(verdict) in ("right", "follows"):
            continue
        if stage is standing.problem.stages[-1] and reason_for(verdict) in review.sentence:
            return None
        opening = f"{part.prompt}. " if len(stage.parts) > 1 else ""
        return {"part": part.name, "text": opening + verdict.feedback}
    return None


def bare_stage(problem: Exercise, stage: Stage) -> dict[str, Any]:
    """A stage's heading and its empty boxes, which give nothing away."""
    is_the_answer = stage.is_answer and not problem.entries and not stage.rows
    label = _ANSWER_LABEL if is_the_answer else ""
    return {
        "name": stage.name,
        "title": stage.title,
        "heading": inline_html(label or stage.heading, for_katex),
        "rows": stage.rows,
        "columns": stage.columns,
        "cells": [[_cell(cell, label) for cell in row] for row in stage.grid],
        "notes": [],
    }


def sheet_of(problem: Exercise, stages: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """These stages to fill in, or else the problem's options to choose from."""
    return {
        "stages": [] if problem.choices else stages,
        "options": [inline_html(option.text, for_katex) for option in problem.task.options],
        "last": problem.parts[-1].name,
        "katex": katex_script(),
    }


def _stage(standing: Standing, stage: Stage) -> dict[str, Any]:
    problem, note = standing.problem, _note(standing, stage)
    can_help = any(each is stage for each in standing.stages_with_help)
    is_helped = can_help and stage.name in standing.helped
    return bare_stage(problem, stage) | {
        "notes": [note] if note else [],
        "offersHelp": can_help and not is_helped,
        "help": to_html(problem.help_with(stage.name), for_katex) if is_helped else None,
    }


def boxes_of(standing: Standing, *, in_parts: bool) -> dict[str, Any]:
    """A sheet in Practice, as the last check left it."""
    problem = standing.problem
    verdicts = standing.review.verdicts if standing.review else {}
    shown = [stage for stage in problem.stages if in_parts or stage.is_answer]
    return sheet_of(problem, [_stage(standing, stage) for stage in shown]) | {
        "checked": standing.texts,
        "marks": {name: _mark(verdict) for name, verdict in verdicts.items()},
    }
