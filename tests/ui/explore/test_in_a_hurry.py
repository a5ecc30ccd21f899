"""Quick random actions in two tabs, over a network that delays and drops, against a plain model.

EXPLORE_ACTIONS and EXPLORE_SEED set the length and the seed.
"""

import io
import os
import random
import re
from dataclasses import dataclass, field
from itertools import product

import numpy as np
import pandas as pd
import pytest
from driving import download, open_tab, settle
from playwright.sync_api import Error, expect
from sklearn.cluster import AgglomerativeClustering
from sklearn.metrics import adjusted_rand_score, rand_score

ACTIONS = int(os.environ.get("EXPLORE_ACTIONS", 14))
SEED = int(os.environ.get("EXPLORE_SEED", 1))
BETWEEN_RESTS = 30
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
GOWER, MINKOWSKI = "Gower dissimilarity (suggested)", "Minkowski distance"
ORDERS = {"Manhattan distance": 1, "Euclidean distance": 2}
SCORES = {"Rand index": rand_score, "Adjusted Rand index": adjusted_rand_score}
WARD = "Hierarchical (Ward)"


def new_cells(chance):
    """Three columns of numbers, and two of labels."""
    numbers = {name: [chance.randrange(200, 9999) / 100 for _ in NAMES] for name in "abc"}
    return numbers | {
        "g": chance.sample(["red", "red", "red", "tan", "tan", "tan", "ash", "ash"], 8),
        "h": chance.sample(["cat", "dog"] * 4, 8),
    }


@dataclass
class Table:
    """What the page should hold for one source."""

    cells: dict
    roles: dict = field(default_factory=lambda: dict.fromkeys("abcgh", "compared"))
    kind_of_c: str = "interval"
    measure: str = GOWER
    order: str = "3"
    standardized: bool = False
    pair: dict = field(default_factory=lambda: {"Object x": "Ann", "Object y": "Bo"})
    reference: str = "g"
    other: str = "k-means"
    score: str = "Adjusted Rand index"

    def numbers(self):
        numeric = "abc" if self.kind_of_c == "interval" else "ab"
        return {name: self.cells[name] for name in numeric if self.roles[name] == "compared"}

    def distance(self, i, j):
        numbers = self.numbers()
        if self.measure == GOWER:
            gaps = []
            for name, cells in self.cells.items():
                if name in numbers:
                    gaps.append(abs(cells[i] - cells[j]) / (max(cells) - min(cells)))
                elif self.roles[name] == "compared":
                    gaps.append(0 if cells[i] == cells[j] else 1)
            return sum(gaps) / len(gaps)
        order, total = ORDERS.get(self.measure, float(self.order)), 0
        for cells in numbers.values():
            unit = np.std(cells, ddof=1) if self.standardized else 1
            total += (abs(cells[i] - cells[j]) / unit) ** order
        return total ** (1 / order)

    def agreement(self):
        truth = self.cells[self.reference]
        if self.other == WARD:
            rows = np.transpose(list(self.numbers().values()))
            found = AgglomerativeClustering(len(set(truth))).fit_predict(rows)
        else:
            found = self.cells[self.other.removeprefix("Column: ")]
        return SCORES[self.score](truth, found)


