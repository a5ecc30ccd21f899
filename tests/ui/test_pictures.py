"""The pictures in a real browser: what they draw is true, and their number follows the hand."""

import json
import math
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from driving import centre, result, settle
from playwright.sync_api import expect
from references import suited_to
from scipy.spatial import distance

from proximity import InputError
from proximity.lessons.labs import LESSONS
from proximity.lessons.links import to_query
from proximity.lessons.live_formula import live_formula
from proximity.lessons.state import Attribute
from proximity.ui.sources import browser_source
from proximity.working.numerals import short

DISTANCES, ATTRIBUTES = LESSONS["distances"], LESSONS["attributes"]


def link(lesson, example="start", **fields):
    return f"{lesson.name}?{to_query(lesson, replace(lesson.load(example), **fields))}"


def state_of(lesson, rows, weights=None, **fields):
    weights = weights or [""] * len(rows[0])
    attributes = [Attribute(f"c{k}", weight=weight) for k, weight in enumerate(weights)]
    cells = [[f"r{i}", *map(str, row)] for i, row in enumerate(rows)]
    return replace(lesson.load("start"), attributes=attributes, rows=cells, **fields)


def drags():
    """For every measure and setting: the state before a drag, the one after, and its numbers."""
    random = np.random.default_rng(1)
    settings = [{"measure": name, "order": "1.5"} for name in DISTANCES.measures]
    settings += [{"measure": "minkowski", "order": order} for order in ("0.5", "inf")]
    settings += [{"measure": "mahalanobis", "cov": "4 1 0; 1 3 -1; 0 -1 2"}]
    for fields in settings:
        for weights in (None, ["2", "0", "0.5"]):
            for moved in (0, 1, 4):
                before = random.integers(-6, 7, (6, 3)) / 2
                after = before.copy()
                after[moved] = random.integers(-2, 3, 3) if moved else 0  # 0 has no direction
                before, after = suited_to(fields["measure"], [before, after])
                states = (state_of(DISTANCES, rows, weights, **fields) for rows in (before, after))
                yield DISTANCES, *states, after.tolist()
    for measure in ("interval_dissimilarity", "linear_similarity", "reciprocal_similarity"):
        for scaled in (False, True):
            fields = {"measure": measure, "focus": 0, "scaled": scaled}
            tables = [[12], [15], [32]], [[12], [40.5], [32]]
            states = (state_of(ATTRIBUTES, rows, **fields) for rows in tables)
            yield ATTRIBUTES, *states, [12, 40.5, 32]
    for measure in ("ordinal_dissimilarity", "ordinal_similarity"):
        before = replace(ATTRIBUTES.load("start"), measure=measure)
        after = before.copy()
        after.rows[1][2] = "M"
        yield ATTRIBUTES, before, after, [0, 1, 3]


@pytest.fixture
def evaluated(chromium):
    page = chromium.new_page()
    page.add_script_tag(content=browser_source("elements.js", "draw.js", "formula.js"))

    def run(cases):
        return page.evaluate(
            """text => JSON.parse(text).map(([formula, rows]) =>
                resultText(evaluate(formula, {x: rows[0], y: rows[1], rows})))""",
            json.dumps(cases),
        )

    yield run
    page.close()


def test_the_browser_gets_the_number_that_the_library_will(evaluated):
    cases, expected = [], []
    for lesson, before, after, rows in drags():
        cases.append([live_formula(lesson.compare(before)), rows])
        expected.append(short(lesson.compare(after).explanation.value))
    assert "undefined" in expected
    assert evaluated(cases) == expected


def test_a_drag_that_leaves_sigma_with_no_inverse_has_no_number(evaluated):
    before = state_of(DISTANCES, [[0, 0], [1, 3], [2, 2]], measure="mahalanobis")
    in_line = [[0, 0], [1, 1], [2, 2]]
    with pytest.raises(InputError):
        live_formula(DISTANCES.compare(state_of(DISTANCES, in_line, measure="mahalanobis")))
    assert evaluated([[live_formula(DISTANCES.compare(before)), in_line]]) == ["undefined"]


def labels(page):
    return page.locator(".st-key-picture .label").all_text_contents()


def hold_b_under_d(page):
    """Take B to (7, 2), and do not let go."""
    dots = page.locator(".point .dot")
    (_, a_down), (d_across, _) = centre(dots.nth(0)), centre(dots.nth(3))
    page.mouse.move(*centre(dots.nth(1)))
    page.mouse.down()
    page.mouse.move(d_across, a_down, steps=3)


