"""The installed command, and two workers behind real nginx."""

import http.client
import http.server
import subprocess
import sys
import sysconfig
import time
import urllib.request
import zipfile
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import psutil
import pytest
from campus import campus, nginx_before
from driving import answer, edit_cell, open_tab, result, sees, settle
from exercise_kinds import IS_LONG_RUN
from playwright.sync_api import expect
from servers import ROOT, Server, free_port
from setting_homework import DECK

from proximity.classes.database import current_database
from proximity.classes.live.voting import turn_to
from proximity.classes.store import ClassKind, open_class


def test_a_wheel_serves_the_app_from_any_folder(tmp_path, visit):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    folders = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {name for name in folders if not name.endswith(".dist-info")} == {"proximity"}
    subprocess.run([*pip, "install", "--no-deps", "--target", tmp_path / "site", wheel], check=True)
    command = [
        sys.executable,
        str(tmp_path / "site" / Path(sysconfig.get_path("scripts")).name / "proximity"),
    ]
    with Server(command, tmp_path, PYTHONPATH=str(tmp_path / "site")) as server:
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {each.laddr.ip for each in sockets} <= {"127.0.0.1", "::1"}
        page = visit(f"{server.url}/binary?ex=start")  # a deep link, straight after a cold start
        result(page).to_have_text("0.5")
        expect(page.get_by_role("link", name="Reference")).to_be_visible()
        expect(page.get_by_role("button", name="Deploy")).to_have_count(0)


def status_of(url, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path, headers=headers)
    status = connection.getresponse().status
    connection.close()
    return status


@pytest.mark.parametrize("records_failures", [False, True])
def test_no_log_holds_the_data_in_an_address(tmp_path, records_failures):
    changes = [
        ("    access_log off;", ""),
        ("# access_log /var/log/nginx/", f"access_log {tmp_path}/"),
    ]
    dead_workers = [free_port(), free_port()]
    with nginx_before(dead_workers, tmp_path, *changes if records_failures else []) as url:
        page = "/proximity/binary?d=SECRET"
        assert status_of(url, page) == 502
        assert status_of(url, "/proximity/_stcore/health", Referer=page) == 502
        assert status_of(url, "/proximity?d=SECRET") == 301
        assert status_of(url, "/favicon.ico", Referer=page) == 404
        assert status_of(url, page + "x" * 9000) == 414
    logged = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert "SECRET" not in logged
    assert ("502 GET /proximity/binary" in logged) == records_failures


def test_no_request_quotes_the_address_of_its_page(visit):
    page, requests = visit("binary?ex=start"), []
    page.on("request", lambda request: requests.append(request))
    page.reload()
    settle(page)
    referrers = {request.headers.get("referer", "") for request in requests}
    assert len(requests) > 5
    assert not any("binary" in referrer for referrer in referrers)


def metrics(server, family):
    with urllib.request.urlopen(f"{server.url}/_stcore/metrics?families={family}") as reply:
        return reply.read().decode()


def upload_two_rows(page):
    page.get_by_role("radio", name="Upload").click()
    file = {"name": "two.csv", "mimeType": "text/csv", "buffer": b"a,b\n0,0\n3,4\n"}
    page.locator("input[type=file]").set_input_files(file)
    sees(page, "2 rows and 2 columns")
    settle(page)


def test_students_go_on_when_their_worker_is_killed(tmp_path, visit):
    with campus(tmp_path) as (url, workers):
        page = visit(f"{url}/distances?q=course-1")
        edit_cell(page, 1, 1, "1")
        result(page).to_have_text("2")
        answer(page, "10")
        sees(page, "That is the sum under the root")

        (theirs,) = (w for w in workers if "active_sessions 0" not in metrics(w, "active_sessions"))
        with page.expect_websocket(lambda socket: True):
            theirs.stop()
        expect(page.get_by_role("button", name="Quiz me")).to_be_enabled(timeout=60_000)
        settle(page)
        edit_cell(page, 1, 2, "9")
        result(page).to_have_text("7")
        sees(page, "That is the sum under the root")

        page.get_by_role("link", name="Explore").click()
        upload_two_rows(page)
        open_tab(page, "Download")
        with page.expect_download() as started:
            page.get_by_role("button", name="Download the matrix").click()
        assert started.value.path().read_text("utf-8-sig") == ",1,2\n1,0,2\n2,2,0\n"


@contextmanager
def course_page(html):
    """A page on another site: 127.0.0.1, where the app is on localhost. Gives its URL."""

    class Course(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(html.encode())

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Course) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}/"
        site.shutdown()


def test_a_frame_on_another_site_downloads_and_sends_uploads_to_a_new_tab(tmp_path, visit):
    with campus(tmp_path) as (url, _):
        page = visit(f"{url}/teach")
        open_tab(page, "Course page")
        code = page.locator("code", has_text="<iframe").inner_text()
        with course_page(code) as course:
            page.goto(course)
        frame = page.frame_locator("iframe")
        expect(frame.locator(".result b")).to_have_text("3.606")

        frame.get_by_role("link", name="Explore").click()
        frame.get_by_text("Paste", exact=True).click()
        frame.get_by_label("Cells from a spreadsheet").fill("a,b\n0,0\n3,4")
        frame.get_by_role("button", name="Read these cells").click()
        frame.get_by_role("tab", name="Download").click()
        for _ in range(12 if IS_LONG_RUN else 5):
            with page.expect_download() as started:
                frame.get_by_role("button", name="Download the matrix").click()
            assert started.value.path().read_text("utf-8-sig") == ",1,2\n1,0,2\n2,2,0\n"

        frame.get_by_text("Upload", exact=True).click()
        with page.context.expect_page() as opened:
            frame.get_by_role("link", name="Upload in a new tab").click()
        upload_two_rows(opened.value)


def test_a_class_and_a_homework_can_be_joined_in_a_frame_on_another_site(server, visit):
    database, page = current_database(), visit("reference")
    live, homework = (open_class(database, kind, DECK) for kind in ClassKind)
    turn_to(database, *live, 0)
    addresses = [f"join?c={live.code}", f"homework?c={homework.code}&embed=true"]
    frames = (f'<iframe src="{server.url}/{each}" height="600"></iframe>' for each in addresses)
    with course_page("".join(frames)) as course:
        page.goto(course)
    phone, copybook = (page.frame_locator("iframe").nth(k) for k in (0, 1))
    phone.get_by_label("Your answer").fill("0.3")
    phone.get_by_role("button", name="Send").click()
    expect(phone.get_by_role("status")).to_contain_text("0.3")
    copybook.get_by_role("textbox").fill("Ann")
    copybook.get_by_role("button", name="Start").click()
    expect(copybook.get_by_text("Ann (no. 1)")).to_be_visible()


TIDYING_EACH_SECOND = """
from proximity.__main__ import main
from proximity.ui.server import housekeeping

housekeeping.TIDY_EVERY = 1
main()
"""


def test_an_upload_is_freed_once_its_visitor_has_gone(visit):
    def holds_uploads():
        return "UploadedFileManager" in metrics(server, "cache_memory_bytes")

    command = [sys.executable, "-c", TIDYING_EACH_SECOND, "--server.disconnectedSessionTTL=1"]
    with Server(command) as server:
        page = visit(f"{server.url}/explore")
        upload_two_rows(page)
        assert holds_uploads()
        page.goto("about:blank")
        for _ in range(300):
            if not holds_uploads():
                break
            time.sleep(0.2)
        assert not holds_uploads()
