"""What an instructor is told about a quiz's size and its small pools."""

import re

import pytest

from proximity.cli import main
from proximity.export import notices
from proximity.export.formats import FORMATS
from proximity.export.quiz import make_quiz


def quiz_command(tmp_path, capsys, *arguments):
    main(["quiz", *arguments, "--format", "moodle", "--output", str(tmp_path / "quiz.xml")])
    return capsys.readouterr().err


def test_the_command_says_when_a_file_is_too_large(tmp_path, capsys, monkeypatch):
    assert quiz_command(tmp_path, capsys, "jaccard", "--variants", "3") == ""
    monkeypatch.setattr(notices, "UPLOAD_LIMIT", (tmp_path / "quiz.xml").stat().st_size - 1)
    assert "refuse uploads" in quiz_command(tmp_path, capsys, "jaccard", "--variants", "3")


def test_the_command_says_when_a_type_runs_out(tmp_path, capsys):
    assert "holds all 16, and not 30" in quiz_command(tmp_path, capsys, "attribute_type")
    said = quiz_command(tmp_path, capsys, "attribute_type", "--variants", "16")
    assert said == "“The type of an attribute” has only 16 cases, which Practice also uses.\n"


def test_a_worksheet_is_not_uploaded():
    assert notices.size_notice("html", 9_000_000) == ""


def test_the_size_is_foreseen(monkeypatch):
    names = ["jaccard", "euclidean", "attribute_type"]
    assert len(notices.notices_ahead(names, 100)) == 1  # the small pool
    monkeypatch.setattr(notices, "UPLOAD_LIMIT", 300_000)
    (foreseen,) = re.findall(r"about ([\d.]+) MB", " ".join(notices.notices_ahead(names, 100)))
    size = len(FORMATS["moodle"].write(make_quiz(names, 100, seed=1)))
    assert float(foreseen) == pytest.approx(size / 1e6, abs=0.1)
