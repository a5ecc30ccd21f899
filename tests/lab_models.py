"""A plain model of each lab: what a user's deeds should come to. It uses none of the product."""

import copy
import math
import re
from dataclasses import dataclass, field
from itertools import combinations
from typing import ClassVar


@dataclass
class Work:
    example: str
    headings: list
    rows: list
    measure: str
    x: int = 0
    y: int = 1
    focus: int = 0
    levels: str = ""
    order: str = "2"
    zeros: int = 0
    grown: tuple = field(default=(), compare=False)  # whose bits grew, and from what width

    def data(self):
        return self.headings, self.rows, self.levels


def work(example, headings, rows, measure, **more):
    return Work(
        example, headings.split(), [row.split() for row in rows.split(";")], measure, **more
    )


def ratio(top, bottom):
    return top / bottom if bottom else math.nan


class LabModel:
    """`value` is the result, or None where the data cannot be used."""

    def __init__(self):
        self.work, self.past, self.future = copy.deepcopy(self.examples["Reset"]), [], []

    def hear(self, deed):
        label = deed["label"] if deed["kind"] == "click" else None
        if label == "Undo":
            return self.travel(self.past, self.future)
        if label == "Redo":
            return self.travel(self.future, self.past)
        before = copy.deepcopy(self.work)
        getattr(self, deed["kind"])(deed)
        was_replaced = label in self.examples and self.work != before
        if was_replaced or self.work.data() != before.data():
            if len(self.past) == 30:  # the oldest small edit is forgotten first
                kinds = [replaced for _, replaced in self.past]
                del self.past[kinds.index(False) if False in kinds else 0]
            self.past.append((before, was_replaced))
            self.future.clear()
        return None

    def travel(self, source, target):
        if source:
            earlier, was_replaced = source.pop()
            target.append((self.work, was_replaced))
            self.work = earlier

    def things(self):
        return [row[0] for row in self.work.rows]

    def put(self, row, column, text):
        if row < len(self.work.rows) and column <= len(self.work.headings):
            self.work.rows[row][column] = text

    def add_column(self, fill):
        self.work.headings.append(str(len(self.work.headings) + 1))
        for row in self.work.rows:
            row.append(fill)

    def click(self, deed):
        rows = self.work.rows
        if deed["label"] in self.examples:
            self.work = copy.deepcopy(self.examples[deed["label"]])
        elif deed["label"] == "Add object":
            last = rows[-1][0]
            is_letter = len(last) == 1 and last.isalpha()
            rows.append([chr(ord(last) + 1) if is_letter else str(len(rows) + 1), *rows[-1][1:]])
        elif deed["label"] in ("Add attribute", "Add clustering"):
            self.add_column("0")

    def type(self, deed):
        self.put(*map(int, deed["id"].split("-")), deed["text"])

    def paste(self, deed):
        top, left = map(int, deed["id"].split("-"))
        if top >= len(self.work.rows) or left > len(self.work.headings):
            return
        for row, line in enumerate(deed["text"].split("\n"), top):
            if row == len(self.work.rows):
                self.work.rows.append([str(row + 1), *[""] * len(self.work.headings)])
            for column, text in enumerate(line.split("\t"), left):
                if column > len(self.work.headings):
                    self.add_column("")
                self.put(row, column, text)

    def choose(self, deed):
        count, position = len(self.things()), deed["position"]
        if deed["list"] == "Measure":
            self.work.measure = deed["label"]
        elif deed["list"].endswith(" x"):
            self.work.x = position if position < count else 0
        elif deed["list"].endswith(" y"):
            self.work.y = position if position < count else (self.work.x + 1) % count

    def tap(self, deed):
        pass

    def pair(self):
        return self.work.rows[self.work.x][1:], self.work.rows[self.work.y][1:]


class Binary(LabModel):
    measures: ClassVar = {
        "Jaccard coefficient": "jaccard",
        "Simple matching coefficient": "simple_matching",
    }
    examples: ClassVar = {
        "Reset": work(
            "start",
            "tea jam oil rye fig",
            "Ann 1 1 0 1 0; Bo 1 0 0 1 1; Cy 0 0 1 0 1",
            "Jaccard coefficient",
        ),
        "Course table": work(
            "course",
            "1 2 3 4 5 6 7 8 9 10",
            "p 1 0 0 0 0 0 0 0 0 0; q 0 0 0 0 0 0 1 0 0 1",
            "Simple matching coefficient",
        ),
    }

    def click(self, deed):
        if "row" not in deed:
            return super().click(deed)
        row, column = int(deed["row"]), int(deed["column"]) + 1
        if row < len(self.work.rows) and column <= len(self.work.headings):
            old = self.work.rows[row][column]
            self.put(row, column, {"0": "1", "1": "0"}.get(old, old))
        return None

    def type(self, deed):
        if "id" in deed:
            return super().type(deed)
        work, bits = self.work, deed["text"]
        row = work.x if deed["label"] == "Bits of x" else work.y
        if work.grown[:1] != (row,):
            work.grown = (row, len(work.headings)) if len(bits) > len(work.headings) else ()
        while len(work.headings) < len(bits):
            self.add_column("0")
        work.rows[row][1:] = [*bits, *[""] * (len(work.headings) - len(bits))]
        while len(work.headings) > len(bits):
            last = {each[-1] for each in work.rows if each is not work.rows[row]}
            is_padding = work.grown and len(work.headings) > work.grown[1] and last == {"0"}
            if not is_padding and last != {""}:
                break
            work.headings.pop()
            work.rows = [each[:-1] for each in work.rows]
        return None

    def compared(self):
        """Attributes at the end that x and y both leave blank are not compared."""
        x, y = self.pair()
        while x[-1] == y[-1] == "":
            x, y = x[:-1], y[:-1]
        return x, y

    def slide(self, deed):
        self.work.zeros = int(deed["text"])

    def value(self):
        x, y = self.compared()
        if any(cell not in ("0", "1") for row in self.work.rows for cell in row[1 : len(x) + 1]):
            return None
        pairs = [a + b for a, b in zip(x, y, strict=True)] + ["00"] * self.work.zeros
        if self.work.measure == "Jaccard coefficient":
            return ratio(pairs.count("11"), len(pairs) - pairs.count("00"))
        return (pairs.count("11") + pairs.count("00")) / len(pairs)


