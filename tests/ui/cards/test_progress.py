"""What the lessons remember, and what they must not."""

from driving import act, component, labelled, opened

from proximity.lessons.card_progress import bookmarked_card, is_card_done
from proximity.lessons.cards.syllabus import deck_named

DECK = deck_named("binary")


def progress_of(app):
    return app.session_state["visit"].practice.progress


def done(app):
    return [card.id for card in DECK.cards if is_card_done(progress_of(app), card)]


def test_a_lecture_leaves_the_browsers_own_progress_as_it_was():
    app = opened("binary", card="undefined", present="1")
    act(app, component(app, "clicker"), 1)
    act(app, component(app, "pager"), {"to": "recap"})
    act(app, labelled(app.toggle, "Present"), False)
    assert (done(app), bookmarked_card(progress_of(app))) == ([], None)
    act(app, component(app, "pager"), {"to": "undefined"})
    assert "there is nothing to compare" in app.success[0].value
    assert done(app) == []
    act(app, labelled(app.button, "It has no value"))
    assert done(app) == ["undefined"]


def test_an_answer_that_came_in_a_link_is_not_the_students():
    app = opened("binary", card="undefined", chose="3")
    assert app.success
    assert done(app) == []


def test_a_lecture_that_starts_again_shows_none_of_the_rehearsals_answers():
    app = opened("binary", card="undefined", present="1", chose="3")
    app.switch_page("pages/home.py").run()
    app.query_params.update(card="four-counts", present="1")
    app.switch_page("pages/binary.py").run()
    act(app, component(app, "pager"), {"to": "undefined"})
    assert labelled(app.button, "It has no value")
    assert not app.success


def test_after_the_last_lesson_the_home_page_leads_to_practice():
    app = opened("choosing", card="recap").switch_page("pages/home.py").run()
    assert app.get("page_link")[0].proto.label == "Continue with Practice"


def test_present_comes_back_to_a_card_and_not_to_its_worked_example():
    app = opened("distances", card="cosine", present="1")
    cosine = app.session_state["visit"].decks["distances"].current
    cosine.example_steps = 2
    act(app, component(app, "pager"), {"to": "straight-line"})
    act(app, labelled(app.toggle, "Present"), False)
    assert cosine.example_steps is None
