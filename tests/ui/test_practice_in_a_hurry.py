"""Quick random actions on Practice, in two tabs, on a slow network that drops.

Actions come in bursts, with no waiting within one. After each, the pages, their addresses and the
stored record must equal a plain model. When both tabs act, the network decides how their actions
interleave, so any order is accepted that keeps each tab's own.

For a long run, set PLAY_ACTIONS and PLAY_SEED in the environment.
"""

import copy
import os
import re
from dataclasses import dataclass, field
from itertools import combinations
from urllib.parse import parse_qs, urlsplit

from driving import settle
from hurrying import SEED, seeded
from markbook import COURSE_KEY, PLAIN_WRONG, UNREADABLE, Markbook
from playwright.sync_api import Page, expect
from practising import (
    come_to_rest,
    go_to,
    open_progress,
    part_box,
    second_tab,
    stored_progress,
)
from proxy import Proxy
from records import totals

from proximity import EXERCISES
from proximity.practice.addresses import problem_at

ACTIONS = int(os.environ.get("PLAY_ACTIONS", "10"))
LESSONS = ["attributes", "distances", "binary", "clustering"]
HELP_LABELS = {1: "Hint", 2: "Help with a step", 3: "Show the solution"}
# One tab starts on a problem in parts, and one on another layout. The play asks for the rest.
STARTS = (["course-1", "rand-3"], ["attribute_type-3", "distance_matrix-3"])


class AnswerKey(dict):
    """The type, the answer and the slips of any problem. test_slips.py vouches for the values."""

    def __missing__(self, address):
        problem = problem_at(address)
        places = 0 if problem.choices else 3
        values = [mistake.value for mistake in problem.mistakes]
        slips = {
            f"{mistake.value:.{places}f}": mistake.id
            for mistake in problem.mistakes
            if sum(abs(value - mistake.value) < 0.01 for value in values) == 1
        }
        self[address] = problem.name, f"{problem.answer:.{places}f}", slips
        return self[address]


def is_worked_in_parts(address):
    """The play fills in the first part of about half the problems, as well as the answer."""
    problem = problem_at(address)
    return len(problem.stages) > 2 and not problem.entries and int(address[-1]) % 2 == 1


class Model(Markbook):
    current = ""

    def open(self, address):
        self.current = address

    def after(self, deeds):
        model = copy.deepcopy(self, {id(self.key): self.key})
        for method, *arguments in deeds:
            getattr(model, method)(*arguments)
        return model

    def is_stored_as(self, progress):
        for address, sheet in self.sheets.items():
            held = progress.attempt(address)
            if (held.typed, held.help, held.solved) != (sheet.typed, sheet.help, sheet.solved):
                return False
        return (totals(progress), progress.current) == (self.totals(), self.current)


def interleavings(first, second):
    length = len(first) + len(second)
    for places in combinations(range(length), len(first)):
        firsts, seconds = iter(first), iter(second)
        yield [next(firsts) if place in places else next(seconds) for place in range(length)]


@dataclass
class Tab:
    page: Page
    address: str
    lessons: set = field(default_factory=set)
    drafts: dict = field(default_factory=dict)
    deeds: list = field(default_factory=list)  # for the model, in this burst
    coming: list | None = None  # the types that a problem may have, which is asked for but unseen

    def query(self):
        return parse_qs(urlsplit(self.page.evaluate("location.href")).query)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def open_the_parts(self):
        steps = self.page.get_by_role("button", name="Check my steps")
        first = part_box(self.page, problem_at(self.address).parts[0].name)
        expect(steps.or_(first).first).to_be_visible()
        steps.evaluate_all("buttons => buttons.forEach(button => button.click())")

    def read_the_problem(self):
        """Nobody can answer a problem before it has come."""
        if self.coming is None:
            return
        self.page.wait_for_function(
            "old => new URLSearchParams(location.search).get('q') !== old", arg=self.address
        )
        (self.address,) = self.query()["q"]
        name, number = self.address.split("-")
        assert name in self.coming
        expect(self.page.get_by_role("heading", name=f"no. {number}")).to_be_visible()
        self.deeds.append(("open", self.address))
        self.coming = None


