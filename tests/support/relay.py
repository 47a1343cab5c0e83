"""A site with its relay, and a slow line to it, both on loopback."""

import asyncio
import contextlib
import random
import socket
import threading
import time
from hashlib import sha256
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed

from pentarcade.clubs.gateway import Gateway
from pentarcade.clubs.settings import Settings
from pentarcade.relay.rooms import Relay
from pentarcade.site.build import build_site
from pentarcade.site.serve import listen, server_for, site_app
from pentarcade.tools.catalog import load


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.01)


def room_url(address, code):
    return f"ws{address.removeprefix('http')}relay/{sha256(code.encode()).hexdigest()[:32]}"


def close_code(page):
    """Reads a socket to its end. None if it was cut with no code."""
    try:
        while True:
            page.recv(30)
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code


class RelayedSite:
    """`with RelayedSite("powerbound") as site:` serves it at `site.address`, as `play` would.

    `stop()` and `start()` restart it on the same port. `options` are those of `Relay`.
    With `clubs`, a file for their database, it has those too.
    """

    def __init__(self, *games, clubs=None, **options):
        sources = [load(str(game)) for game in games]
        self.files = build_site(sources, offline=False, relay="") if games else {}
        self.clubs = clubs and Settings.of(f"sqlite:///{clubs}", sources)
        self.options, self.port = options, 0

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}/"
        self.relay = Relay(**self.options)
        self.server = server_for(site_app(self.files, relay=self.relay, clubs=Gateway(self.clubs)))
        self.thread = threading.Thread(target=self.server.run, args=([listener],), daemon=True)
        self.thread.start()
        wait_until(lambda: self.server.started)
        return self

    def stop(self, *_):
        self.server.should_exit = True
        self.thread.join()

    __enter__, __exit__ = start, stop


class SlowLine:
    """`with SlowLine(site.address) as line:` is the same site at `line.address`, further away.

    Each way takes half of `round_trip`, give or take half of `jitter`, and keeps its order. A page
    that has a line to itself is that far from the relay, so two such pages are twice as far apart.
    """

    def __init__(self, address, round_trip=0.15, jitter=0.03, seed=0):
        self.target = urlsplit(address).port
        self.round_trip, self.jitter, self.random = round_trip, jitter, random.Random(seed)
        self.refusing = False
        self.ends, self.websockets, self.dead = set(), set(), set()

    def drop(self, stay_down=False):
        """Cuts every connection. With `stay_down`, new ones are cut too, until `mend()`."""
        self.refusing = stay_down
        self.loop.call_soon_threadsafe(lambda: [end.transport.abort() for end in list(self.ends)])

    def die(self):
        """The open WebSockets carry nothing more, not even a close. New ones work."""
        self.dead = set(self.websockets)

    def mend(self):
        self.refusing = False

    def __enter__(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        self.loop, self.finished = None, asyncio.Event()
        self.thread = threading.Thread(target=asyncio.run, args=(self._run(listener),), daemon=True)
        self.thread.start()
        wait_until(lambda: self.loop)
        return self

    def __exit__(self, *_):
        self.drop(stay_down=True)
        self.loop.call_soon_threadsafe(self.finished.set)
        self.thread.join()

    async def _run(self, listener):
        async with await asyncio.start_server(self._join, sock=listener):
            self.loop = asyncio.get_running_loop()
            await self.finished.wait()

    async def _join(self, from_page, to_page):
        ends = {to_page}
        with contextlib.suppress(OSError, asyncio.CancelledError):
            if not self.refusing:
                from_site, to_site = await asyncio.open_connection("127.0.0.1", self.target)
                ends.add(to_site)
                self.ends |= ends
                await asyncio.gather(
                    self._carry(from_page, to_site), self._carry(from_site, to_page)
                )
        self.ends -= ends
        for end in ends:
            end.close()

    async def _carry(self, reader, writer):
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        on_the_way = asyncio.Queue()

        async def take():
            data = True
            while data:
                try:
                    data = await reader.read(1 << 20)
                except OSError:
                    data = b""
                if b"upgrade: websocket" in data.lower():
                    self.websockets.add(writer)
                delay = (self.round_trip + self.random.uniform(-self.jitter, self.jitter)) / 2
                on_the_way.put_nowait((time.monotonic() + delay, data))

        async def give():
            while not writer.is_closing():
                due, data = await on_the_way.get()
                await asyncio.sleep(due - time.monotonic())
                if writer in self.dead:
                    continue
                if not data:
                    writer.close()
                elif not writer.is_closing():
                    writer.write(data)

        await asyncio.gather(take(), give())
