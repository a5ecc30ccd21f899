"""The library against the fastest peer for each case, side by side. Needs genieclust and R.

An argument keeps only the cases whose names contain it.
"""

import subprocess
import sys
import time
import warnings
from functools import partial
from statistics import geometric_mean

import genieclust.compare_partitions as genie
import numpy as np
import pandas as pd
from scipy import stats
from scipy.spatial import distance
from sklearn import metrics

import proximity as px

RANDOM = np.random.default_rng(0)
# Our name, SciPy's name, and whether scikit-learn has an implementation of its own.
MATRICES = [
    ("euclidean", "euclidean", True),
    ("manhattan", "cityblock", True),
    ("supremum", "chebyshev", False),
    ("minkowski", "minkowski", False),
    ("standardized_euclidean", "seuclidean", False),
    ("mahalanobis", "mahalanobis", False),
    ("canberra", "canberra", False),
    ("bray_curtis", "braycurtis", False),
    ("hamming", "hamming", False),
    ("cosine_similarity", "cosine", True),
    ("pearson", "correlation", False),
    ("jaccard", "jaccard", False),
    ("simple_matching", "hamming", False),
]
LABELS = {
    "adjusted_rand": (metrics.adjusted_rand_score, genie.adjusted_rand_score),
    "normalized_mutual_information": (
        metrics.normalized_mutual_info_score,
        genie.normalized_mi_score,
    ),
    "adjusted_mutual_information": (metrics.adjusted_mutual_info_score, genie.adjusted_mi_score),
}


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best(work):
    """The best of as many runs as fit in about a second."""
    time.sleep(0.15)  # the last call's BLAS threads spin for a while, and would take a core
    first = timed(work)
    if first > 2.5:
        return first
    loops = max(1, int(0.02 / max(timed(work), 1e-7)))
    runs = [
        timed(lambda: [None for _ in range(loops) if work() is None])
        for _ in range(5 if first < 0.3 else 2)
    ]
    return min(runs) / loops


def matrix_case(name, metric, in_scikit_learn, X, Y=None):
    if px.MEASURES[name].family == "binary":
        X, Y = X < 0.3, None if Y is None else Y < 0.3
    ours, theirs = ({"order": 3}, {"p": 3}) if name == "minkowski" else ({}, {})
    if Y is None:
        peers = {"SciPy": lambda: distance.squareform(distance.pdist(X, metric, **theirs))}
        if X.shape[1] < 10 and name not in (
            "minkowski",
            "mahalanobis",
        ):  # then mirroring costs more
            peers["SciPy cdist"] = partial(distance.cdist, X, X, metric)
    else:
        peers = {"SciPy": partial(distance.cdist, X, Y, metric, **theirs)}
    if metric == "cosine":
        peers["scikit-learn"] = partial(metrics.pairwise.cosine_similarity, X, Y)
    elif in_scikit_learn:
        peers["scikit-learn"] = partial(metrics.pairwise_distances, X, Y, metric)
    return partial(px.MEASURES[name].pairwise, X, Y, **ours), peers


def daisy_seconds(table):
    """R times itself, without its start-up and without making the matrix square."""
    script = (
        "d <- read.csv('stdin', stringsAsFactors = TRUE, na.strings = '');"
        "cat(system.time(cluster::daisy(d, 'gower'))[['elapsed']])"
    )
    done = subprocess.run(
        ["Rscript", "-e", script],
        input=table.to_csv(index=False),
        capture_output=True,
        text=True,
        check=True,
    )
    return float(done.stdout)


def gower_case(rows, width):
    table = pd.DataFrame(RANDOM.random((rows, width))).rename(columns="c{}".format)
    for name in table.columns[::2]:
        table[name] = RANDOM.choice(list("abcd"), rows)
    table = table.mask(RANDOM.random(table.shape) < 0.02)
    return partial(px.gower.pairwise, table), {"daisy": daisy_seconds(table)}


def label_case(name, count, clusters, text):
    x = RANDOM.integers(0, clusters, count)
    y = np.where(RANDOM.random(count) < 0.5, x, RANDOM.integers(0, clusters, count))
    if text:
        x, y = (np.array([f"cluster {k}" for k in range(clusters)])[each] for each in (x, y))
    learn, genies = LABELS[name]
    peers = {"scikit-learn": partial(learn, x, y)}
    if not text:  # genieclust takes integers only
        peers["genieclust"] = partial(genies, x, y)
        if name == "adjusted_mutual_information" and count * clusters > 10**7:
            del peers["scikit-learn"]  # it is slower still
    return partial(px.MEASURES[name], x, y), peers


def pair_case(name, peer, width):
    x, y = RANDOM.random((2, width))
    if name == "jaccard":
        x, y = x < 0.5, y < 0.5
    return partial(px.MEASURES[name], x, y), {"SciPy": partial(peer, x, y)}


def cases():
    """(group, name, a function that builds the case)."""
    pairs = {
        "euclidean": distance.euclidean,
        "manhattan": distance.cityblock,
        "cosine_similarity": distance.cosine,
        "jaccard": distance.jaccard,
        "pearson": distance.correlation,
    }
    for name, peer in pairs.items():
        for width in (5, 1000):
            yield "pair", f"{name}, {width}", partial(pair_case, name, peer, width)
    for measure in MATRICES:
        shapes = [
            ("small", 100, 0, 10),
            ("large", 10_000, 0, 4),
            ("large", 2000, 0, 200),
            ("large", 5000, 2000, 30),
        ]
        for group, rows, others, width in shapes:
            X, Y = RANDOM.random((rows, width)), RANDOM.random((others, width)) if others else None
            yield (
                group,
                f"{measure[0]}, {rows}×{others or rows}×{width}",
                partial(matrix_case, *measure, X, Y),
            )
    X = RANDOM.random((2000, 200))
    yield (
        "large",
        "spearman, 2000×2000×200",
        lambda: (partial(px.spearman.pairwise, X), {"SciPy": partial(stats.spearmanr, X, axis=1)}),
    )
    for rows, width in [(10_000, 6), (2000, 60)]:
        yield "large", f"gower, {rows}×{rows}×{width}", partial(gower_case, rows, width)
    sizes = [
        (10, 3, False),
        (1000, 10, False),
        (1000, 10, True),
        (10**7, 10, False),
        (10**6, 1000, False),
        (10**7, 10, True),
        (10**6, 1000, True),
    ]
    for name in LABELS:
        for count, clusters, text in sizes:
            if name == "adjusted_mutual_information" and count > 1000:
                count //= 10  # its peers take minutes
            title = f"{name}, {count:,} {'text' if text else 'integer'} labels, {clusters} clusters"
            yield (
                "large" if count > 1000 else "small",
                title,
                partial(label_case, name, count, clusters, text),
            )


def main(wanted=""):
    warnings.simplefilter("ignore")
    ratios = {}
    for group, name, build in cases():
        if wanted in name:
            ours, peers = build()
            seconds = {peer: best(work) if callable(work) else work for peer, work in peers.items()}
            fastest, own = min(seconds, key=seconds.get), best(ours)
            ratios.setdefault(group, []).append(ratio := seconds[fastest] / own)
            print(f"{group:5} {name:70} {1000 * own:9.3f} ms {ratio:6.2f}× {fastest}", flush=True)
    for group, values in ratios.items():
        print(f"{group}: geometric mean {geometric_mean(values):.2f}×, lowest {min(values):.2f}×")


if __name__ == "__main__":
    main(*sys.argv[1:])
