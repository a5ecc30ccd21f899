"""Memory over an hour of visitors and classes that come and go, then 4 minutes with nobody.

A round has 24 students in the Labs, an upload, a live class of 60 phones and a homework.
"""

import asyncio
import random
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
from driving import settle
from phoning import phone_in
from servers import Server

from benchmarks.students import LESSONS, Student, browser, megabytes, record, upload
from proximity.classes.database import DATABASE_VARIABLE, database_at
from proximity.classes.deck import TeacherDeck
from proximity.classes.homework.handing_in import start_homework
from proximity.classes.starters import fresh_exercise
from proximity.classes.store import ClassKind, delete_class, open_class

BUSY, IDLE = 60, 4  # minutes
ROUND_EVERY = 120  # seconds
PHONES = 60
TYPES = ("jaccard", "euclidean", "mahalanobis", "rand", "gower")


async def short_visit(server, script):
    student = await Student(server, script).join()
    for action in [student.edit, student.answer] * 3:
        await action()
    await student.socket.close()


async def group(server, scripts):
    await asyncio.gather(*(short_visit(server, script) for script in scripts * 6))


def new_deck():
    return TeacherDeck("Soak", tuple(map(fresh_exercise, random.sample(TYPES, 3))))


def open_with_key(tab, server, page, role, code, key):
    tab.goto(f"{server.url}/{page}?c={code}#key={role}.{code}.{key}")
    settle(tab)


def live_class(tab, server, database):
    code, key = open_class(database, ClassKind.LIVE, new_deck())
    open_with_key(tab, server, "class", "teacher", code, key)
    with ExitStack() as room:
        lines = (phone_in(server.url, code, uuid.uuid4().hex) for _ in range(PHONES))
        phones = [room.enter_context(line) for line in lines]
        tab.keyboard.press("PageDown")
        for phone in phones:
            phone.sees(card=0)
            assert not phone.answer(f"{random.random():.3f}")["refusal"]
        for label in ("Show the votes", "Solution"):
            tab.get_by_role("button", name=label).click()
        tab.get_by_text("The right answer is").wait_for()
        delete_class(database, code, key)


def homework(tab, server, database):
    code, key = open_class(database, ClassKind.HOMEWORK, new_deck())
    student = uuid.uuid4().hex
    start_homework(database, code, student, "A student")
    open_with_key(tab, server, "homework", "student", code, student)
    tab.get_by_role("button", name="first card").click()
    tab.locator(".box input").first.wait_for()
    open_with_key(tab, server, "marks", "teacher", code, key)
    delete_class(database, code, key)


def soak(server, database, chromium):
    scripts = [record(chromium, server, lesson) for lesson in LESSONS]
    tab, process = chromium.new_page(), psutil.Process(server.process.pid)
    tab.set_default_timeout(120_000)
    start, rounds = time.monotonic(), 0
    while (minutes := (time.monotonic() - start) / 60) < BUSY + IDLE:
        if minutes < BUSY:
            with ThreadPoolExecutor(1) as other_thread:  # Playwright has this thread's event loop
                other_thread.submit(asyncio.run, group(server, scripts)).result()
            shape = (200_000, 3) if rounds % 3 else (3000, 20)
            upload(chromium, server, *shape, seed=rounds).close()
            live_class(tab, server, database)
            homework(tab, server, database)
            tab.goto("about:blank")
            rounds += 1
        time.sleep(ROUND_EVERY - (time.monotonic() - start) % ROUND_EVERY)
        print(
            f"minute {(time.monotonic() - start) / 60:2.0f}: {megabytes(server):4.0f} MB, "
            f"{process.num_fds()} open files, {process.num_threads()} threads, {rounds} rounds",
            flush=True,
        )


def main():
    with tempfile.TemporaryDirectory() as folder:
        store = f"sqlite:///{folder}/classes.sqlite3"
        with Server(**{DATABASE_VARIABLE: store}) as server, browser() as chromium:
            soak(server, database_at(store), chromium)


if __name__ == "__main__":
    main()
