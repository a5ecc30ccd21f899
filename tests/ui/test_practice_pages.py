"""Every kind of problem draws, checks and helps, under AppTest."""

import json

import pytest
from driving import act, component, labelled, opened

from proximity import EXERCISES
from proximity.lessons.labs import LESSONS
from proximity.practice.addresses import problem_at
from proximity.practice.course import COURSE_EXERCISES


def boxes(app):
    (found,) = (each for each in app.get("bidi_component") if each.proto.component_name == "boxes")
    return json.loads(found.proto.json)["data"]


def test_feedback_on_the_last_box_is_not_given_twice():
    app = opened("practice", q="course-binary")
    last = problem_at("course-binary").parts[-1]
    act(app, component(app, "boxes"), {"check": {last.name: "0.123"}})
    assert last.how in app.warning[0].value
    assert not boxes(app)["stages"][-1]["notes"]


def test_every_type_has_a_box_for_each_answer_and_can_be_solved():
    app = opened("practice", q="course-1")
    for address in [*COURSE_EXERCISES, *(f"{name}-5" for name in EXERCISES)]:
        app.session_state["visit"].practice.open_problem(address)
        problem, shown = problem_at(address), boxes(app.run())
        answers = {part.name: str(part.answer) for part in problem.parts if part.is_answer}
        cells = [cell for stage in shown["stages"] for row in stage["cells"] for cell in row]
        assert len(shown["options"]) == len(problem.choices)
        assert problem.choices or answers.keys() <= {cell.get("part") for cell in cells}
        act(app, component(app, "boxes"), {"check": answers})
        assert "Correct" in app.success[0].value
        assert "card=" in app.get("page_link")[0].proto.query_string


def test_a_number_with_a_zero_in_front_is_the_same_problem():
    app = opened("practice", q="course-01")
    assert not app.exception
    assert app.header[0].value == opened("practice", q="course-1").header[0].value
    act(app, labelled(app.button, "Another like this"))
    assert app.header[0].value.startswith("Euclidean distance, no.")


def test_from_alone_leaves_a_saved_problem_of_another_lesson():
    app = opened("practice", **{"from": "binary"})
    stored = {"version": 2, "since": 0, "subjects": {"practice": {"current": [1, "rand-4"]}}}
    report = {"number": 1, "is_whole": True, "status": "kept", "news": stored}
    act(app, component(app, "storage"), report)
    assert app.header[0].value.startswith("A cell of the 2×2 table")


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_quiz_hides_the_lab_and_leads_back(lesson):
    app = opened(lesson, ex="start")
    act(app, labelled(app.button, "Quiz me on this"))
    assert app.session_state["visit"].query == "ex=start&q=own"
    assert "find its value" in app.markdown[0].value
    assert not app.tabs
    assert act(app, labelled(app.button, "← Back to the Lab")).tabs


def test_data_that_makes_no_problem_says_why():
    app = opened("distances", ex="start")
    act(app, component(app, "grid"), {"row": 1, "column": 1, "text": "four"})
    app.session_state["visit"].labs["distances"].history.state.problem = "own"
    assert "“four” is not a number" in app.run().warning[0].value


def test_texts_that_cannot_be_counted_show_no_result():
    app = opened("distances", card="cosine", text1="run dog", text2="run")
    assert any("0.7071" in each.proto.body for each in app.get("html"))
    act(app, labelled(app.text_input, "Text 2"), "?!")
    assert not any("0.7071" in each.proto.body for each in app.get("html"))
    assert not app.latex
    (message,) = (*app.error, *app.warning)
    assert "Text 2 has no words" in message.value
