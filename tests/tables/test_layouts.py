"""Separators, quotes, titles, totals, row names, points and baskets."""

import io

import pytest

from proximity import InputError, read_table
from proximity.tables.options import ReadingError


def read(text, **options):
    return read_table(io.StringIO(text), **options)


def rows_of(table):
    return table.astype(object).where(table.notna(), None).to_numpy().tolist()


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("seen as,sent as\nType 4,Bin 2\nType 4,Bin 9", [["Type 4", "Bin 2"], ["Type 4", "Bin 9"]]),
        ("n,pets\n1,cat;dog\n2,dog;eel", [[1, "cat;dog"], [2, "dog;eel"]]),
        ("1,cat;dog\n2,dog;eel", [[1, "cat;dog"], [2, "dog;eel"]]),
        ("7,5;8,25\n9,5;1,75", [[7.5, 8.25], [9.5, 1.75]]),
        ("7,5 8,25\n9,5 1,75", [[7.5, 8.25], [9.5, 1.75]]),
        ("Wu, Li;5\nOde, Ada;6", [[5], [6]]),
        (
            '3.5  12   700.\t"old mill"\n4.5   9  ?\t"dam"',
            [[3.5, 12, 700, "old mill"], [4.5, 9, None, "dam"]],
        ),
        ("1\t2\t3\n" * 300 + "4\t5\t\t6", [[1, 2, 3]] * 300 + [[4, 5, 6]]),
        ("a\tb\tc\n1\t\t3\n4\t5\t6", [[1, None, 3], [4, 5, 6]]),
        (
            "          km h   m\nLong Way 7.5 2 340\nLoop 66  3.0 1 120",
            [[7.5, 2, 340], [3, 1, 120]],
        ),
        ("   n      town\n1 25 Cape Town\n2 31      Lund", [[25, "Cape Town"], [31, "Lund"]]),
        ("town  people\nCape Town  1 200\nLund  700", [[1200], [700]]),
        ("group name\nTeam 1\nTeam 2\nTeam 1", [["Team 1"], ["Team 2"], ["Team 1"]]),
        ("sky air go\nsun hot up\nsun icy up", [["sun", "hot", "up"], ["sun", "icy", "up"]]),
        ("0.5,'-1','a b'\n1.5,'1','a b'", [[0.5, -1, "a b"], [1.5, 1, "a b"]]),
        ('n,said\n1,"two\nlines"\n2,"a ""b"", c"', [[1, "two\nlines"], [2, 'a "b", c']]),
        ("n,size\n1,5'10\"\n2,6'1\"", [[1, "5'10\""], [2, "6'1\""]]),
        ("# u v\n1.5 2.5\n3.5 4.5", [[1.5, 2.5], [3.5, 4.5]]),
        ("By:,Ada\nOn:,2024-01-02\n\nu,v\n1,2\n3,4", [[1, 2], [3, 4]]),
        ("Rain, May\nu,v,w\n1,2,3\n4,5,6\n\nSource: us, them", [[1, 2, 3], [4, 5, 6]]),
        ("u,v\n1,a\nu,v\n2,a", [[1, "a"], [2, "a"]]),
        ("    u  v\nAda 1  2\nLi  3 14\n      w\nAda 0.5\nLi  0.6", [[1, 2, 0.5], [3, 14, 0.6]]),
        ("who,u,v\n,-,-\nAda,1,2\nLi,3,4", [[1, 2], [3, 4]]),
        ('"size, cm" hue\n7,5 red\n2,25 "big, old"', [[7.5, "red"], [2.25, "big, old"]]),
        ("１．５,ｒｅｄ\n2,red", [[1.5, "red"], [2, "red"]]),
        ("         u   v\nWU,L.  7.5 2.5\nODE,A. 3.5 1.5", [[7.5, 2.5], [3.5, 1.5]]),
        ("Trees\n\nn,u,v,w\n4,a,b,c\n8,c,a,b\n\nBy us,in,May", [[4, *"abc"], [8, *"cab"]]),
        ("k101\nk205\nk99", [["k101"], ["k205"], ["k99"]]),
        ("P,√4,1\nQ,0,0", [[2, 1], [0, 0]]),
        ("Ada,y,n\nLi,n,y", [[True, False], [False, True]]),
        ("a,b\n1,12 kg\n2,13 kg", [[1, 12], [2, 13]]),
        ("n,home address\n1,12 High St\n2,7 Low Rd", [[1, "12 High St"], [2, "7 Low Rd"]]),
        ("age,picks\n19,1;2\n22,2;3", [[19, "1;2"], [22, "2;3"]]),
        ("mass\n1,12 kg\n2,5 kg", [[1.12], [2.5]]),
        ("model,hits\nKNN k=3,0.9\nSVM c=1,0.8\nTree d=4,0.7", [[0.9], [0.8], [0.7]]),
        ("   0  1\n3  5  6\n7  3  4", [[5, 6], [3, 4]]),
        ("Loads\na,b\n\n1,12 kg\n2,13 kg", [[1, 12], [2, 13]]),
        ("a;b\n1;2\n3;4\n\nBy us,in May\nThanks,all", [[1, 2], [3, 4]]),
        ("mass\n12 kg\n13 kg", [[12], [13]]),
        ("Mon 10:30,5,3\nTue 11:15,4,2", [[5, 3], [4, 2]]),
        ("A:\t1\t\t3\nB:\t2\t5\t", [[1, None, 3], [2, 5, None]]),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_cells_stay_apart(text, rows):
    assert rows_of(read(text)) == rows


