"""Quiz files, marked by small graders that follow each importer's rules."""

import csv
import html
import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from graders import (
    canvas_choice,
    canvas_documents,
    canvas_feedback,
    canvas_items,
    canvas_marks,
    moodle_items,
    moodle_marks,
)

from proximity import EXERCISES, euclidean, exercise
from proximity.export import canvas_feedback as feedback_module
from proximity.export.formats import FORMATS
from proximity.export.quiz import Question, Quiz, make_quiz
from proximity.practice.judging import Mistake
from proximity.practice.types.points import Points
from proximity.render.latex import to_latex
from proximity.working.numerals import fixed

TITLE = '=A/B <img src="x"> & ]]> $1'
QUIZ = make_quiz(list(EXERCISES), 6, seed=5, title=TITLE)
QUESTIONS = [question for group in QUIZ.groups.values() for question in group]


@pytest.fixture(scope="module")
def files():
    return {name: kind.write(QUIZ) for name, kind in FORMATS.items()}


def wrong_answers(question):
    """Each known mistake, typed to three places and to all of them."""
    for mistake in question.problem.mistakes:
        for places in (0,) if question.options else (3, 8):
            yield fixed(mistake.value, places), mistake


def test_moodle(files):
    root = ElementTree.fromstring(files["moodle"])
    paths = [each.findtext("category/text") for each in root.findall("question[@type='category']")]
    assert len(set(paths)) == len(EXERCISES)
    assert html.unescape(re.split("(?<!/)/(?!/)", paths[0])[2].replace("//", "/")) == TITLE
    for item, question in zip(moodle_items(files["moodle"]), QUESTIONS, strict=True):
        assert item.findtext("name/text") == question.name
        assert item.get("type") == ("multichoice" if question.options else "numerical")
        assert "$" not in item.findtext("questiontext/text") + item.findtext("generalfeedback/text")
        assert moodle_marks(item, question.answer)[0] == 100
        for typed, mistake in wrong_answers(question):
            marks, feedback = moodle_marks(item, typed)
            assert marks == 0
            assert mistake.feedback in feedback
            others = [m for m in question.problem.mistakes if m.feedback in feedback]
            same = {m.feedback for m in others if abs(m.value - mistake.value) <= 0.001}
            assert {m.feedback for m in others} == same


def test_canvas(files):
    assessment, settings = canvas_documents(files["canvas"])
    assert settings.findtext("{*}title") == TITLE
    assert [n.text for n in assessment.findall(".//{*}selection_number")] == ["1"] * len(EXERCISES)
    for item, question in zip(canvas_items(files["canvas"]), QUESTIONS, strict=True):
        assert item.get("title") == question.name
        general = canvas_feedback(item, "general_fb")
        assert len(general.encode()) <= 5120
        if question.options:
            assert item.findtext(".//{*}fieldentry") == "multiple_choice_question"
            for number, option in enumerate(question.options, 1):
                marks = 100 if number == question.problem.answer else 0
                assert canvas_choice(item, number) == (marks, f"<p>{option.feedback}</p>")
            continue
        assert canvas_marks(item, question.answer) == 100
        assert canvas_marks(item, 0) == 0  # what Canvas makes of text that it cannot read
        for typed, mistake in wrong_answers(question):
            assert canvas_marks(item, typed) == 0
            assert mistake.feedback in html.unescape(general)


def test_online_questions_say_how_to_type_a_decimal(files):
    moodle = (item.findtext("questiontext/text") for item in moodle_items(files["moodle"]))
    canvas = (
        item.findtext("{*}presentation//{*}mattext") for item in canvas_items(files["canvas"])
    )
    for question, *texts in zip(QUESTIONS, moodle, canvas, strict=True):
        for text in texts:
            says_so = "decimal point" in text and "A fraction such as 3/4 will not do" in text
            assert says_so == bool(question.problem.places)


def marks_everywhere(problem, typed):
    """The marks from Moodle, Canvas and the key, which must agree."""
    quiz = Quiz("One", 1, {"One": [Question("one", problem)]})
    (row,) = key_rows(FORMATS["csv"].write(quiz))
    by_key = float(row["lowest"]) <= float(typed) <= float(row["highest"])
    (marks,) = {
        moodle_marks(moodle_items(FORMATS["moodle"].write(quiz))[0], typed)[0],
        canvas_marks(canvas_items(FORMATS["canvas"].write(quiz))[0], typed),
        100 if by_key else 0,
    }
    return marks


def key_rows(file):
    return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))


ROOT_OF_120 = EXERCISES["euclidean"].on(Points([[0, 0, 0], [10, 4, 2]]))


