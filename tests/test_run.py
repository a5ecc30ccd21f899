"""run.py, in a folder of its own, with a tiny package to install and no network."""

import ast
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from servers import ROOT

WHEEL = {
    "tiny/__init__.py": "",
    "tiny-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: tiny\nVersion: 1\n",
    "tiny-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "tiny-1.dist-info/RECORD": "tiny/__init__.py,,\n",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    shutil.copy(ROOT / "run.py", folder)
    needs = '# what the app needs\ntiny>=1\nforeign>=1; sys_platform == "other"\n'
    (folder / "requirements.txt").write_text(needs)
    (folder / "proximity.py").write_text("import tiny\nprint('serving')\n")
    with zipfile.ZipFile(folder / "tiny-1-py3-none-any.whl", "w") as wheel:
        for name, text in WHEEL.items():
            wheel.writestr(name, text)
    return folder


def output_of_run(project):
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(project)}
    return subprocess.check_output(
        [sys.executable, project / "run.py"], cwd=project, env=os.environ | offline, text=True
    )


def test_an_old_python_is_told_the_version_that_is_needed(project):
    source = (project / "run.py").read_text()
    tree = ast.parse(source, feature_version=(3, 5))
    assert not any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree))
    # Before 3.9, list[str] fails as soon as a function that is annotated with it is defined.
    as_old = "import sys; sys.version_info = (3, 8, 18); exec(sys.stdin.read(), {'list': None})"
    done = subprocess.run(
        [sys.executable, "-c", f"import shutil, venv; {as_old}"],
        input=source,
        capture_output=True,
        text=True,
    )
    assert done.stderr == "Proximity Lab needs Python 3.11 or later.\n"


def test_ctrl_c_during_the_set_up_gives_one_line(project):
    script = """
import runpy, unittest.mock
with unittest.mock.patch("subprocess.run", side_effect=KeyboardInterrupt):
    runpy.run_path("run.py", run_name="__main__")
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=project, capture_output=True)
    assert (done.returncode, done.stderr.strip()) == (130, b"Interrupted.")


def test_a_broken_environment_is_repaired_and_a_sound_one_is_left(project):
    environment = project / ".venv"
    (environment / "bin").mkdir(parents=True)
    (environment / "bin" / "python").symlink_to(project / "a-python-that-was-removed")
    shutil.copy(project / "requirements.txt", environment)
    assert output_of_run(project).endswith("serving\n")
    assert output_of_run(project) == "serving\n"

    (package,) = environment.glob("lib/*/site-packages/tiny")
    shutil.rmtree(package)
    assert output_of_run(project).endswith("serving\n")
