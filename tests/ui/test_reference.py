"""The reference leads from a kind of data to a measure, and from there to it in use."""

import pytest
from driving import press, result, sees, type_in
from playwright.sync_api import expect

from proximity import MEASURES
from proximity.export.reference import entry, measures_matching
from proximity.lessons.labs import LESSONS
from proximity.lessons.links import from_query
from proximity.lessons.measure_links import lab_link, lesson_link
from proximity.render.plain import to_text


@pytest.mark.parametrize("name", MEASURES)
def test_a_lab_opens_with_the_measure_chosen_and_defined(name):
    page, query, _ = lab_link(name)
    comparison = LESSONS[page].compare(from_query(LESSONS[page], query))
    assert comparison.measure.name == name
    assert comparison.explanation.tree is not None


def test_a_measure_leads_to_the_card_that_teaches_it():
    assert lesson_link("supremum")[:2] == ("distances", {"card": "manhattan"})
    assert lesson_link("faith").label.startswith("Related lesson")


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("kulczynski mean", "kulczynski_2"),
        ("STANDARDIZED", "standardized_euclidean"),
        ("standardised", "standardized_euclidean"),
        ("cityblock", "manhattan"),
        ("fowlkes-mallows", "fowlkes_mallows"),
        ("jacc", "jaccard"),
    ],
)
def test_search(typed, first):
    assert measures_matching(typed)[0].name == first


def test_an_entry_names_its_distance_only_if_it_has_one():
    assert "jaccard.distance" in to_text(entry(MEASURES["jaccard"]))
    assert ".distance" not in to_text(entry(MEASURES["russell_rao"]))


def test_from_the_guide_to_a_search_and_the_lab(visit):
    page = visit("reference", 360)
    page.get_by_role("button", name="where a yes is rare").click()
    expect(page.get_by_role("heading", name="Jaccard coefficient")).to_be_in_viewport()
    page.wait_for_url("**/reference?measure=jaccard")
    page.evaluate("history.back()")
    sees(page, "Which measure should I use?")
    page.evaluate("history.forward()")
    sees(page, "What the letters mean")
    type_in(page, "Search the measures", "zebra")
    sees(page, "No measure matches")
    press(page, "← All the measures")
    type_in(page, "Search the measures", "chebyshev")
    expect(page.get_by_role("link", name="Open it in the Lab")).to_have_count(1)
    page.get_by_role("link", name="Open it in the Lab").click()
    result(page).to_have_text("3")  # the larger of 4 − 1 and 4 − 2
