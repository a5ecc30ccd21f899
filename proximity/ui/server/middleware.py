"""What the web server adds to Streamlit: a content policy, and compression."""

import gzip
import mimetypes
from functools import cache
from pathlib import Path

import streamlit
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

POLICY = "img-src 'self' data: blob:; object-src 'none'; base-uri 'self'"
_STATIC = Path(streamlit.__file__).parent / "static" / "static"
_BUNDLES = {
    f"{path.parent.name}/{path.name}": path
    for path in _STATIC.glob("*/*")
    if path.suffix in (".js", ".css")
}


class ContentPolicy:
    """A name in a shared link must not make the page fetch an image from elsewhere."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = POLICY
            await send(message)

        await self.app(scope, receive, with_policy if scope["type"] == "http" else send)


@cache
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class CompressedBundles:
    """Streamlit sends its megabytes of JavaScript uncompressed. Compress each file once."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _BUNDLES.get(scope.get("path", "").rpartition("/static/")[2])
        if (
            not path
            or scope.get("method") != "GET"
            or "gzip" not in Headers(scope=scope).get("accept-encoding", "")
        ):
            await self.app(scope, receive, send)
            return
        headers = {
            "Content-Encoding": "gzip",
            "Vary": "Accept-Encoding",
            "Cache-Control": "public, immutable, max-age=31536000",  # the names hold a hash
        }
        body = await run_in_threadpool(_compressed, path)
        await Response(body, headers=headers, media_type=mimetypes.guess_type(path)[0])(
            scope, receive, send
        )


MIDDLEWARE = [Middleware(ContentPolicy), Middleware(CompressedBundles)]
