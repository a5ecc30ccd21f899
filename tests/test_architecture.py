"""Imports run one way, and the library stands without the app."""

import ast
import subprocess
import sys

import pytest
from servers import ROOT

LAYERS = [
    {"errors"},
    {"working"},
    {"measures"},
    {"practice", "tables"},
    {"export"},
    {"lessons"},
    {"ui", "cli"},
]
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names}
SOURCES = [
    path
    for path in (ROOT / "proximity").rglob("*.py")
    if path.parent.name in RANK or path.stem in RANK
]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.split(".")


@pytest.mark.parametrize("layer", sorted(RANK))
def test_imports_run_one_way(layer):
    paths = [
        path for path in SOURCES if path.relative_to(ROOT).parts[1].removesuffix(".py") == layer
    ]
    assert paths
    for first, *rest in (name for path in paths for name in imports(path)):
        if first == "proximity" and rest:
            assert rest[0] == layer or RANK[rest[0]] < RANK[layer]
        elif first in ("proximity", "streamlit", "plotly"):
            assert layer in ("ui", "cli")


def test_the_library_loads_no_heavy_package():
    script = "import sys, proximity; print({'streamlit', 'plotly', 'scipy'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"set()"
