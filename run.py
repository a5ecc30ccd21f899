"""Set up a private environment in .venv, then serve the app or run the tests.

python3 run.py [Streamlit flags]
python3 run.py test [pytest flags]
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(requirements: str) -> None:
    """Install a list once, so that later starts are quick and need no internet."""
    wanted, stamp = (ROOT / requirements).read_bytes(), ENVIRONMENT / requirements
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing {requirements} into {ENVIRONMENT} ...", flush=True)
    if not (ENVIRONMENT / "requirements.txt").exists():
        venv.create(ENVIRONMENT, with_pip=True)
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "-r", ROOT / requirements]):
        sys.exit("The install failed. Check the internet connection, and run this again.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Proximity Lab needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    install("requirements.txt")
    command = ["proximity", *arguments]
    if arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        os.chdir(ROOT)
        command = ["pytest", "-n", "auto", "--dist", "loadfile", *arguments[1:]]
    os.environ["PYTHONPATH"] = str(ROOT)
    if os.name == "nt":  # Windows cannot replace a process
        sys.exit(subprocess.call([PYTHON, "-m", *command]))
    os.execv(PYTHON, [str(PYTHON), "-m", *command])


if __name__ == "__main__":
    main(sys.argv[1:])
