"""In Chromium: a first visit to a Lab and to a card, and edit to paint, against the plain page.

Given the folder of another checkout, it times each lesson's bare address in that one and in this.
"""

import sys
from statistics import median

from servers import Server

from benchmarks.students import EDITS, LESSONS, browser, edit_second_row, plain_server

NETWORK = {"offline": False, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}
LATENCIES = (0, 20)  # ms
USABLE = """() => {
    const place = document.querySelector('.st-key-grid, .st-key-part-grid');
    const ours = place?.querySelector('[data-testid=stBidiComponentIsolated]');
    const grid = ours?.shadowRoot?.querySelector('input')
        ?? document.querySelector('.dvn-scroller');
    const working = document.querySelector('.katex-display, .st-key-working .katex');
    return grid && working && performance.now();
}"""
# From the Enter key to the frame after the working has changed and the whole page has caught up.
WATCH = """() => {
    const working = () => [...document.querySelectorAll('.katex')].map(k => k.textContent).join();
    const before = working();
    const idle = () => document.querySelector('[data-test-script-state=notRunning]');
    window.painted = new Promise(done => addEventListener('keydown', ({timeStamp}) => {
        const stop = () => done(performance.now() - timeStamp);
        const look = () => requestAnimationFrame(working() !== before && idle() ? stop : look);
        look();
    }, {once: true, capture: true}));
}"""


def first_visit(chromium, url, latency):
    context = chromium.new_context()
    tab = context.new_page()
    session = context.new_cdp_session(tab)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", NETWORK | {"latency": latency})
    tab.goto(url, wait_until="commit")
    milliseconds = tab.wait_for_function(USABLE, timeout=60_000).json_value()
    context.close()
    return milliseconds


def usable_after(chromium, url, latency):
    return median(first_visit(chromium, url, latency) for _ in range(3))


def edit_to_paint(chromium, url, page):
    tab, times = chromium.new_page(), []
    values = EDITS[page][1]
    tab.goto(url)
    tab.wait_for_function(USABLE)
    for turn in range(9):
        tab.wait_for_timeout(1000)
        edit_second_row(tab, page, str(values[turn % len(values)]), finish=None)
        tab.evaluate(WATCH)
        tab.keyboard.press("Enter")
        times.append(tab.evaluate("painted"))
    tab.close()
    return median(times)


def main():
    titles = [f"usable with {each} ms latency" for each in LATENCIES]
    titles += ["edit to paint", "first card usable"]
    baseline = None
    with Server() as ours, plain_server() as plain, browser() as chromium:
        for page, server in [("", plain), *((lesson, ours) for lesson in LESSONS)]:
            bare = f"{server.url}/{page}"
            lab = f"{bare}?ex=start"
            paint = edit_to_paint(chromium, lab, page)
            times = [usable_after(chromium, lab, each) for each in LATENCIES]
            times += [paint, usable_after(chromium, bare, 0)]
            baseline = baseline or times
            for title, own, theirs in zip(titles, times, baseline, strict=True):
                print(f"{page or 'plain page':12} {title:26} {own:5.0f} ms {theirs / own:5.2f}×")


def against_checkout(folder):
    with Server() as ours, Server(folder=folder) as theirs, browser() as chromium:
        for lesson in LESSONS:
            urls = [f"{server.url}/{lesson}" for server in (ours, theirs)]
            _warm_up, *rounds = ([first_visit(chromium, url, 0) for url in urls] for _ in range(4))
            own, other = map(median, zip(*rounds, strict=True))
            print(f"{lesson:12} {own:5.0f} ms, and {other:5.0f} ms in {folder}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        against_checkout(sys.argv[1])
    else:
        main()
