"""A random table, written in a random dialect, comes back or is refused. It never changes."""

import csv
import gzip
import io
from dataclasses import dataclass

from hypothesis import assume, event, given, settings, strategies as st

from proximity import InputError, read_table

HEADINGS = ["mass", "Wing span", "cost (€)", "hue", "size, cm", "lipid", "x1", "où", "a;b"]
NAMES = ["Ada", "Li Wu", "O'Neil", "Ode, Mo", "Zoë", "Van 66", "P2", 'The "Kid"', "Total Eclipse"]
LABELS = ["red", "dark red", "none", "Type 1", "cat;dog", "big, old", "a|b", "öl", "(left)", '5"']
NUMBERS = st.one_of(
    st.integers(-50, 5000),
    st.builds(
        lambda whole, places: whole / 10**places, st.integers(-9999, 99999), st.integers(1, 4)
    ),
)


@st.composite
def tables(draw):
    """Names or None, and columns by heading. The first holds numbers, which show the header."""
    height = draw(st.integers(2, 7))

    def cells(values, unique=False):
        return draw(st.lists(values, min_size=height, max_size=height, unique=unique))

    first, *others = draw(st.lists(st.sampled_from(HEADINGS), min_size=1, max_size=4, unique=True))
    # Alone in a file, such a heading over decimal commas is just as well two columns.
    assume(others or "," not in first)
    columns = {first: cells(NUMBERS)}
    for heading in others:
        values = draw(st.sampled_from([NUMBERS, st.sampled_from(LABELS), st.booleans()]))
        columns[heading] = [draw(values), *cells(st.one_of(values, values, st.none()))[1:]]
    return cells(st.sampled_from(NAMES), unique=True) if draw(st.booleans()) else None, columns


@dataclass
class Dialect:
    separator: str
    decimal: str
    quoting: int
    gap: str
    line_end: str
    encoding: str
    title: str
    note: str
    gzipped: bool

    def spelled(self, value):
        if value is None:
            return self.gap or ("NA" if self.separator == " " else "")
        if isinstance(value, bool):
            return "yes" if value else "no"
        return value if isinstance(value, str) else str(value).replace(".", self.decimal)

    def written(self, names, columns):
        columns = columns if names is None else {"name": names} | columns
        rows = [list(columns), *zip(*columns.values(), strict=True)]
        text = io.StringIO()
        writer = csv.writer(
            text, delimiter=self.separator, quoting=self.quoting, lineterminator="\n"
        )
        writer.writerows(map(self.spelled, row) for row in rows)
        whole = self.title + text.getvalue() + (self.note if len(columns) > 1 else "")
        content = whole.replace("\n", self.line_end).encode(self.encoding)
        return gzip.compress(content) if self.gzipped else content


DIALECTS = st.builds(
    Dialect,
    st.sampled_from(",;\t| "),
    st.sampled_from(".,"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["", "NA", "?"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from(["", "\n", "Birds\n\n", "Birds of 2024, as measured\n\n"]),
    st.sampled_from(["", "\n\n", "\nSource: made up\n"]),
    st.booleans(),
)


def assert_same(table, names, columns):
    assert table.astype(object).where(table.notna(), None).to_dict("list") == columns
    assert list(table.index) == (names or list(range(len(table))))


@settings(max_examples=400, derandomize=True, deadline=None)
@given(tables(), DIALECTS)
def test_guesses_give_the_table_or_a_refusal(table, dialect):
    try:
        result = read_table(io.BytesIO(dialect.written(*table)))
    except InputError as error:
        event(f"refused, for want of {getattr(error, 'option', 'nothing')}")
    else:
        assert_same(result, *table)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(tables(), DIALECTS)
def test_with_the_dialect_given_nothing_is_refused(table, dialect):
    result = read_table(
        io.BytesIO(dialect.written(*table)),
        encoding=dialect.encoding,
        separator=dialect.separator,
        decimal=dialect.decimal,
        skip=dialect.title.count("\n"),
        header=True,
    )
    assert_same(result, *table)
