"""Orange's three header lines: the headings, the columns' types, and their roles."""

from dataclasses import replace

from proximity.tables.rows import Cells, filled

_TYPES = {
    "c": "interval",
    "continuous": "interval",
    "t": "interval",
    "time": "interval",
    "d": "nominal",
    "discrete": "nominal",
    "s": "",
    "string": "",
    "text": "",
}
_ROLES = frozenset({"class", "meta", "ignore", "weight", "c", "m", "i", "w"})


def with_orange_header(cells: Cells) -> Cells:
    """Take the types from Orange's second and third lines, if the file has them."""
    if len(cells.rows) < 4 or cells.options.header is False:
        return cells
    headings = cells.rows[0]
    kinds, roles = (tuple(map(str.lower, row)) for row in cells.rows[1:3])
    # A discrete column may list its values in place of its type.
    are_types = all(kind in _TYPES or not kind or " " in kind for kind in kinds)
    are_roles = all(word in _ROLES or "=" in word for role in roles for word in role.split())
    is_distinctive = filled(roles) < len(headings) or any(len(role) > 1 for role in roles)
    has_keyword = bool(set(kinds) & set(_TYPES)) or "class" in roles
    if not (are_types and are_roles and is_distinctive and has_keyword):
        return cells
    declared = {
        heading: _TYPES.get(kind, "nominal")
        for heading, kind in zip(headings, kinds, strict=False)
        if kind
    }
    for heading, role in zip(headings, roles, strict=False):
        if {"i", "ignore", "w", "weight"} & set(role.split()):
            declared[heading] = "ignore"
    return replace(
        cells,
        rows=[headings, (), (), *cells.rows[3:]],
        options=cells.options.under_headings(),
        notes=(*cells.notes, "Lines 2 and 3 give the columns' types, as Orange writes them."),
        declared=declared,
    )