class Visitor:
    """One tab. It waits for a control to be there, and never for an action to take effect."""

    def __init__(self, page, chance):
        self.page, self.chance = page, chance
        self.tables = {origin: Table(new_cells(chance)) for origin in ("Upload", "Paste")}
        self.origin, self.task, self.is_uploading = "Paste", "Objects", False
        for origin in self.tables:
            self.origin = origin
            self.segment(origin)
            self.replace_data()
            self.finish_upload()
            self.sees_source()

    @property
    def table(self):
        return self.tables[self.origin]

    def heading(self, name):
        """The two sources' first columns differ, which shows whose controls are on the page."""
        return f"{self.origin}-a" if name == "a" else name

    def sees_source(self):
        if self.task == "Objects":
            words = f"columns: “{self.heading('a')}”"
        else:
            words = f"Compared “{self.table.reference}” with"
            expect(self.page.get_by_label(f"Role of {self.heading('a')}")).to_be_visible()
            self.rest()  # nothing else tells this source's lists from the last one's
        expect(self.page.get_by_text(words)).to_be_visible()

    def rest(self):
        self.finish_upload()
        expect(self.page.locator("[data-test-connection-state=CONNECTED]")).to_be_attached()
        settle(self.page)

    def finish_upload(self):
        """An upload goes by a request of its own, which is lost if the uploader goes first."""
        if self.is_uploading:
            shown = [str(value) for value in self.tables["Upload"].cells["b"][:5]]
            expect(self.page.locator("td[data-position='3']")).to_have_text(shown)
            self.is_uploading = False

    def segment(self, title):
        self.page.get_by_role("radio", name=title, exact=True).click()

    def box(self, label):
        return self.page.get_by_role("combobox", name=label, exact=True)

    def choose(self, label, title):
        for tries_left in reversed(range(4)):
            try:
                self.box(label).click()
                option = self.page.get_by_role("option", name=title, exact=True)
                return option.click(timeout=5000)
            except Error:  # a redraw or a lost connection closed the list, as the user would see
                if not tries_left:
                    raise
                self.page.keyboard.press("Escape")
        return None

    def switch_source(self):
        self.finish_upload()
        self.origin = "Upload" if self.origin == "Paste" else "Paste"
        self.segment(self.origin)
        self.sees_source()

    def switch_task(self):
        self.task = "Objects" if self.task == "Clusterings" else "Clusterings"
        self.segment(self.task)
        words = "Compared “" if self.task == "Clusterings" else "Heat map"
        expect(self.page.get_by_text(words).first).to_be_visible()

    def replace_data(self):
        self.finish_upload()
        self.table.cells = new_cells(self.chance)
        frame = pd.DataFrame(self.table.cells, pd.Index(NAMES, name="name"))
        text = frame.rename(columns=self.heading).to_csv()
        if self.origin == "Paste":
            self.page.get_by_label("Cells from a spreadsheet").fill(text)
            self.page.get_by_role("button", name="Read these cells").click()
        else:
            self.rest()
            file = {"name": "data.csv", "mimeType": "text/csv", "buffer": text.encode()}
            self.page.locator("input[type=file]").set_input_files(file)
            self.is_uploading = True

    def change_role(self):
        name = self.chance.choice("bc")
        self.table.roles[name] = self.chance.choice(["compared", "label"])
        self.page.get_by_label(f"Role of {name}").select_option(self.table.roles[name])

    def change_type(self):
        self.table.kind_of_c = self.chance.choice(["interval", "nominal"])
        self.page.get_by_label("Type of c").select_option(self.table.kind_of_c)

    def change_measure(self):
        self.table.measure = self.chance.choice([GOWER, MINKOWSKI, *ORDERS])
        self.choose("Measure", self.table.measure)

    def type_order(self):
        self.table.order = self.chance.choice(["0.5", "1.5", "3", "4"])
        self.page.get_by_label("Order λ").fill(self.table.order)  # with no Enter

    def flip_standardising(self):
        self.table.standardized = not self.table.standardized
        self.page.get_by_text("Standardise the columns", exact=True).click()

    def change_tab(self):
        self.page.get_by_role("tab", name=self.chance.choice(["Heat map", "Download"])).click()

    def change_object(self):
        label = self.chance.choice(list(self.table.pair))
        self.table.pair[label] = self.chance.choice(NAMES)
        self.page.get_by_role("tab", name="Working").click()
        self.choose(label, self.table.pair[label])

    def change_reference(self):
        self.table.reference = self.chance.choice("gh")
        self.choose("Reference x", self.table.reference)

    def change_other(self):
        self.table.other = self.chance.choice([WARD, "Column: g", "Column: h"])
        self.choose("Other y", self.table.other)

    def change_score(self):
        self.table.score = self.chance.choice(list(SCORES))
        self.choose("Measure", self.table.score)

    def act(self):
        actions = [self.switch_source, self.switch_task, self.replace_data, self.change_role]
        if self.table.roles["c"] == "compared":
            actions.append(self.change_type)
        if self.task == "Clusterings":
            actions += [self.change_reference, self.change_other, self.change_score]
        else:
            actions += [self.change_measure, self.change_measure, self.change_tab]
            actions.append(self.change_object)
            if self.table.measure != GOWER:
                actions.append(self.flip_standardising)
            if self.table.measure == MINKOWSKI:
                actions.append(self.type_order)
        action = self.chance.choice(actions)
        print(id(self), self.origin, action.__name__)  # shown on a failure
        action()

    def shown_result(self):
        return float(self.page.locator(".result b").inner_text().replace("−", "-"))

    def check_objects(self):
        table = self.table
        open_tab(self.page, "Download")
        matrix = pd.read_csv(io.BytesIO(download(self.page, "Download the matrix")), index_col=0)
        expected = [table.distance(i, j) for i, j in product(range(len(NAMES)), repeat=2)]
        np.testing.assert_allclose(matrix.to_numpy().ravel(), expected, rtol=1e-9)
        open_tab(self.page, "Working")
        for label, title in {"Measure": table.measure, **table.pair}.items():
            expect(self.box(label)).to_have_value(title)
        if table.measure == MINKOWSKI:
            expect(self.page.get_by_label("Order λ")).to_have_value(table.order)
        if table.measure != GOWER:
            switch = self.page.get_by_label("Standardise the columns")
            expect(switch).to_be_checked(checked=table.standardized)
        pair = map(NAMES.index, table.pair.values())
        assert self.shown_result() == pytest.approx(table.distance(*pair), rel=1e-3)

    def check_clusterings(self):
        table = self.table
        if table.other == "k-means":  # whose random starts no plain model follows
            expect(self.box("Other y")).to_have_value("k-means")
            self.change_other()
            self.rest()
        lists = {"Reference x": table.reference, "Other y": table.other, "Measure": table.score}
        for label, title in lists.items():
            expect(self.box(label)).to_have_value(title)
        assert self.shown_result() == pytest.approx(table.agreement(), rel=1e-3, abs=1e-9)

    def check(self):
        self.rest()
        page, table = self.page, self.table
        for title in (self.origin, self.task):
            expect(page.get_by_role("radio", name=title, exact=True)).to_be_checked()
        expect(page).to_have_url(re.compile(f"data={self.origin}(&|$)"))
        for name, role in table.roles.items():
            expect(page.get_by_label(f"Role of {self.heading(name)}")).to_have_value(role)
        expect(page.get_by_label("Type of c")).to_have_value(table.kind_of_c)
        if self.task == "Objects":
            self.check_objects()
        else:
            self.check_clusterings()


def test_at_rest_the_page_equals_a_plain_model(visit, network):
    chance = random.Random(SEED)
    network.delay = 0
    first = visit(f"{network.url}/explore", height=1500)
    second = first.context.new_page()
    second.set_viewport_size(first.viewport_size)
    second.goto(first.url)
    settle(second)
    visitors = [Visitor(page, chance) for page in (first, second)]
    for done in range(1, ACTIONS + 1):
        network.delay = chance.choice([0.02, 0.15])
        chance.choice(visitors).act()
        if chance.random() < 0.08:
            for visitor in visitors:
                visitor.finish_upload()
            print("drop")
            network.drop()
        if done % BETWEEN_RESTS == 0 or done == ACTIONS:
            for visitor in visitors:
                visitor.check()
