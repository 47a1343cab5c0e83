"""Runs in the site's process. It applies the limits to clubs' requests, and passes them on.

The API has its own process, since Python runs one thread at a time. Otherwise its work would delay
the duels, and its imports would slow the server's start.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from time import monotonic

from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from ..relay.access import address_group
from .child import Child, Died
from .limits import MB, ClubLimits
from .refusals import Refusal, Why
from .settings import Settings, place_of

PATHS = (
    "/api/clubs{rest:path}",
    "/api/links/{link}",
    "/api/modes",
    "/api/openapi.json",
    "/L/{link}",
)
PASSED_ON = (
    "type",
    "http_version",
    "method",
    "scheme",
    "path",
    "query_string",
    "headers",
    "client",
)
HEADERS = {"cache-control": "no-store", "x-content-type-options": "nosniff"}
TIME_TO_READ, TIME_TO_WRITE = 30, 900  # seconds; a replay may wait for many others
MOST_ADDRESSES = 50_000


class Gateway:
    """With no `settings`, clubs are off. With `eager`, the database is opened at the start."""

    def __init__(self, settings: Settings | None = None, eager: bool = False) -> None:
        self.api = Child("pentarcade.clubs.service", settings) if settings else None
        self.place = place_of(settings.database) if settings else None
        self.limits, self.eager = settings.limits if settings else ClubLimits(), eager
        self.allowances: dict[str, tuple[float, float]] = {}  # requests left, and when
        self.in_flight: Counter[str] = Counter()  # bytes, by address

    def routes(self, origins: Iterable[str]) -> list[Route]:
        """Pages from `origins` may call them too."""
        app = CORSMiddleware(self, list(origins), ["*"], ["authorization"], max_age=7200)
        return [Route(path, app) for path in PATHS]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if self.api and self.eager:
            await self.api.start()
        try:
            yield
        finally:
            if self.api:
                await self.api.stop()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            response = await self._pass_on(request)
        except Refusal as refusal:
            response = refusal.response(request.headers.get("accept-language", ""))
        except ClientDisconnect:
            return
        response.headers.update(HEADERS)
        await response(scope, receive, send)

    async def _pass_on(self, request: Request) -> Response:
        if not self.api:
            raise Refusal(Why.OFF)
        address = address_group(request.client.host if request.client else "")
        self._count_request(address)
        self._check_size(int(request.headers.get("content-length", 0)))
        body = bytearray()
        try:
            async for chunk in request.stream():
                body += chunk
                self.in_flight[address] += len(chunk)
                self._check_size(len(body))
                self._check_bytes_in_flight(address)
            scope = {name: request.scope[name] for name in PASSED_ON}
            async with asyncio.timeout(TIME_TO_READ if request.method == "GET" else TIME_TO_WRITE):
                status, headers, content = await self.api.ask((scope, bytes(body)))
        except (Died, TimeoutError, OSError):
            raise Refusal(Why.UNAVAILABLE) from None
        finally:
            self.in_flight -= Counter({address: len(body)})
        return Response(content, status, headers)

    def _count_request(self, address: str) -> None:
        limits, now = self.limits, monotonic()
        left, then = self.allowances.pop(address, (limits.request_burst, now))
        left = min(limits.request_burst, left + (now - then) * limits.requests_a_second)
        self.allowances[address] = left - (left >= 1), now
        if len(self.allowances) > MOST_ADDRESSES:
            # The address that was seen longest ago.
            del self.allowances[next(iter(self.allowances))]
        if left < 1:
            raise Refusal(Why.TOO_MANY_REQUESTS)

    def _check_size(self, size: int) -> None:
        if size > self.limits.body_bytes:
            raise Refusal(Why.TOO_LARGE, n=self.limits.body_bytes // MB)

    def _check_bytes_in_flight(self, address: str) -> None:
        if self.in_flight[address] > self.limits.bytes_in_flight / 4:
            raise Refusal(Why.TOO_MANY_REQUESTS)
        if self.in_flight.total() > self.limits.bytes_in_flight:
            raise Refusal(Why.BUSY)
