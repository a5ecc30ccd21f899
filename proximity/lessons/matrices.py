"""A matrix as a student types it, or as a program prints it: Σ, or a contingency table."""

import re
from collections.abc import Iterator

from proximity.errors import InputError, quoted
from proximity.working.typed import read_cell

MOST_ENTRIES = 10_000
_MAKER = re.compile(
    r"(?<![\w.])(?:(?:np|numpy|torch)\.)?(?:array|[Mm]atrix|tensor|rbind|c)\s*(?=\()"
)
_LATEX_FRAME = re.compile(r"\\(?:begin|end)\{[pbB]?matrix\}|\\\\(?:\[[\d.]+em\])?")
_FUNCTION = re.compile(r"(?:[A-Za-z]\w*|[√^/*×·])$")
_OUTER_PIECE = re.compile(r"[()]|[^()]+")


def _from_spreadsheet(text: str) -> list[list[str]] | None:
    """Lines with tabs or semicolons between their entries, where an empty one must be seen."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) < 2 or re.search(r"[\[\]{}=]", text) or text.lstrip().startswith("("):
        return None
    has_semicolons = all(re.fullmatch(r"[^\s;]*(?:; ?[^\s;]+)+", line) for line in lines)
    has_tabs = all("\t" in line for line in lines) and ";" not in text
    if not (has_semicolons or has_tabs):
        return None
    rows = [[entry.strip() for entry in re.split("[;\t]", line)] for line in lines]
    if not rows[0][0] and all(map(_is_word, rows[0][1:])):
        del rows[0][0]  # the corner above the names of the rows
    return rows


def _from_r_call(text: str) -> list[list[str]] | None:
    """R's matrix(c(4, 1, 1, 2), nrow = 2), which fills columns unless it is told otherwise."""
    call = re.search(r"\bmatrix\(\s*c\(([^()]*)\)\s*,([^()]*)\)\s*$", text)
    if not call:
        return None
    entries = [entry.strip() for entry in call[1].split(",")]
    options = call[2].replace(" ", "")
    size = re.search(r"(^|nrow=|ncol=)([1-9]\d{0,3})\b", options)
    if not size or len(entries) % int(size[2]):
        raise InputError(f"nrow or ncol must divide the {len(entries)} entries evenly.")
    other = len(entries) // int(size[2])
    height, width = (other, int(size[2])) if size[1] == "ncol=" else (int(size[2]), other)
    if re.search(r"\bT(RUE)?\b", options):
        return [entries[k * width : (k + 1) * width] for k in range(height)]
    return [entries[k::height] for k in range(height)]


def _without_program(text: str) -> str:
    """Drop what R, NumPy and LaTeX write around the entries, and any "Σ =" before them."""
    text = re.sub(r",\s*dtype\s*=[^()]*", "", text)
    text = re.split("[=≈]|<-", text)[-1]
    if "[,1]" in text:
        if text.count("[1,]") > 1:
            raise InputError("R printed the columns in several blocks. Put each row on one line.")
        text = re.sub(r"\[\d+,\]", ";", re.sub(r"\[,\d+\]", "", text))
    text = _LATEX_FRAME.sub(";", text).replace("&", " ")
    return _MAKER.sub("", text).strip(" \n$").removesuffix(".")


def _round_brackets_as_breaks(text: str) -> str:
    """Brackets around several entries end a row. Those of (1/2) and sqrt(2) stay."""
    pieces = _OUTER_PIECE.findall(text)
    opened: list[int] = []
    holds_several: set[int] = set()
    for k, piece in enumerate(pieces):
        if piece == "(":
            opened.append(k)
        elif piece == ")" and opened:
            start = opened.pop()
            is_call = start > 0 and _FUNCTION.search(pieces[start - 1][-20:])
            if start in holds_several and not is_call:
                pieces[start] = pieces[k] = ";"
                holds_several.update(opened[-1:])
        elif opened and re.search(r"[\s,;]", piece):
            holds_several.add(opened[-1])
    return "".join(pieces)


