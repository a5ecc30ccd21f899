"""Check a printed working, line by line, against the true values of its letters.

Each line must be true, and each rounded number must follow on a calculator from the numbers
that are printed before it.
"""

import re
from decimal import Decimal
from itertools import pairwise

import numpy as np
from calculator import follows, has_letters, last_digit, parsed, value_of
from letters import inverse_of

_RELATION = re.compile(r"(=|≈|\\approx)")
_FLOAT_ERROR = Decimal("1e-9")  # in the peers, which subtract years in floating point
_INDICES = {"Cell": "over ij"}


def letter(name):
    return ("letter", name)


def _blocks_of_markdown(text):
    for block in text.split("\n\n"):
        if block.startswith("$$"):
            layout = r"\$\$|\\(begin|end)\{aligned\}|\\\\\[[\d.]+em\] &|&(?==|\\approx)"
            yield "chain", re.sub(layout, " ", block)
        elif block.startswith("|"):
            header, _, *rows = block.replace("$", "").splitlines()
            yield "table", [[cell.strip() for cell in r[1:-1].split("|")] for r in (header, *rows)]
        else:
            yield "prose", block


def _cells_of_plain_table(block):
    """Columns are aligned on the right, so the header says where each one ends."""
    lines = [line.replace("\u0304", "¯") for line in block.splitlines()]
    lines[0] = lines[0].replace("x ↓  y →", "x ↓ y → ")
    ends = [found.end() for found in re.finditer(r"\S(?=  |$)", lines[0])]
    for line in lines:
        name = re.match(r"\S+( \S+)*", line)[0]
        cuts = [len(name), *ends[1:]]
        cells = [name, *(line[start:end].strip() for start, end in pairwise(cuts))]
        yield [cell.replace("¯", "\u0304") for cell in cells]


def _blocks_of_plain_text(text):
    for block in text.split("\n\n"):
        if re.match(r"\S+ [=≈]", block) and not block.endswith("."):
            yield "chain", block
        elif "\n" in block:
            yield "table", list(_cells_of_plain_table(block))
        else:
            yield "prose", block


