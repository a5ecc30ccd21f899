"""Controls that show a value from the model, and change it through the journal of `events.py`.

The model is the one source of truth. A control returns nothing, and no page reads a widget:

    quiz = current_visit().teach
    choice("Format", FORMAT_TITLES, bind(quiz, "format"))
    with row():
        text_box("Variants", Binding(str(quiz.variants), set_variants))
        button("Make it", make_quiz)

- A `Binding` is the value to show, and the handler that is given a new one.
- Handlers run in the order in which the user acted, before the page is drawn. Text that is still
  being typed is handled first, so a button needs no form. `on_enter` makes Enter press it.
- A handler that raises `InputError` has its message shown under its control, or under the `row`
  that holds it. A text box then keeps the refused text.
- A control is known by its label. Give a `key` if two share one, or if the label changes.
- Other keywords go to the Streamlit widget.

Under `AppTest`, use a control with `act` from `tests/driving.py`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import streamlit as st

from proximity.errors import InputError
from proximity.render.markdown import escaped
from proximity.ui.components import mount
from proximity.ui.events import control_key, listen
from proximity.ui.records.exchange import Correction, Refusal
from proximity.ui.visit import current_visit

Value = TypeVar("Value")
Titles = Mapping[Any, str] | Sequence[str]  # by value, or by position

YES_OR_NO = {"Yes": True, "No": False}
LONGEST_TYPED = 1000
REFUSED_SUFFIX = "-refused"  # on the key of each draft that holds refused text
_row_messages: ContextVar[list[str] | None] = ContextVar("row messages", default=None)


@dataclass(frozen=True)
class Binding(Generic[Value]):
    """A value in the model, and how to change it."""

    value: Value
    change: Callable[[Value], object]


@dataclass(frozen=True)
class Tool:
    """One button of a `toolbar`. A press that is on its way still counts once it is hidden."""

    label: str
    on_press: Callable[[], object]
    is_shown: bool = True
    is_enabled: bool = True
    is_on: bool = False


def bind(owner: object, field: str) -> Binding[Any]:
    """The binding of one field of an object."""
    return Binding(getattr(owner, field), partial(setattr, owner, field))


def drafted(name: str, binding: Binding[Value]) -> Binding[Value]:
    """The binding of a value that is not in the address, and should outlast a reload or a restart.

    Call it before the value is used, because it may change the model. The value must suit JSON.
    """
    key, drafts = control_key(name, "draft"), current_visit().exchange.drafts

    def change(value: Value) -> None:
        binding.change(value)
        drafts.keep(key, value)

    earlier = drafts.claim(key)
    if earlier is None:
        return Binding(binding.value, change)
    change(earlier)
    return Binding(earlier, change)


def complain(message: str) -> None:
    """Say what is wrong: here, or under the `row` that is being drawn."""
    messages = _row_messages.get()
    if messages is None:
        st.warning(escaped(message))
    else:
        messages.append(message)


def show_refusal(key: str) -> None:
    """Say why the last intent of a control or a component was refused, if it was."""
    refusal = current_visit().exchange.refusals.get(key)
    if refusal:
        complain(refusal.message)


def forget_refusals() -> None:
    """For a handler that starts afresh, as Reset does: every box shows its model again."""
    exchange = current_visit().exchange
    exchange.refusals.clear()
    if exchange.receipts:  # before that, the page is only reopening where an earlier visit was
        for key in exchange.drafts.values:
            if key.endswith(REFUSED_SUFFIX):
                exchange.drafts.keep(key, None)


@contextmanager
def row(**layout: Any) -> Iterator[None]:
    """Controls side by side, with their messages underneath at the full width."""
    messages: list[str] = []
    with st.container(gap="xsmall"):
        token = _row_messages.set(messages)
        try:
            with st.container(horizontal=True, **layout):
                yield
        finally:
            _row_messages.reset(token)
        for message in messages:
            st.warning(escaped(message))


@contextmanager
def explained_errors() -> Iterator[None]:
    """Show bad input as its message, and skip the rest of the block."""
    try:
        yield
    except InputError as error:
        st.warning(escaped(str(error)))


def _correct(key: str, value: object) -> None:
    """Set a widget to its model's value, unless the browser is known to show that already.

    Setting it every time would undo, for a moment, whatever the user has done since.
    """
    exchange = current_visit().exchange
    if exchange.stalled and key in st.session_state:
        return  # the model is behind the widget, and the page is about to be drawn again
    differs = key not in st.session_state or st.session_state[key] != value
    sent = exchange.corrections.get(key, [])
    # A widget takes its value a moment after the receipt comes, so the latest one proves nothing.
    on_their_way = [each for each in sent if each.receipt >= exchange.receipts_seen]
    if differs or any(each.value != value for each in on_their_way):
        st.session_state[key] = value
        on_their_way.append(Correction(value, exchange.receipts + 1))
    exchange.corrections[key] = on_their_way


def button(
    label: str,
    on_press: Callable[[], object],
    *,
    key: str = "",
    reads: Sequence[str] = (),
    ignores_double_tap: bool = False,
    **options: Any,
) -> str:
    """A button. Each press counts, unless it `ignores_double_tap`. Returns its key.

    `reads` are the keys of text boxes that it acts on. While one shows refused text, it refuses.
    Once it has acted, their text is no longer a draft.
    """
    control, exchange = control_key(("button", key or label)), current_visit().exchange
    if ignores_double_tap:
        control += "_once"  # by which `browser/widgets.js` knows it

    def press(_: object) -> None:
        if any(box in exchange.refusals for box in reads):
            raise InputError("Nothing was done, because the text above has to be mended first.")
        on_press()
        for box in reads:
            exchange.drafts.keep(box, None)

    listen(control, press)
    st.button(label, key=control, **options)
    show_refusal(control)
    return control


def toolbar(name: str, tools: Sequence[Tool]) -> None:
    """Small buttons side by side. They are one element, which costs far less than one each."""
    handlers = {tool.label: tool.on_press for tool in tools}
    shown = [
        {"label": tool.label, "isEnabled": tool.is_enabled, "isOn": tool.is_on}
        for tool in tools
        if tool.is_shown
    ]
    with _own_place():
        control = mount(
            "toolbar",
            {"tools": shown},
            on_intent=lambda label: handlers[label](),
            key=name,
            html="<figure></figure>",
            css=("button.css", "toolbar.css"),
            shared=("elements.js",),
        )
        show_refusal(control)


def toggle(label: str, binding: Binding[bool], *, key: str = "", **options: Any) -> None:
    """A switch."""
    control = control_key(("toggle", key or label))
    listen(control, lambda is_on: binding.change(bool(is_on)))
    _correct(control, binding.value)
    st.toggle(label, binding.value, key=control, **options)
    show_refusal(control)


def text_box(
    label: str,
    binding: Binding[str],
    *,
    key: str = "",
    longest: int = LONGEST_TYPED,
    problem: str = "",
    on_enter: Callable[[], object] | None = None,
    is_draft: bool = False,
    multiline: bool = False,
    **options: Any,
) -> str:
    """A box for text or a number. Returns its key.

    Text past `longest` is refused and stays, and is never cut.
    `problem` says what is wrong with text that the model has taken. A draft is text that is not in
    the address, such as a paste that has not been used yet. It outlasts a reload and a restart.
    """
    control, exchange = control_key(key or label, "box"), current_visit().exchange

    def take(text: str) -> None:
        if not isinstance(text, str):
            raise TypeError("A box holds text.")
        exchange.refusals.pop(control, None)
        if is_draft:
            exchange.drafts.keep(control, text or None)
        try:
            if len(text) > longest:
                raise InputError(
                    f"That is {len(text):,} characters, and this box takes up to {longest:,}."
                )
            binding.change(text)
        except InputError as error:
            exchange.refusals[control] = Refusal(str(error), text)

    def enter(_: object) -> None:
        if on_enter and control not in exchange.refusals:
            on_enter()
            exchange.drafts.keep(control, None)

    listen(control, take)
    listen(f"{control}-enter", enter)
    model, earlier = binding.value, exchange.drafts.claim(control)
    if isinstance(earlier, str):
        take(earlier)
        model = model if control in exchange.refusals else earlier
    shown, refusal = model, _standing_refusal(control, model)
    if refusal and refusal.typed is not None:
        shown, problem = refusal.typed, refusal.message
    if exchange.drafts.values.get(control) != shown:
        exchange.drafts.keep(control, None)  # something else has changed the text
    _correct(control, shown)
    widget: Callable[..., Any] = st.text_area if multiline else st.text_input
    with _own_place():
        widget(label, shown, key=control, on_change="ignore", **options)
        if problem:
            complain(problem)
        show_refusal(f"{control}-enter")
    return control


def _standing_refusal(control: str, model: str) -> Refusal | None:
    """A box's refusal, which lasts until the box or its model changes, even over a reload."""
    exchange, key = current_visit().exchange, control + REFUSED_SUFFIX
    earlier = exchange.drafts.claim(key)
    if earlier:
        exchange.refusals.setdefault(control, Refusal(*earlier))
    refusal = exchange.refusals.pop(control, None)
    if refusal is None or refusal.model not in (None, model):
        exchange.drafts.keep(key, None)
        return None
    refusal = exchange.refusals[control] = Refusal(refusal.message, refusal.typed, model)
    exchange.drafts.keep(key, [refusal.message, refusal.typed, model])
    return refusal


