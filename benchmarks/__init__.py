"""Run each from the project's root, as `python -m benchmarks.NAME`. See docs/performance.md."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))  # they start servers as the tests do
