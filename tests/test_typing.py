"""What an editor and a type checker see of the package."""

import re
import subprocess
import sys

from servers import ROOT

import proximity

RIGHT = """\
import proximity
x = y = [1, 0]
value: float = proximity.minkowski(x, y, order=3, weights=x, undefined=0)
value = proximity.gower.fit([x, y], asymmetric=["a"])(x, y)
value = proximity.adjusted_rand.explain(x, y, names="ab", max_index="min", noise_as="omit").value
proximity.mahalanobis.pairwise([x], [y], cov=[x, y])
proximity.rand.distance.nearest([x, y], k=1, noise_as="omit").indices.tolist()
proximity.minkowski.fit([x], n_jobs=1).condensed([x, y], n_jobs=1).tolist()
measure: proximity.Measure = proximity.jaccard
value = proximity.rand.distance.from_table(proximity.contingency(x, y), noise_as="omit")
proximity.sklearn.DistanceTransformer(proximity.hamann, universe=9)
"""
WRONG = """\
proximity.eucledian
proximity.minkowski(x, y, ordr=3)
proximity.minkowski(x, y, order="three")
proximity.jaccard.pairwise([x], order=3)
proximity.rand.explain(x, y, base=2)
proximity.ordinal_similarity.fit(x, span=2)
proximity.jaccard.distance(x, y, order=3)
text: str = proximity.gower(x, y)
"""


def test_a_type_checker_accepts_right_calls_and_finds_each_wrong_one(tmp_path):
    """If it refuses a new measure, add its line to proximity/__init__.py."""
    right = RIGHT + "".join(f"proximity.{name}\n" for name in proximity.__all__)
    (tmp_path / "calls.py").write_text(right + WRONG)
    command = [sys.executable, "-m", "mypy", "--strict", tmp_path / "calls.py"]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    first = right.count("\n") + 1
    faulty = [int(line) for line in re.findall(r"calls\.py:(\d+): error", report)]
    assert faulty == list(range(first, first + WRONG.count("\n"))), report


def test_the_package_says_that_it_is_typed():
    assert (ROOT / "proximity" / "py.typed").exists()
