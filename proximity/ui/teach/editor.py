"""The Deck tab: the teacher's deck, the card that is chosen, and what to do with the deck."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from proximity.classes.deck import DeckCard, ExerciseCard, OwnCard, TeacherDeck
from proximity.classes.deck_file import checked_title, deck_as_file
from proximity.classes.desk import Desk, Slot
from proximity.classes.questions import card_fault, posed
from proximity.classes.starters import with_other_numbers
from proximity.errors import InputError, listed
from proximity.lessons.labs import LESSONS
from proximity.ui.address import go_to
from proximity.ui.classes.keyring import Role, keep_keys, keys_held
from proximity.ui.classes.listing import show_my_classes
from proximity.ui.classes.opening import offer_to_open
from proximity.ui.components import mount, print_button
from proximity.ui.controls import button, complain, folded, row, show_refusal
from proximity.ui.downloads import download_button
from proximity.ui.events import apply_unheard, has_unheard_press
from proximity.ui.records.exchange import Refusal
from proximity.ui.records.teach import DeckView
from proximity.ui.teach.adding import show_adding
from proximity.ui.teach.card_form import show_card_as_typed, show_card_form
from proximity.ui.teach.keeping import ask_for_desk, current_desk, edit_desk
from proximity.ui.teach.previews import card_detail, deck_notes, deck_summary, note_markdown
from proximity.ui.teach.starting import show_starters
from proximity.ui.visit import current_visit


def _show_view(view: DeckView) -> None:
    current_visit().teach.deck_view = view


def _rename(title: str) -> None:
    record = current_visit().teach
    record.refused_title = None
    try:
        checked_title(title)
        edit_desk(lambda desk: desk.renamed(title))
    except InputError as error:
        record.refused_title = Refusal(str(error), title)


def _hear_from_list(intent: dict[str, Any]) -> None:
    record = current_visit().teach
    match intent:
        case {"do": "choose", "id": str(slot_id)}:
            record.chosen_card = slot_id
        case {"do": "rename", "title": str(title)}:
            _rename(title)
        case {"do": "step", "id": str(slot_id), "by": int(steps)}:
            edit_desk(lambda desk: desk.moved_by(slot_id, steps))
        case {"do": "drop", "id": str(slot_id), "before": str() | None as other_id}:
            edit_desk(lambda desk: desk.moved_before(slot_id, other_id))
        case {"do": "remove", "id": str(slot_id)}:
            edit_desk(lambda desk: desk.removed(slot_id))
        case {"do": "undo"} if record.saved.is_awaited and has_unheard_press():
            pass  # it was meant for that press, and would take back an earlier edit instead
        case {"do": "undo"}:
            edit_desk(Desk.undone)
        case {"do": "redo"}:
            edit_desk(Desk.redone)
        case _:
            raise ValueError("not something that the list does")


def _show_list() -> None:
    record, desk = current_visit().teach, current_desk()
    refused = record.refused_title
    cards = [
        {"id": slot_id, "title": posed(card).title, "detail": card_detail(card)}
        for slot_id, card in desk.now.slots
    ]
    data = {
        "isAwaited": record.saved.is_awaited,
        "title": refused.typed if refused else desk.now.title,
        "titleFault": refused.message if refused else "",
        "summary": deck_summary(desk.now.deck) if cards else "This deck has no cards yet.",
        "cards": cards,
        "chosen": record.chosen_card,
        "canUndo": bool(desk.past),
        "canRedo": bool(desk.future),
    }
    control = mount(
        "deck_list",
        data,
        on_intent=_hear_from_list,
        html="<figure></figure>",
        css=("button.css", "deck.css"),
        shared=("elements.js",),
    )
    show_refusal(control)


def _renumbered(card: DeckCard) -> DeckCard:
    return with_other_numbers(card) if isinstance(card, ExerciseCard) else card


def _rework(slot_id: str, card: OwnCard) -> None:
    record = current_visit().teach
    record.reworked_card = slot_id
    record.forms.pop(slot_id, None)
    go_to(card.lab, urlencode({"s": card.data}))


def _show_chosen(slot: Slot, number: int) -> None:
    card = slot.card
    st.header(f"Card {number}", anchor=False)
    with st.container():
        if card.note:
            st.caption(f"**Your note.** {note_markdown(card)}")
    show_card_as_typed(slot)
    with st.container(gap="xsmall"):
        if isinstance(card, ExerciseCard) and not card_fault(card):
            renumber = partial(edit_desk, lambda desk: desk.changed(slot.id, _renumbered))
            button("Other numbers", renumber, key=f"other numbers for {slot.id}")
        if isinstance(card, OwnCard) and card.lab in LESSONS:
            button("Change its data", partial(_rework, slot.id, card), key=f"rework {slot.id}")
            st.caption("This opens the Lab. Change the table there, and save under **Ask this**.")
    title = "Edit this card" if isinstance(card, OwnCard) else "Edit its timing and your note"
    box = folded(title)
    if box:
        with box:
            show_card_form(slot)


def _show_pane() -> None:
    edition, chosen = current_desk().now, current_visit().teach.chosen_card
    if chosen in edition.ids:
        position = edition.ids.index(chosen)
        _show_chosen(edition.slots[position], position + 1)
    else:
        show_adding()


def _what_to_mend(deck: TeacherDeck) -> str:
    numbers = [str(number) for number, card in enumerate(deck.cards, 1) if card_fault(card)]
    if not numbers:
        return ""
    cards = "card" if len(numbers) == 1 else "cards"
    return f"Fix or remove {cards} {listed(numbers)} first. Choose a card to see what is wrong."


def _whole_deck() -> TeacherDeck:
    if current_visit().teach.saved.is_awaited:
        raise InputError("Your deck was still opening. Please press again.")
    return current_desk().now.deck


def _deck_for_a_class() -> TeacherDeck:
    deck = _whole_deck()
    if fault := _what_to_mend(deck):
        raise InputError(fault)
    return deck


def _show_editor() -> None:
    offer_to_open(_deck_for_a_class)
    with st.container():
        if keys_held(Role.TEACHER):
            st.caption("The classes that you have already opened are listed under the deck.")
        if fault := _what_to_mend(current_desk().now.deck):
            complain(fault)
    with row(gap="xsmall"):
        button("New deck", partial(_show_view, DeckView.STARTERS), size="small")
        download_button("Save as a file", lambda: deck_as_file(_whole_deck()), size="small")
        button("Speaker's notes", partial(_show_view, DeckView.NOTES), size="small")
    cards, pane = st.columns(2, gap="medium")
    with cards:
        _show_list()
    if not current_visit().teach.saved.is_awaited:
        with pane.container(key="deck-pane"):
            _show_pane()


def _offer_way_back() -> None:
    button("← Back to your deck", partial(_show_view, DeckView.EDITOR))


def _catch_up() -> None:
    """Apply the presses from before a reload on the chosen card, whose controls await the deck.

    "Add cards" has forgotten what it offered, so a press there would add the wrong card.
    """
    record = current_visit().teach
    if record.saved.is_awaited or record.has_caught_up:
        return
    if record.chosen_card in current_desk().now.ids:
        apply_unheard()
    record.has_caught_up = True


def show_deck() -> None:
    """The whole tab."""
    record = current_visit().teach
    with st.container(gap="xsmall"):
        has_keys = keep_keys()
        ask_for_desk()
        if record.saved.is_awaited and not current_visit().was_resumed:
            # The editor is drawn unseen, to take any press that was carried over a reload.
            st.caption("Opening your deck…")
            st.html("<style>.st-key-deck-editor { visibility: hidden }</style>")
    if not record.saved.is_awaited and current_desk() == Desk():
        st.markdown(
            "A **deck** is a list of cards. Run it as a live class, in which phones vote, or set "
            "it as homework. Choose one to start from. You can change any of it afterwards."
        )
        show_starters()
    elif record.deck_view is DeckView.STARTERS:
        with row(vertical_alignment="center"):
            _offer_way_back()
            st.caption("If you start another, Undo brings this one back.", width="content")
        show_starters()
    elif record.deck_view is DeckView.NOTES:
        with st.container(key="unprinted", horizontal=True, vertical_alignment="center"):
            _offer_way_back()
            print_button("Print the notes")
        with st.container(key="notes"):
            st.markdown(deck_notes(current_desk().now.deck), anchors=False)
    else:
        with st.container(key="deck-editor"):
            _show_editor()
    if has_keys and record.deck_view is not DeckView.NOTES:
        show_my_classes()
    _catch_up()
