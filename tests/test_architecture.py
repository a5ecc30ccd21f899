"""Imports run one way, no two things share a name, and the library stands without the app."""

import ast
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter

import pytest
from servers import ROOT

PACKAGE = ROOT / "proximity"
LAYERS = [
    {"errors"},
    {"working"},
    {"render"},
    {"measures"},
    {"practice", "tables"},
    {"export", "explore"},
    {"lessons", "sklearn"},
    {"classes"},
    {"__init__"},
    {"ui", "cli"},
    {"pages", "__main__"},
]
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names}
PAGES = [ROOT / "app.py", *sorted((ROOT / "pages").glob("*.py"))]
SOURCES = sorted(PACKAGE.rglob("*.py"))


def short_name(path):
    return path.relative_to(ROOT).as_posix()


def parsed(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def imports(path):
    """Each import as the parts of its full name, down to the thing that is imported."""
    for node in ast.walk(parsed(path)):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are written in full"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def layer_of(path):
    return "pages" if path in PAGES else path.relative_to(PACKAGE).parts[0].removesuffix(".py")


@pytest.mark.parametrize("path", SOURCES + PAGES, ids=short_name)
def test_imports_run_one_way(path):
    layer = layer_of(path)
    assert layer in RANK
    for package, *rest in imports(path):
        if package == "proximity":
            target = rest[0] if rest and rest[0] in RANK else "__init__"
            assert target == layer or RANK[target] < RANK[layer], f"it imports {target}"
        elif package in ("streamlit", "plotly"):
            assert layer in ("ui", "pages", "__main__")


@pytest.mark.parametrize("path", PAGES, ids=short_name)
def test_pages_compute_nothing(path):
    assert not {name[0] for name in imports(path)} & {"math", "numpy", "pandas", "scipy", "plotly"}


def module_at(name):
    """The file that a full name is defined in. A package's own file imports its parts."""
    files = (ROOT.joinpath(*name[:end]).with_suffix(".py") for end in range(len(name), 1, -1))
    return next((file for file in files if file.exists()), None)


def test_no_two_modules_import_each_other():
    graph = {path: set(filter(None, map(module_at, imports(path)))) for path in SOURCES}
    assert set(TopologicalSorter(graph).static_order()) == set(SOURCES)


def public_names(path):
    for node in parsed(path).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            yield from (target.id for target in targets if isinstance(target, ast.Name))


def test_a_name_that_is_imported_means_one_thing():
    """Files of one name in sibling folders, such as each lesson's lab.py, do the same job."""
    imported = {name[-1] for path in SOURCES + PAGES for name in imports(path) if module_at(name)}
    homes = defaultdict(set)
    for path in SOURCES:
        if path.parent.name != "types":  # an exercise type is named after the measure it asks for
            for name in imported & set(public_names(path)):
                homes[name].add(path.name)
    assert homes
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def test_the_library_loads_no_heavy_package():
    heavy = {"streamlit", "plotly", "scipy", "sklearn"}
    script = f"import sys; from proximity import *; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"set()"
