"""Memory over 20 minutes of visitors who come, work, upload and leave, then 3 with nobody."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from servers import Server

from benchmarks.students import LESSONS, Student, browser, megabytes, record, upload

BUSY, IDLE = 20, 3  # minutes


async def short_visit(server, script):
    student = await Student(server, script).join()
    for action in [student.edit, student.answer] * 5:
        await action()
    await student.socket.close()


async def group(server, scripts):
    await asyncio.gather(*(short_visit(server, script) for script in scripts * 3))


def main():
    with Server() as server, browser() as chromium, ThreadPoolExecutor(1) as other_thread:
        scripts = [record(chromium, server, lesson) for lesson in LESSONS]
        start, rounds = time.monotonic(), 0
        for minute in range(1, BUSY + IDLE + 1):
            while time.monotonic() < start + 60 * minute:
                if minute <= BUSY:
                    other_thread.submit(asyncio.run, group(server, scripts)).result()
                    shape = (200_000, 3) if rounds % 3 else (3000, 20)
                    upload(chromium, server, *shape, seed=rounds).close()
                    rounds += 1
                time.sleep(10)
            print(
                f"minute {minute:2}: {megabytes(server):4.0f} MB, "
                f"{13 * rounds} visitors, {rounds} uploads",
                flush=True,
            )


if __name__ == "__main__":
    main()
