"""What the reference remembers during a visit."""

from dataclasses import dataclass


@dataclass
class ReferenceRecord:
    search: str = ""
    measure: str = ""  # the name of one that is shown by itself
