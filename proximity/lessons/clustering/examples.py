"""The lesson's examples. Links name them, so their data never changes."""

from string import ascii_lowercase

from proximity.lessons.lesson import Example
from proximity.lessons.state import Attribute, State


def _clusterings(first: str, second: str, measure: str) -> State:
    return State([Attribute("Reference"), Attribute("Found")], _labelled(first, second), measure)


def _labelled(first: str, second: str) -> list[list[str]]:
    return [
        [ascii_lowercase[k], *labels] for k, labels in enumerate(zip(first, second, strict=True))
    ]


_FIVE = "11112222333344445555"
EXAMPLES = {
    "start": Example(_clusterings("111222", "112223", "rand"), "The module's example"),
    "rename": Example(_clusterings("111222", "111222", "rand")),
    "shuffle": Example(_clusterings(_FIVE, _FIVE, "adjusted_rand")),
    "split": Example(_clusterings("111222", "112223", "purity")),
    "merge": Example(_clusterings("111222", "112223", "pair_recall")),
}
