"""The benchmarks' simulated students still speak the app's language. Nothing here is timed."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from benchmarks.students import Student, record


async def edit_and_answer(server, script):
    student = await Student(server, script).join()
    await student.edit()  # which checks that the grid has changed
    await student.answer()
    await student.socket.close()
    return json.loads(student.told["boxes"])["data"]


def test_a_simulated_student_edits_and_answers(chromium, server):
    script = record(chromium, server, "binary")
    with ThreadPoolExecutor(1) as other_thread:  # Playwright has this thread's event loop
        boxes = other_thread.submit(asyncio.run, edit_and_answer(server, script)).result()
    assert boxes["marks"]
