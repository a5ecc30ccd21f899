"""The small browser components in `browser/`, and the page's style sheets.

`mount("bits", data, on_intent=flip)` shows `browser/bits.js`, which is written like this:

    export default component(({ root, data, send, pending }) => {
      const draw = () => show(root, replay(data, pending()));
      root.onclick = () => { send({ flip: 3 }); draw(); };
      draw();
      return () => {};  // optional: called once, when the component leaves the page
    });

The function is called again whenever the server draws the component. `send(value)` puts an intent
in the journal (see `events.py`), and `on_intent(value)` gets it once and in order. `pending()`
lists the values sent that `data` does not show yet: replay them, and a late reply undoes nothing.
`await settled()` waits until all that the user has done or typed is in the model and the address.
A component with a box of its own calls `startTyping(box, commit)` on each keystroke: see `grid.js`.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from proximity.ui.events import control_key, digest, listen
from proximity.ui.placing import place_component, place_style
from proximity.ui.sources import browser_source
from proximity.ui.visit import current_visit


def page_style() -> None:
    """The style sheet of every page."""
    place_style(browser_source("page.css", "marks.css", "lab.css"))


def page_sheet(name: str) -> None:
    """A style sheet that only this page needs."""
    place_style(browser_source(name))


def card_style(*, present: bool) -> None:
    """The layout of a card."""
    sheets = ("cards.css", "present.css", "present_cards.css") if present else ("cards.css",)
    place_style(browser_source(*sheets))


@cache
def _script_id(source: str) -> str:
    """It changes with the script, so a tab that outlives an upgrade is sent the new one."""
    return digest(source)


def component_key(name: str, key: str = "") -> str:
    """What `mount` gives for a component with `html`, to `listen` for it before it can be drawn."""
    return control_key((name, key), "component")


def mount(
    name: str,
    data: dict[str, Any] | None = None,
    *,
    on_intent: Callable[[Any], object] | None = None,
    key: str = "",
    html: str | None = None,
    css: str | tuple[str, ...] = (),
    shared: tuple[str, ...] = (),
    width: Any = "stretch",
    is_secret: bool = False,
) -> str:
    """Show `browser/NAME.js`, after the `shared` scripts. One with no `html` takes up no room.

    `key` tells two of a kind apart. Returns the key that `controls.show_refusal` takes.
    The browser never stores the intents of one that `is_secret`, so a reload may lose them.
    """
    kind = "component" if html else "unseen"
    control = control_key((name, key), "secret" if is_secret else kind)
    if on_intent:
        listen(control, on_intent)
    sheets = (css,) if isinstance(css, str) else css
    source = browser_source("link.js", "component.js", *shared, f"{name}.js")
    script_id, exchange = _script_id(source), current_visit().exchange
    if script_id in exchange.scripts_held:
        source = browser_source("recall.js")
    sent = {
        "control": control,
        "script": script_id,
        "visit": exchange.token,
        "applied": exchange.applied,
        "data": data,
    }
    place_component(
        name, control, source, sent, html=html, css=browser_source(*sheets), width=width
    )
    return control


def print_button(label: str) -> None:
    """Print the page."""
    mount("print", {"label": label}, html="<button></button>", css="button.css", width="content")


def copy_link_button(label: str, link: str, advice: str, key: str = "") -> None:
    """Copy a link without showing it, on plain http too. `advice` shows once it is copied."""
    mount(
        "private_link",
        {"label": label, "link": link, "warning": advice},
        key=key,
        html='<button></button><p role="status"></p>',
        css=("button.css", "private_link.css"),
        width="content",
    )


def picture(
    name: str, data: dict[str, Any], on_intent: Callable[[Any], object], needs: tuple[str, ...] = ()
) -> str:
    """A picture that answers the hand. It `needs` some scripts besides the usual ones."""
    return mount(
        name,
        data,
        on_intent=on_intent,
        html="<figure></figure>",
        css="pictures.css",
        shared=("elements.js", "draw.js", *needs),
    )


def chart(name: str, data: dict[str, Any], key: str = "", needs: tuple[str, ...] = ()) -> None:
    """A picture that only shows."""
    mount(
        name,
        data,
        key=key,
        html="<figure></figure>",
        css=("pictures.css", "charts.css"),
        shared=("elements.js", "draw.js", "plot.js", *needs),
    )
