"""Serves a preview to the browsers of this computer."""

import asyncio
import mimetypes
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit
from zlib import crc32

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from rulebinder.diagnostics import ContentError, UsageError
from rulebinder.emit.mistakes import mistakes_box, with_html_added
from rulebinder.preview.following import Preview, Snapshot, as_diagnostic

HOST = "127.0.0.1"
# No site has this folder, since a ruleset's URL cannot start with an underscore.
OWN_PATH = "/_preview"
_THEME_FOLDERS = (
    "assets/rulebinder/",
    "assets/javascripts/bundle.",
)
_HEADERS = {
    # The site's data is scripts, which any web page could otherwise load to read the GM's secrets.
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Frame-Options": "SAMEORIGIN",
    "X-Content-Type-Options": "nosniff",
}
# Python's built-in table alone: the one in the Windows registry is often wrong.
_MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class Extension(NamedTuple):
    """Something that a server offers beside the site."""

    # These are tried before the site's files. Keep them under `OWN_PATH`.
    routes: Sequence[BaseRoute] = ()
    # Gives HTML for the end of a page's body, from the page's path within the site. A missing page is 404.html.
    page_html: Callable[[str, Snapshot], str] = lambda path, snapshot: ""


def listening_socket(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        reason = (error.strerror or "").partition(" (")[0]
        raise UsageError(f"Cannot serve on port {port}: {reason}. Choose another with --port.") from error


def site_path(snapshot: Snapshot) -> str:
    """Where the site's top is, such as `/rules/`. The preview keeps the path of `site_url`, as MkDocs does."""
    return unquote(urlsplit(snapshot.loaded.site.settings.site_url).path) or "/"


def run_server(app: Starlette, listener: socket.socket) -> None:
    """Returns, or raises `KeyboardInterrupt`, once the process is told to stop."""
    config = uvicorn.Config(app, log_level="warning", lifespan="off", proxy_headers=False, timeout_graceful_shutdown=1)
    uvicorn.Server(config).run([listener])


def application(preview: Preview, extensions: Sequence[Extension] = ()) -> Starlette:
    site = _SiteEndpoints(preview, extensions)
    return Starlette(
        routes=[
            *(route for extension in extensions for route in extension.routes),
            WebSocketRoute(f"{OWN_PATH}/live", site.announce_versions),
            Route(f"{OWN_PATH}/live.js", _live_script),
            Route("/{path:path}", site.file),
        ],
        # Another site can point its own name at this computer, and would then count as the same origin.
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"], www_redirect=False)],
    )


class _SiteEndpoints:
    def __init__(self, preview: Preview, extensions: Sequence[Extension]) -> None:
        self.preview, self.extensions = preview, extensions

    def file(self, request: Request) -> Response:
        snapshot, asked = self.preview.snapshot, "/" + request.path_params["path"]
        top = site_path(snapshot)
        if asked in ("/", top.rstrip("/")) and asked != top:
            return RedirectResponse(quote(top))
        path = asked.removeprefix(top) + ("index.html" if asked.endswith("/") else "")
        try:
            content = snapshot.files.get(path) if asked.startswith(top) else None
            if content is not None:
                if path.endswith(".html"):
                    return self._page(path, content, snapshot)
                # A binder's own theme folder can replace any of the theme's files.
                is_installed = (
                    path.startswith(_THEME_FOLDERS) and len(snapshot.loaded.site.settings.template_folders) < 2
                )
                return _asset(
                    path, content, request, is_installed=is_installed and path not in snapshot.loaded.loose_files
                )
            if "." not in path and snapshot.files.get(f"{path}/index.html"):
                return RedirectResponse(quote(f"{asked}/"))
            return self._page("404.html", snapshot.files.get("404.html") or b"", snapshot, 404)
        except (ContentError, UsageError, OSError) as error:
            # Some mistakes, such as an image that cannot be read, show only when a file is made.
            return self._page(path, b"", snapshot._replace(diagnostics=[as_diagnostic(error)]), 500)

    def _page(self, path: str, content: bytes, snapshot: Snapshot, status: int = 200) -> Response:
        added = [
            mistakes_box(snapshot.diagnostics),
            f'<script src="{OWN_PATH}/live.js" data-version="{snapshot.version}"></script>',
            *(extension.page_html(path, snapshot) for extension in self.extensions),
        ]
        page = with_html_added(content or b"<!doctype html><title>rulebinder</title>", "".join(added))
        return Response(page, status, _HEADERS | {"Cache-Control": "no-store"}, "text/html")

    async def announce_versions(self, page: WebSocket) -> None:
        """Tells a page the current version, and then each new one until the page is closed."""
        if page.headers.get("origin") != f"http://{page.headers['host']}":
            return await page.close()
        await page.accept()
        changed, loop = asyncio.Event(), asyncio.get_running_loop()

        async def announce() -> None:
            while True:
                changed.clear()
                # A page that closes just now is noticed below.
                with suppress(Exception):
                    await page.send_text(self.preview.snapshot.version)
                await changed.wait()

        with self.preview.listening(lambda: loop.call_soon_threadsafe(changed.set)):
            announcing = asyncio.create_task(announce())
            try:
                await page.receive()
            finally:
                announcing.cancel()


async def _live_script(request: Request) -> Response:
    return _asset("live.js", files("rulebinder.preview").joinpath("live.js").read_bytes(), request, is_installed=True)


def _asset(path: str, content: bytes, request: Request, *, is_installed: bool) -> Response:
    """A response with cache headers.

    The browser may keep an installed file without asking, since no edit changes one.
    """
    caching = "max-age=60, stale-while-revalidate=3600" if is_installed else "no-cache"
    headers = _HEADERS | {"Cache-Control": caching, "ETag": f'"{len(content)}-{crc32(content)}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    media_type = _MEDIA_TYPES.get(path[path.rfind(".") :].lower(), "application/octet-stream")
    return Response(content, headers=headers, media_type=media_type)