def place_in(label):
    return re.search(r", at (.*)\. Arrow", label)[1].replace("−", "-").split(", ")


def value_in(label):
    return re.search(r": (\S*)\. Arrow", label)[1].replace("−", "-")


class Distances(LabModel):
    orders: ClassVar = {
        "Manhattan distance": "1",
        "Euclidean distance": "2",
        "Supremum distance": "∞",
    }
    measures: ClassVar = {
        "Manhattan distance": "manhattan",
        "Euclidean distance": "euclidean",
        "Supremum distance": "supremum",
        "Minkowski distance": "minkowski",
    }
    examples: ClassVar = {
        "Reset": work("start", "east north", "A 1 2; B 4 4; C 1 6; D 7 1", "Euclidean distance"),
        "Course table 2": work("course-2", "a b", "1 2 3; 2 10 7; 3 3 2", "Euclidean distance"),
    }

    def type(self, deed):
        return super().type(deed) if "id" in deed else self.slide(deed)

    def slide(self, deed):
        titles = {order: title for title, order in self.orders.items()}
        self.work.order = deed["text"]
        self.work.measure = titles.get(deed["text"], "Minkowski distance")

    def drag(self, deed):
        if "row" in deed:  # one value, on its attribute's own line
            if deed["label"] != deed["from"]:
                self.put(int(deed["row"]), int(deed["id"][2:]) + 1, value_in(deed["label"]))
            return
        moves = zip(place_in(deed["from"]), place_in(deed["label"]), strict=True)
        for column, (old, new) in enumerate(moves, 1):
            if old != new:
                self.put(int(deed["id"]), column, new)

    def tap(self, deed):
        if "row" in deed:
            return
        row = int(deed["id"])
        if row != self.work.x and row < len(self.work.rows):
            self.work.y = row

    def order(self):
        return self.orders.get(self.work.measure, self.work.order)

    def value(self):
        if any(cell in ("", "oops") for row in self.work.rows for cell in row[1:]):
            return None
        gaps = [abs(float(a) - float(b)) for a, b in zip(*self.pair(), strict=True)]
        if self.order() == "∞":
            return max(gaps)
        return sum(gap ** float(self.order()) for gap in gaps) ** (1 / float(self.order()))


class Attributes(LabModel):
    measures: ClassVar = {"Ordinal dissimilarity": "ordinal_dissimilarity"}
    examples: ClassVar = {
        "Reset": work(
            "start",
            "colour size price",
            "Vest red S 12; Polo blue L 15; Hoodie red XL 32",
            "Ordinal dissimilarity",
            focus=1,
            levels="S, M, L, XL",
        )
    }

    def click(self, deed):
        if "swap" not in deed:
            return super().click(deed)
        levels, k = self.work.levels.split(", "), int(deed["swap"])
        levels[k], levels[k + 1] = levels[k + 1], levels[k]
        self.work.levels = ", ".join(levels)
        return None

    def type(self, deed):
        if "id" in deed:
            super().type(deed)
        else:
            self.work.levels = deed["text"]

    def choose(self, deed):
        if deed["list"] == "Attribute":
            self.work.focus = deed["position"]
        else:
            super().choose(deed)

    def drag(self, deed):
        name, value = re.match(r"(.*): (.*)\. Arrow", deed["label"]).groups()
        column = self.work.headings.index(deed["picture"].removeprefix("The scale of "))
        if name in self.things():
            self.put(self.things().index(name), column + 1, value)

    def value(self):
        x, y = (cells[self.work.focus] for cells in self.pair())
        levels = self.work.levels.split(", ")
        if self.work.focus == 0:
            return int(x != y)
        if self.work.focus == 2:
            return abs(float(x) - float(y))
        if any(row[2] not in levels for row in self.work.rows):
            return None
        return abs(levels.index(x) - levels.index(y)) / (len(levels) - 1)


class Clustering(LabModel):
    measures: ClassVar = {
        "Rand index": "rand",
        "Pair precision": "pair_precision",
        "Pair recall": "pair_recall",
    }
    examples: ClassVar = {
        "Reset": work(
            "start", "Reference Found", "a 1 1; b 1 1; c 1 2; d 2 2; e 2 2; f 2 3", "Rand index"
        )
    }

    def things(self):
        return self.work.headings

    def drag(self, deed):
        side, row = deed["id"].split("-")
        old, heading = re.search(r"in cluster (.*) of .: (.*)\. Arrow", deed["label"]).groups()
        onto = deed["onto"]
        if onto.get("side") == side and onto["label"] != old and heading in self.work.headings:
            self.put(int(row), self.work.headings.index(heading) + 1, onto["label"])

    def value(self):
        x, y = self.work.x + 1, self.work.y + 1
        pairs = [(a[x] == b[x], a[y] == b[y]) for a, b in combinations(self.work.rows, 2)]
        both = pairs.count((True, True))
        if self.work.measure == "Rand index":
            return (both + pairs.count((False, False))) / len(pairs)
        if self.work.measure == "Pair recall":
            return ratio(both, both + pairs.count((True, False)))
        return ratio(both, both + pairs.count((False, True)))