def _lines(text: str) -> Iterator[str]:
    """The rows, each still as one text."""
    text = re.sub(r" ([-−+×·*]) ", r"\1", text).replace("( ", "(").replace(" )", ")")
    text = text.replace("|", " " if "\n" in text else ";")
    if "\\" not in text:  # in LaTeX, braces belong to an entry
        text = re.sub("[{}]", ";", text)
    text = _round_brackets_as_breaks(re.sub(r"[\[\]]", ";", text)).strip("; \n")
    has_breaks = re.search("[;\n]", text)
    text = text.replace(" / ", "/" if has_breaks else ";")
    for line in re.split("[;\n]", text):
        if line.strip(", "):
            yield " ".join(line.strip(", ").split())


def _is_word(entry: str) -> bool:
    return re.fullmatch(r"(?!sqrt|ln\d)[^\W\d][\w.]*", entry) is not None


def _without_headings(rows: list[list[str]]) -> list[list[str]]:
    """Drop the names of the rows and columns, as R and pandas print them."""
    if len(rows) < 2:
        return rows
    first, *body = rows
    is_r_table = len(first) == 1 and _is_word(first[0]) and _is_word(body[0][0])
    if is_r_table and len(body) > 1:
        return [row[1:] for row in body[1:]]
    has_row_names = all(len(row) == len(first) + 1 for row in body)
    numbers = [str(k) for k in range(max(len(first), len(body)))]
    is_numbered = first == numbers[: len(first)] and [r[0] for r in body] == numbers[: len(body)]
    if has_row_names and (is_numbered or all(map(_is_word, first))):
        return [row[1:] for row in body]
    return rows


def _factor_and_rows(text: str) -> tuple[str, list[list[str]]]:
    """The entries as typed, and the factor of 1/3 [2, 1; 1, 2]."""
    if rows := _from_spreadsheet(text):
        return "1", _without_headings(rows)
    text = "\n".join(" ".join(line.split()) for line in text.splitlines())
    if rows := _from_r_call(text):
        return "1", rows
    text, factor = _without_program(text), "1"
    scaled = re.fullmatch(r"([-−]?[\d./√]+|\([\d./√]+\)) ?[·×*]? ?(\[.*\]|\(.*;.*\))", text, re.S)
    if scaled:
        factor, text = scaled.groups()
    rows = [re.split(r" ?, | ,?" if " " in line else ",", line) for line in _lines(text)]
    return factor, _without_headings(rows)


def _entry(text: str, place: str) -> float:
    if not text:
        raise InputError(f"{place} is empty. Type a number.")
    try:
        return read_cell(text)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def read_matrix(text: str, what: str) -> list[list[float]]:
    """A matrix typed with semicolons, new lines, slashes or brackets between its rows.

    >>> read_matrix("[[0.3, 0.2], [0.2,0.3]]", "Σ") == read_matrix("Σ = (0,3 0,2; 0,2 0,3)", "Σ")
    True
    """
    try:
        factor, rows = _factor_and_rows(text)
    except InputError as error:
        raise InputError(f"In {what}, {error}") from None
    if not rows:
        raise InputError(f"There are no numbers in {what}. Type its rows like this: 4 1; 1 2")
    if sum(map(len, rows)) > MOST_ENTRIES:
        raise InputError(f"There are more than {MOST_ENTRIES:,} entries in {what}.")
    scale = _entry(factor, f"In {what}, the factor in front")
    matrix = []
    for i, row in enumerate(rows, 1):
        places = (f"In {what}, row {i}, entry {j}" for j in range(1, len(row) + 1))
        matrix.append([scale * value for value in map(_entry, row, places)])
        if len(row) != len(rows[0]):
            entries = "1 entry" if len(rows[0]) == 1 else f"{len(rows[0])} entries"
            raise InputError(
                f"In {what}, row 1 has {entries} and row {i}, {quoted(' '.join(row))}, "
                f"has {len(row)}."
            )
    return matrix
