"""Every card on a small phone, by keyboard. `PROXIMITY_LONG_RUN=1` does more: see `walks`."""

import io
from itertools import cycle, product

import pytest
from auditing import assert_accessible, axe_source
from driving import drawn, tap
from exercise_kinds import IS_LONG_RUN
from keyboarding import WAYS, by_keyboard, controls_for, reach_goal, solve_problems
from playwright.sync_api import expect
from pypdf import PdfReader

from proximity.lessons.cards.deck import CardProblems, Goal, Prediction
from proximity.lessons.cards.syllabus import DECK_NAMES, deck_named

SMALL, USUAL = (360, 640), (390, 844)
SCHEMES = ("light", "dark")
GOALS = [
    card for name in DECK_NAMES for card in deck_named(name).cards if isinstance(card.task, Goal)
]
# The elements that do not lie wholly between the header and the pager.
OUT_OF_VIEW = """elements => {
    const edges = selector => document.querySelector(selector).getBoundingClientRect();
    const highest = Math.max(0, edges('[data-testid=stHeader]').bottom);
    const pager = [...document.querySelectorAll('[data-testid=stBidiComponentIsolated]')]
        .find(host => host.shadowRoot?.querySelector('nav'));
    const lowest = pager.getBoundingClientRect().top - 6;
    return elements
        .map(element => [element.className, element.getBoundingClientRect()])
        .filter(([, {top, bottom, height}]) => height && (top < highest - 1 || bottom > lowest))
        .map(([name, {top, bottom}]) => [name, top, bottom, lowest]);
}"""
COVERED_BY_THE_REPLY = """controls => {
    const reply = document.querySelector('.st-key-reply').getBoundingClientRect();
    const meets = ({top, bottom}) => Math.min(bottom, reply.bottom) > Math.max(top, reply.top);
    return controls.filter(each => meets(each.getBoundingClientRect())).map(each => each.className);
}"""


def walks():
    """Each deck once. A long run takes each deck at both sizes and in both schemes."""
    if IS_LONG_RUN:
        return list(product(DECK_NAMES, (SMALL, USUAL), SCHEMES))
    return [(name, SMALL, scheme) for name, scheme in zip(DECK_NAMES, cycle(SCHEMES))]


def controls_to_use(card):
    """Each kind of control is used on the first card that has it, and in a long run on all."""
    firsts = {kind: each for each in reversed(GOALS) for kind in controls_for(each)}
    return [kind for kind in controls_for(card) if IS_LONG_RUN or firsts[kind] is card]


def out_of_view(page, selector):
    return page.locator(selector).evaluate_all(OUT_OF_VIEW)


def assert_the_scene_fits(page):
    """With no number to watch, the effect is the working, as far as its first table."""
    page.locator(".st-key-scene").evaluate("scene => scene.scrollIntoView()")
    drawn(page)
    assert out_of_view(page, ".st-key-scene") == []
    if not page.locator(".st-key-part-result, .st-key-working details").count():
        table = ".st-key-working table >> nth=0"
        assert out_of_view(page, table if page.locator(table).count() else ".st-key-working") == []
    controls = page.locator(".st-key-scene, .st-key-goal, .st-key-prediction")
    assert controls.evaluate_all(COVERED_BY_THE_REPLY) == []


def assert_the_reply_is_seen_or_announced(page):
    if not page.get_by_role("button", name="Read why").count():
        expect(page.locator(".st-key-reply strong").first).to_be_in_viewport(ratio=0.99)


def predict(page, card):
    by_keyboard(page, card.task.options[0].text)
    expect(page.locator(".st-key-reply")).not_to_be_empty()
    drawn(page)
    chosen = ".st-key-prediction button[kind=primary]"
    assert out_of_view(page, f".st-key-reply, {chosen}, .st-key-part-result") == []


def reach(page, card):
    reply, kinds = page.locator(".st-key-reply"), controls_to_use(card)
    for position, kind in enumerate(kinds):
        if position:
            by_keyboard(page, "Start again")
            expect(reply).to_be_empty()
            drawn(page)
        reach_goal(page, card, kind)
        expect(reply).to_contain_text("You did it")
    if not kinds:
        by_keyboard(page, "Show me")
        expect(reply).to_contain_text("Here is one way")
        drawn(page)
        assert out_of_view(page, ".st-key-scene") == []
    drawn(page)
    assert_the_reply_is_seen_or_announced(page)


def test_every_kind_of_control_has_a_goal_and_every_goal_a_control():
    assert {kind for card in GOALS for kind in controls_to_use(card)} == set(WAYS)
    assert all(map(controls_for, GOALS))


@pytest.mark.parametrize(("name", "size", "scheme"), walks(), ids=str)
def test_every_card_fits_is_accessible_and_can_be_done_by_keyboard(visit, name, size, scheme):
    deck = deck_named(name)
    page = visit(name, *size, color_scheme=scheme, before=axe_source())
    for card in deck.cards:
        expect(page.locator(".st-key-words h2")).to_have_text(card.title)
        drawn(page)
        assert page.evaluate("location.search") == f"?card={card.id}"
        if isinstance(card.task, Prediction | Goal):
            expect(page.locator(".st-key-reply[aria-live=polite]")).to_be_empty()
            if IS_LONG_RUN:
                assert_the_scene_fits(page)
                assert_accessible(page)
            do_task = reach if isinstance(card.task, Goal) else predict
            do_task(page, card)
            assert_the_scene_fits(page)
        elif isinstance(card.task, CardProblems) and (IS_LONG_RUN or name == DECK_NAMES[0]):
            solve_problems(page, card)
            expect(page.locator(".marks .here.done")).to_have_count(1)
        assert not page.locator(".st-key-scene [data-testid=stAlert]").count()
        assert_accessible(page)
        if card is not deck.cards[-1]:
            page.locator("[data-id=next]").press("Enter")
    assert len(PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages) == 1
    onward = [*DECK_NAMES, "practice"][DECK_NAMES.index(name) + 1].capitalize()
    by_keyboard(page, f"Next: {onward}")
    expect(page.get_by_role("heading", level=1)).to_have_text(onward)


def test_the_outline_that_bends_inward_is_whole(visit):
    page = visit("distances?card=metric&chose=2", *SMALL)
    spills = page.locator(".ball").evaluate("""ball => {
        const [own, frame] = [ball.getBBox(), ball.ownerSVGElement.viewBox.baseVal];
        return own.y < frame.y || own.y + own.height > frame.y + frame.height;
    }""")
    assert not spills


def test_a_goal_met_by_hand_moves_nothing_and_the_pager_leads_to_its_reply(visit):
    page = visit("distances?card=all-pairs", *SMALL)
    page.locator(".point.y").focus()
    page.locator(".st-key-goal").evaluate("goal => goal.scrollIntoView()")
    reach_goal(page, deck_named("distances").card("all-pairs"), "plane")
    assert out_of_view(page, ".st-key-goal") == []
    assert out_of_view(page, ".st-key-reply") != []
    tap(page, "✓ Read why")
    expect(page.get_by_role("button", name="Contents")).to_be_visible()
    assert out_of_view(page, ".st-key-reply") == []
    page.set_viewport_size({"width": USUAL[0], "height": USUAL[1]})
    drawn(page)
    assert_the_scene_fits(page)
