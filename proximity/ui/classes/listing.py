"""The classes that this browser holds a teacher's key to."""

from contextlib import suppress
from functools import partial

import streamlit as st

from proximity.classes.database import NoStoreYet, NoSuchClass, current_database
from proximity.classes.store import (
    ClassKind,
    StoredClass,
    class_in,
    delete_class,
    member_count,
)
from proximity.errors import counted
from proximity.render.markdown import escaped
from proximity.ui.address import go_to
from proximity.ui.classes.clock import local_time
from proximity.ui.classes.keyring import (
    LINK_WARNINGS,
    Role,
    forget_key,
    key_for,
    keys_held,
    private_link_button,
)
from proximity.ui.classes.opening import TEACHER_PAGES
from proximity.ui.controls import button, explained_errors, row
from proximity.ui.visit import current_visit

_KIND_TITLES = {ClassKind.LIVE: "Live class", ClassKind.HOMEWORK: "Homework"}
_WAYS_BACK = {ClassKind.LIVE: "Go back to the class", ClassKind.HOMEWORK: "See the marks"}


def _delete(code: str) -> None:
    visit, key = current_visit(), key_for(Role.TEACHER, code)
    if key is None:  # the second tap of two
        return
    try:
        delete_class(current_database(), code, key)
    except NoStoreYet:
        raise  # its disk may only be missing for now, so the key stays
    except NoSuchClass:
        pass
    forget_key(Role.TEACHER, code)
    visit.hosting.deleting = None
    if visit.page != "teach":
        go_to("teach")


def _ask_about(code: str | None) -> None:
    current_visit().hosting.deleting = code


def _confirm_deletion(code: str) -> None:
    if current_visit().hosting.deleting != code:
        return
    with st.container(border=True):
        st.markdown(
            f"Delete **{code}** now, with all that its students have sent? This cannot be undone."
        )
        with row():
            button("Yes, delete it", partial(_delete, code), key=f"delete {code}", type="primary")
            button("No, keep it", partial(_ask_about, None), key=f"keep {code}")


def _offer_deletion(code: str, label: str) -> None:
    button(label, partial(_ask_about, code), key=f"ask to delete {code}")


def delete_button(code: str, label: str) -> None:
    """Delete a class at once, after a confirmation, and go to Teach."""
    with st.container(width="content"):
        _offer_deletion(code, label)
        _confirm_deletion(code)


def _my_classes() -> list[tuple[StoredClass, int]]:
    """Each class with its number of students, the newest first."""
    found = []
    with suppress(NoStoreYet), current_database().reading() as connection:
        for code, key in keys_held(Role.TEACHER).items():
            try:
                found.append((class_in(connection, code, key=key), member_count(connection, code)))
            except NoSuchClass:
                continue
    return sorted(found, key=lambda pair: pair[0].opened_at, reverse=True)


def _show_class(stored: StoredClass, students: int) -> None:
    code, page = stored.code, TEACHER_PAGES[stored.kind]
    title = escaped(" ".join(stored.deck.title.split())) or "Untitled deck"
    joined = counted(students, "student")
    deletion = f"It will be deleted on {local_time(stored.expires_at)}"
    if stored.kind is ClassKind.HOMEWORK:
        deletion += ", or later if more answers come"
    with st.container(border=True, key=f"class-{code}"):
        st.markdown(
            f"**{title}**  \n{_KIND_TITLES[stored.kind]} · code {code} · {joined}  \n{deletion}."
        )
        with row():
            button(_WAYS_BACK[stored.kind], partial(go_to, page, f"c={code}"), key=f"open {code}")
            _offer_deletion(code, "Delete")
            private_link_button("Copy my private link", Role.TEACHER, code, page)
        _confirm_deletion(code)


def show_my_classes() -> None:
    """The list of them, if there are any. The page must have called `keep_keys`."""
    if not keys_held(Role.TEACHER):
        return
    with explained_errors():
        classes = _my_classes()
        if not classes:
            return
        st.header("Your classes", anchor=False)
        st.markdown(
            "Only this browser holds the keys to these classes. To use another device, or to be "
            "safe if this browser's data is cleared, copy a class's private link. "
            f"{LINK_WARNINGS[Role.TEACHER]}"
        )
        for stored, students in classes:
            _show_class(stored, students)