@pytest.mark.parametrize(("square", "marks"), [(118, 0), (119, 0), (120, 100), (121, 0), (122, 0)])
def test_a_slip_under_the_root_earns_nothing(square, marks):
    assert marks_everywhere(ROOT_OF_120, f"{square**0.5:.3f}") == marks


def test_an_inverse_rounded_to_three_places_earns_the_marks():
    problem = EXERCISES["mahalanobis_given"].on(Points([[0, 1], [9, 5]], given=[[4, 2], [2, 8]]))
    rounded = (0.286 * 81 - 2 * 0.071 * 36 + 0.143 * 16) ** 0.5  # 4.510, for 4.504
    assert marks_everywhere(problem, f"{rounded:.3f}") == 100


def test_a_wrong_method_one_digit_from_the_answer_earns_nothing():
    problem = replace(ROOT_OF_120, near_misses=(10.9552,))
    assert marks_everywhere(problem, "10.954") == 100
    assert marks_everywhere(problem, "10.955") == 0


def test_moodle_tells_close_mistakes_apart():
    close = Mistake("a", "a", 3.141, "First."), Mistake("b", "b", 3.143, "Second.")
    problem = replace(ROOT_OF_120, mistakes=(*close, Mistake("c", "c", 5.678, "Third.")))
    (item,) = moodle_items(FORMATS["moodle"].write(Quiz("Q", 1, {"Q": [Question("q", problem)]})))
    feedback = [moodle_marks(item, typed)[1] for typed in ("3.141", "3.143", "5.68")]
    assert feedback == ["First.", "Second.", "Third."]


@pytest.mark.parametrize("limit", [4600, 3000, 2000])
def test_shortened_feedback_keeps_the_result_and_every_mistake(monkeypatch, limit):
    monkeypatch.setattr(feedback_module, "LONGEST_FEEDBACK", limit)
    problem = exercise("mahalanobis", 7)
    text = feedback_module.general_feedback(Question("q", problem))
    assert len(text.encode()) <= limit
    assert f"{problem.answer:.3f}".rstrip("0") in text
    assert all(mistake.feedback in html.unescape(text) for mistake in problem.mistakes)


def test_paper_and_key(files):
    page, rows = files["html"].decode(), key_rows(files["csv"])
    assert page.count("<section>") == 12
    assert not re.search(r"<img|<script|<link|\\[a-z]|<mi>e</mi><mi>m</mi>", page)
    assert rows[0]["title"] == "'" + TITLE
    assert [row["name"] for row in rows] == re.findall("<small>(.*?)</small>", page)
    assert {row["name"]: row["answer"] for row in rows} == {q.name: q.answer for q in QUESTIONS}
    codes = list(dict.fromkeys(row["sheet"] for row in rows))
    assert re.findall(r"Sheet (\S+)[.,] ", page) == codes * 2
    keyed = {(row["sheet"], row["variant"]) for row in rows}
    assert set(re.findall(r"Sheet (\S+), variant (\d+)", page)) == keyed
    assert all(row["name"].endswith(f"variant 00{row['variant']}") for row in rows)


def test_options_are_on_paper_and_in_the_key(files):
    page = html.unescape(files["html"].decode())
    keyed = {row["name"]: row["option"] for row in key_rows(files["csv"])}
    for question in (each for each in QUESTIONS if each.options):
        choices = question.problem.choices
        assert "".join(f"<li>{choice}</li>" for choice in choices) in page
        assert keyed[question.name] == choices[int(question.answer) - 1]


def test_a_sheet_names_neither_the_seed_nor_the_variant():
    page = FORMATS["html"].write(make_quiz(["jaccard", "attribute_type"], 3, 918273)).decode()
    sheets = page[page.index("<body>") : page.index("Key: ")]
    assert not re.search("918273|seed|variant|version", sheets, re.IGNORECASE)


def test_a_small_pool_gives_each_case_once_and_paper_starts_again():
    quiz = make_quiz(["symmetric_or_not", "jaccard"], 20, seed=1)
    assert len(moodle_items(FORMATS["moodle"].write(quiz))) == 14 + 20
    assert len({sheet.questions[0].problem.question for sheet in quiz.worksheets}) == 14
    assert len({sheet.questions[1].problem.question for sheet in quiz.worksheets}) == 20


def test_names_stay_text_in_latex():
    latex = to_latex(euclidean.explain([1], [2], names=[r"\input{x} 5%", "a_b$"]).steps)
    assert r"\textbackslash{}input\{x\} 5\%" in latex
    assert r"a\_b\$" in latex