@pytest.mark.parametrize(
    ("text", "separators"),
    [
        ("u,v;w\nx,y;z\nu,v;z", ["semicolon", "comma"]),
        ("kg a;b n\n1.5 cat;dog x\n2.5 cat;eel x", ["semicolon", "space"]),
        ("P 1,5\nQ 2,5", ["comma", "space"]),
        ("1,12 kg\n2,13 kg", ["comma", "space"]),
        ("Rain, May\n1,5;2\n3,5;4", ["comma", "semicolon"]),
        ("Cape Town\nSan José\nCape Town", ["space", "none"]),
    ],
)
def test_two_readings_are_both_named_and_both_can_be_chosen(text, separators):
    with pytest.raises(ReadingError, match=".*".join(separators)) as refusal:
        read(text)
    assert refusal.value.option == "separator"
    first, second = (read(text, separator=each, row_names=False) for each in separators)
    assert rows_of(first) != rows_of(second)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('n,v\n1,a\n2,"b\n3,c\n4,d', "Line 3 opens a quotation mark"),
        ('n,v\n1,"a\n2,b\n3,c"\n4,d', "Line 2 opens a quotation mark"),
        ('n,v\n1,"a\n' + "2,b\n" * 50_000, "Line 2 opens a quotation mark"),
        ("who,at\nP,(3,4)\nQ,(5,6)", "inside brackets"),
        ("who;at\nP;(3,4)\nQ;(5,6)", "could be a point"),
        ("P (1,5, 2,5)\nQ (3,5, 4,5)", "decimal mark or stand between"),
        ("4),P (3\n0),Q (-1", "opened and not closed"),
        ("P (3,4)\nQ (5,\nR (-1,", "“Q \\(5,”, a bracket is opened and not closed"),
        ("u,v,w\nx,y,z\nx,y\nt,y,z", "Line 3 has 2 cells"),
        ("u,v,w\n1,2,3\n4,5\n6", "Line 3 has 2 cells"),
        ("about 5,3.5,140\n4.9,3,200\n6,2,130", "“about 5” is not a number"),
        ("P (3, 4),seen\nQ (5, 6),seen", r"“P \(3, 4\),seen” cannot be read as one"),
        ("P: 3, 4\nQ: 5, x", "“Q: 5, x” cannot be read as one"),
        ("P=3,4\nQ=5,6", "“P=3,4” cannot be read as one"),
        ("band,n\n(0, 10],5\n(10, 20],6", "inside brackets"),
        ("1 2\n3 4 5", "Line 1 has 2 cells"),
        ("class,n\ncat,####\ncat,1\ndog,2\ndog,3", "“####” is not a number"),
        ("u,v\n1,2\n3\0,4", "Line 3 holds a NUL byte"),
        ("(,),", "no data"),
        ('[{"u": 1}, {"u": 2}]', "JSON"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "P (3,4)\nQ (-1,0)",
        "P (3, 4)\nQ (−1, 0)",
        "P(3,4), Q(-1,0).",
        "P = (3; 4) and Q = (-1; 0)",
        "Two points\nP: [3 4]\nQ: [-1 0]",
        "P = c(3,4)\nQ = c(-1,0)",
        "P\t(√9,4)\nQ\t(-1,0)",
        '"P (3","4)"\n"Q (-1","0)"',
        "sep=,\nP (3,4)\nQ (-1,0)",
        "P (3,4)\nQ (-1,0)\n,\n,",
        "P （3，4）\nQ (-1, 0)",
        "P: 3, 4,\nQ: -1, 0,\n,",
        '"P: 3"," 4"\n"Q: -1"," 0"',
        "P: 3\t4\nQ: -1\t0",
        "P: 3, 4; Q: -1, 0",
        "P = 3, 4 and Q = -1, 0",
        "- P: 3, 4\n- Q: -1, 0",
    ],
)
def test_named_points(text):
    table = read(text)
    assert (list(table.index), rows_of(table)) == (["P", "Q"], [[3, 4], [-1, 0]])


