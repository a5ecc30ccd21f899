"""A quiz as it is typed, and as an address keeps it."""

import json
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, strategies as some
from servers import ROOT

from proximity import EXERCISES, InputError
from proximity.export.drafts import QuizDraft, draft_from_query, draft_to_query
from proximity.export.formats import FORMATS

STORED = json.loads((ROOT / "tests" / "stored" / "pages-1.json").read_text())


def opened(query):
    return draft_from_query(dict(parse_qsl(query)))


def test_an_address_of_version_1_opens():
    query = STORED["teach"]
    assert opened(query) == QuizDraft(["rand", "gower"], "12", "7", "Week 3")


@given(some.lists(some.sampled_from(list(EXERCISES)), unique=True), *[some.text()] * 3)
def test_any_draft_comes_back_from_its_address(types, variants, seed, title):
    draft = QuizDraft(types, variants, seed, title)
    assert opened(draft_to_query(draft)) == draft


@pytest.mark.parametrize(
    ("query", "message"), [("v=2&types=rand", "newer version"), ("v=1&types=rend", "“rend”")]
)
def test_an_address_that_cannot_be_read_is_refused(query, message):
    with pytest.raises(InputError, match=message):
        opened(query)


@pytest.mark.parametrize("typed", ["", "0", "201", "-3", "2.5", "three", "²", "9" * 5000])
def test_a_bad_number_of_variants_is_a_fault(typed):
    assert list(QuizDraft(variants=typed).faults) == ["variants"]


@pytest.mark.parametrize("format_name", FORMATS)
def test_a_file_reports_its_progress_until_it_is_written(format_name):
    """Each report is also a chance to stop, once nobody is waiting."""
    shares = []
    QuizDraft(["dice", "jaccard", "manhattan"], "3", "1").file(format_name, shares.append)
    assert shares == sorted(set(shares))
    assert len(shares) == 6
    assert shares[-1] == pytest.approx(1)


def test_the_limits_themselves_are_allowed():
    assert QuizDraft(variants=" 200 ", seed="0", title="x" * 100).faults == {}


def test_a_new_draft_has_a_seed_of_its_own_which_its_address_keeps():
    drafts = [QuizDraft() for _ in range(5)]
    assert len({draft.seed for draft in drafts}) > 1
    assert not drafts[0].faults
    assert opened(draft_to_query(drafts[0])) == drafts[0]
