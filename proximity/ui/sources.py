"""The scripts and style sheets in `browser/`."""

from functools import cache
from pathlib import Path


@cache
def browser_source(*names: str) -> str:
    """Some files, joined. With no build step, this is how one script uses another."""
    folder = Path(__file__).parent / "browser"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)
