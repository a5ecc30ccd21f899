"""Set up a private environment in .venv, then serve the app or run the tests.

python3 run.py [Streamlit flags]
python3 run.py test [pytest flags]

An old Python 3 must get as far as the message about its version, so this file has no f-strings.
"""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
if sys.version_info < OLDEST_PYTHON:
    sys.exit("Proximity Lab needs Python {}.{} or later.".format(*OLDEST_PYTHON))

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# It fails unless each package that it is given is installed, with its folders in place.
CHECK_PACKAGES = """
import sys
from importlib.metadata import distribution

for package in map(distribution, sys.argv[1:]):
    for line in package.read_text("RECORD").splitlines():
        path = line.split(",")[0]
        if path.endswith("__init__.py"):
            package.locate_file(path).stat()
"""


def is_sound() -> bool:
    """Whether the environment's Python runs, and still has all that was installed in it."""
    packages = ["pip"]
    for stamp in ENVIRONMENT.glob("requirements*.txt"):
        # A line with a ";" is for some systems only, so it may rightly be missing.
        packages += re.findall(r"^(\w[\w.-]*)[^;\n]*$", stamp.read_text("utf-8"), re.MULTILINE)
    try:
        check = subprocess.run([PYTHON, "-I", "-c", CHECK_PACKAGES, *packages], capture_output=True)
    except OSError:
        return False
    return check.returncode == 0


def create_environment() -> None:
    """Make a new one, in place of whatever is there."""
    print("Making a new environment in", ENVIRONMENT, "...", flush=True)
    try:
        if ENVIRONMENT.is_symlink() or ENVIRONMENT.is_file():
            ENVIRONMENT.unlink()
        elif ENVIRONMENT.exists():
            shutil.rmtree(ENVIRONMENT)
        venv.create(ENVIRONMENT, with_pip=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit("The environment could not be made: " + str(error))


def install(requirements: str) -> None:
    """Install a list once, so that later starts are quick and need no internet."""
    wanted = (ROOT / requirements).read_bytes()
    stamp = ENVIRONMENT / requirements
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing", requirements, "into", ENVIRONMENT, "...", flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "-r", str(ROOT / requirements)]
    done = subprocess.run(pip, stderr=subprocess.PIPE)  # held back: Ctrl-C can put a traceback here
    sys.stderr.buffer.write(done.stderr)
    if done.returncode:
        sys.exit("The install failed. Check the internet connection, and run this again.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> None:
    if not is_sound():
        create_environment()
    install("requirements.txt")
    command = ["proximity", *arguments]
    if arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        os.chdir(ROOT)
        command = ["pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]]
    os.environ["PYTHONPATH"] = str(ROOT)
    if os.name == "nt":  # Windows cannot replace a process
        sys.exit(subprocess.call([PYTHON, "-m", *command]))
    os.execv(PYTHON, [str(PYTHON), "-m", *command])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:  # the next run finishes whatever this one left undone
        print("Interrupted.", file=sys.stderr)
        sys.exit(130)
