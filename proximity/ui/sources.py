"""The scripts and style sheets in `browser/`."""

from functools import cache
from pathlib import Path

import streamlit


@cache
def browser_source(*names: str) -> str:
    """Some files, joined. With no build step, this is how one script uses another."""
    folder = Path(__file__).parent / "browser"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


@cache
def katex_script() -> str:
    """The address of the KaTeX that sets Streamlit's Markdown, for a component to use too."""
    served = Path(streamlit.__file__).parent / "static"
    (script,) = served.glob("static/js/rehype-katex.*.js")
    return script.relative_to(served).as_posix()
