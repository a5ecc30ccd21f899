"""The installed command, and two workers behind real nginx."""

import shutil
import subprocess
import sys
import sysconfig
import time
import urllib.request
import zipfile
from contextlib import ExitStack
from pathlib import Path

import psutil
from driving import answer, edit_cell, needs, open_tab, result, sees, settle
from playwright.sync_api import expect
from servers import APP, ROOT, Server, free_port, wait_for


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
        page = visit(f"{server.url}/binary")  # a deep link, straight after a cold start
        result(page).to_have_text("0.5")
        expect(page.get_by_role("link", name="Reference")).to_be_visible()
        expect(page.get_by_role("button", name="Deploy")).to_have_count(0)


def start_nginx(folder, workers):
    port, site = free_port(), (ROOT / "deploy" / "nginx.conf").read_text()
    site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
    for stated, worker in zip((8501, 8502), workers, strict=True):
        site = site.replace(f":{stated};", f":{worker.port};")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {paths}\n{site} }}"
    )
    command = [shutil.which("nginx"), "-c", folder / "nginx.conf", "-e", folder / "errors"]
    return subprocess.Popen(command), f"http://localhost:{port}/proximity"


def metrics(server, family):
    with urllib.request.urlopen(f"{server.url}/_stcore/metrics?families={family}") as reply:
        return reply.read().decode()


def upload_two_rows(page):
    page.get_by_text("Upload", exact=True).click()
    file = {"name": "two.csv", "mimeType": "text/csv", "buffer": b"a,b\n0,0\n3,4\n"}
    page.locator("input[type=file]").set_input_files(file)
    sees(page, "2 rows and 2 columns")
    settle(page)


def test_students_go_on_when_their_worker_is_killed(tmp_path, visit):
    needs(shutil.which("nginx"), "nginx")
    with ExitStack() as stack:
        settings = {"path": "/proximity", "STREAMLIT_SERVER_COOKIE_SECRET": "shared"}
        workers = [stack.enter_context(Server(**settings)) for _ in range(2)]
        nginx, url = start_nginx(tmp_path, workers)
        stack.callback(nginx.kill)
        wait_for(f"{url}/_stcore/health", nginx)
        page = visit(f"{url}/distances")
        edit_cell(page, 1, 1, "1")
        result(page).to_have_text("2")
        answer(page, "10")
        sees(page, "That is the sum under the root")

        (theirs,) = (w for w in workers if "active_sessions 0" not in metrics(w, "active_sessions"))
        with page.expect_websocket(lambda socket: True):
            theirs.stop()
        expect(page.get_by_role("button", name="Reset")).to_be_enabled(timeout=60_000)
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


def test_an_upload_is_freed_once_its_visitor_has_gone(visit):
    def holds_uploads():
        return "UploadedFileManager" in metrics(server, "cache_memory_bytes")

    with Server([*APP, "--server.disconnectedSessionTTL=1"]) as server:
        page = visit(f"{server.url}/explore")
        upload_two_rows(page)
        assert holds_uploads()
        page.goto("about:blank")
        for _ in range(60):
            time.sleep(holds_uploads())
        assert not holds_uploads()
