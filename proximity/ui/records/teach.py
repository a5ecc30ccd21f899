"""What the Teach page remembers during a visit."""

from dataclasses import dataclass, field


@dataclass
class TeachRecord:
    types: list[str] = field(default_factory=lambda: ["euclidean", "jaccard"])
