"""Points as textbooks and NumPy write them: A (1, 2), or <1, 2>, <3, 4>, or [[1 2] [3 4]]."""

import re
from dataclasses import replace
from itertools import dropwhile, takewhile

from proximity.errors import InputError, quoted
from proximity.tables.limits import check_cells
from proximity.tables.matrices import with_rows_bracketed
from proximity.tables.names import heads_names
from proximity.tables.options import ReadingError, ReadingOptions
from proximity.tables.rows import LOOK_AHEAD, Cells, Row, left_out, mostly
from proximity.tables.scales import UNIT, is_amount
from proximity.tables.spellings import is_gap, is_number, stands_for_number
from proximity.tables.times import is_date
from proximity.tables.whitespace import has_wide_gap

_COORDINATES = r"(?:sqrt\([^()]*\)|[^()\[\]])*+"
_POINT = re.compile(
    r"[\s,;]*+(?:and\s+)?(?P<name>\w\)|[^()\[\],;=:\t\n]{0,60}+)[ \t=:,]*+(?:(?<=[ =])c)?"
    rf"(?:\((?P<round>{_COORDINATES})\)|\[(?P<square>{_COORDINATES})\])"
)
_ARRAY = re.compile(r"\b(?:np\.|torch\.)?(?:array|tensor)\(([^()]*+)\)")
_OUTER_LIST = re.compile(r"(?:\w+\s*=\s*)?[\[{(]\s*([\[(].*[\])])[\s,]*[\]})]", re.DOTALL)
_NAME = r"(?:[-*•] )?(?P<name>[^\W\d][\w ]{0,40}?) *+"  # perhaps after a list's bullet
_AFTER_NAME = r"(?:=|(?<= )[-–] |(?<!\d):|:(?!\d\d))"  # but not the colon in Mon 10:30
# With only a space after the name, the commas show a list: Ann 1, 2 or a) 1, 2 or A 1,2,3.
_LABEL = r"(?![-−\d.]*\d )(?P<label>[\w .'’():•→>-]{1,40}?) (?=[^\s,]++ ?,(?: |[^\s,]++(?:,|$)))"
_HEADINGS = re.compile(r"[^\W\d]\w*+(?:,? (?:[^\W\d]\w*+|\(\w++\)))++")
_AXES = re.compile(r"(?:\w+ )?[^\W\d]\d*(?:[, ]++[^\W\d]\d*)++")  # x, y or name x1 x2
_WORD_AND_NUMBER = re.compile(r"[^\W\d]{2}[\w .'’-]{0,40}? -?[\d.]++(?: ?[^\W\d]++)?,")
_SPACE_BEFORE_UNIT = re.compile(rf" (?=\D)(?<=\d )(?={UNIT} *(?:[,;)\]]|$))", re.MULTILINE)
_NAME_AND_AMOUNT = re.compile(
    r"([^\W\d](?:[^,;:\t]{0,40}+:|[^,;\t]{0,40}?)) -?\d[^,;\t]{0,15}+[,;] "
)
_NAME_WITH_NUMBER = re.compile(r'"[\w ]*",|[\w ]{1,40} (?:19|20)\d\d,')  # "Lab 2", or Q1 2024,
_BARE_POINT = re.compile(rf"(?:{_NAME}{_AFTER_NAME}|{_LABEL})\s*+(?P<inside>[^()\[\]]+)")
_BETWEEN_BARE_POINTS = re.compile(r"(?<=\d)(?:;|,? and) (?=[^\W\d]\w* ?[=:])")
_BRACES = re.compile(r"\{([^{}]*)\}")
_ANGLE_BRACKETS = re.compile(r"[<⟨〈]([^<>⟨⟩〈〉\n]*)[>⟩〉]")
_WIDE_MARKS = {"（": "(", "）": ")", "，": ",", "；": ";", "：": ": "}  # from East Asian keyboards
_PADDING = ",; \t"  # what a spreadsheet leaves at the end of a short line
_PLAIN_LINE = re.compile(r"[^()\[\]{}<⟨〈,;\t]*")
_MOST_TITLES = 20
# A spreadsheet cuts A (1,2) at its comma, and may save the halves as "A (1","2)".
_QUOTED_HALVES = re.compile(r'[(\[][^()\[\]"\n]*+"[,;]"')
_NUMBER = r"[-−]?[\d.]++"
_NUMBERS = rf"{_NUMBER}(?:, ?{_NUMBER})++"
_OPENS_WITH_POINT = re.compile(
    rf'[^()\[\],"]{{0,60}}+(?:\({_NUMBERS}\)|\[{_NUMBERS}\])|{_NAME}(?:=|: ) *(?={_NUMBER},)'
)
_CSV_HEADER = re.compile(r"[^,()\[\]=:]*+(?:,[^\W\d][^,]*+)++")
_LEFT_OPEN = re.compile(r"[(\[][-−]?\d[^()\[\]]*+$")


