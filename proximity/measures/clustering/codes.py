"""One clustering's labels as whole numbers, and what is done with a noise label."""

import math
import re
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from proximity.errors import InputError, quoted
from proximity.measures.inputs import (
    UNORDERED,
    Integers,
    attribute_labels,
    is_missing,
    is_sparse,
    label_at,
)

NOISE_RULES = ("cluster", "singletons", "omit")


class Coded(NamedTuple):
    """Labels as whole numbers: `codes[i]` is a position in `labels`. Some may go unused."""

    codes: Integers
    labels: Sequence[Any]


def coded(values: Any, what: str) -> Coded:
    """Number the labels of one clustering. Labels compare by equality."""
    has_an_order = hasattr(values, "__iter__") and not isinstance(values, UNORDERED)
    if not has_an_order or isinstance(values, str) or is_sparse(values):
        raise InputError(f"Give {what} as a list with one label for each object.")
    if getattr(values, "ndim", 1) != 1:
        raise InputError(f"Give {what} as one column of labels, not a table.")
    dtype = getattr(values, "dtype", np.dtype(object))
    if np.ma.isMaskedArray(values) or (isinstance(dtype, np.dtype) and dtype.kind in "OUST"):
        cells = values.tolist() if hasattr(values, "tolist") else list(values)
        result = _coded_objects(cells, what)
    elif isinstance(dtype, np.dtype) and dtype.kind in "iub" and len(values):
        return _coded_integers(np.asarray(values))
    else:
        codes, labels = pd.factorize(values, use_na_sentinel=False)
        result = Coded(codes, list(labels))
    if not len(result.codes):
        raise InputError(f"There are no labels in {what}.")
    for code, label in enumerate(result.labels):
        if not isinstance(label, str | int) and is_missing(label):
            place = label_at(attribute_labels(values), int(np.argmax(result.codes == code)))
            raise InputError(f"In {what}, the label of object {place} is missing.")
    return result


def _coded_objects(cells: list[Any], what: str) -> Coded:
    try:
        known = {label: code for code, label in enumerate(dict.fromkeys(cells))}
    except TypeError:
        raise InputError(
            f"Give {what} as one label for each object. For lists of sets, use ClusterSimilarity."
        ) from None
    return Coded(np.fromiter(map(known.__getitem__, cells), np.intp, len(cells)), list(known))


def _coded_integers(values: Any) -> Coded:
    lowest, highest = int(values.min()), int(values.max())
    if highest - lowest > 2 * len(values) + 16 or highest >= 2**63 or values.dtype == bool:
        codes, labels = pd.factorize(values)
        return Coded(codes, labels.tolist())
    start = 0 if 0 <= lowest <= 1 else lowest  # saves a pass over the usual labels
    codes = values.astype(np.intp, copy=False)
    return Coded(codes - start if start else codes, range(start, highest + 1))


def _as_number(label: Any) -> float:
    """The number that a label is or spells, and NaN if there is none."""
    try:
        return float(label.replace("−", "-") if isinstance(label, str) else label)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _natural_key(label: Any) -> tuple[float, list[Any]]:
    value = _as_number(label)
    parts = re.split("([0-9]{1,18})", str(label).casefold())
    runs = [int(part) if k % 2 else part for k, part in enumerate(parts)]
    return math.inf if math.isnan(value) else value, runs


def natural_order(labels: Sequence[Any]) -> list[int]:
    """The positions of labels as a person sorts them: numbers by size, and then words.

    >>> natural_order(["b10", "10", "B9", "-1", "2"])
    [3, 4, 1, 2, 0]
    """
    return sorted(range(len(labels)), key=lambda k: _natural_key(labels[k]))


def is_noise(label: Any, noise: Any) -> bool:
    """Whether a label is the noise label. A number is the same however it is spelled.

    >>> is_noise("-1.0", -1), is_noise(-1, "-1"), is_noise("none", -1)
    (True, True, False)
    """
    return bool(label == noise) or _as_number(label) == _as_number(noise)


def _noise_marks(side: Coded, noise: Any) -> Any:
    """For each object, whether it is noise."""
    if isinstance(side.labels, range):  # too many to look at one by one
        return side.codes == _as_number(noise) - side.labels.start
    return np.array([is_noise(label, noise) for label in side.labels])[side.codes]


def _with_singletons(side: Coded, marks: Any, noise: Any) -> Coded:
    fresh = len(side.labels) - 1 + marks.cumsum()
    labels = [*side.labels, *(noise for _ in range(marks.sum()))]
    return Coded(np.where(marks, fresh, side.codes), labels)


def without_noise(sides: list[Coded], noise: Any, rule: str) -> list[Coded]:
    """Keep the noise as one cluster, make it singletons, or leave it out."""
    if not isinstance(rule, str) or rule not in NOISE_RULES:
        raise InputError(f"noise_as must be one of {', '.join(NOISE_RULES)}, not {quoted(rule)}.")
    if rule == "cluster":
        return sides
    if not isinstance(noise, Hashable) or noise is pd.NA:
        raise InputError(f"Give noise= as one label, such as -1, not {quoted(noise)}.")
    marks = [_noise_marks(side, noise) for side in sides]
    if rule == "singletons":
        return [_with_singletons(*each, noise) for each in zip(sides, marks, strict=True)]
    kept = ~(marks[0] | marks[1])
    if not kept.any():
        raise InputError(f"Every object is labelled {quoted(noise)}, so none is left.")
    return [Coded(codes[kept], labels) for codes, labels in sides]