class Play:
    def __init__(self, network, tabs):
        self.network, self.tabs, self.chance = network, tabs, seeded("practice")
        self.model = Model(AnswerKey(COURSE_KEY))
        self.model.open(tabs[-1].address)
        self.log = []

    def type_something(self, tab):
        """Give the problem's last box or its options a new text. Returns what was typed in."""
        tab.read_the_problem()
        problem, (_, right, slips) = problem_at(tab.address), self.model.key[tab.address]
        if problem.choices:
            text = tab.drafts[tab.address] = self.chance.choice([right, *slips])
            option = tab.page.locator(f"[type=radio][value='{text}']")
            option.check()
            option.dispatch_event("input")  # it may have been chosen already
            return option
        slip = self.chance.choice([*slips, PLAIN_WRONG])
        text = tab.drafts[tab.address] = self.chance.choice([right, slip, slip, UNREADABLE])
        *earlier, last = problem.parts
        texts = {part.name: str(part.answer) for part in earlier if part.is_answer}
        if is_worked_in_parts(tab.address):
            tab.open_the_parts()
            texts[earlier[0].name] = text if text == PLAIN_WRONG else str(earlier[0].answer)
        for name, typed in (texts | {last.name: text}).items():
            part_box(tab.page, name).fill(typed)
        return part_box(tab.page, last.name)

    def answer(self, tab):
        last_box = self.type_something(tab)
        if self.chance.random() < 0.5:
            tab.press("Check")
        else:
            last_box.press("Enter")
        tab.deeds.append(("answer", tab.address, tab.drafts.pop(tab.address)))

    def answer_as_the_line_fails(self, tab):
        for each in self.tabs:
            each.read_the_problem()
        self.network.stall(upward=self.chance.random() < 0.5)
        self.answer(tab)
        self.drop(tab)

    def drop(self, _):
        first, second = (tab.page for tab in self.tabs)
        with first.expect_websocket(), second.expect_websocket():
            self.network.drop()
        for page in (first, second):
            page.wait_for_selector("[data-test-connection-state=CONNECTED]")

    def ask_for_help(self, tab):
        tab.read_the_problem()
        sheet = self.model.after(tab.deeds).sheets[tab.address]
        if sheet.help == 3:
            return
        stage = 3 if sheet.solved else sheet.help + 1
        if stage == 2 and not is_worked_in_parts(tab.address):
            stage = 3
        tab.press(HELP_LABELS[stage])
        tab.deeds.append(("ask_for_help", tab.address, stage))

    def another_like_this(self, tab):
        tab.read_the_problem()
        tab.press("Another like this")
        tab.coming = [self.model.key[tab.address][0]]

    def next_problem(self, tab):
        tab.read_the_problem()
        tab.press("Next problem →")
        lessons = tab.lessons or LESSONS
        tab.coming = [name for name, kind in EXERCISES.items() if kind.lesson in lessons]

    def tap_a_lesson(self, tab):
        lesson = self.chance.choice(LESSONS)
        tab.page.get_by_test_id("stButtonGroup").get_by_text(lesson.title()).click()
        tab.lessons ^= {lesson}

    def look_at_the_reference(self, tab):
        tab.read_the_problem()
        go_to(tab.page, "Reference")
        go_to(tab.page, "Practice")
        tab.page.wait_for_url(re.compile(r"practice\?q="))

    def clear(self, tab):
        tab.read_the_problem()
        settle(tab.page)
        open_progress(tab.page)
        tab.press(re.compile("Clear my progress"))
        tab.press("Yes, clear it")
        tab.page.keyboard.press("Escape")
        expect(tab.page.get_by_text("Yes, clear it")).to_be_hidden()
        settle(tab.page)
        tab.deeds.append(("clear",))

    def join_the_other_tab(self, tab):
        (other,) = (each for each in self.tabs if each is not tab)
        tab.page.goto(other.page.evaluate("location.href"))
        settle(tab.page)
        tab.address, tab.lessons = other.address, set(other.lessons)
        self.model.open(tab.address)

    def burst(self):
        acting = self.chance.choice([self.tabs[:1], self.tabs[1:], self.tabs, self.tabs])
        if self.chance.random() < 0.15:
            self.join_the_other_tab(acting[0])
        weights = {
            self.answer: 6,
            self.type_something: 1,
            self.answer_as_the_line_fails: 1,
            self.drop: 0.5,
            self.another_like_this: 1,
            self.next_problem: 1,
            self.tap_a_lesson: 1.5,
            self.look_at_the_reference: 0.5,
        }
        # What these two do depends on what a tab has heard by then, which no model can know.
        if len({tab.address for tab in acting}) == len(acting):
            weights[self.ask_for_help] = 3
        if len(acting) == 1:
            weights[self.clear] = 0.5
        for action in self.chance.choices(list(weights), list(weights.values()), k=10):
            tab = self.chance.choice(acting)
            self.log.append(f"tab {self.tabs.index(tab)}: {action.__name__}")
            action(tab)
        for tab in self.tabs:
            tab.read_the_problem()

    def compare(self):
        first, second = self.tabs
        for tab in self.tabs:
            open_progress(tab.page)
        come_to_rest(first.page, second.page)
        stored = stored_progress(first.page)
        possible = (self.model.after(deeds) for deeds in interleavings(first.deeds, second.deeds))
        self.model = next((model for model in possible if model.is_stored_as(stored)), None)
        assert self.model, (self.log[-10:], first.deeds, second.deeds, stored.record)
        for tab in self.tabs:
            tab.deeds.clear()
            self.compare_page(tab)

    def compare_page(self, tab):
        page, sheet, query = tab.page, self.model.sheets[tab.address], tab.query()
        assert query["q"] == [tab.address]
        assert set(",".join(query.get("from", [])).split(",")) - {""} == tab.lessons
        chosen = page.get_by_test_id("stButtonGroup").locator("[aria-pressed=true]")
        assert {title.lower() for title in chosen.all_inner_texts()} == tab.lessons
        problem, text = problem_at(tab.address), tab.drafts.get(tab.address, sheet.typed or "")
        if problem.choices:
            chosen = page.locator("[type=radio]:checked")
            assert chosen.evaluate_all("all => all.map(one => one.value).join()") == text
        else:
            expect(part_box(page, problem.parts[-1].name)).to_have_value(text)

        verdict, (_, right, _) = page.get_by_test_id("stAlert"), self.model.key[tab.address]
        if sheet.typed is None:
            expect(verdict).to_have_count(0)
        elif sheet.typed == UNREADABLE:
            expect(verdict).to_contain_text("did not count")
        else:
            expect(verdict).to_be_visible()
            assert ("Correct." in verdict.inner_text()) == (sheet.typed == right)
        offers_hint = sheet.help == 0 and not sheet.solved
        offered = {1: offers_hint, 3: sheet.help < 3 and not offers_hint}
        for stage, is_offered in offered.items():
            help_button = page.get_by_role("button", name=HELP_LABELS[stage])
            expect(help_button).to_have_count(1 if is_offered else 0)

        counts = re.findall(r"^(.+): (\d+) of (\d+),", page.locator("pre").inner_text(), re.M)
        assert set(counts) == {
            (EXERCISES[name].title, str(solved), str(tried))
            for name, (tried, solved, _, _) in self.model.totals().items()
        }


def test_practice_in_a_hurry(visit, server):
    with Proxy(server.port, delay=0.15) as network:
        url = f"{network.url}/practice?q="
        one, other = map(seeded("starts").choice, STARTS)
        first = visit(url + one)
        with second_tab(first, url + other) as second:
            play = Play(network, [Tab(first, one), Tab(second, other)])
            play.answer(play.tabs[0])  # so that even the shortest play fills in a part
            play.compare()
            while len(play.log) < ACTIONS:
                play.burst()
                play.compare()
            print(f"{len(play.log)} actions with seed {SEED}")
