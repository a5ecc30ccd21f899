"""One visitor asks for the slowest matrix that Explore takes, while another maps a small table."""

import time

from servers import Server

from benchmarks.students import browser, cpu_seconds, megabytes, upload


def seconds_to_map(chromium, server, seed):
    start = time.perf_counter()
    tab = upload(chromium, server, 2000, 2, seed)
    tab.locator(".js-plotly-plot").wait_for()
    seconds = time.perf_counter() - start
    tab.close()
    return seconds


def wait_until_idle(server):
    """The most memory that the server held meanwhile, in MB."""
    most, before = 0, -1
    while cpu_seconds(server) - before > 0.1:
        before = cpu_seconds(server)
        for _ in range(20):
            time.sleep(0.1)
            most = max(most, megabytes(server))
    return most


def set_order(tab, order):
    box = tab.get_by_label("Order λ")
    box.fill(str(order))
    box.press("Enter")


def measure(server):
    with browser() as chromium:
        seconds_to_map(chromium, server, 0)
        print(
            f"2,000 × 2, alone: {seconds_to_map(chromium, server, 1):.1f} s from opening the page"
        )
        heavy = upload(chromium, server, 5000, 1000)
        heavy.set_viewport_size({"width": 1280, "height": 1500})  # scrolling closes a list
        wait_until_idle(server)
        start = cpu_seconds(server)
        heavy.get_by_role("combobox", name="Measure").first.click()
        heavy.get_by_role("option", name="Minkowski").click()
        heavy.get_by_label("Order λ").wait_for()
        print(f"2,000 × 2, beside Minkowski: {seconds_to_map(chromium, server, 2):.1f} s")
        wait_until_idle(server)
        print(
            f"Minkowski on 5,000 × 1,000, and that map: {cpu_seconds(server) - start:.0f} s of CPU"
        )
        start = cpu_seconds(server)
        for order in (4, 5, 6, 4, 3):
            set_order(heavy, order)
            time.sleep(0.5)
        most = wait_until_idle(server)
        print(f"Five quick changes of λ: {cpu_seconds(server) - start:.0f} s of CPU, {most:.0f} MB")


def main():
    with Server() as server:
        measure(server)


if __name__ == "__main__":
    main()