@pytest.mark.parametrize("body", ["P (3, 4)\nQ (5, 6)", "P: 3, 4\nQ: 5, 6", "3,4\n5,6"])
@pytest.mark.parametrize(
    "around", ["```csv\n{}\n```", "Two points,\n,\n{}", "# Saved: today\n# Source: us\n{}"]
)
def test_lines_around_points_change_nothing(around, body):
    table = read(around.format(body))
    assert table.to_dict("list") == {"column 1": [3, 5], "column 2": [4, 6]}


@pytest.mark.parametrize(
    "text", ["```\ncat\ncat\ndog\n```", "# Saved\n# By us\ncat\ncat\ndog", "cat,\ncat,\ndog,"]
)
def test_lines_and_marks_around_one_column_are_not_labels(text):
    assert rows_of(read(text)) == [["cat"], ["cat"], ["dog"]]


@pytest.mark.parametrize("line", ["Doc {}: {}, {}, {}", "D{}:{},{},{}", "D{} {},{},{}"])
def test_a_name_keeps_no_coordinate(line):
    text = line.format(1, 3, 4, 0) + "\n" + line.format(2, 5, 6, 1)
    assert rows_of(read(text)) == [[3, 4, 0], [5, 6, 1]]


@pytest.mark.parametrize(
    ("last", "kept", "note"),
    [
        ("Total,7,12.5", 3, "Left out the row “Total”"),
        ("Mean,2.33,4.2", 3, "Left out the row “Mean”"),
        ("Sum,7,12.5\nAverage,2.3,4.17", 3, "Left out the row “Average”"),
        ("Total,9,30", 4, "Kept the last row, “Total”"),
        ("Total Eclipse,2,4.2", 4, "Kept the last row"),
        ("Dee,7,12.5", 4, ""),
    ],
)
def test_a_total_needs_its_label_and_its_numbers(last, kept, note):
    table = read(f"who,n,kg\nAda,1,2.5\nLi,2,4\nMo,4,6\n{last}")
    assert len(table) == kept
    assert note in " ".join(table.attrs["notes"])


def test_intervals_are_no_broken_points():
    table = read("age;n\n[0, 10[;4\n(10, 20];7")
    assert (list(table.index), rows_of(table)) == (["[0, 10[", "(10, 20]"], [[4], [7]])


def test_a_category_is_no_total_and_the_user_has_the_last_word():
    assert len(read("grade,n\naverage,2\nhigh,6\naverage,4")) == 3
    assert len(read("who,n\nAda,1\nLi,2\nTotal,3", total=False)) == 3
    assert len(read("who,n\nAda,1\nLi,2\nBoth,3", total=True)) == 2


def counted_rows(count):
    return "".join(f"{k},{k % 3},{k % 4}\n" for k in range(1, count + 1))


