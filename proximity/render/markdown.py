"""Steps as Markdown with dollar-sign maths, for the screen, Jupyter and slides."""

import re
from collections.abc import Iterable

from proximity.render.maths import aligned_latex, cell_spans
from proximity.working.steps import Cell, Maths, Step, Table, Text

_MARKUP = re.compile(r"[\\`*_\[\]<>|$#~&!{}]|^[-+=]|(?<=\d)[.)](?=\s|$)")
# Backslashes do not stop bare links or :emoji: codes; an invisible word joiner does.
_AUTOMATIC = re.compile(r"[:@](?=\S)|www(?=\.)|-(?=[->])", re.IGNORECASE)


def escaped(text: str) -> str:
    """Plain text that Markdown will leave alone."""
    return _MARKUP.sub(r"\\\g<0>", _AUTOMATIC.sub("\\g<0>\u2060", text))


def _inline(cell: Cell) -> str:
    return "".join(f"${part}$" if maths else escaped(part) for maths, part in cell_spans(cell))


def _block(step: Step) -> str:
    match step:
        case Text(prose):
            return _inline(prose)
        case Maths():
            return f"$$\n{aligned_latex(step)}\n$$"
        case Table(header):
            lines = ["| " + " | ".join(map(_inline, row)) + " |" for row in (header, *step.body)]
            return "\n".join([lines[0], "|:--" + "|--:" * (len(header) - 1) + "|", *lines[1:]])


def to_markdown(steps: Iterable[Step]) -> str:
    """A whole walkthrough."""
    return "\n\n".join(map(_block, steps))
