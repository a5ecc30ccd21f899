"""Which column names the rows, and so is not measured."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from proximity.errors import quoted
from proximity.tables.options import ReadingError
from proximity.tables.rows import LOOK_AHEAD, mostly
from proximity.tables.scales import is_word
from proximity.tables.spellings import YES_NO, is_gap, is_number, value_of

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+")
_ROW_LABELS = frozenset({"", "rownames", "row.names", "unnamed: 0"})  # as R and pandas write them
_NAME_HEADINGS = frozenset({"name", "names", "object"})
_NAME_WORDS = frozenset({"family", "first", "full", "given", "last", "name", "names", "surname"})
_ROW_NOUNS = frozenset({"case", "item", "patient", "person", "sample", "student", "subject"})
_PEOPLE = frozenset({"candidate", "customer", "employee", "participant", "respondent"})
_COUNTER_WORDS = frozenset({"no", "nr", "num", "number", "index", "row", "obs", "serial", "sno"})
_ID_WORDS = frozenset({"id", "identifier", "tid", "uid", "uuid"})
# Things that are given a number, as in EMPID or Roll No. Any other word may just end in "id".
_NUMBERED = {
    *(_ROW_NOUNS | _PEOPLE),
    *("account", "admission", "client", "cust", "emp", "guest", "invoice", "member", "movie"),
    *("order", "passenger", "player", "product", "record", "reg", "registration", "roll", "row"),
    *("serial", "store", "transaction", "user"),
}
# Over 1, 2, 3 and so on, these too say what the rows are.
_COUNTED = _NUMBERED | {
    *("data", "doc", "document", "example", "individual", "instance", "observation", "point"),
    *("objects", "pt", "pupil", "rid", "subj", "#", "№", "n°", "s/n", "sn", "...1"),
}
_ALSO_MEASURED = frozenset({"data", "order"})
_OLD_INDEX = re.compile(r"Unnamed: 0(\.\d+)?")  # pandas adds one each time that it saves and reads
_COUNT_WORDS = frozenset({"num", "number"})  # Student Number may be how many there are
_NUMBER_WORDS = _COUNT_WORDS | {"code", "no", "nr"}
_CATEGORY_NOUNS = frozenset(
    {"category", "class", "cluster", "color", "colour", "group", "kind", "label", "size", "type"}
)
_LEAST_COUNTED = 20
_LEAST_CODE_DIGITS = 5
_LONGEST_NAME = 60  # on average


def distinct(names: list[str]) -> list[str]:
    """Tell repeated names apart.

    >>> distinct(["frog", "toad", "frog"])
    ['frog', 'toad', 'frog (2)']
    """
    taken = set(names)
    if len(taken) == len(names):
        return list(names)
    seen: Counter[str] = Counter()
    result = []
    for name in names:
        seen[name] += 1
        while seen[name] > 1 and f"{name} ({seen[name]})" in taken:
            seen[name] += 1
        result.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return result


def heading_words(heading: str) -> set[str]:
    """A heading's words in lower case, even if only their capitals part them."""
    return {word.lower() for word in _WORD.findall(heading.replace("IDs", "ID"))}


def says_id(heading: str) -> bool:
    """Whether a heading has ID as a word.

    >>> [says_id(each) for each in ("GuestID", "sample_id", "IdCard", "lipid", "IDEAL")]
    [True, True, True, False, False]
    """
    words = heading_words(heading)
    stems = {word.removesuffix("id") for word in words if word.endswith("id")}
    return bool(words & _ID_WORDS or stems & _NUMBERED)


def heads_names(heading: str) -> bool:
    """Whether a cell is a usual heading for a column of names."""
    return heading.lower() in _NAME_HEADINGS | _ROW_NOUNS | {"id"}


def counts_up(cells: Sequence[str]) -> bool:
    """Whether the cells are 1, 2, 3 and so on, or count from 0."""
    if not cells or cells[0] not in ("0", "1"):
        return False
    return all(cell == str(number) for number, cell in enumerate(cells, int(cells[0])))


def is_run(cells: Sequence[str]) -> bool:
    """Whether the cells are whole numbers that go up by one, from any start."""
    if not all(cell.isdecimal() and len(cell) < 20 for cell in cells):
        return False
    return all(int(after) == int(before) + 1 for before, after in pairwise(cells))


def _are_answers(cells: list[str]) -> bool:
    return all(cell.lower() in YES_NO for cell in cells)


def is_identifier(heading: str, cells: list[str]) -> bool:
    """Whether a column is headed ID and holds no fractions, as an inner diameter would."""
    if not says_id(heading) or _are_answers(cells):
        return False
    return not any(is_number(cell) and value_of(cell, ".") % 1 for cell in cells[:LOOK_AHEAD])


def _faults(cells: list[str]) -> int:
    """How many names are repeated or blank."""
    return len(cells) - len(set(cells) - {""})


def _mostly_differ(cells: list[str]) -> bool:
    return _faults(cells) <= max(1, len(cells) / 4)


def _says_serial(heading: str) -> bool:
    """Whether a heading is one such as Roll No or Student Number. But num_student is a count."""
    words = [word.lower() for word in _WORD.findall(heading)]
    nouns = set(words) - _NUMBER_WORDS
    return bool(nouns) and nouns <= _NUMBERED and words[-1] in _NUMBER_WORDS


