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
from driving import answer, chromium_path, edit_cell, settle
from playwright.sync_api import sync_playwright
from servers import CHROMIUM_FLAGS, Server
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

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


@dataclass
class Script:
    page: str
    joining: list[bytes]
    edit: bytes
    answer: bytes | None


def record(chromium, server, page):
    tab, sent = chromium.new_page(), []
    tab.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    tab.goto(f"{server.url}/{page}")
    settle(tab)
    tab.wait_for_timeout(1000)
    joining = [frame for frame in sent if BackMsg.FromString(frame).HasField("rerun_script")]
    edit_cell(tab, 1, EDITS[page][0], str(EDITS[page][1][0]))
    tab.wait_for_timeout(1000)
    edit = sent[-1]
    if page:
        answer(tab, _TYPED)
    tab.close()
    return Script(page, joining, edit, sent[-1] if page else None)


class Student:
    def __init__(self, server, script):
        self.url, self.script, self.value = server.url.replace("http", "ws"), script, None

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

    async def run(self, frame):
        """Seconds from sending a message to the end of the script that it starts."""
        start = time.perf_counter()
        await self.socket.send(frame)
        while True:
            message = ForwardMsg.FromString(await self.socket.recv())
            assert not message.delta.new_element.HasField("exception"), message
            if message.HasField("script_finished"):
                return time.perf_counter() - start

    async def _send(self, template):
        message = BackMsg.FromString(template)
        for widget in message.rerun_script.widget_states.widgets:
            if '"edited_rows":{"1"' in widget.string_value:
                state = json.loads(widget.string_value)
                state["edited_rows"]["1"] = dict.fromkeys(
                    state["edited_rows"]["1"], self.value or EDITS[self.script.page][1][0]
                )
                widget.string_value = json.dumps(state)
            elif widget.string_value == _TYPED:
                widget.string_value = f"{random.random():.3f}"
        return await self.run(message.SerializeToString())

    async def edit(self):
        self.value = random.choice([v for v in EDITS[self.script.page][1] if v != self.value])
        return await self._send(self.script.edit)

    async def answer(self):
        return await self._send(self.script.answer)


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
    tab.get_by_text(f"{rows:,} rows and").wait_for()
    settle(tab)
    return tab
