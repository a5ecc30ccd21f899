"""The lesson's examples and experiments. Links name them, so their data never changes."""

from string import ascii_lowercase

from proximity.lessons.lesson import Example, Experiment
from proximity.lessons.state import Attribute, State


def _clusterings(first: str, second: str, measure: str) -> State:
    return State([Attribute("Reference"), Attribute("Found")], _labelled(first, second), measure)


def _labelled(first: str, second: str) -> list[list[str]]:
    return [
        [ascii_lowercase[k], *labels] for k, labels in enumerate(zip(first, second, strict=True))
    ]


_FIVE = "11112222333344445555"
EXAMPLES = {
    "start": Example("The module's example", _clusterings("111222", "112223", "rand")),
    "rename": Example(
        "Rename the clusters",
        _clusterings("111222", "111222", "rand"),
        Experiment(
            "These two are equal. Swap the labels 1 and 2 in the second. What is Rand now?",
            ("0", "0.5", "1"),
            2,
            "Every label differs, but every pair is still together or apart as before. Rand is "
            "simple matching on pairs, so names never enter into it.",
            {"rows": _labelled("111222", "222111")},
        ),
    ),
    "shuffle": Example(
        "Shuffle",
        _clusterings(_FIVE, _FIVE, "adjusted_rand"),
        Experiment(
            "Deal these 20 objects at random into five clusters of four. Where does Rand land?",
            ("Near 0", "Near 0.5", "Above 0.7"),
            2,
            "With many clusters most pairs are apart in both, and Rand counts each as agreement: "
            "it averages 0.73 by luck. Adjusted Rand takes that away, and averages 0.",
            {"rows": _labelled(_FIVE, "31352414254351221534"), "shuffling": True},
            invites=("measure",),
        ),
    ),
    "split": Example(
        "Split everything",
        _clusterings("111222", "112223", "purity"),
        Experiment(
            "Give every object a cluster of its own. What happens to purity?",
            ("It falls to 0", "It rises to 1"),
            1,
            "A cluster of one is always pure, so a useless clustering gets full marks. Choose pair "
            "recall to see what was lost.",
            {"rows": _labelled("111222", "123456")},
            invites=("measure",),
        ),
    ),
    "merge": Example(
        "Merge everything",
        _clusterings("111222", "112223", "pair_recall"),
        Experiment(
            "Put every object in one cluster. What happens to pair recall?",
            ("It falls to 0", "It rises to 1"),
            1,
            "Every pair is together, so none is missed. But pair precision falls to 6/15, which is "
            "why the F-score combines the two.",
            {"rows": _labelled("111222", "111111")},
            invites=("measure",),
        ),
    ),
}
