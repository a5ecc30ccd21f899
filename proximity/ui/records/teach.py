"""What the Teach page remembers during a visit."""

from dataclasses import dataclass, field

from proximity.export.drafts import QuizDraft


@dataclass
class TeachRecord:
    draft: QuizDraft = field(default_factory=QuizDraft)
    complaint: str = ""  # about the link that opened the page
    previewed_type: str = ""
    previewed_variant: int = 1
    presented_lesson: str = "attributes"
    embedded_lesson: str = "distances"
