"""In Chromium: a first visit at 10 Mbit/s, and edit to paint, against the plain page."""

from statistics import median

from driving import edit_cell, settle
from servers import Server

from benchmarks.students import EDITS, LESSONS, browser, plain_server

NETWORK = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 1.25e6,
    "uploadThroughput": 1.25e6,
}
USABLE = """() => document.querySelector('.dvn-scroller')
    && document.querySelector('.katex-display') && performance.now()"""
# From the Enter key to the frame after the working has changed.
WATCH = """() => {
    const working = () => [...document.querySelectorAll('.katex')].map(k => k.textContent).join();
    const before = working();
    window.painted = new Promise(done => addEventListener('keydown', ({timeStamp}) => {
        const stop = () => done(performance.now() - timeStamp);
        const look = () => requestAnimationFrame(working() === before ? look : stop);
        look();
    }, {once: true, capture: true}));
}"""


def first_visit(chromium, url):
    context = chromium.new_context()
    tab = context.new_page()
    session = context.new_cdp_session(tab)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", NETWORK)
    tab.goto(url, wait_until="commit")
    milliseconds = tab.wait_for_function(USABLE, timeout=60_000).json_value()
    context.close()
    return milliseconds


def edit_to_paint(chromium, url, column, values):
    tab, times = chromium.new_page(), []
    tab.goto(url)
    for turn in range(9):
        settle(tab)
        edit_cell(tab, 1, column, str(values[turn % len(values)]), finish=None)
        tab.evaluate(WATCH)
        tab.keyboard.press("Enter")
        times.append(
            tab.evaluate("Promise.race([painted, new Promise(r => setTimeout(r, 9000, 9000))])")
        )
    tab.close()
    return median(times)


def main():
    results = {}
    with Server() as ours, plain_server() as plain, browser() as chromium:
        for page, server in [("", plain), *((lesson, ours) for lesson in LESSONS)]:
            url = f"{server.url}/{page}"
            paint = edit_to_paint(chromium, url, *EDITS[page])
            visit = median(first_visit(chromium, url) for _ in range(3))
            plain_visit, plain_paint = results.setdefault("plain", (visit, paint))
            print(
                f"{page or 'plain page':12} "
                f"usable after {visit / 1000:.2f} s ({plain_visit / visit:.2f}×)   "
                f"edit to paint {paint:.0f} ms ({plain_paint / paint:.2f}×)",
                flush=True,
            )


if __name__ == "__main__":
    main()
