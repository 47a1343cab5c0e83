"""Serves a site from memory, for `play` and `dev`."""

import mimetypes
import socket
import webbrowser
from collections.abc import Sequence
from pathlib import PurePosixPath

import segno
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from ..tools.catalog import UserError
from .addresses import own_addresses
from .build import Files
from .offline import RETIRING_WORKER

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
        if name not in files and "service-worker" in request.headers:
            return Response(RETIRING_WORKER, media_type="text/javascript")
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
    hosts = own_addresses() if host in ("0.0.0.0", "::") else [host]
    url, *others = (
        f"http://{f'[{each}]' if ':' in each else each}:{port}/{page}" for each in hosts
    )
    print(f"Pentarcade is at {url}  (Ctrl+C stops it)", flush=True)
    if qr:
        segno.make_qr(url).terminal(compact=True)
        print(flush=True)
    if others:
        print("If a phone cannot reach that, try:", *others, sep="\n  ", flush=True)
    if browser:
        webbrowser.open(url)
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1)
    uvicorn.Server(config).run([listener])
