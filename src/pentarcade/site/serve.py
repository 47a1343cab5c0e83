"""Serves a site from memory, with the relay for its duels."""

import gzip
import mimetypes
import socket
import webbrowser
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from hashlib import sha256
from pathlib import PurePosixPath

import segno
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import (
    JSONResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Route

from ..relay.connection import Connection
from ..relay.rooms import Relay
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
COMPRESSIBLE = (".html", ".js", ".svg", ".txt", ".wasm", ".webmanifest")
CHUNK = 64 * 1024


def site_app(
    files: Files, routes: Sequence[Route] = (), relay: Relay | None = None, compress: bool = False
) -> Starlette:
    """`files` may be changed while it is served, unless they are compressed."""
    relay = relay or Relay()
    gzipped = {
        name: gzip.compress(content, compresslevel=6, mtime=0)
        for name, content in files.items()
        if compress and name.endswith(COMPRESSIBLE)
    }

    async def respond(request: Request) -> Response:
        path = request.path_params["path"]
        if f"{path}/index.html" in files:
            # Relative, since a proxy may give the site another scheme, host and path.
            query = request.url.query and f"?{request.url.query}"
            return RedirectResponse(f"{PurePosixPath(path).name}/{query}")
        name = path if path in files else f"{path}index.html"
        if name not in files and "service-worker" in request.headers:
            return Response(RETIRING_WORKER, media_type="text/javascript")
        if name not in files:
            return PlainTextResponse("Not found", 404)
        return file_response(request, name, files[name], gzipped.get(name))

    async def health(_: Request) -> Response:
        figures = relay.health()
        return JSONResponse(figures, 200 if figures["ok"] else 503, {"cache-control": "no-store"})

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, Relay]]:
        async with relay.running():
            yield {"relay": relay}

    own = [Route("/health", health), Route("/{path:path}", respond)]
    return Starlette(routes=[*routes, *own], lifespan=lifespan)


def file_response(request: Request, name: str, content: bytes, gzipped: bytes | None) -> Response:
    headers = {"cache-control": "max-age=31536000, immutable", "vary": "accept-encoding"}
    if not name.startswith("static/"):
        tag = f'W/"{sha256(content).hexdigest()[:16]}"'
        headers |= {"cache-control": "no-cache", "etag": tag}
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
    if gzipped and "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = gzipped, "gzip"
    headers["content-length"] = str(len(content))

    async def chunks() -> AsyncIterator[bytes]:
        """Sent whole, a file would be copied into the buffer of each slow reader."""
        for start in range(0, len(content), CHUNK):
            yield content[start : start + CHUNK]

    kind = TYPES.get(PurePosixPath(name).suffix) or mimetypes.guess_type(name)[0]
    return StreamingResponse(chunks(), headers=headers, media_type=kind)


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
    server_for(app).run([listener])


def server_for(app: Starlette) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        ws=Connection,  # type: ignore[arg-type]  # it asks for a Protocol, and takes a buffered one
        lifespan="on",
        log_level="warning",
        access_log=False,
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)
