"""How the server keeps its memory level. The soak benchmark measures that it does."""

import platform
import subprocess
import sys

import pytest
from servers import ROOT

# glibc's own report has a line for each heap.
HEAPS_BEFORE_AND_AFTER = """
import ctypes, threading
from proximity.ui.server.housekeeping import share_one_heap

share_one_heap()
ctypes.CDLL(None).malloc_stats()
together = threading.Barrier(6)
threads = [threading.Thread(target=lambda: (bytes(10_000), together.wait())) for _ in range(6)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()
ctypes.CDLL(None).malloc_stats()
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc")
def test_new_threads_make_no_heaps_of_their_own():
    command = [sys.executable, "-c", HEAPS_BEFORE_AND_AFTER]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stderr
    before, after, _ = report.split("Total (incl. mmap)")
    assert before.count("Arena") == after.count("Arena") >= 1
