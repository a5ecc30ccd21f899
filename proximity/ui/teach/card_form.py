"""The form that writes a card, with its preview: "Ask this" in a Lab, and editing on Teach."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from proximity.classes.card_forms import (
    BLANK_BOXES,
    Boxes,
    data_of,
    edited_card,
    form_of,
    own_card_from,
)
from proximity.classes.deck import DeckCard, OwnCard
from proximity.classes.desk import Desk, Slot, slots_for
from proximity.errors import InputError, counted
from proximity.render.markdown import escaped
from proximity.ui.components import component_key, mount
from proximity.ui.controls import button, show_refusal
from proximity.ui.events import listen
from proximity.ui.lesson.lab import Lab
from proximity.ui.records.teach import FormRecord
from proximity.ui.teach.keeping import ask_for_desk, current_desk, edit_desk, keep_reworked_card
from proximity.ui.teach.previews import preview_card
from proximity.ui.visit import current_visit

_CardChange = Callable[[DeckCard], DeckCard]


def _form_at(place: str) -> FormRecord:
    return current_visit().teach.forms.setdefault(place, FormRecord())


def _boxes_in(sent: dict[str, Any]) -> dict[str, str]:
    return {name: str(sent[name]) for name in BLANK_BOXES}


def _show_form(place: str, card: DeckCard | None, save: Callable[[Boxes], None]) -> None:
    """`card` is the one that is being edited, or None for a new one."""
    form = _form_at(place)

    def hear(intent: dict[str, Any]) -> None:
        if "saved" not in intent:
            form.typed = _boxes_in(intent["typed"]) if intent["typed"] else None
            form.saved = {}
            return
        boxes = _boxes_in(intent["saved"])
        form.typed, form.saved = boxes, {}  # as they stay if the card is refused
        save(boxes)
        form.typed, form.saved = None, boxes

    data = {
        "place": place,
        "boxes": form_of(card) if card else BLANK_BOXES,
        "isOwn": card is None or isinstance(card, OwnCard),
        "isInDeck": card is not None,
        "typed": form.typed,
        "saved": form.saved,
        "isSaving": current_visit().teach.saved.is_saving,
    }
    with st.container(gap="xsmall"):
        control = mount(
            "card_form",
            data,
            on_intent=hear,
            key=place,
            html="<figure></figure>",
            css=("button.css", "deck.css"),
            shared=("elements.js", "drafts.js", "typed_work.js", "spare_forms.js"),
        )
        show_refusal(control)


def _editing(boxes: Boxes) -> _CardChange:
    return partial(edited_card, boxes=boxes)


def _listen_for_early_save(slot_id: str, change: Callable[[Boxes], _CardChange]) -> None:
    """After a reload, a card's form awaits the deck. Its Save keeps its turn among other edits."""

    def save(boxes: dict[str, str], changed: _CardChange, desk: Desk) -> Desk:
        edited = desk.changed(slot_id, changed)
        _form_at(slot_id).saved = boxes  # only now, or a refused card would lose what was typed
        return edited

    def hear(intent: dict[str, Any]) -> None:
        if "saved" in intent:
            boxes = _boxes_in(intent["saved"])
            edit_desk(partial(save, boxes, change(boxes)))

    if slot_id and current_visit().teach.saved.is_awaited:
        listen(component_key("card_form", slot_id), hear)


def listen_for_chosen_cards_save() -> None:
    """On every tab of Teach, since the teacher may have saved and turned to another."""
    _listen_for_early_save(current_visit().teach.chosen_card, _editing)


def _preview_draft(make: Callable[[], DeckCard]) -> None:
    try:
        preview_card(make())
    except InputError as error:
        st.caption(escaped(f"There is no preview yet. {error}"))


def show_card_as_typed(slot: Slot) -> None:
    """A card of the deck, with whatever has been typed in its form."""
    typed = _form_at(slot.id).typed
    with st.container():
        if typed and isinstance(slot.card, OwnCard):
            _preview_draft(partial(edited_card, slot.card, typed))
        else:
            preview_card(slot.card)
        if typed:
            st.caption("You have changes to this card that are not saved yet.")


def show_card_form(slot: Slot) -> None:
    """Edit a card of the deck."""

    def save(boxes: Boxes) -> None:
        edit_desk(lambda desk: desk.changed(slot.id, _editing(boxes)))

    _show_form(slot.id, slot.card, save)


def _card_being_reworked(lab: Lab) -> Slot | None:
    """The card whose data the teacher came to this Lab to change, if there is one."""
    slot_id = current_visit().teach.reworked_card
    card = current_desk().now.card(slot_id)
    is_of_this_lab = isinstance(card, OwnCard) and card.lab == lab.lesson.name
    return Slot(slot_id, card) if card and is_of_this_lab else None


def _card_of(lab: Lab, boxes: Boxes) -> OwnCard:
    return own_card_from(boxes, lab.lesson.name, data_of(lab.lesson, lab.state))


def _add_card(lab: Lab, boxes: Boxes) -> None:
    card = _card_of(lab, boxes)
    slots = slots_for([card])

    def add_once(desk: Desk) -> Desk:  # a double tap makes one card
        return desk if card in desk.now.deck.cards else desk.added(slots)

    edit_desk(add_once)


def _replacing(lab: Lab, boxes: Boxes) -> _CardChange:
    card = _card_of(lab, boxes)
    return lambda _: card


def _replace_card(lab: Lab, slot_id: str, boxes: Boxes) -> None:
    change = _replacing(lab, boxes)
    edit_desk(lambda desk: desk.changed(slot_id, change))


def _is_in_deck(lab: Lab, boxes: Boxes) -> bool:
    """Whether the deck has the card that these boxes make of the Lab's data as it now is."""
    try:
        return bool(boxes) and _card_of(lab, boxes) in current_desk().now.deck.cards
    except InputError:
        return False


def _stop_reworking() -> None:
    current_visit().teach.reworked_card = ""


def _say_what_is_made(reworked: Slot | None) -> None:
    if reworked is None:
        st.markdown("**For teachers.** Make this data a card, for a live class or for homework.")
        return
    number = current_desk().now.ids.index(reworked.id) + 1
    st.markdown(f"**You are changing card {number} of your deck.** Saving gives it this data.")
    button("Make a new card instead", _stop_reworking, size="small")


def show_ask_this(lab: Lab) -> None:
    """Make a card of a Lab's data, or give that data to a card of the deck."""
    keep_reworked_card()
    slot_id = current_visit().teach.reworked_card
    _listen_for_early_save(slot_id, partial(_replacing, lab))
    reworked = _card_being_reworked(lab)
    with st.container(gap="xsmall"):
        ask_for_desk()
        _say_what_is_made(reworked)
    writing, previewing = st.columns(2, gap="medium")
    with writing:
        if reworked:
            form, untouched = _form_at(reworked.id), form_of(reworked.card)
            _show_form(reworked.id, reworked.card, partial(_replace_card, lab, reworked.id))
        else:
            form, untouched = _form_at(lab.lesson.name), BLANK_BOXES
            _show_form(lab.lesson.name, None, partial(_add_card, lab))
        saved = form.saved if _is_in_deck(lab, form.saved) else {}
        if saved and not current_visit().teach.saved.is_saving:
            size = counted(len(current_desk().now.slots), "card")
            st.success(f"The card is in your deck, which now has {size}.")
            st.page_link("pages/teach.py", label="Open your deck →", width="stretch")
    with previewing:
        _preview_draft(partial(_card_of, lab, form.typed or saved or untouched))
