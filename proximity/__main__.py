"""The `proximity` command, which `python -m proximity` runs too. It serves the app, or runs `cli`.

Loading takes a second or two, so it waits until Ctrl-C has been taken care of.
"""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_INTERRUPTED = 130  # what a shell gives for Ctrl-C


def _stop(*_: object) -> None:
    try:
        os.write(2, b"proximity: Interrupted.\n")
    finally:
        os._exit(_INTERRUPTED)


@contextmanager
def _stopping_at_once() -> Iterator[None]:
    """A module that is loading may swallow a `KeyboardInterrupt`, or turn it into another error."""
    usual = signal.getsignal(signal.SIGINT)
    if usual is not signal.SIG_IGN:  # as it is in a shell's background
        signal.signal(signal.SIGINT, _stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _serve(flags: list[str]) -> None:
    """Once the server is up, it takes Ctrl-C itself, and passes it on when it has shut down."""
    from streamlit.web.cli import main as streamlit

    package = Path(__file__).parent
    installed = package / "_app" / "app.py"
    app = installed if installed.exists() else package.parent / "app.py"
    streamlit(["run", str(app), *flags], prog_name="proximity")


def main() -> None:
    """Run the command line."""
    arguments = sys.argv[1:]
    has_no_command = not arguments or (arguments[0].startswith("--") and arguments[0] != "--help")
    with _stopping_at_once():
        if has_no_command:
            _serve(arguments)
            return
        from proximity import cli
    try:
        cli.main(arguments)
    except KeyboardInterrupt:  # by now, any unfinished file has been removed
        _stop()


if __name__ == "__main__":
    main()
