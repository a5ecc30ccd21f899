"""Steps as Markdown with dollar-sign maths, for the screen, Jupyter and slides."""

import re
from collections.abc import Iterable

from proximity.working.steps import Maths, Step, Table, Text, spans

_MARKUP = re.compile(r"[\\`*_\[\]<>|$#~&!{}]|^[-+=]|(?<=\d)[.)](?=\s|$)")
# Backslashes do not stop bare links or :emoji: codes; an invisible word joiner does.
_AUTOMATIC = re.compile(r"[:@](?=\S)|www(?=\.)|-(?=[->])", re.IGNORECASE)


def escaped(text: str) -> str:
    """Plain text that Markdown will leave alone."""
    return _MARKUP.sub(r"\\\g<0>", _AUTOMATIC.sub("\\g<0>\u2060", text))


def inline(prose: str) -> str:
    """One piece of prose."""
    return "".join(f"${part}$" if maths else escaped(part) for maths, part in spans(prose))


def _block(step: Step) -> str:
    match step:
        case Text(prose):
            return inline(prose)
        case Maths():
            return f"$$\n{step.latex}\n$$"
        case Table(header, rows):
            lines = ["| " + " | ".join(map(inline, row)) + " |" for row in (header, *rows)]
            return "\n".join([lines[0], "|:--" + "|--:" * (len(header) - 1) + "|", *lines[1:]])


def to_markdown(steps: Iterable[Step]) -> str:
    """A whole walkthrough."""
    return "\n\n".join(map(_block, steps))
