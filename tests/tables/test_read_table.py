"""Reading tables as people save them."""

import contextlib
import io
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings, strategies as st

from proximity import InputError, read_table
from proximity.tables.samples import SAMPLES

CLEAN = "name,span,mass\nÉlan,1.25,30.5\nIbis,0.9,1.75\nMöwe,1.1,0.5\nRhea,2.5,24\n"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


def read(content, **options):
    return read_table(
        io.BytesIO(content.encode() if isinstance(content, str) else content), **options
    )


def xlsx(cells):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for place, value in cells.items():
        book.active.cell(*place, value)
    book.save(file)
    return file.getvalue()


def ods(rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="S">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


GRID = [line.split(",") for line in CLEAN.splitlines()]
ODS_CELL = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
LAYOUTS = {
    "plain": CLEAN,
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "cp1252": EUROPEAN.encode("cp1252"),
    "utf-16 tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "pasted": EUROPEAN.replace(";", "\t"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "aligned": CLEAN.replace(",", "    "),
    "aligned commas": EUROPEAN.replace(";", "   "),
    "single spaces": CLEAN.replace(",", " "),
    "spaced commas": CLEAN.replace(",", " , "),
    "title": "Birds, as measured\n\n" + CLEAN,
    "padded title": "Birds,,\n,,\n" + CLEAN,
    "empty rows": "\n" + CLEAN.replace("\n", "\n\n"),
    "note below": CLEAN + "\nSource: made up\n",
    "total": CLEAN + "Total,5.75,56.75\n",
    "units": CLEAN.replace("mass\n", "mass\n,m,kg\n"),
    "names last": "\n".join(",".join([*row[1:], row[0]]) for row in GRID),
    "markdown": "```\n"
    + "\n".join(f"| {' | '.join(r)} |" for r in [GRID[0], ["--:"] * 3, *GRID[1:]])
    + "\n```",
    "trailing separator": CLEAN.replace("\n", ",\n"),
    "R write.table": CLEAN.removeprefix("name,").replace(",", " "),
    "xlsx": xlsx(
        {(1, 1): "Birds"}
        | {(i + 3, j + 2): v for (i, j), v in np.ndenumerate(np.array(GRID, object))}
    ),
    "ods": ods(
        "".join(
            f"<table:table-row>{''.join(map(ODS_CELL.format, r))}</table:table-row>" for r in GRID
        )
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_reads_alike(layout):
    assert read(LAYOUTS[layout]).to_dict("split") == {
        "index": ["Élan", "Ibis", "Möwe", "Rhea"],
        "columns": ["span", "mass"],
        "data": [[1.25, 30.5], [0.9, 1.75], [1.1, 0.5], [2.5, 24]],
    }


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("2,3\n10,7\n3,2", [[2, 3], [10, 7], [3, 2]]),
        (",0,1\n0,1.5,2.5\n1,3.5,4.5", [[1.5, 2.5], [3.5, 4.5]]),
        ("Patient,1,2\nA,5,6\nB,1,1", [[5, 6], [1, 1]]),
        ("  a.one b.two\n1   5.1   3.5\n2   4.9   3.0", [[5.1, 3.5], [4.9, 3]]),
        ("(1, 3, 1)\n(1, 2, -1)", [[1, 3, 1], [1, 2, -1]]),
        ("(2,3), (10,7)", [[2, 3], [10, 7]]),
        ("[[1 2]\n [3 4]]", [[1, 2], [3, 4]]),
        ("p 1000\nq 0011", [["1000"], ["0011"]]),
        ("1 2 3", [[1, 2, 3]]),
        ("1, 2\n3, ?", [[1, 2], [3, None]]),
        ("height\n1,72\n1,8", [[1.72], [1.8]]),
        ("label\nNew York\nOslo\nNew York", [["New York"], ["Oslo"], ["New York"]]),
        ('"";"kind";"g"\n"1";"a";3,5\n"2";"a";NA', [["a", 3.5], ["a", None]]),
        (
            "left,n,y\nleft,y,?\nright,n,y",
            [["left", False, True], ["left", True, None], ["right", False, True]],
        ),
        ("land,2020,2021\nPeru,1,2\nMali,3,4", [[1, 2], [3, 4]]),
        ("a;b\n1.234;0,5\n2.500;1,5", [[1234, 0.5], [2500, 1.5]]),
        ('a,b\n"1,234",0.5\n"$2,500.50",10%', [[1234, 0.5], [2500.5, 0.1]]),
        ("k\n01\n1\n01", [["01"], ["1"], ["01"]]),
        ("k\n1.1\n1.10\n1.1\n1.10", [["1.1"], ["1.10"]] * 2),
        (
            "v,c\n1,red\n2,Red\n3,red\n4,Aa\n5,aa",
            [[1, "red"], [2, "red"], [3, "red"], [4, "Aa"], [5, "aa"]],
        ),
    ],
)
def test_values(text, rows):
    table = read(text).astype(object)
    assert table.where(table.notna(), None).to_numpy().tolist() == rows


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no data"),
        ("a,b\n", "no rows"),
        ("Name Age\nAnn Lee 25\nBo Wu 27", "names have spaces"),
        ("   mpg cyl\nBig Red 1.5 6\nVan 2.5 4\nOld Blue Car 3.5 8\nBus 4 4", "Line \\d has"),
        ("a\tb\n1,234\t5\n2,500\t6", "row 1, column “a”: “1,234” could mean 1.234 or 1234"),
        ("a;b\n1.234;5\n2.500;6", "could mean"),
        (CLEAN + "Emu,1,5,40\n", "Line 6 has 4 cells"),
        (CLEAN + "Emu,1.x,40\n", "row “Emu”, column “span”: “1.x” is not a number"),
        (b"PK\x03\x04 and no more", "damaged"),
        (xlsx({(1, 1): 1, (1_000_000, 16_000): 2}), "limit"),
        (
            ods(
                f'<table:table-row table:number-rows-repeated="99999999">{ODS_CELL}'
                "</table:table-row>"
            ),
            "limit",
        ),
    ],
    ids=range(11),
)
def test_refusals(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_the_user_has_the_last_word():
    assert read("a\tb\n1,234\t5", decimal=",").a.tolist() == [1.234]
    assert read("a\tb\n1,234\t5", decimal=".").a.tolist() == [1234]
    assert read("1,2\n3,4", header=True, row_names=True).to_dict() == {"2": {"3": 4}}
    table = read("a,b,c\n1,1,S\n2,0,L", types={"a": "nominal", "b": "binary", "c": ["S", "M", "L"]})
    assert table.iloc[0].tolist() == ["1", True, "S"]
    assert table.c.cat.codes.tolist() == [0, 2]


def test_samples():
    shapes = {name: read_table(sample.path).shape for name, sample in SAMPLES.items()}
    assert shapes == {"Penguins": (344, 8), "Wine": (178, 14), "Zoo": (100, 17)}


@settings(max_examples=400)
@given(st.one_of(st.binary(), st.text(), st.text('ab01.,;\t "\n\r-?e%(|', max_size=60)))
def test_anything_gives_a_table_or_a_refusal(content):
    with contextlib.suppress(InputError):
        table = read(content)
        assert isinstance(table, pd.DataFrame)
        assert not table.empty