def _may_be_serials(heading: str, cells: list[str]) -> bool:
    return _says_serial(heading) and not _faults(cells) and "".join(cells).isdecimal()


def _names_individuals(names_heading: str) -> bool:
    """Whether the rows may be students themselves, say, and not schools that count them."""
    nouns = heading_words(names_heading) - _NAME_WORDS - _ID_WORDS
    return nouns <= _ROW_NOUNS | _PEOPLE | {"pupil"}


def _are_surely_serials(heading: str, cells: list[str], names_heading: str) -> bool:
    if heading_words(heading).isdisjoint(_COUNT_WORDS) or (len(cells) > 2 and is_run(cells)):
        return True
    are_long_codes = len(set(map(len, cells))) == 1 and len(cells[0]) >= _LEAST_CODE_DIGITS
    rise_long = len(cells) >= _LEAST_COUNTED and cells == sorted(cells, key=float)
    return _names_individuals(names_heading) and (are_long_codes or rise_long)


def names_again(heading: str, cells: list[str], names_heading: str) -> bool:
    """Whether a column only tells the rows apart, though it is not the one that names them."""
    if _OLD_INDEX.fullmatch(heading):
        return True
    if heading in ("index", "level_0"):  # as reset_index leaves it
        return not names_heading and cells[0] == "0" and counts_up(cells)
    if _may_be_serials(heading, cells):
        return _are_surely_serials(heading, cells, names_heading)
    has_id = says_id(names_heading) or _says_serial(names_heading)
    return heading.lower() == "name" and has_id and _mostly_differ(cells)


def may_name_again(heading: str, cells: list[str], names_heading: str) -> bool:
    """Whether a column such as Student Number may as well tell the rows apart as count things."""
    return _may_be_serials(heading, cells) and _names_individuals(names_heading)


def _is_counter(heading: str, cells: list[str]) -> bool:
    """A first column that only numbers the rows."""
    is_list = cells[0] == "1."  # as a word processor numbers one
    if is_list or (not heading and len(cells) >= _LEAST_COUNTED):
        return counts_up([cell.removesuffix(".").lstrip("0") or "0" for cell in cells])
    words = heading_words(heading)
    if _says_serial(heading):
        return _mostly_differ(cells) and "".join(cells).isdigit()
    if heading == "#" and all(map(str.isdecimal, cells)):
        return not _faults(cells) and cells == sorted(cells, key=float)
    if words and words <= _ROW_NOUNS | _PEOPLE:
        return not _faults(cells) and "".join(cells).isdigit()
    if not counts_up(cells):
        return False
    if words & _COUNTER_WORDS:
        return "of" not in words
    says_what = bool(heading) and set(heading.lower().split()) <= _COUNTED
    if not says_what or cells[-1] in ("0", "1"):  # one row, or two bits
        return False
    if heading.lower() in _ALSO_MEASURED:
        raise ReadingError(
            f"The column {quoted(heading)} may number the rows or hold data. "
            "Say whether it names the rows.",
            "row_names",
        )
    return True


def _are_names(heading: str, cells: list[str]) -> bool:
    """A first column of words that differ. A long one may have the odd repeat or blank."""
    sample = [cell for cell in cells[:LOOK_AHEAD] if not is_gap(cell)]
    words = list(filter(is_word, sample))
    is_prose = sum(map(len, words)) > _LONGEST_NAME * len(words)
    are_lists = mostly(lambda word: ";" in word or "|" in word, words)
    if 2 * len(words) <= len(sample) or is_prose or are_lists or _are_answers(words):
        return False
    if heading_words(heading) & (_NAME_HEADINGS | _ROW_NOUNS):
        return _mostly_differ(cells)
    if len(cells) < 5 or heading_words(heading) & _CATEGORY_NOUNS:
        return not _faults(cells)
    return _faults(cells) <= max(1, len(cells) // 20)


def is_row_label(heading: str | None) -> bool:
    """Whether a header leaves its first cell to the rows' names. None stands for no header."""
    return heading is not None and heading.lower() in _ROW_LABELS


def names_position(
    headings: Sequence[str] | None, columns: list[list[str]], declared: Mapping[str, str]
) -> int | None:
    """The position of the column that names the rows, if one does."""
    if len(columns) == 1:
        return None
    first = headings[0] if headings else None
    has_labels = is_row_label(first)
    if has_labels and (len(columns) == 2 or not counts_up(columns[0])):
        return 0
    is_matrix = headings is not None and len(columns) > 2 and list(headings[1:]) == columns[0]
    if is_matrix:
        return 0
    headed = list(enumerate(zip(headings or (), columns, strict=False)))
    identifiers = [
        (_faults(cells), position)
        for position, (heading, cells) in headed
        if is_identifier(heading, cells) and _mostly_differ(cells)
    ]
    if identifiers:
        return min(identifiers)[1]
    if not has_labels and _is_counter(first or "", columns[0]):
        return 0
    for position, (heading, _) in headed:
        is_name = heading.lower() == "name" or (not position and heading.lower() in _NAME_HEADINGS)
        if is_name:
            return position
    if has_labels:
        return 0
    return 0 if not declared.get(first or "") and _are_names(first or "", columns[0]) else None
