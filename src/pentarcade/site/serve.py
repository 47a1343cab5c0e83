"""Puts the site, the relay and the clubs together as one application, and runs it."""

import gc
import io
import logging
import socket
import sys
import webbrowser
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import segno
import uvicorn
from rich.console import Console
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route

from ..builder.project import Files
from ..clubs.gateway import Gateway
from ..errors import UserError
from ..relay.connection import relay_route
from ..relay.rooms import Relay
from .addresses import own_addresses
from .protocols import TIME_TO_FINISH, LimitedHttp, LimitedWebSocket, is_our_fault
from .static import SiteFiles

WHITE_ON_BLACK = "color(231) on color(16)"  # outside the 16 colours that a terminal's theme sets
OPEN_FILES = 10_240  # the most that macOS allows


def site_app(
    files: Files,
    routes: Sequence[BaseRoute] = (),
    relay: Relay | None = None,
    compress: bool = False,
    clubs: Gateway | None = None,
) -> Starlette:
    """`routes` are tried first, and the files answer whatever is left."""
    relay, clubs = relay or Relay(), clubs or Gateway()

    @asynccontextmanager
    async def running(_: Starlette) -> AsyncIterator[None]:
        async with relay.running(), clubs.running():
            yield

    async def health(_: Request) -> Response:
        figures = relay.health()
        return JSONResponse(figures, 200 if figures["ok"] else 503, {"cache-control": "no-store"})

    app = Starlette(
        routes=[
            *routes,
            Route("/health", health),
            relay_route(relay),
            *clubs.routes(relay.access.origins),
            Mount("/", SiteFiles(files, compress, relay.rooms)),
        ],
        lifespan=running,
    )
    app.state.relay, app.state.clubs = relay, clubs
    return app


def server_for(app: Starlette) -> uvicorn.Server:
    relay: Relay = app.state.relay
    # Uvicorn asks for classes, and only calls them.
    http: Any = partial(LimitedHttp, relay, {}, {})
    ws: Any = partial(LimitedWebSocket, relay)
    config = uvicorn.Config(
        app,
        loop="asyncio",
        http=http,
        ws=ws,
        ws_ping_interval=relay.limits.ping_every,
        ws_ping_timeout=relay.limits.silent_for - relay.limits.ping_every,
        forwarded_allow_ips=relay.access.proxies,
        lifespan="on",
        log_level="error",  # it warns of each bad request
        access_log=False,
        timeout_graceful_shutdown=TIME_TO_FINISH + 4,
    )
    logging.getLogger("uvicorn.error").addFilter(is_our_fault)
    return uvicorn.Server(config)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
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
        print_qr(url)
    if others:
        print("If a phone cannot reach that, try:", *others, sep="\n  ", flush=True)
    if place := app.state.clubs.place:
        print(f"Clubs are kept in {place}", flush=True)
    if browser:
        webbrowser.open(url)
    allow_many_connections()
    gc.freeze()  # or each full garbage collection would pause the duels for a long time
    server_for(app).run([listener])


def print_qr(url: str) -> None:
    """Print a QR code in white on black, so that it scans in a light terminal too."""
    blocks = io.StringIO()
    segno.make_qr(url).terminal(blocks, compact=True)
    Console().print(blocks.getvalue(), style=WHITE_ON_BLACK, soft_wrap=True)


def allow_many_connections() -> None:
    """A shell's usual limit on open files is lower than the relay's limits need."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
