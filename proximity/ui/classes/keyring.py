"""The keys that this browser holds to classes, and the private links that carry them.

    if not keep_keys():
        st.caption("Opening…")
    elif key_for(Role.TEACHER, code):
        ...

The browser reports all its keys as one widget's value, which goes along with every run. So a
restarted server has them before it applies any intent. The server repeats each of its own changes
until a report shows it. A key from a link is stored only once the store has said that it is right.
"""

from enum import StrEnum
from typing import NamedTuple

import streamlit as st

from proximity.classes.database import NoStoreYet, NoSuchClass, StoreUnavailable, current_database
from proximity.classes.guessing import counting_wrong_codes
from proximity.classes.store import Member, class_in, find_class, member_in
from proximity.errors import InputError
from proximity.render.markdown import escaped
from proximity.ui.classes.reach import address_as_used, public_address, visitor_address
from proximity.ui.components import copy_link_button
from proximity.ui.controls import button, row
from proximity.ui.events import control_scope
from proximity.ui.records.keys import KeyRecord, named_key
from proximity.ui.sources import declared_component
from proximity.ui.visit import current_visit

KEYRING_WIDGET = "unseen-keyring"
KEYS_ALWAYS_KEPT = 100


class Role(StrEnum):
    TEACHER = "teacher"
    STUDENT = "student"


LINK_WARNINGS = {
    Role.TEACHER: (
        "Anyone who has the private link can run the class, see its answers and marks, and delete "
        "it. Keep it to yourself."
    ),
    Role.STUDENT: (
        "Anyone who has this link can see your work and answer in your name. Keep it to yourself."
    ),
}
_WRONG_LINK = (
    "That link does not open anything. Part of it may be missing, or its class may have "
    "been deleted."
)
_NOT_STORED = (
    "This browser's storage is blocked or full, so it will forget this class when you close or "
    "reload the page. Copy your own link to it now, and keep it somewhere safe."
)


def _name(role: Role, code: str) -> str:
    return f"{role}.{code}"


def key_for(role: Role, code: str) -> str | None:
    """This browser's key to a class. It is the store that says whether the key is right."""
    return current_visit().keys.held.get(_name(role, code))


def keys_held(role: Role) -> dict[str, str]:
    """All of this browser's keys for one role, by code."""
    prefix = _name(role, "")
    held = current_visit().keys.held.items()
    return {name.removeprefix(prefix): key for name, key in held if name.startswith(prefix)}


def remember_key(role: Role, code: str, key: str) -> None:
    """For a handler. The browser stores the key when `keep_keys` next runs."""
    current_visit().keys.change(_name(role, code), key)
    current_visit().exchange.page_is_stale = True


def forget_key(role: Role, code: str) -> None:
    """For a handler. Every tab of this browser loses the key, and the class is not changed."""
    current_visit().keys.change(_name(role, code), None)
    current_visit().exchange.page_is_stale = True


def _opens_class(name: str, key: str) -> bool:
    role, code = name.split(".")
    try:
        with current_database().reading() as connection:
            class_in(connection, code, key=key if role == Role.TEACHER else None)
            return role == Role.TEACHER or member_in(connection, code, key) is not None
    except NoSuchClass:
        return False


def _student_with(name: str, key: str | None) -> Member | None:
    role, code = name.split(".")
    if role != Role.STUDENT or key is None:
        return None
    with current_database().reading() as connection:
        return member_in(connection, code, key)


class _Switch(NamedTuple):
    """A link's key would take the place of another student's, which nobody could give back."""

    name: str
    key: str
    present: Member
    coming: Member


def _judge_link(record: KeyRecord, linked: str) -> _Switch | None:
    """Take the link's key, or refuse it, or leave it waiting for a question to be answered."""
    named = named_key(linked)
    if named is None or not _opens_class(*named):
        record.wrong_link_page = current_visit().page
        record.close_link()
        return None
    name, key = named
    record.wrong_link_page = None
    present, coming = _student_with(name, record.held.get(name)), _student_with(name, key)
    if present and coming and present != coming:
        return _Switch(name, key, present, coming)
    record.change(name, key)
    record.close_link()
    return None


def _offer_switch(record: KeyRecord, switch: _Switch) -> None:
    def take_the_key() -> None:
        record.change(switch.name, switch.key)
        record.close_link()

    with st.container(border=True, width=640), control_scope(f"link {record.link_id}"):
        st.markdown(
            f"This link opens the work of {escaped(switch.coming.name)}, but this browser is in "
            f"use by {escaped(switch.present.name)}. If you switch, it forgets that student, and "
            "only their personal link can open their work again."
        )
        with row():
            button("Switch", take_the_key, type="primary")
            button("Do not switch", record.close_link)
            code = switch.name.split(".")[1]
            private_link_button("Copy their link first", Role.STUDENT, code, "homework")


def _is_gone(name: str, key: str) -> bool:
    """Whether the store itself says that a key's class is no more."""
    role, code = name.split(".")
    try:
        if role == Role.TEACHER:
            find_class(current_database(), code, key=key)
        else:
            with counting_wrong_codes(visitor_address()):  # or a report could try code after code
                find_class(current_database(), code)
    except NoStoreYet:  # its disk may only be missing for now
        return False
    except NoSuchClass:
        return True
    return False


def _drop_dead_keys(record: KeyRecord) -> None:
    """Ask about each key once in a visit. A few stay, since a backup may bring their class back."""
    if len(record.held) <= KEYS_ALWAYS_KEPT:
        return
    unchecked = {name: key for name, key in record.held.items() if name not in record.checked}
    record.checked.update(unchecked)
    try:
        for name, key in unchecked.items():
            if _is_gone(name, key):
                record.change(name, None)
    except InputError:
        return  # the store cannot say just now, so the keys stay


def keep_keys() -> bool:
    """Exchange keys with the browser. False until it has reported them.

    Call it once on each run of a page that needs keys, outside any live part.
    """
    visit = current_visit()
    record, exchange = visit.keys, visit.exchange
    component = declared_component("keyring", ("key_links.js", "keyring.js"))
    record.hear(st.session_state.get(KEYRING_WIDGET, {}).get("report"), exchange.token)
    problem, switch = "", None
    if record.linked is not None:
        try:
            switch = _judge_link(record, record.linked)
        except StoreUnavailable as error:
            problem = str(error)  # the link waits, and is judged on a later run
    _drop_dead_keys(record)
    message = record.message(exchange.token)
    component(key=KEYRING_WIDGET, data=message, on_report_change=lambda: None)
    if not record.heard and st.session_state[KEYRING_WIDGET].get("report"):
        st.rerun()  # a restarted server can read the report only once its widget has been drawn

    if record.wrong_link_page == visit.page:
        problem = _WRONG_LINK
    else:
        record.wrong_link_page = None
    if problem:
        st.warning(problem)
    if switch:
        _offer_switch(record, switch)
    if not record.is_stored:
        st.warning(_NOT_STORED)
    if not record.heard:
        exchange.stalled = 0  # an intent from before a reload waits for the page that it needs
    return record.heard > 0


def private_link_button(label: str, role: Role, code: str, page: str) -> None:
    """Copy the link that gives another device this browser's key. The link is never shown."""
    key = key_for(role, code)
    if key is None:
        return
    address = public_address(page, code) or address_as_used(page, code)
    link = f"{address}#key={_name(role, code)}.{key}"
    copy_link_button(label, link, LINK_WARNINGS[role], key=_name(role, code))
