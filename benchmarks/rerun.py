"""Server CPU for an edit, a redraw, an answer and a turn of a card, against the plain page."""

import asyncio
from statistics import median

from servers import Server

from benchmarks.students import (
    LESSONS,
    Student,
    browser,
    cpu_seconds,
    plain_server,
    record,
    record_turn,
)
from proximity.lessons.cards.syllabus import DECK_NAMES, deck_named

ROUNDS = 3


async def cost(server, script, action, times):
    student = await Student(server, script).join()
    await action(student)
    before = cpu_seconds(server)
    for _ in range(times):
        await action(student)
    spent = cpu_seconds(server) - before
    await student.socket.close()
    return 1000 * spent / times


def main():
    with Server() as ours, plain_server() as plain:
        with browser() as chromium:
            cases = {"plain page, edit": (plain, record(chromium, plain, ""), Student.edit, 12)}
            for lesson in LESSONS:
                script = record(chromium, ours, lesson)
                cases[f"{lesson}, edit"] = ours, script, Student.edit, 60
                as_it_opens = record(chromium, ours, lesson, answers=False)
                cases[f"{lesson}, whole redraw"] = ours, as_it_opens, Student.redraw, 60
                cases[f"{lesson}, with Try it"] = ours, script, Student.redraw, 60
                cases[f"{lesson}, answer"] = ours, script, Student.answer, 60
            for name in DECK_NAMES:
                script, turns = record_turn(chromium, ours, name), 4 * len(deck_named(name).cards)
                cases[f"{name}, turn"] = ours, script, Student.turn, turns
        rounds = [[asyncio.run(cost(*case)) for case in cases.values()] for _ in range(ROUNDS)]
    costs = list(map(median, zip(*rounds, strict=True)))
    for name, milliseconds in zip(cases, costs, strict=True):
        print(f"{name:26} {milliseconds:6.1f} ms   1/{costs[0] / milliseconds:.1f}")


if __name__ == "__main__":
    main()
