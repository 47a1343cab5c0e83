"""Serves a site from memory, for `play` and `dev`."""

import mimetypes
import socket
import webbrowser
from collections.abc import Sequence
from pathlib import PurePosixPath

import ifaddr
import segno
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from ..tools.catalog import UserError
from .build import Files

# Windows takes its types from the registry, where these are often missing or wrong.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def site_app(files: Files, routes: Sequence[Route] = ()) -> Starlette:
    """`files` may be changed while it is served."""

    async def respond(request: Request) -> Response:
        path = request.path_params["path"]
        if f"{path}/index.html" in files:
            return RedirectResponse(request.url.replace(path=f"/{path}/"))
        name = path if path in files else f"{path}index.html"
        if name not in files:
            return PlainTextResponse("Not found", 404)
        kind = TYPES.get(PurePosixPath(name).suffix) or mimetypes.guess_type(name)[0]
        caching = "max-age=31536000, immutable" if name.startswith("static/") else "no-cache"
        return Response(files[name], media_type=kind, headers={"cache-control": caching})

    return Starlette(routes=[*routes, Route("/{path:path}", respond)])


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (")[0]
        raise UserError(f"cannot listen on {host} port {port}: {reason}") from error


def serve(app: Starlette, listener: socket.socket, page: str, browser: bool, qr: bool) -> None:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = _own_address()
    url = f"http://{f'[{host}]' if ':' in host else host}:{port}/{page}"
    print(f"Pentarcade is at {url}  (Ctrl+C stops it)", flush=True)
    if qr:
        segno.make_qr(url).terminal(compact=True)
        print(flush=True)
    if browser:
        webbrowser.open(url)
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1)
    uvicorn.Server(config).run([listener])


def _own_address() -> str:
    """The address that a phone on the same network can reach."""

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    # Home networks come before those of containers and VPNs.
    return min(usable, key=lambda ip: not ip.startswith("192.168."), default="127.0.0.1")