@pytest.mark.parametrize(
    ("text", "names", "columns"),
    [
        ("kg,TreeID,m\n5,71,2\n6,75,3", ["71", "75"], ["kg", "m"]),
        ("kg,plot id\n5,71\n6,75", ["71", "75"], ["kg"]),
        ("OrderId,Name,kg\n8,Ada,5\n9,Li,6", ["8", "9"], ["kg"]),
        (",user_id,kg\n0,71,5\n1,75,6", ["71", "75"], ["kg"]),
        (
            "id,kg\n7,5\n7,6\n,4\n" + "".join(f"{k},1\n" for k in range(10, 20)),
            ["7", "7 (2)"],
            ["kg"],
        ),
        ("acid,humid\n1,5\n2,6", [0, 1], ["acid", "humid"]),
        ("pipe ID,kg\n1.5,5\n2.5,6", [0, 1], ["pipe ID", "kg"]),
        (counted_rows(20), ["1", "2"], ["column 1", "column 2"]),
        (counted_rows(19), [0, 1], ["column 1", "column 2", "column 3"]),
        ("day,u,v\n" + counted_rows(25), [0, 1], ["day", "u", "v"]),
        ("bird,kg\nEmu,1\nEmu,2\nKea,3\nOwl,4\nTit,5", ["Emu", "Emu (2)"], ["kg"]),
        ("bird,kg\nEmu,1\n,2\nKea,3\nOwl,4\nTit,5", ["Emu", "row 2"], ["kg"]),
        ("hue,kg\nred,1\ntan,2\nred,3", [0, 1], ["hue", "kg"]),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_which_column_names_the_rows(text, names, columns):
    table = read(text)
    assert (list(table.index[:2]), list(table.columns)) == (names, columns)


def test_a_type_brings_an_identifier_or_a_name_back_among_the_data():
    table = read("id,name,kg\n7,Ada,5\n9,Li,6", types={"id": "interval", "name": "nominal"})
    assert rows_of(table) == [[7, "Ada", 5], [9, "Li", 6]]


def test_what_only_looks_like_an_identifier_is_compared():
    table = read("".join(f"{100_003 + 71 * k},{k % 3}\n" for k in range(20)))
    assert table.shape == (20, 2)


def test_an_identifier_that_recurs_is_a_category():
    assert read("shop_id,kg\n1,5\n2,6\n1,7\n2,8").shop_id.tolist() == ["1", "2", "1", "2"]


def test_the_column_of_names_can_be_chosen():
    text = "id,tag,kg\n1,p,5\n2,q,6"
    assert list(read(text, row_names="tag").index) == list(read(text, row_names=2).index) == [*"pq"]
    assert read(text, row_names=False, types={"id": "interval"}).id.tolist() == [1, 2]
    with pytest.raises(InputError, match="Counting from 1, the columns are “id”, “tag” and “kg”"):
        read(text, row_names=4)


BASKETS = [["pen", "ink"], ["ink", "pad", "pen", "nib"], ["pad"], ["nib", "pen", "pad"]]


@pytest.mark.parametrize(
    "line",
    [
        lambda k, items: ",".join(items),
        lambda k, items: " ".join(items),
        lambda k, items: ";".join(items + [""] * (4 - len(items))),
        lambda k, items: ",".join([f"T{k}", *items]),
        lambda k, items: f"T{k}: " + ", ".join(items),
    ],
)
def test_baskets(line):
    table = read("\n".join(line(k, items) for k, items in enumerate(BASKETS)))
    assert [set(table.columns[row]) for row in table.to_numpy(bool)] == list(map(set, BASKETS))


def test_baskets_can_be_overruled():
    assert rows_of(read("pen,ink\nink,pad", baskets=True)) == [[1, 1, 0], [0, 1, 1]]
    with pytest.raises(InputError, match=r"Line \d has"):
        read("\n".join(map(",".join, BASKETS)), baskets=False)


def test_lines_above_the_table_can_be_counted_by_the_user():
    assert read("1,2\n3,4\nu,v\n5,6", skip=2).to_dict("list") == {"u": [5], "v": [6]}
