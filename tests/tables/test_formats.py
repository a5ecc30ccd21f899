"""Encodings, gzip, workbooks, ARFF and Orange."""

import datetime
import gzip
import io
import struct
import zipfile

import openpyxl
import pandas as pd
import pytest

from proximity import InputError, read_table
from proximity.tables import archives, sources
from proximity.tables.cells import sheet_names, top_lines


def read(content, **options):
    content = content.encode() if isinstance(content, str) else content
    return read_table(io.BytesIO(content), **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_texts_keep_their_signs(encoding):
    table = read("°C;cost\n1;€3\n2;€4".encode(encoding))
    assert table.to_dict("list") == {"°C": [1, 2], "cost": [3, 4]}


def test_the_encoding_is_told_and_can_be_chosen():
    content = "вес,рост\n1,2".encode("cp1251")
    assert "The text was read as windows-1252." in read(content).attrs["notes"]
    assert list(read(content, encoding="cp1251")) == ["вес", "рост"]
    for encoding, message in [("utf-8", "is not in “utf-8”"), ("runes", "no encoding “runes”")]:
        with pytest.raises(InputError, match=message):
            read(content, encoding=encoding)


def test_letters_that_no_encoding_explains_are_refused():
    with pytest.raises(InputError, match="letters cannot be read"):
        read(b"u9`\xd4k\x8b]\x1b\xd9FE\xd0\xcd6V\xe1\x16cJ\x81\xf5")


def test_gzip(monkeypatch):
    packed = gzip.compress(b"u,v\n" + b"1,2\n" * 500)
    assert read(packed).shape == (500, 2)
    with pytest.raises(InputError, match="damaged"):
        read(packed[:-12])
    monkeypatch.setattr(sources, "MOST_BYTES", 1000)
    with pytest.raises(InputError, match="Unpacked, the file is larger"):
        read(packed)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def test_the_sheet_that_holds_the_table():
    content = workbook(
        Front=[["Trees of the park"], ["Counted in May"]],
        Codebook=[["u", "girth"], ["v", "height"]],
        May=[["u", "v"], [1, 2], [3, 4]],
        June=[["u", "v"], [5, 6], [7, 8], [9, 0]],
    )
    assert read(content).u.tolist() == [1, 3]
    assert read(content, sheet="June").u.tolist() == read(content, sheet=4).u.tolist() == [5, 7, 9]
    with pytest.raises(InputError, match="the sheets are “Front”, “Codebook”, “May” and “June”"):
        read(content, sheet="July")


def test_a_refused_file_can_still_be_looked_at():
    assert sheet_names(io.BytesIO(workbook(One=[], Two=[]))) == ("One", "Two")
    assert top_lines(io.StringIO('u,v\r\n1,"2\r\n3,4'), count=2) == ["u,v", '1,"2']


def test_a_workbook_keeps_its_dates_durations_and_booleans():
    row = [datetime.date(2024, 2, 1), datetime.timedelta(hours=26), True, 1.234]
    table = read(workbook(Data=[["on", "for", "ok", "kg"], row, row]))
    assert table.iloc[0].tolist() == [pd.Timestamp(2024, 2, 1), pd.Timedelta(hours=26), True, 1.234]


def test_a_long_text_counts_only_as_often_as_it_is_used(monkeypatch):
    def archive(uses):
        book = zipfile.ZipFile(io.BytesIO(), "w")
        strings = f"<sst><si><t>a</t></si><si><t>{'x' * 30_000}</t></si><si><t>b</t></si></sst>"
        book.writestr("xl/sharedStrings.xml", strings)
        book.writestr("xl/worksheets/sheet1.xml", '<c r="Z90000" t="s"><v>0</v></c>')
        book.writestr("xl/worksheets/sheet2.xml", '<c r="A1" t="s"><v>1</v></c>' * uses)
        return book

    monkeypatch.setattr(archives, "_MOST_TEXT", 100_000)
    archives.check_archive(archive(1))
    with pytest.raises(InputError, match="repeats very long texts"):
        archives.check_archive(archive(4))


def xls(rows):
    """A workbook of numbers in Excel 97's records, inside the simplest compound file."""

    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def opening(part):
        return record(0x809, struct.pack("<HH12x", 0x600, part))

    def book(offset):
        return opening(5) + record(0x85, struct.pack("<IHBB", offset, 0, 1, 0) + b"S") + record(10)

    def entry(name, kind, child, start, size):
        title = f"{name}\0".encode("utf-16-le")
        return struct.pack(
            "<64sHBBiii36xiQ", title, len(title), kind, 1, -1, -1, child, start, size
        )

    cells = [
        record(0x203, struct.pack("<HHHd", i, j, 0, value))
        for i, row in enumerate(rows)
        for j, value in enumerate(row)
    ]
    stream = book(len(book(0))) + opening(16) + b"".join(cells) + record(10)
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H6x10i", 62, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, -2, 0, -2, 0, 0
    )
    chains = struct.pack("<10i", -3, -2, *range(3, 10), -2)
    folder = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, 4096)
    sectors = header.ljust(512, b"\xff") + chains.ljust(512, b"\xff") + folder.ljust(512, b"\0")
    return sectors + stream.ljust(4096, b"\0")


def test_xls():
    assert read(xls([[1.5, 2], [3, 4]])).to_numpy().tolist() == [[1.5, 2], [3, 4]]


ARFF = """% Trees
@RELATION 'park trees'

@ATTRIBUTE 'girth cm' REAL
@attribute zone {1, 2, 3}
  @attribute town {Malmö, 'Cape Town', NA}
@attribute note string
@attribute seen date "yyyy-MM-dd"
@data
1.5, 1, Malmö, tall, 2024-01-02
% a remark
?,3,'Cape Town','it\\'s, bent',?
2,2,NA,tall,2024-01-03
"""


def test_arff_keeps_its_declared_types():
    table = read(ARFF).astype(object)
    assert table.where(table.notna(), None).to_dict("list") == {
        "girth cm": [1.5, None, 2],
        "zone": ["1", "3", "2"],
        "town": ["Malmö", "Cape Town", "NA"],
        "note": ["tall", "it's, bent", "tall"],
        "seen": [pd.Timestamp(2024, 1, 2), None, pd.Timestamp(2024, 1, 3)],
    }
    assert read(ARFF, types={"zone": "interval"}).zone.tolist() == [1, 3, 2]


@pytest.mark.parametrize(
    ("line", "message"), [("1,1,NA,a,?,9", "Line 14 has 6 values"), ("{0 1.5}", "sparse")]
)
def test_arff_refusals(line, message):
    with pytest.raises(InputError, match=message):
        read(ARFF + line)


@pytest.mark.parametrize("roles", ["meta\t\tclass", "m", ""])
def test_orange(roles):
    table = read(f"tree\tgirth\tzone\nstring\tcontinuous\t1 2\n{roles}\nOak\t1.5\t1\nElm\t2\t2")
    assert table.to_dict("index") == {
        "Oak": {"girth": 1.5, "zone": "1"},
        "Elm": {"girth": 2, "zone": "2"},
    }


def test_orange_leaves_out_what_it_is_told_to():
    assert list(read("u\tv\tw\nc\tc\td\n\tignore\tclass\n1\t2\t3\n4\t5\t6")) == ["u", "w"]


def test_letters_that_look_like_oranges_types_are_data():
    assert len(read("u,v\nc,d\nm,c\nc,d\nm,d")) == 4