def _coordinates(inside: str) -> Row:
    if ";" in inside or "|" in inside:  # German schools write A(1|2)
        return tuple(cell.strip() for cell in re.split("[;|]", inside))
    tight, loose = re.search(r"\d,\d", inside), re.search(r",\s", inside)
    if "," not in inside or (tight and not loose and len(inside.split()) > 1):
        return tuple(inside.split())
    return tuple(cell.strip() for cell in inside.split(","))


def _is_coordinate(cell: str) -> bool:
    return stands_for_number(cell) or is_amount(cell)


def _check_commas(inside: str) -> None:
    pieces = re.split(r",\s+", inside.strip())
    if len(pieces) > 1 and "," in "".join(pieces) and all(map(_is_coordinate, pieces)):
        raise InputError(
            f"In {quoted(inside)}, a comma may be a decimal mark or stand between coordinates. "
            "Put semicolons between the coordinates, or a space after every comma."
        )


def _end_in_numbers(names: set[str], lines: list[str]) -> bool:
    """Whether the number after each name is surely part of it, as in Jan 5 or Q1 2024."""
    are_months = all(is_date(f"{name} 2000") for name in names)
    return are_months or all(map(_NAME_WITH_NUMBER.match, filter(str.strip, lines)))


def _bare_points(text: str) -> list[Row] | None:
    """Named lines of as many numbers each, with no brackets: A: 1, 2 or x = 1 0 1."""
    rows = []
    lines = text.split("\n") if "\n" in text else _BETWEEN_BARE_POINTS.split(text)
    has_list = ", " in text
    for line in lines:
        written = line.replace('"', "").strip(_PADDING)
        if not written:
            continue
        found = _BARE_POINT.fullmatch(written)
        if found is None or "\t\t" in line:  # two tabs are an empty cell of a table
            return None
        if not has_list and "," in found["inside"] and is_number(found["inside"]):  # A: 1,5
            return None
        coordinates = _coordinates(found["inside"])
        check_cells(len(coordinates) * len(lines))
        if not all(map(_is_coordinate, coordinates)) or all(map(is_gap, coordinates)):
            return None
        _check_commas(found["inside"])
        rows.append((found["name"] or found["label"].strip(" -•→>"), *coordinates))
    are_alike = len(set(map(len, rows))) == 1 and len({row[0] for row in rows}) >= 0.75 * len(rows)
    return rows if are_alike and not _end_in_numbers({row[0] for row in rows}, lines) else None


def _bracketed_points(text: str) -> list[Row] | None:
    """Each point's name, which may be empty, and its coordinates."""
    if _QUOTED_HALVES.search(text):
        text = text.replace('"', "")
    if "(" in text:  # the search is slow in a large table
        text = _ARRAY.sub(r"\1", text)
    text = _ANGLE_BRACKETS.sub(r"(\1)", text)
    if not text.startswith("{") or text.startswith("{{"):
        text = _BRACES.sub(r"(\1)", text)
    if outer := _OUTER_LIST.fullmatch(text):
        text = outer[1]
    text = text.rstrip(_PADDING + "\n")
    names, insides, end = [], [], 0
    while point := _POINT.match(text, end):
        names.append(point["name"].strip())
        insides.append(point["round"] or point["square"] or "")
        end = point.end()
    if not names or end < len(text):
        return None
    points = [_coordinates(inside) for inside in insides]
    cells = [cell for point in points for cell in point]
    if not mostly(_is_coordinate, cells) or (len(cells) == len(points) and not outer):
        return None
    for inside in insides:
        _check_commas(inside)
    return [(name, *point) for name, point in zip(names, points, strict=True)]


def _narrowed(text: str) -> str:
    for wide, narrow in _WIDE_MARKS.items():
        text = text.replace(wide, narrow)
    return text


def _is_title(line: str) -> bool:
    """A comment, headings, or a line with no marks and one number at most, which is no point."""
    written = _narrowed(line).strip(_PADDING).strip('"')
    if line.startswith("# ") or _HEADINGS.fullmatch(written) or _AXES.fullmatch(written):
        return True
    if not _PLAIN_LINE.fullmatch(written) or _bare_points(written):
        return False
    return sum(map(is_number, written.split())) < 2