def test_the_number_follows_a_drag_as_sigma_changes(visit):
    page = visit(link(DISTANCES, measure="mahalanobis"))
    hold_b_under_d(page)
    rows = np.array([[1, 2], [7, 2], [1, 6], [7, 1]])
    expected = f"{distance.pdist(rows, 'mahalanobis')[0]:.3f}"
    expect(page.locator(".readout")).to_have_text(f"d = {expected}")
    shown = page.locator(".result b").evaluate("b => getComputedStyle(b, '::after').content")
    assert shown == f'"{expected}"'
    page.mouse.up()
    result(page).to_have_text(expected)
    expect(page.locator("html[data-following]")).to_have_count(0)


def test_the_triangle_and_then_a_slide_to_the_walk(visit):
    page = visit(link(DISTANCES))
    assert {"3", "2", "3.606"} < set(labels(page))
    boxes = [each.bounding_box() for each in page.locator(".st-key-picture .label").all()]
    for first, second in combinations(boxes, 2):
        across = min(first["x"] + first["width"], second["x"] + second["width"])
        down = min(first["y"] + first["height"], second["y"] + second["height"])
        overlap = across - max(first["x"], second["x"]), down - max(first["y"], second["y"])
        assert min(overlap) < 4
    slider = page.get_by_role("slider")
    track, (_, level) = slider.bounding_box(), centre(slider)
    page.mouse.move(*centre(slider))
    page.mouse.down()
    page.mouse.move(track["x"] + 0.21 * track["width"], level, steps=6)
    result(page).to_have_text("5")  # 3 + 2, before the release
    expect(page.locator("polyline.route")).to_have_count(2)
    page.mouse.up()


def test_the_angle_is_true_in_five_dimensions(visit):
    page = visit(link(DISTANCES, "course-1", measure="cosine_similarity"))
    expected = math.degrees(math.acos(1 - distance.cosine([1, 3, 1, 2, 4], [1, 2, 1, 2, 1])))
    origin = np.array(centre(page.locator(".origin")))
    x, y = (np.array(centre(page.locator(f".{role} .dot"))) - origin for role in "xy")
    drawn = math.degrees(math.acos(1 - distance.cosine(x, y)))
    assert drawn == pytest.approx(expected, abs=0.3)
    assert np.hypot(*y) / np.hypot(*x) == pytest.approx(math.sqrt(11 / 31), abs=0.01)
    assert f"{expected:.0f}°" in labels(page)


def test_five_attributes_are_moved_by_keyboard_and_ring_nothing(visit):
    page = visit(link(DISTANCES, "course-1", measure="manhattan"))
    assert not page.locator(".nearest").count()
    page.get_by_role("button", name="2, e: 1.").press("ArrowRight")
    settle(page)
    moved = float(page.locator(".st-key-grid input[data-id='1-5']").input_value())
    assert moved > 1
    result(page).to_have_text(f"{1 + 4 - moved:g}")


def test_the_counts_have_one_colour_in_the_picture_and_the_working(visit):
    page = visit("binary?ex=start", color_scheme="dark")
    in_key = page.locator(".key .n11").evaluate("mark => getComputedStyle(mark).backgroundImage")
    letter = page.locator(".st-key-working td").nth(1).locator("[style*=color]").first
    assert letter.evaluate("mark => getComputedStyle(mark).color") in in_key
    in_formula = page.locator(".st-key-working .katex-display .mord[style*=color]").evaluate_all(
        "marks => marks.filter(mark => /^\\d$/.test(mark.textContent) && !mark.closest('.msupsub'))"
        ".map(mark => getComputedStyle(mark).color)"
    )
    assert any(colour in in_key for colour in in_formula)
    assert "plotly" not in page.evaluate("JSON.stringify(performance.getEntries())").lower()


def test_a_drag_stops_at_zero_if_the_measure_takes_no_negative_value(visit):
    page = visit(link(DISTANCES, measure="jensen_shannon"))
    across, down = centre(page.locator("[data-id=x-0] .dot"))
    page.mouse.move(across, down)
    page.mouse.down()
    page.mouse.move(0, down, steps=2)
    page.mouse.up()
    result(page).to_have_text(f"{distance.jensenshannon([0, 2], [4, 4]):.4f}")
