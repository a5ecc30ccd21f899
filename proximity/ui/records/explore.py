"""What the Explore page remembers during a visit."""

from dataclasses import dataclass, field
from typing import Any

import pandas as pd


@dataclass
class ReadingChoices:
    """The reader's guesses that the visitor has overruled. None leaves one to the reader."""

    header: bool | None = None
    row_names: bool | None = None
    decimal: str | None = None


@dataclass
class ExploreRecord:
    origin: str = ""  # a sample's name, "Upload" or "Paste"
    upload: Any = None
    readings: dict[str, ReadingChoices] = field(default_factory=dict)
    first_types: dict[str, pd.DataFrame] = field(default_factory=dict)
    edited_types: dict[str, pd.DataFrame] = field(default_factory=dict)
