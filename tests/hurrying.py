"""Play quick random actions in two tabs, on a slow network that drops, and compare with a model.

Actions come in bursts, with no waiting within one. So a hand may act on a screen that is out of
date, or miss. `WITNESS` notes what each really hit, and the model is told that. To play another
page, give `play` some objects like these:

    class Player:
        page: Page
        def moves(self): ...    # {function: weight}; each function acts once, and does not wait
        def compare(self): ...  # at rest: tell the model `witnessed(page)`, and assert

For a long run, set PLAY_ACTIONS and PLAY_SEED in the environment.
"""

import os
import random

from driving import settle
from playwright.sync_api import Error as MissedError

SEED = int(os.environ.get("PLAY_SEED", "1"))
BURST = 8
PATIENCE = 2500  # milliseconds that a hand waits for something that may have left the screen

WITNESS = """
window.witnessed = [];
let typedIn = null, pressed = null, before = null;
const note = (kind, element, more) => witnessed.push({
    kind, label: element.getAttribute("aria-label") ?? element.innerText.trim(),
    ...element.dataset, ...more,
});
const watch = (type, selector, notice) => addEventListener(type, (event) => {
    const element = event.composedPath().find((each) => each.matches?.(selector));
    if (element) notice(element, event);
}, true);
for (const type of ["keydown", "pointerdown", "focusout"]) watch(type, "*", () => typedIn = null);

watch("click", "button", (button) => note("click", button));
watch("input", "input[type=text]:not([role]), figure input:not([type=range])", (box) => {
    if (typedIn === box) witnessed.pop();
    note("type", typedIn = box, {text: box.value});
});
watch("paste", "input", (box, {clipboardData}) =>
    note("paste", box, {text: clipboardData.getData("text/plain")}));
watch("pointerup", "[role=option][aria-selected=false]", (option) => note("choose", option, {
    list: document.querySelector("[role=combobox][aria-expanded=true]")?.getAttribute("aria-label"),
    position: Number(option.dataset.key),
}));
const stop = (slider) => slider.getAttribute("aria-valuetext");
watch("keydown", "input[type=range]", (slider) => before = stop(slider));
watch("keyup", "input[type=range]", (slider) => {
    if (stop(slider) !== before) note("slide", slider, {text: stop(slider)});
});
watch("pointerdown", ".point, .chip", (thing, {clientX, clientY}) => pressed = {
    root: thing.getRootNode(), id: thing.dataset.id, from: thing.ariaLabel, clientX, clientY,
});
watch("pointerup", "*", (_, {clientX, clientY}) => {
    const press = pressed, thing = press?.root.querySelector(`[data-id="${press.id}"]`);
    pressed = null;
    if (!thing) return;
    const moved = Math.hypot(clientX - press.clientX, clientY - press.clientY) > 4;
    const under = press.root.elementsFromPoint(clientX, clientY).find((each) => each.dataset?.side);
    note(moved ? "drag" : "tap", thing, {
        from: press.from, onto: {...under?.dataset},
        picture: press.root.querySelector("svg")?.ariaLabel,
    });
});
"""


def witnessed(page):
    """What the hands have hit since this was last called."""
    return page.evaluate("witnessed.splice(0)")


def somewhere_in(element, chance):
    """A place well within an element, unless a redraw has just taken it away."""
    box = element.bounding_box()
    if box is None:
        raise MissedError("it has gone")
    across, down = (chance.uniform(0.2, 0.8) for _ in range(2))
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def _come_to_rest(page):
    page.bring_to_front()
    page.keyboard.press("Shift")
    page.locator("h1").click()  # which finishes any typing, and closes any list
    page.wait_for_selector("[data-test-connection-state=CONNECTED]", timeout=60_000)
    settle(page)


def _burst(network, players, chance):
    stall_at = chance.randrange(2 * BURST)  # half of the bursts lose their connection
    for turn in range(BURST):
        if turn == stall_at:
            network.stall(upward=chance.random() < 0.5)
        player = chance.choice(players)
        player.page.bring_to_front()  # a tab in the background draws too slowly to be used
        moves = player.moves()
        (move,) = chance.choices(list(moves), list(moves.values()))
        try:
            move()
        except MissedError:
            player.page.mouse.up()
        if turn == min(stall_at + 2, BURST - 1) and stall_at < BURST:
            network.drop()


def play(network, players, chance, actions):
    """Play at least so many actions, unless PLAY_ACTIONS asks for another number."""
    for _ in range(0, int(os.environ.get("PLAY_ACTIONS", actions)), BURST):
        network.delay = chance.choice([0.02, 0.15, 0.15, 0.3])
        for player in players:
            player.page.set_default_timeout(PATIENCE)
        _burst(network, players, chance)
        for player in players:
            player.page.set_default_timeout(60_000)
            _come_to_rest(player.page)
            player.compare()


def seeded(*names):
    """Chance that depends only on PLAY_SEED and these names."""
    return random.Random(repr((SEED, names)))
