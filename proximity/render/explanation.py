"""Steps together with the value that they reach."""

from dataclasses import dataclass

from proximity.render.markdown import to_markdown
from proximity.render.plain import to_text
from proximity.working.steps import Step


@dataclass(frozen=True, repr=False)
class Explanation:
    """A worked calculation. It prints as text, and shows as Markdown in Jupyter."""

    steps: tuple[Step, ...]
    value: float

    def __repr__(self) -> str:
        return to_text(self.steps)

    def _repr_markdown_(self) -> str:
        return to_markdown(self.steps)