def _points_in(text: str, *, has_title: bool) -> list[Row] | None:
    text = _narrowed(text).strip().removesuffix(".").replace(" <- ", " = ")
    text = with_rows_bracketed(_SPACE_BEFORE_UNIT.sub("", text))
    # A line over A: 1 2 may be a header, and such lines are read well as a table.
    may_be_bare = not has_title or "," in text
    bare = _bare_points(text) if may_be_bare else None
    return bare or _bracketed_points(text)


def point_cells(lines: list[str], options: ReadingOptions) -> Cells | None:
    """One row for each point, if the lines hold nothing but points under any titles."""
    above = list(takewhile(_is_title, lines[:_MOST_TITLES]))
    titles = [line.strip(_PADDING) for line in above if line.strip(_PADDING)]
    rows = _points_in("\n".join(lines[len(above) :]), has_title=bool(titles))
    remarks = [title for title in titles if not title.startswith("# ")]
    if rows is None or len(remarks) > len(rows):  # a list of labels may end in what looks like one
        return None
    title = remarks[-1] if remarks else ""
    first = lines[len(above)]
    are_headings = ", " in title or _AXES.fullmatch(title)
    may_be_csv = ", " not in first or (are_headings and not _AXES.fullmatch(title))
    has_csv_header = heads_names(title.partition(",")[0]) or ("," in title and ", " not in first)
    if may_be_csv and _WORD_AND_NUMBER.match(first):  # model, price over Pixel 6, 599
        if has_csv_header:
            return None
        raise _not_only_points(f"In {quoted(first)}, the first number may be part of the name.")
    are_named = any(row[0] for row in rows)
    header = ("", *re.split("[, ]+", title))
    if are_headings and options.header is not False and len(header) - len(rows[0]) in (0, 1):
        rows, above = [header[-len(rows[0]) :], *rows], above[1:]
        options = replace(options, header=True)
        titles.remove(title)
    if not are_named:
        rows = [row[1:] if any(row) else () for row in rows]
    settled = replace(
        options,
        header=bool(options.header),
        row_names=are_named if options.row_names is None else options.row_names,
        triangle=bool(options.triangle),
        baskets=bool(options.baskets),
    )
    empty: list[Row] = [() for _ in above]
    return Cells(empty + rows, settled, ("Each list of numbers is one point.", *left_out(titles)))


def _not_only_points(fault: str) -> ReadingError:
    return ReadingError(
        f"{fault} Write each point whole, such as A (1, 2), with nothing else on the line. "
        "If these are not points, choose the separator.",
        "separator",
    )


def refuse_broken_points(lines: list[str]) -> None:
    """Lines that are mostly points, or halves of points, would otherwise pass for text."""
    written = [line for line in lines[:LOOK_AHEAD] if line.strip(_PADDING)]
    if mostly(_LEFT_OPEN.search, written):
        broken = next(filter(_LEFT_OPEN.search, written))
        raise _not_only_points(f"In {quoted(broken)}, a bracket is opened and not closed.")
    # Where tabs, semicolons or wide gaps part the cells, one of the cells may well be a point.
    plain = [line for line in written if ";" not in line and not has_wide_gap(line)]
    if written and _CSV_HEADER.fullmatch(written[0]):  # under it, k=3,0.9 is two cells
        plain = [line for line in plain if ", " in line]
    openings = {found[0] for found in map(_OPENS_WITH_POINT.match, plain) if found}
    if 2 * len(openings) > len(written):
        for line in dropwhile(_is_title, written):
            if not _points_in(line, has_title=False):
                fault = f"Most lines hold a point, but {quoted(line)} cannot be read as one."
                raise _not_only_points(fault)
    _refuse_hidden_values(written)


def _refuse_hidden_values(lines: list[str]) -> None:
    """In Ann 170, 60, F the name may hide a value. Year 8 and Year 9 would share their word."""
    body = list(dropwhile(lambda line: "," not in line and ";" not in line, lines))
    names = [found[1] for found in map(_NAME_AND_AMOUNT.match, body) if found]
    if len(body) < 2 or len(names) < len(body) or any(map(has_wide_gap, body)):
        return
    if len(set(names)) >= 0.75 * len(names) and not _end_in_numbers(set(names), body):
        raise ReadingError(
            f"In {quoted(body[0])}, the first number may be a value or part of the name. "
            "If it is a value, separate it from the name as you separate the other values. "
            "If it is part of the name, choose the separator.",
            "separator",
        )
