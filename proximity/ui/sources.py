"""The scripts and style sheets in `browser/`."""

import zlib
from functools import cache
from pathlib import Path

import streamlit
from streamlit.components.v2.types import ComponentRenderer

_FOLDER = Path(__file__).parent / "browser"


@cache
def browser_source(*names: str) -> str:
    """Some files, joined. With no build step, this is how one script uses another."""
    return "\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in names)


@cache
def browser_edition() -> int:
    """A number that changes when any script does. A tab that has other scripts then reloads."""
    return zlib.crc32(b"".join(path.read_bytes() for path in sorted(_FOLDER.glob("*.js"))))


@cache
def declared_component(
    name: str, scripts: tuple[str, ...], sheets: tuple[str, ...] = (), html: str | None = None
) -> ComponentRenderer:
    """A component that is made of these files. It is declared once, and not on every run."""
    return streamlit.components.v2.component(
        name, html=html, css=browser_source(*sheets) or None, js=browser_source(*scripts)
    )


@cache
def katex_script() -> str:
    """The address of the KaTeX that sets Streamlit's Markdown, for a component to use too."""
    served = Path(streamlit.__file__).parent / "static"
    (script,) = served.glob("static/js/rehype-katex.*.js")
    return script.relative_to(served).as_posix()
