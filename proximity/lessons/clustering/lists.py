"""Lists of labels and groups of names as text: as people and programs write them, and back."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from proximity.errors import InputError, quoted

_IN_QUOTES = re.compile(
    r"""(?<![^\s,;(\[{:=])"""
    r"""("(?:[^"]|"")*+"|'[^'\n]*+'|“[^“”\n]*+”|‘[^‘’\n]*+’)"""
    r"""(?![^\s,;)\]}:.])|\0"""
)
_SLOT = re.compile(r"\0(\d+)\0")
_NEEDS_NO_QUOTES = re.compile(r"\?|[-+]?\w+(?:(?:[-.&]| & )\w+)*")
_NAME_IN_FRONT = re.compile(r"(?:[^\W\d]{2,} ){0,2}(?:[\w.]+['′]? ?(?:=|<-|:=)|[^\W\d]\w*:(?=\s))")
_MAKER = r"(?:(?:np|numpy|pd|torch|as)\.)?(?:c|array|factor|list|tuple|Series|tensor)"
_OPENING = re.compile(rf"(?:{_MAKER} ?\(|[(\[{{])")
_PAIRS = {"(": ")", "[": "]", "{": "}"}
_MOST_WRAPPERS = 4
_QUOTE_IT = "If it is meant as it stands, put it in double quotes."


class Group(NamedTuple):
    """Names in braces. The label is None unless one stands before them, as in `red: {a, b}`."""

    label: str | None
    members: list[str]


def _in_brackets(text: str) -> str | None:
    """What one pair of brackets holds, if it goes around the whole text."""
    opening = _OPENING.match(text)
    if not opening or not text.endswith(_PAIRS[opening[0][-1]]):
        return None
    inside, depth = text[opening.end() : -1], 0
    for bracket in re.findall(r"[()\[\]{}]", inside):
        depth += 1 if bracket in _PAIRS else -1
        if depth < 0:
            return None
    return inside.strip()


class _Masked:
    """A text with a numbered slot in place of each part in quotes, so that those stay whole."""

    def __init__(self, text: str) -> None:
        self._values: list[str] = []
        masked = _IN_QUOTES.sub(self._slot, text.strip("\r\n "))
        masked = re.sub(r"[^\S\t\n]+", " ", masked)
        name = _NAME_IN_FRONT.match(masked)
        self.heading = name[0] if name else ""
        self.body = masked[len(self.heading) :].strip(" \n")

    def _slot(self, found: re.Match[str]) -> str:
        inside = found[0][1:-1]
        self._values.append(inside.replace('""', '"') if found[0][0] == '"' else inside)
        return f"\0{len(self._values) - 1}\0"

    def unmasked(self, word: str) -> str:
        return _SLOT.sub(lambda slot: self._values[int(slot[1])], word)

    def words(self, text: str, *, may_wrap: bool) -> list[str]:
        """The items of a list. If it may wrap, a new line is no more than a space."""
        only_numbers = re.fullmatch(r"[-−\d.&\s\0]*", text) and " " in text
        if re.search("[,;\t]", text):
            parts = re.split(r"[,;\t] ?\n?|\n", text.rstrip(",; "))
        elif "\n" in text and not (may_wrap or only_numbers):
            parts = text.split("\n")
        else:
            parts = re.findall(r"\S+(?:(?: ?& ?|(?<=&) )\S+)*", text)
        read = {part: self._word(part.strip()) for part in dict.fromkeys(parts)}
        return [read[part] for part in parts]

    def _word(self, part: str) -> str:
        if part in ("...", "…"):
            raise InputError(f"{quoted(part)} stands for labels that were left out. Type them all.")
        is_balanced = all(part.count(left) == part.count(right) for left, right in _PAIRS.items())
        has_stray_quote = part.startswith(('"', "“")) or ("\0" in part and not _SLOT.match(part))
        if not is_balanced or has_stray_quote or re.match(r"\w+ ?=", part):
            raise InputError(f"{quoted(self.unmasked(part))} does not look whole. {_QUOTE_IT}")
        return self.unmasked(part)


def _without_full_stop(text: str) -> str:
    """The stop stays if other labels end in one, as those of `U.S., U.K.` do."""
    ends_a_label = re.search(r"\.[\s,;]", text)
    follows_bracket = text.endswith((").", "].", "}."))
    if text.endswith("...") or (ends_a_label and not follows_bracket):
        return text
    return text.removesuffix(".")


def read_labels(text: str) -> list[str]:
    """Labels with commas, spaces or new lines between them, perhaps as a program writes them.

    >>> read_labels("x = np.array(['a', 'b, c'])"), read_labels("1 1 & 2 2.")
    (['a', 'b, c'], ['1', '1 & 2', '2'])
    """
    masked = _Masked(text)
    body = _without_full_stop(masked.body).removesuffix(";")
    body = re.sub(r", ?dtype ?=[^()]*|\nLevels:.*", "", body)
    body = re.sub(r"np\.\w+\(([^()]*)\)(?=,|\]$)", r"\1", body)  # each of list(an_array)
    body = re.sub(r"(?<=\d),? and (?=\d+$)", ", " if "," in body else " ", body)
    body = re.sub(r"^[<⟨]([^<>]*)[>⟩]$", r"(\1)", body)
    may_wrap = bool(re.match(r"\[1\] ", body))
    if may_wrap:  # R starts each printed line with a position
        body = re.sub(r"\[\d+\] ", "", body)
    for _ in range(_MOST_WRAPPERS):
        inside = _in_brackets(body)
        if inside is not None:
            body, may_wrap = inside, True
    return masked.words(body, may_wrap=may_wrap)


def read_groups(text: str) -> list[Group]:
    """Groups in braces, perhaps with labels, and perhaps inside one more pair of brackets.

    >>> read_groups("{a, b} red: {c}")
    [Group(label=None, members=['a', 'b']), Group(label='red', members=['c'])]
    """
    masked = _Masked(text)
    body = masked.body
    if masked.heading.endswith(":"):  # that was the first group's label
        body = masked.heading + body
    body = body.removesuffix(".")
    inside = _in_brackets(body)
    if inside and "{" in inside:
        body = inside
    *pieces, after = re.split(r"\{([^{}]*)\}", body)
    groups = []
    for before, members in zip(pieces[::2], pieces[1::2], strict=True):
        label = before.strip(" ,;\n\t")
        if label and (not label.endswith(":") or re.search("[{}]", label)):
            raise InputError(f"{quoted(masked.unmasked(label))} is outside the braces.")
        names = [name for name in masked.words(members.strip(), may_wrap=True) if name]
        groups.append(Group(masked.unmasked(label[:-1].strip()) if label else None, names))
    if after.strip(" ,;\n\t"):
        raise InputError(f"{quoted(masked.unmasked(after.strip()))} is outside the braces.")
    if not groups:
        raise InputError("there are no groups.")
    return groups


def in_quotes(word: str) -> str:
    """The word in double quotes, with its own doubled."""
    return '"' + word.replace('"', '""') + '"'


def _written(word: str) -> str:
    return word if _NEEDS_NO_QUOTES.fullmatch(word) else in_quotes(word)


def write_labels(labels: Iterable[str]) -> str:
    """Labels as `read_labels` reads them back."""
    return ", ".join(map(_written, labels))


def write_group(group: Group) -> str:
    """One group as `read_groups` reads it back."""
    members = "{" + write_labels(group.members) + "}"
    return members if group.label is None else f"{_written(group.label)}: {members}"
