"""The quiz formats, for the command line and the page alike."""

from typing import NamedTuple, Protocol

from proximity.export.canvas import to_canvas
from proximity.export.key import to_key
from proximity.export.moodle import to_moodle
from proximity.export.paper import to_paper
from proximity.export.quiz import Quiz
from proximity.measures.tiles import Watcher, unwatched


class QuizWriter(Protocol):
    """It tells the watcher how far it has come."""

    def __call__(self, quiz: Quiz, watcher: Watcher = unwatched) -> bytes: ...


class Format(NamedTuple):
    """A kind of file, and the function that writes it."""

    title: str
    suffix: str
    write: QuizWriter
    is_uploaded: bool = False  # to a course site, which limits its size


FORMATS = {
    "moodle": Format("Moodle XML", ".xml", to_moodle, is_uploaded=True),
    "canvas": Format("Canvas QTI", ".zip", to_canvas, is_uploaded=True),
    "html": Format("Worksheet and key", ".html", to_paper),
    "csv": Format("Key as CSV", ".csv", to_key),
}
