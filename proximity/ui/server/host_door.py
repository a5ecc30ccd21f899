"""How a browser proves that it is on the server's own machine.

A request cannot prove that, since a tunnel makes anyone's come from this machine, with any headers.
So the server opens a second port, on loopback and chosen at random, which no proxy passes on. A
page that can fetch the token from there needs no passphrase.
"""

import hmac
from functools import cache, partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any

from proximity.classes.keys import key_hash, new_key
from proximity.ui.server.host_clients import is_own_origin

_TOKEN = new_key()


class _TokenHandler(BaseHTTPRequestHandler):
    timeout = 10  # seconds

    def __init__(self, app_port: int, *arguments: Any) -> None:
        self.app_port = app_port
        super().__init__(*arguments)

    def do_GET(self) -> None:
        """Any site that is open in the teacher's browser can ask, but only our page is answered."""
        origin = self.headers.get("Origin", "")
        if not is_own_origin(origin, self.app_port):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Access-Control-Allow-Origin", origin)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(_TOKEN.encode())

    def log_message(self, format: str, *arguments: Any) -> None:
        """The server's own output stays quiet."""


@cache
def token_address(app_port: int) -> str:
    """Where a page of the app on this port can fetch the token. The first call opens the door."""
    door = ThreadingTCPServer(("127.0.0.1", 0), partial(_TokenHandler, app_port))
    door.daemon_threads = True
    Thread(target=door.serve_forever, args=(None,), daemon=True).start()
    return f"http://127.0.0.1:{door.server_address[1]}/"


def is_the_token(sent: object) -> bool:
    """Whether a page has fetched it."""
    return hmac.compare_digest(key_hash(str(sent)), key_hash(_TOKEN))
