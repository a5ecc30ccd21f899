"""Steps as Markdown with dollar-sign maths, for the screen, Jupyter and slides."""

import re
from collections.abc import Callable, Iterable

from proximity.render.maths import aligned_latex, cell_spans
from proximity.working.steps import Cell, Maths, Step, Table, Text

_MARKUP = re.compile(r"[\\`*_\[\]<>|$#~&!{}]|^[-+=]|(?<=\d)[.)](?=\s|$)")
# Backslashes do not stop bare links or :emoji: codes; an invisible word joiner does.
_AUTOMATIC = re.compile(r"[:@](?=\S)|www(?=\.)|-(?=[->])", re.IGNORECASE)


def escaped(text: str) -> str:
    """Plain text that Markdown will leave alone."""
    return _MARKUP.sub(r"\\\g<0>", _AUTOMATIC.sub("\\g<0>\u2060", text))


def _inline(cell: Cell, styled: Callable[[str], str]) -> str:
    parts = cell_spans(cell)
    return "".join(f"${styled(part)}$" if maths else escaped(part) for maths, part in parts)


def _block(step: Step, styled: Callable[[str], str]) -> str:
    match step:
        case Text(prose):
            return _inline(prose, styled)
        case Maths():
            return f"$$\n{styled(aligned_latex(step))}\n$$"
        case Table(header):
            rows = ([_inline(cell, styled) for cell in row] for row in (header, *step.body))
            lines = ["| " + " | ".join(row) + " |" for row in rows]
            return "\n".join([lines[0], "|:--" + "|--:" * (len(header) - 1) + "|", *lines[1:]])


def to_markdown(steps: Iterable[Step], styled: Callable[[str], str] = str) -> str:
    """A whole walkthrough. `styled` may rewrite each piece of LaTeX."""
    return "\n\n".join(_block(step, styled) for step in steps)