@contextmanager
def _own_place() -> Iterator[None]:
    """Room for a message, so that what follows keeps its place and the focus when one appears."""
    if _row_messages.get() is None:
        with st.container(gap="xsmall"):
            yield
    else:
        yield


def _by_value(titles: Titles) -> dict[Any, str]:
    return dict(titles) if isinstance(titles, Mapping) else dict(enumerate(titles))


def _options(
    name: object, titles: Titles, handle: Callable[[list[Any]], object]
) -> tuple[str, dict[Any, str]]:
    """A list's key, and its titles by value. `handle` is given the values that were chosen."""
    named = _by_value(titles)
    values = {title: value for value, title in named.items()}

    def take(chosen: str | list[str]) -> None:
        chosen_titles = chosen if isinstance(chosen, list) else [chosen]
        handle([values[title] for title in chosen_titles if title in values])

    # The browser knows a choice by its title, so new titles need a new widget.
    control = control_key((name, named))
    listen(control, take)
    return control, named


def _one_of(name: object, titles: Titles, binding: Binding[Any]) -> tuple[str, dict[Any, str], Any]:
    """A list's key, its titles by value, and the value to show."""

    def take(values: list[Any]) -> None:
        if values:
            binding.change(values[0])

    control, named = _options(name, titles, take)
    shown = binding.value if binding.value in named else next(iter(named))
    _correct(control, shown)
    return control, named, shown


