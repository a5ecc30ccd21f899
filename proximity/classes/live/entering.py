"""A phone comes to the door of a class."""

from proximity.classes.database import Database
from proximity.classes.guessing import counting_wrong_codes
from proximity.classes.store import ClassKind, Member, find_class, join_class, member_in


def admit_phone(database: Database, code: str, browser_key: str, address: str) -> Member | None:
    """Join a live class, or come back to it. A homework's code joins nothing, and gives None."""
    key = f"{code}/{browser_key}"  # so that the store cannot tell that two classes share a phone
    with database.reading() as connection:
        member = member_in(connection, code, key)
    if member:
        return member
    with counting_wrong_codes(address):
        stored = find_class(database, code)
    return join_class(database, code, key) if stored.kind is ClassKind.LIVE else None
