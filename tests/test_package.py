"""The package loads its names on first use, which must show in nothing but the time taken."""

import subprocess
import sys
from pathlib import Path

FIRST_USES = """
import sys
from concurrent.futures import ThreadPoolExecutor

import pandas  # so that the threads meet in this package, and not in that one
import proximity

sys.setswitchinterval(1e-4)
names = ["errors", "ClusterSimilarity", "contingency", "count_bits", "exercise", "tables"]
with ThreadPoolExecutor(len(names)) as pool:
    print(*pool.map(lambda name: getattr(proximity, name).__name__, names))
print(hasattr(proximity, "euclidian"), "sklearn" in sys.modules)
"""


def test_threads_may_ask_at_once_for_names_and_modules():
    command, root = [sys.executable, "-c", FIRST_USES], Path(__file__).parents[1]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True)
    assert done.stdout.splitlines() == [
        "proximity.errors ClusterSimilarity contingency count_bits exercise proximity.tables",
        "False False",
    ], done.stderr
