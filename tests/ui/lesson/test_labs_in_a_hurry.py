"""Quick random actions on each lab. At rest, every view of it must equal a plain model."""

import base64
import json
import math
import re
import zlib
from functools import partial
from urllib.parse import parse_qsl, urlsplit

import lab_models
import pytest
from driving import cell, grid_of, settle
from exercise_kinds import IS_LONG_RUN
from hurrying import WITNESS, play, seeded, somewhere_in, witnessed

PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.focus();
    box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, composed: true}));
}"""


def fields_in(address):
    """The fields of a link, read as its format is documented."""
    query = dict(parse_qsl(urlsplit(address).query))
    if "s" not in query:
        return {"example": query["ex"]}
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(query["s"][2:] + "==")))


class Player:
    """One tab on a lab. It chooses its moves from what is on the screen, as a person does."""

    pair_labels = "Object x", "Object y"
    buttons = ("Add object", "Add attribute", "Undo", "Undo", "Redo")

    def __init__(self, page, chance):
        self.page, self.chance, self.model, self.deeds = page, chance, self.model_type(), []

    def moves(self):
        return {self.edit_cell: 3, self.press: 2.5, self.choose_pair: 1, **self.own_moves()}

    def any_of(self, selector):
        found = self.page.locator(selector)
        return found.nth(self.chance.randrange(max(found.count(), 1)))

    def type(self, box, text):
        box.fill(text)
        if self.chance.random() < 0.5:
            self.page.keyboard.press("Enter")

    def any_place(self):
        work = self.model.work
        return self.chance.randrange(len(work.rows)), self.chance.randint(1, len(work.headings))

    def edit_cell(self):
        row, column = self.any_place()
        self.type(cell(self.page, row, column), self.chance.choice(self.texts(column)))

    def press(self):
        is_large = max(len(self.model.work.rows), len(self.model.work.headings)) > 11
        is_wide = len(self.model.things()) > 4 and self.pair_labels != Player.pair_labels
        label = self.chance.choice([*self.buttons, *self.model.examples])
        if is_large or is_wide:  # stay well within the lab's limits
            label = "Reset"
        button = self.page.get_by_role("button", name=label, exact=True)
        if button.count():
            button.press("Enter")

    def choose(self, label, titles=None):
        self.page.get_by_role("combobox", name=label, exact=True).click()
        others = self.page.locator("[role=option][aria-selected=false]")
        others.first.wait_for()
        title = self.chance.choice(titles or others.all_inner_texts() or [""])
        option = others.filter(has_text=re.compile(f"^{title}$"))
        if option.count():
            option.click()
        else:
            self.page.keyboard.press("Escape")

    def choose_pair(self):
        self.choose(self.chance.choice(self.pair_labels))

    def choose_measure(self):
        self.choose("Measure", list(self.model.measures))

    def slide(self):
        self.page.get_by_role("slider").press(self.chance.choice(["ArrowLeft", "ArrowRight"]))

    def drag(self, thing, target):
        place = somewhere_in(target, self.chance)
        thing.hover()
        self.page.mouse.down()
        self.page.mouse.move(*place, steps=2)
        self.page.mouse.up()

    def shown(self, label):
        return self.page.get_by_label(label, exact=True).input_value()

    def labels(self, selector):
        return self.page.locator(selector).evaluate_all("all => all.map(each => each.ariaLabel)")

    def compare(self):
        for deed in witnessed(self.page):
            self.deeds.append(deed)
            self.model.hear(deed)
        try:
            self.compare_views()
            undo = self.page.get_by_role("button", name="Undo", exact=True)
            assert undo.is_enabled() == bool(self.model.past)
        except AssertionError as error:
            error.add_note("\n".join(map(str, self.deeds[-12:])))
            error.add_note(f"The address holds {fields_in(self.page.url)}")
            raise

    def compare_views(self):
        work, value = self.model.work, self.model.value()
        assert grid_of(self.page) == work.rows
        assert self.page.locator(".st-key-grid th").all_inner_texts()[1:] == work.headings
        names = [self.model.things()[k] for k in (work.x, work.y)]
        assert [self.shown(label) for label in self.pair_labels] == names
        self.compare_controls(work)
        self.compare_address(work)
        results = self.page.locator(".result b").all_inner_texts()
        if value is None:
            assert results == []
            assert self.page.locator(".st-key-grid [aria-invalid]").count() == 1
            return
        (text,) = results
        number = math.nan if text == "undefined" else float(text.replace(",", ""))
        assert number == pytest.approx(value, rel=1e-3, abs=1e-4, nan_ok=True)
        assert self.page.locator(".result .pair").inner_text().endswith(" and ".join(names))
        self.compare_picture(work)

    def compare_address(self, work):
        fields = fields_in(self.page.url)
        (start,) = (w for w in self.model.examples.values() if w.example == fields["example"])
        for name in ("example", "rows", "x", "y", "focus", "order", "zeros"):
            assert fields.get(name, getattr(start, name)) == getattr(work, name)
        measures = self.model.measures
        assert fields.get("measure", measures[start.measure]) == measures[work.measure]
        if "attributes" in fields:
            assert [each[0] for each in fields["attributes"]] == work.headings
            assert fields["attributes"][1][2] == work.levels
        else:
            assert (start.headings, start.levels) == (work.headings, work.levels)

    def compare_controls(self, work):
        assert self.shown("Measure") == work.measure


class Binary(Player):
    model_type = lab_models.Binary

    def own_moves(self):
        return {self.tap_bit: 4, self.type_bits: 1.5, self.choose_measure: 1, self.slide: 1}

    def texts(self, column):
        return [*"0101010101010101", "x"]

    def tap_bit(self):
        self.any_of(".pair button").click()

    def type_bits(self):
        count = len(self.model.work.headings) + self.chance.choice([-1, 0, 0, 0, 0, 1])
        bits = "".join(self.chance.choices("01", k=max(count, 2)))
        self.type(self.page.get_by_label(f"Bits of {self.chance.choice('xy')}"), bits)

    def compare_controls(self, work):
        super().compare_controls(work)
        strings = ["".join(c or "?" for c in cells).rstrip("?") for cells in self.model.pair()]
        assert [self.shown("Bits of x"), self.shown("Bits of y")] == strings
        assert self.page.get_by_role("slider").get_attribute("aria-valuetext") == str(work.zeros)

    def compare_picture(self, work):
        bits = self.page.locator(".pair button").all_inner_texts()
        assert (bits[::2], bits[1::2]) == self.model.compared()


class Distances(Player):
    model_type = lab_models.Distances
    ORDER = "λ: any number from 0.01, or inf"

    def __init__(self, page, chance):
        super().__init__(page, chance)
        page.get_by_text("Weights, or any λ").click()

    def own_moves(self):
        tap_point = partial(self.any_of(".point .dot").click, force=True)
        return {
            self.drag_point: 3,
            tap_point: 1,
            self.type_order: 1,
            self.slide: 1,
            self.choose_measure: 1,
            self.paste: 0.5,
        }

    def texts(self, column):
        return [*map(str, range(-3, 12)), "2.5", "oops"]

    def drag_point(self):
        self.drag(self.any_of(".point .grip"), self.page.locator(".st-key-picture svg").first)

    def type_order(self):
        self.type(self.page.get_by_label(self.ORDER), self.chance.choice(["1", "2", "3", "2.5"]))

    def paste(self):
        lines = ("\t".join(self.chance.choices("0123456789", k=2)) for _ in range(2))
        cell(self.page, self.any_place()[0], 1).evaluate(PASTE, "\n".join(lines))

    def compare_controls(self, work):
        super().compare_controls(work)
        assert self.shown(self.ORDER) == self.model.order()
        assert self.page.get_by_role("slider").get_attribute("aria-valuetext") == self.model.order()

    def compare_picture(self, work):
        if len(work.headings) > 2:
            for end in self.page.locator(".point").all():
                row, column = int(end.get_attribute("data-row")), end.get_attribute("data-id")[2:]
                shown = lab_models.value_in(end.get_attribute("aria-label"))
                assert shown == work.rows[row][int(column) + 1]
            return
        places = [lab_models.place_in(label) for label in self.labels(".point[data-id]")]
        assert places == [row[1:3] for row in work.rows]


class Attributes(Player):
    model_type = lab_models.Attributes
    buttons = ("Add object", "Undo", "Undo", "Redo")
    LEVELS = "Its levels, from the lowest"

    def own_moves(self):
        moves = {self.drag_value: 3, partial(self.choose, "Attribute", self.model.work.headings): 1}
        if self.model.work.focus == 1:
            moves |= {self.any_of(".swap").click: 3, self.type_levels: 1}
        return moves

    def texts(self, column):
        return {
            1: ["red", "blue", "green"],
            2: [*["S", "M", "L", "XL"] * 3, "XXL"],
            3: ["12", "15", "20", "32"],
        }[column]

    def drag_value(self):
        self.drag(self.any_of(".point .grip"), self.page.locator(".st-key-picture svg").first)

    def type_levels(self):
        levels = self.chance.sample(["S", "M", "L", "XL"], 4)
        self.type(self.page.get_by_label(self.LEVELS), ", ".join(levels))

    def compare_controls(self, work):
        assert self.shown("Attribute") == work.headings[work.focus]
        assert self.shown("Measure").startswith(["Nominal", "Ordinal", "Interval"][work.focus])
        if work.focus == 1:
            assert self.shown(self.LEVELS) == work.levels

    def compare_picture(self, work):
        rows = work.rows[work.x], work.rows[work.y]
        expected = [f"{row[0]}: {row[work.focus + 1]}. Arrow keys move it." for row in rows]
        assert self.labels(".point[data-id]") == expected


class Clustering(Player):
    model_type = lab_models.Clustering
    pair_labels = "Reference x", "Other y"
    buttons = ("Add object", "Add clustering", "Undo", "Undo", "Redo")

    def own_moves(self):
        return {self.drag_object: 5, self.choose_measure: 1}

    def texts(self, column):
        return list("1234")

    def drag_object(self):
        side = self.chance.choice("01")
        target = self.any_of(f"[data-side='{side}'] > small")
        self.drag(self.any_of(f"[data-side='{side}'] .chip"), target)

    def compare_picture(self, work):
        for side, column in enumerate((work.x, work.y)):
            boxes = self.page.locator(f"[data-side='{side}']:has(.chip)").all_inner_texts()
            homes = {name: box.split()[0] for box in boxes for name in box.split()[1:]}
            assert homes == {row[0]: row[column + 1] for row in work.rows}


def wait_for_saved_table(page):
    """The page is at rest while the keeper's script loads. The address says when it has replied."""
    page.wait_for_function("!location.search.includes('s=saved')", polling=30)
    settle(page)


# These two use the grid, the lists, a slider and both kinds of dragging.
PLAYERS = [Distances, Clustering]
FURTHER_PLAYERS = [Attributes, Binary] if IS_LONG_RUN else []


@pytest.mark.parametrize("player_type", PLAYERS + FURTHER_PLAYERS)
def test_a_lab_in_a_hurry(visit, network, player_type):
    address = f"{network.url}/{player_type.__name__.lower()}?s=saved"
    first = visit(address, height=1400, before=WITNESS)
    second = first.context.new_page()
    second.set_viewport_size(first.viewport_size)
    second.add_init_script(WITNESS)
    second.goto(address)
    wait_for_saved_table(first)
    wait_for_saved_table(second)
    chance = seeded(player_type.__name__)
    players = [player_type(page, chance) for page in (first, second)]
    play(network, players, chance, actions=16)
    for player in players:
        assert player.deeds
        player.page.goto(address)  # with no data in the address, each tab opens its own table
        wait_for_saved_table(player.page)
        is_unchanged = not (player.model.past or player.model.future)
        assert is_unchanged or grid_of(player.page) == player.model.work.rows
    print(f"{player_type.__name__}: {sum(len(player.deeds) for player in players)} actions")
