"""A quiz as an instructor has typed it so far, and the address that keeps it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlencode

from proximity.errors import InputError, quoted
from proximity.export.formats import FORMATS
from proximity.export.quiz import DEFAULT_TITLE, LONGEST_TITLE, Question, make_quiz
from proximity.measures.tiles import Watcher, unwatched
from proximity.practice.catalogue import EXERCISES, MOST_VARIANTS

_ADDRESS_VERSION = "1"
_LARGEST_SEED = 10**18
_VARIANTS_RULE = f"The number of variants must be a whole number from 1 to {MOST_VARIANTS}"
_SEED_RULE = "The seed must be a whole number of up to 18 digits, such as 1234"
_BYTES_A_QUESTION = 50_000  # in memory, while its file is written and sent
_DRAWING_SHARE = 0.3  # of the time that making a file takes
LONGEST_BOX = 2 * LONGEST_TITLE  # characters, so that a draft fits in an address


def _whole_fault(text: str, lowest: int, highest: int, rule: str) -> str:
    digits = text.strip()
    if digits.isdecimal() and len(digits) < 20 and lowest <= int(digits) <= highest:
        return ""
    return f"{rule}, not {quoted(text)}." if digits else f"{rule}."


def _fresh_seed() -> str:
    """Anyone who knows a quiz's seed can read its answers in the preview."""
    return str(100_000 + secrets.randbelow(900_000))


@dataclass
class QuizDraft:
    """The boxes hold any text. No quiz is made until `faults` is empty."""

    types: list[str] = field(default_factory=lambda: ["euclidean", "jaccard"])
    variants: str = "30"
    seed: str = field(default_factory=_fresh_seed)
    title: str = DEFAULT_TITLE

    @property
    def faults(self) -> dict[str, str]:
        """What is wrong, by field."""
        too_long = f"The title has {len(self.title)} characters, and may have {LONGEST_TITLE}."
        found = {
            "types": "" if self.types else "Choose at least one type of exercise.",
            "variants": _whole_fault(self.variants, 1, MOST_VARIANTS, _VARIANTS_RULE),
            "seed": _whole_fault(self.seed, 0, _LARGEST_SEED, _SEED_RULE),
            "title": too_long if len(self.title) > LONGEST_TITLE else "",
        }
        return {name: fault for name, fault in found.items() if fault}

    @property
    def bytes_needed(self) -> int:
        """The most memory that writing its file takes."""
        return _BYTES_A_QUESTION * len(self.types) * int(self.variants)

    def question(self, name: str, variant: int) -> Question:
        """One of its questions. Variants count from 1."""
        (questions,) = make_quiz([name], variant, int(self.seed)).groups.values()
        return questions[-1]

    def file(self, format_name: str, watcher: Watcher = unwatched) -> tuple[str, bytes]:
        """The name and the content of its file in one of `FORMATS`."""

        def drawn(share: float) -> None:
            watcher(_DRAWING_SHARE * share)

        def written(share: float) -> None:
            watcher(_DRAWING_SHARE + (1 - _DRAWING_SHARE) * share)

        quiz = make_quiz(self.types, int(self.variants), int(self.seed), self.title, drawn)
        kind = FORMATS[format_name]
        return f"proximity-{format_name}-{quiz.seed}{kind.suffix}", kind.write(quiz, written)


def draft_to_query(draft: QuizDraft) -> str:
    """All of the draft, so that a reload keeps its seed and the defaults may change."""
    return urlencode(
        {
            "v": _ADDRESS_VERSION,
            "types": " ".join(draft.types),
            "variants": draft.variants,
            "seed": draft.seed,
            "title": draft.title,
        }
    )


def draft_from_query(query: Mapping[str, str]) -> QuizDraft:
    """The draft that `draft_to_query` wrote."""
    if query.get("v") != _ADDRESS_VERSION:
        raise InputError("This link is from a newer version of the app, so it was not opened.")
    types = list(dict.fromkeys(query.get("types", "").split()))
    for name in types:
        if name not in EXERCISES:
            raise InputError(f"This link names an exercise that is not here: {quoted(name)}.")
    return QuizDraft(
        types, query.get("variants", ""), query.get("seed", ""), query.get("title", "")
    )
