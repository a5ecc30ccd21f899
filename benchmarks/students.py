"""Simulated students. They replay the messages that Chromium really sends, with new values."""

import json
import random
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
from driving import chromium_path, edit_cell, settle
from playwright.sync_api import sync_playwright
from servers import CHROMIUM_FLAGS, Server
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from proximity.practice.skills import first_problem

# For each page: the column that is edited, and the values that it takes.
EDITS = {
    "": (1, [n / 10 for n in range(90)]),  # the plain page
    "attributes": (2, ["S", "M", "XL"]),
    "distances": (1, [str(n / 10) for n in range(90)]),
    "binary": (1, ["0", "1"]),
    "clustering": (2, ["2", "3", "4"]),
}
LESSONS = [page for page in EDITS if page]
_TYPED = "12345"
_WITH_PROGRESS = 2  # runs to join: one for the page, and one for the progress in the browser
_ANSWERS_BETWEEN_CONFIRMATIONS = 40


def plain_server():
    """The baseline under Streamlit's defaults, except that it stays on this machine."""
    flags = ["--server.address=localhost", "--browser.gatherUsageStats=false"]
    return Server(
        [sys.executable, "-m", "streamlit", "run", "plain_page.py", *flags], Path(__file__).parent
    )


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


@contextmanager
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)


def edit_second_row(tab, page, text, finish="Enter"):
    """Type in the cell that a page's students edit. The plain page's grid is a canvas."""
    column = EDITS[page][0]
    if page:
        return edit_cell(tab, 1, column, text, finish)
    grid = tab.locator(".dvn-scroller").first
    grid.click(position={"x": 15, "y": 50})
    tab.keyboard.press("Escape")  # a click on the cell that was already chosen opens it
    grid.click(position={"x": 15, "y": 85})
    for key in [*["ArrowRight"] * column, "Enter"]:
        tab.wait_for_timeout(60)
        tab.keyboard.press(key)
    tab.locator("#portal :is(input, textarea)").fill(text)
    return tab.keyboard.press(finish) if finish else None


@dataclass
class Script:
    page: str
    joining: list[bytes]
    edit: bytes
    answer: bytes | None
    turn: bytes | None = None


def _listened_to(chromium, page):
    """A tab, and a function that gives the requests for a run that it has sent since last asked."""
    tab, sent = chromium.new_page(), []

    def hear(frame):
        if BackMsg.FromString(frame).HasField("rerun_script"):
            sent.append(frame)

    def frames(at_least=1):
        while len(sent) < at_least:
            tab.wait_for_timeout(50)
        if page:
            settle(tab)
        else:
            tab.wait_for_timeout(1500)
        reruns = sent.copy()
        sent.clear()
        return reruns

    tab.on("websocket", lambda socket: socket.on("framesent", hear))
    return tab, frames


def record_turn(chromium, server, page):
    tab, frames = _listened_to(chromium, page)
    tab.goto(f"{server.url}/{page}")
    joining = frames(_WITH_PROGRESS)
    tab.locator("[data-id=next]").click()
    turn = frames()[0]
    tab.close()
    return Script(page, joining, b"", None, turn)


def record(chromium, server, page, *, answers=True):
    """A Lab's messages. A student who `answers` has its "Try it!" open."""
    tab, frames = _listened_to(chromium, page)
    answers = answers and bool(page)
    problem = f"&q={first_problem(page)}" if answers else ""
    tab.goto(f"{server.url}/{page}?ex=start{problem}")
    tab.locator(".katex-display").first.wait_for()
    joining = frames(_WITH_PROGRESS if answers else 1)
    edit_second_row(tab, page, str(EDITS[page][1][0]))
    edit, answering = frames()[0 if page else -1], None  # on a slow machine, ours may be repeated
    if answers:
        tab.locator(".box input").last.fill(_TYPED)
        tab.keyboard.press("Enter")
        answering = frames()[0]
    tab.close()
    return Script(page, joining, edit, answering)


