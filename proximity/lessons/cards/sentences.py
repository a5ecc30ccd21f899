"""Texts as a grid of word counts."""

import re
from collections import Counter
from collections.abc import Sequence

from proximity.errors import InputError, quoted
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import LONGEST_CELL, LONGEST_FIELD, Attribute, State

_APOSTROPHES = str.maketrans("’", "'")


def words_in(text: str) -> list[str]:
    """In lower case, with no punctuation around them.

    >>> words_in("Don’t run, Dog... RUN!")
    ["don't", 'run', 'dog', 'run']
    """
    pieces = re.split(r"[\s,;:.!?…/—–]+", text.lower().translate(_APOSTROPHES))
    words = (piece.strip("'\"“”‘«»()[]{}-_*¿¡") for piece in pieces)
    return [word for word in words if any(map(str.isalnum, word))]


def _counted_words(text: str, name: str) -> Counter[str]:
    if len(text) > LONGEST_FIELD:
        raise InputError(f"{name} has {len(text):,} characters. Keep it to {LONGEST_FIELD:,}.")
    counts = Counter(words_in(text))
    if not counts:
        raise InputError(f"{name} has no words. Type some.")
    for word in counts:
        if len(word) > LONGEST_CELL:
            raise InputError(f"In {name}, {quoted(word)} has more than {LONGEST_CELL} letters.")
    return counts


def count_words(lab: Lesson, state: State, texts: Sequence[str]) -> None:
    """Make the grid a row for each text and a column for each word, in the order of first use."""
    names = [f"Text {k}" for k in range(1, len(texts) + 1)]
    counts = list(map(_counted_words, texts, names))
    words = list(dict.fromkeys(word for each in counts for word in each))
    if len(words) > lab.most_columns:
        raise InputError(
            f"These texts have {len(words)} different words, and the table holds up to "
            f"{lab.most_columns}. Use shorter texts."
        )
    lab.check_size(len(texts), len(words))
    if words != state.attribute_names:
        state.across, state.up = 0, 1
    state.attributes = [Attribute(word) for word in words]
    state.rows = [
        [name, *(str(each[word]) for word in words)]
        for name, each in zip(names, counts, strict=True)
    ]
    lab.settle(state)