class Proofreader:
    def __init__(self, known):
        self.known = dict(known)
        self.printed = {}  # the latest values that were shown, by tree
        self.reached = set()

    def read(self, text, *, is_markdown):
        blocks = _blocks_of_markdown(text) if is_markdown else _blocks_of_plain_text(text)
        for kind, content in blocks:
            try:
                getattr(self, kind)(content)
            except AssertionError as error:
                raise AssertionError(f"{error}\nin {content}\nof\n{text}") from None

    def assert_true(self, tree, truth, *, is_rounded=False):
        """An exact line equals the truth, and a rounded number is the nearest to it."""
        if tree[0] == "list":
            for part, value in zip(tree[1:], truth, strict=True):
                self.assert_true(part, value, is_rounded=is_rounded)
            return
        room = last_digit(tree) / 2 if is_rounded else 0
        miss = abs(value_of(tree, self.known) - truth)
        assert np.all(miss <= room + _FLOAT_ERROR * (abs(truth) + Decimal("0.01"))), (tree, truth)

    def assert_follow(self, found, trees):
        for value, tree in zip(np.ravel(found), trees, strict=True):
            assert abs(value - value_of(tree, {})) < last_digit(tree), f"{value} is not {tree}"

    def equalities(self, truth, pieces):
        """Relations and expressions in turn. Returns the result, exactly if it was shown so."""
        lines = [
            (sign != "=", parsed(text))
            for sign, text in zip(pieces[::2], pieces[1::2], strict=True)
        ]
        for is_rounded, tree in lines:
            if not is_rounded:
                self.assert_true(tree, truth)
        numbers = [tree for _, tree in lines if not has_letters(tree)]
        for before, after in pairwise(numbers):
            assert follows(before, after), f"{before} does not lead to {after}"
        is_rounded, last = lines[-1]
        self.assert_true(last, truth, is_rounded=is_rounded)
        exact = [tree for is_rounded, tree in lines if not is_rounded and last_digit(tree)]
        return exact[-1] if exact else last

    def chain(self, text):
        left, *pieces = _RELATION.split(text)
        left = parsed(left)
        if left == letter("Cov"):
            self.sums_of_products(parsed(pieces[1]))
        last = self.equalities(value_of(left, self.known), pieces)
        if last[0] == "list":
            self.matrix(left, [row[1:] for row in last[1:]])
        elif not has_letters(last):
            self.printed[left] = value_of(last, {})
            self.reached.add(left)

    def sums_of_products(self, first_form):
        """The first form of Σ comes from the table of deviations, if there is one."""
        if "deviations" in self.printed:
            deviations = self.printed["deviations"]
            found = deviations @ deviations.T
            if first_form[0] == "*":
                first_form = first_form[2]
            else:
                found /= deviations.shape[1] - 1
            self.assert_follow(found, [cell for row in first_form[1:] for cell in row[1:]])

    def matrix(self, name, rows):
        cells = [cell for row in rows for cell in row]
        if name == letter("Inv") and len(rows) != 2:
            self.assert_follow(inverse_of(self.printed[letter("Cov")]), cells)
        self.printed[name] = np.array([[value_of(cell, {}) for cell in row] for row in rows])

    def numbers(self, texts, truths):
        """Cells that each hold one number, with ≈ before it if it is rounded."""
        trees = []
        for text, truth in zip(texts, truths, strict=True):
            *sign, digits = _RELATION.split(text)
            trees.append(parsed(digits))
            self.assert_true(trees[-1], truth, is_rounded=bool(sign))
        return trees

    def table(self, rows):
        corner = rows[0][0]
        if corner in ("Count", "Pairs"):
            self.two_by_two(rows)
        elif "↓" in corner:
            self.contingency(rows)
        elif corner == "Attribute" and len(rows[0]) == 2 and ":" in "".join(rows[1]):
            self.scores(rows[1:])
        elif corner.startswith(("Σ", r"\Sigma")):
            name = parsed(corner)
            truths = zip(rows[1:], self.known[name], strict=True)
            cells = [self.numbers(row[1:], truth) for row, truth in truths]
            if name == letter("Cov"):
                self.sums_of_products(("list", *(("list", *row) for row in cells)))
            self.matrix(name, cells)
        else:
            self.terms(rows)

    def two_by_two(self, rows):
        for x, row in zip("10", rows[1:], strict=True):
            for y, cell in zip("10", row[1:], strict=True):
                assert parsed(cell.split("=")[0]) == letter(f"n_{x}{y}")
                self.chain(cell)

    def contingency(self, rows):
        table = self.known[letter("table")]
        found = np.array([row[1:] for row in rows[1:]], dtype=int)
        if found.shape == table.shape:
            assert (found == table * (table - 1) / 2).all()
        else:
            totals = [[table, table.sum(1)[:, None]], [table.sum(0), np.array([table.sum()])]]
            assert (found == np.block(totals)).all()

    def scores(self, rows):
        for (_, cell), truth in zip(rows, self.known[letter("d_k")], strict=True):
            working = re.split(r": |earliest, |days, ", cell)[-1]
            pieces = _RELATION.split(working)
            self.equalities(truth, [pieces[1] if pieces[1:] else "=", *pieces])

    def terms(self, rows):
        header, *body = rows
        footer = body.pop() if body[-1][0] in ("Sum", "Largest") else [""] * len(header)
        known = self.known | self.known.get((_INDICES.get(header[0]),), {})
        if header[0] in ("Cell", "Row", "Column"):  # one letter may run along different axes
            self.printed = {
                tree: value for tree, value in self.printed.items() if not np.ndim(value)
            }
        shown = []
        for k, heading in enumerate(map(parsed, header[1:]), 1):
            truth = value_of(heading, known)
            cells = self.numbers([row[k] for row in body], truth)
            self.column_follows(heading, cells, known)
            values = np.array([value_of(cell, {}) for cell in cells])
            self.printed[heading] = values
            shown.append(values)
            if footer[k]:
                total = {"Sum": np.sum, "Largest": np.max}[footer[0]]
                self.assert_follow(total(values), self.numbers([footer[k]], [total(truth)]))
        if header[0] == "Object" and not footer[0]:
            self.printed["deviations"] = np.array(shown)

    def column_follows(self, heading, cells, known):
        printed = self.printed
        if heading == parsed("s_k^2") and letter("Squares") in printed:
            self.assert_follow(printed.pop(letter("Squares")) / (known[letter("N")] - 1), cells)
        elif heading == letter("v_k") and letter("Cov") in printed:
            sigma, gaps = printed.pop(letter("Cov")), printed[parsed("x_k - y_k")]
            if len(sigma) != 2 or letter("Inv") not in printed:
                self.assert_follow(printed.get(letter("Inv"), inverse_of(sigma)) @ gaps, cells)
        elif heading[0] != "letter" and heading not in printed:
            self.assert_follow(value_of(heading, known | printed), cells)

    def prose(self, text):
        """Only in Markdown can maths be told from the words around it."""
        maths = re.findall(r"\$([^$]+)\$", text)
        if "The best choice is" in text:
            self.matching(re.findall(r"(\d+), (\d+)", text))
        elif maths and "means are" in text:
            for k, tree in enumerate(self.numbers(maths, self.known[letter("Mean")]), 1):
                self.printed[letter(f"barx_{k}")] = value_of(tree, {})
        elif maths and "_k = " in text and " gives " in text:
            self.listing(maths)
        else:
            for each in maths:
                is_general = re.search(r"\\top|\\tbinom\{c\}", each)
                if _RELATION.search(each) and not is_general:
                    left, *pieces = _RELATION.split(each)
                    self.equalities(value_of(parsed(left), self.known), pieces)

    def listing(self, maths):
        while "_k = " not in maths[0]:
            self.chain(maths.pop(0))
        name, formula = map(parsed, maths[0].split("="))
        self.assert_true(formula, self.known[name])
        cells = self.numbers(maths[1:], self.known[name])
        self.assert_follow(value_of(formula, self.known | self.printed), cells)

    def matching(self, places):
        """Labels count from 0, with none left out. The result shows whether these are the best."""
        rows, columns = np.array(places, dtype=int).T
        assert len(set(rows)) == len(rows) and len(set(columns)) == len(columns)
        self.known[letter("m_i")] = self.known[letter("table")][rows, columns]