class Student:
    def __init__(self, server, script):
        self.url, self.script, self.value = server.url.replace("http", "ws"), script, None
        self.answers = 0
        self.scripts = set()  # the ids of those that its browser would now hold
        self.told = {}  # the latest data of each browser component

    async def join(self):
        url = f"{self.url}/_stcore/stream"
        self.socket = await connect(
            url,
            subprotocols=["streamlit"],
            proxy=None,
            open_timeout=60,
            ping_interval=None,
            max_size=None,
        )
        for frame in self.script.joining:
            await self.run(frame)
        return self

    async def rejoin(self):
        """Leave, and come as a new visitor."""
        await self.socket.close()
        self.scripts.clear()
        await self.join()

    async def run(self, frame):
        """Seconds from sending a message to the end of the scripts that it starts."""
        start = time.perf_counter()
        await self.socket.send(frame)
        while True:
            message = ForwardMsg.FromString(await self.socket.recv())
            element = message.delta.new_element
            assert not element.HasField("exception"), message
            if element.bidi_component.json:
                self.told[element.bidi_component.component_name] = element.bidi_component.json
            is_last = message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
            if message.HasField("script_finished") and is_last:
                return time.perf_counter() - start

    def _renewed(self, value):
        """A recorded intent's value, as this student would send it now."""
        if isinstance(value, dict) and "check" in value:
            return {"check": dict.fromkeys(value["check"], f"{random.random():.3f}")}
        if isinstance(value, dict) and "text" in value:
            return value | {"text": self.value}
        return value

    def _confirmation(self):
        """Now and then the browser says that it has saved the progress."""
        storage = json.loads(self.told["storage"])
        value = {
            "confirmed": storage["data"]["digest"],
            "status": "kept",
            "number": storage["data"]["heard"] + 1,
        }
        return {"control": storage["control"], "value": value}

    def _journal(self, intents):
        receipt = json.loads(self.told["receipt"])
        numbered = [
            intent | {"number": number, "value": self._renewed(intent.get("value"))}
            for number, intent in enumerate(intents, receipt["applied"] + 1)
        ]
        for sent in map(json.loads, self.told.values()):
            if isinstance(sent, dict) and "script" in sent:
                self.scripts.add(sent["script"])
        return {
            "visit": receipt["visit"],
            "seen": receipt["number"],
            "intents": numbered,
            "scripts": list(self.scripts),
        }

    async def _send(self, template, intents=None):
        message = BackMsg.FromString(template)
        for widget in message.rerun_script.widget_states.widgets:
            if '"intents"' in widget.json_value:
                journal = self._journal(
                    intents or json.loads(widget.json_value)["message"]["intents"]
                )
                widget.json_value = json.dumps({"message": journal})
            elif '"edited_rows":{"1"' in widget.string_value:
                state = json.loads(widget.string_value)
                state["edited_rows"]["1"] = dict.fromkeys(state["edited_rows"]["1"], self.value)
                widget.string_value = json.dumps(state)
        return await self.run(message.SerializeToString())

    async def redraw(self):
        """An edit that runs the whole page, as the choice of a measure does."""
        message = BackMsg.FromString(self.script.edit)
        message.rerun_script.ClearField("fragment_id")
        return await self.edit(message.SerializeToString())

    async def edit(self, template=None):
        self.value = random.choice([v for v in EDITS[self.script.page][1] if v != self.value])
        seconds = await self._send(template or self.script.edit)
        if self.script.page:
            cells = json.loads(self.told["grid"])["data"]["rows"][1]
            assert cells[EDITS[self.script.page][0]] == self.value, "the edit was not applied"
        return seconds

    async def turn(self):
        """Go to the next card, or from the last to the first."""
        pager = json.loads(self.told["pager"])
        cards = pager["data"]["cards"]
        following = (pager["data"]["position"] + 1) % len(cards)
        intent = {"control": pager["control"], "value": {"to": cards[following]["id"]}}
        seconds = await self._send(self.script.turn, [intent])
        assert json.loads(self.told["pager"])["data"]["position"] == following, "it did not turn"
        return seconds

    async def answer(self):
        seconds = await self._send(self.script.answer)
        self.answers += 1
        if self.answers % _ANSWERS_BETWEEN_CONFIRMATIONS == 0:
            await self._send(self.script.answer, [self._confirmation()])
        return seconds


def upload(chromium, server, rows, columns, seed=0):
    """A visitor on Explore with a table of their own, once its map is drawn."""
    values = np.random.default_rng(seed).normal(size=(rows, columns))
    file = pd.DataFrame(values).add_prefix("c").to_csv(index=False, float_format="%.4f").encode()
    tab = chromium.new_page()
    tab.set_default_timeout(120_000)
    tab.goto(f"{server.url}/explore")
    tab.get_by_text("Upload", exact=True).click()
    tab.locator("input[type=file]").set_input_files(
        {"name": "data.csv", "mimeType": "text/csv", "buffer": file}
    )
    tab.get_by_text(f"{rows:,} rows and").first.wait_for()
    settle(tab)
    return tab
