"""The one error that the library raises for bad input."""


class InputError(ValueError):
    """Input that cannot be used. The message is plain text, worded for a student."""


def quoted(value: object, longest: int = 40) -> str:
    """A user's value as it appears in a message: in quotes, and cut if it is long."""
    text = str(value)
    return f"“{text if len(text) <= longest else text[:longest] + '…'}”"


def spoken(name: str) -> str:
    """An object's name in a sentence, where a bare number would read as a value."""
    return f"object {name}" if name.isdigit() else name


def listed(values: list[str], most: int = 6) -> str:
    """Join words as a sentence does.

    >>> listed(["a", "b", "c"])
    'a, b and c'
    """
    if len(values) > most:
        values = [*values[: most - 1], f"{len(values) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(values[:-1]), *values[-1:]]))


def counted(count: int, noun: str) -> str:
    """A count with its noun.

    >>> counted(1, "object"), counted(1200, "object")
    ('1 object', '1,200 objects')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
