"""Quiz files, marked by small graders that follow each importer's rules."""

import csv
import html
import io
import re
import zipfile
from xml.etree import ElementTree

from proximity import EXERCISES, euclidean
from proximity.export.formats import FORMATS
from proximity.export.quiz import make_quiz
from proximity.render.latex import to_latex
from proximity.working.numerals import fixed

TITLE = '=A/B <img src="x"> & ]]> $1'
QUIZ = make_quiz(list(EXERCISES), 6, seed=5, title=TITLE)
QUESTIONS = [question for group in QUIZ.groups.values() for question in group]


def moodle_marks(item, response):
    """The first answer within its tolerance wins, and * matches anything."""
    for answer in item.findall("answer"):
        value, tolerance = answer.findtext("text"), float(answer.findtext("tolerance"))
        if value == "*" or abs(float(response) - float(value)) <= tolerance + 1e-12:
            return int(answer.get("fraction")), html.unescape(answer.findtext("feedback/text"))
    raise AssertionError("no catch-all answer")


def canvas_marks(item, response):
    """Every numerical condition is fully correct, whatever score it sets."""
    ranges = [c for c in item.iterfind(".//{*}conditionvar") if c.find("{*}other") is None]
    bounds = [(float(c.findtext("{*}vargte")), float(c.findtext("{*}varlte"))) for c in ranges]
    return 100 * any(low <= float(response) <= high for low, high in bounds)


def test_moodle():
    root = ElementTree.fromstring(FORMATS["moodle"].write(QUIZ))
    paths = [each.findtext("category/text") for each in root.findall("question[@type='category']")]
    assert len(set(paths)) == len(EXERCISES)
    assert html.unescape(re.split("(?<!/)/(?!/)", paths[0])[2].replace("//", "/")) == TITLE
    for item, question in zip(root.findall("question[@type='numerical']"), QUESTIONS, strict=True):
        assert item.findtext("name/text") == question.name
        assert "$" not in item.findtext("questiontext/text") + item.findtext("generalfeedback/text")
        assert moodle_marks(item, question.answer)[0] == 100
        for mistake in question.problem.mistakes:
            marks, feedback = moodle_marks(item, fixed(mistake.value, 3))
            assert marks == 0
            assert mistake.feedback in feedback


def test_canvas():
    archive = zipfile.ZipFile(io.BytesIO(FORMATS["canvas"].write(QUIZ)))
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    assessment, settings = (
        ElementTree.fromstring(archive.read(file.get("href")))
        for file in manifest.findall(".//{*}file")
    )
    assert settings.findtext("{*}title") == TITLE
    assert [n.text for n in assessment.findall(".//{*}selection_number")] == ["1"] * len(EXERCISES)
    for item, question in zip(assessment.findall(".//{*}item"), QUESTIONS, strict=True):
        assert item.get("title") == question.name
        assert canvas_marks(item, question.answer) == 100
        assert canvas_marks(item, 0) == 0  # what Canvas makes of text that it cannot read
        assert not any(canvas_marks(item, fixed(m.value, 3)) for m in question.problem.mistakes)


def test_paper_and_key():
    page = FORMATS["html"].write(QUIZ).decode()
    assert page.count("<section>") == 12
    assert not re.search(r"<img|<script|<link|\\[a-z]|<mi>e</mi><mi>m</mi>", page)
    rows = list(csv.DictReader(io.StringIO(FORMATS["csv"].write(QUIZ).decode("utf-8-sig"))))
    assert rows[0]["title"] == "'" + TITLE
    assert [row["name"] for row in rows] * 2 == re.findall("<small>(.*?)</small>", page)
    assert {row["name"]: row["answer"] for row in rows} == {q.name: q.answer for q in QUESTIONS}


def test_names_stay_text_in_latex():
    latex = to_latex(euclidean.explain([1], [2], names=[r"\input{x} 5%", "a_b$"]).steps)
    assert r"\textbackslash{}input\{x\} 5\%" in latex
    assert r"a\_b\$" in latex
