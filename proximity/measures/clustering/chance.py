"""What two clusterings share by chance: the hypergeometric model, which keeps cluster sizes."""

import numpy as np

from proximity.measures.inputs import Integers


def expected_information(x_sizes: Integers, y_sizes: Integers) -> float:
    """The expected mutual information in nats (Vinh, Epps and Bailey 2010).

    Clusters of equal size are handled once, and each cell's hypergeometric distribution is
    followed only as far as it has any weight.
    """
    n = float(x_sizes.sum())
    sizes, repeats = np.unique(y_sizes, return_counts=True)
    b = sizes[:, None].astype(float)
    expected = 0.0
    for a, times in zip(*np.unique(x_sizes.astype(float), return_counts=True), strict=True):
        mean = a * b / n
        reach = 9 * np.sqrt(mean * (1 - a / n) * (1 - b / n)) + 12
        lowest = np.maximum(np.maximum(a + b - n, 0), np.floor(mean - reach))
        highest = np.minimum(np.minimum(a, b), np.ceil(mean + reach))
        count = lowest + np.arange((highest - lowest).max() + 1)
        # Each probability from the one before it: no factorials, so nothing large cancels.
        ratio = (a - count) * (b - count) / ((count + 1) * (n - a - b + count + 1))
        weight = np.ones_like(count)
        np.cumprod(np.maximum(ratio[:, :-1], 0), axis=1, out=weight[:, 1:])
        information = count * np.log(np.maximum(count, 1) / mean)
        expected += times * ((weight * information).sum(1) / weight.sum(1)) @ repeats
    return float(expected / n)