def choice(
    label: str, titles: Titles, binding: Binding[Any], *, key: str = "", **options: Any
) -> None:
    """A list to choose from. Its titles all differ, and are shown as text."""
    control, named, shown = _one_of(("choice", key or label), titles, binding)
    values = list(named)
    st.selectbox(
        label,
        values,
        values.index(shown),
        named.__getitem__,
        key=control,
        filter_mode="fuzzy" if len(named) > 25 else None,  # a phone would open its keyboard
        **options,
    )
    show_refusal(control)


def segments(
    label: str, titles: Titles, binding: Binding[Any], *, key: str = "", **options: Any
) -> None:
    """A few choices side by side. Its titles are Markdown, so never a user's text."""
    control, named, shown = _one_of(("segments", key or label), titles, binding)
    st.segmented_control(
        label,
        list(named),
        default=shown,
        required=True,
        format_func=named.__getitem__,
        key=control,
        **options,
    )
    show_refusal(control)


def slider(label: str, titles: Titles, binding: Binding[Any], *, key: str = "") -> None:
    """A slider with a stop for each title. It changes the model while it is still being held."""
    named = _by_value(titles)
    values = {title: value for value, title in named.items()}

    def take(title: str) -> None:
        if title in values:
            binding.change(values[title])

    shown = named.get(binding.value, next(iter(values)))
    control = mount(
        "slider",
        {"label": label, "titles": list(values), "title": shown},
        on_intent=take,
        key=key or label,
        html="<figure></figure>",
        css="slider.css",
        shared=("elements.js",),
    )
    show_refusal(control)


def several(
    label: str,
    titles: Titles,
    binding: Binding[list[Any]],
    *,
    key: str = "",
    as_pills: bool = False,
    **options: Any,
) -> None:
    """Any number of choices, from a list or as pills. The titles of pills are Markdown."""
    control, named = _options(("several", key or label), titles, binding.change)
    shown = [value for value in binding.value if value in named]
    _correct(control, shown)
    widget: Callable[..., Any] = st.multiselect
    if as_pills:
        widget = partial(st.pills, selection_mode="multi")
    widget(label, list(named), default=shown, format_func=named.__getitem__, key=control, **options)
    show_refusal(control)


def guess_or_choose(
    label: str, binding: Binding[Any], meanings: Mapping[str, Any] = YES_OR_NO
) -> None:
    """Overrule one of the reader's guesses. None leaves it to the reader."""
    meanings_by_title = {"Guess": None, **meanings}
    titles = {title: title for title in meanings_by_title}
    shown = next(title for title, value in meanings_by_title.items() if value == binding.value)
    choice(label, titles, Binding(shown, lambda title: binding.change(meanings_by_title[title])))


def _reopen_after_reload(key: str, states: Sequence[object]) -> None:
    """Set a fold or tabs as they were, when a reload has carried over what was done inside."""
    reopened = current_visit().exchange.reopened
    listen(key, lambda state: reopened.update({key: state}))
    state = reopened.pop(key, None)
    if state in states:
        st.session_state[key] = state


def tabs_key(name: str) -> str:
    """The key of the tabs with this name. The journal knows tabs and folds by their prefixes."""
    return f"tabs-{name}"


def open_tab(*titles: str, key: str, opens: str = "", last: str = "") -> tuple[str, Any]:
    """Tabs of which only the open one is computed: its title, and its container.

    `opens` is the title of one to turn to, on this run. `last` is the one to come back to after
    a visit to another page, during which Streamlit forgets it.
    """
    key = tabs_key(key)
    _reopen_after_reload(key, titles)
    if opens:
        st.session_state[key] = opens
    elif last:
        st.session_state.setdefault(key, last)
    tabs = st.tabs(titles, key=key, on_change="rerun")
    for title, tab in zip(titles, tabs, strict=True):
        if tab.open:
            return title, tab
    return titles[0], tabs[0]


def folded(title: str, *, starts_open: bool = False) -> Any:
    """An expander whose content is computed only while it is open: its container, or None."""
    key = f"folded-{title}"
    _reopen_after_reload(key, (True, False))
    box = st.expander(title, starts_open, key=key, on_change="rerun")
    return box if box.open else None
