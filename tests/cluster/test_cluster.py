"""A duel across two `pentarcade serve`s and a real NATS server, each restarted in mid-match."""

import contextlib
import time
from dataclasses import replace

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from pentarcade import Duel
from pentarcade.engine.simulate.plain import digest
from pentarcade.games.powerbound.rules.events import Hurt
from pentarcade.tools.catalog import load
from scripts import servers
from tests.support.command import COMMAND
from tests.support.duel import FRAME, Page
from tests.support.relay import close_code, room_url, wait_until
from tests.support.service import Service

CODE = "cluster0123456789"
SPEED = 3  # times as fast as a browser, which stays within the relay's rate


def dial(relay):
    url = room_url(f"http://127.0.0.1:{relay.port}/", CODE)
    return connect(url, proxy=None, max_queue=None, close_timeout=0.2)


class Visitor:
    """A page with a line to one relay, which it dials again as a browser does."""

    def __init__(self, game, relay):
        self.page, self.relay = Page(game, "classic"), relay
        self.page.room.seed = 1
        self.line, self.lines, self.stamps = None, contextlib.ExitStack(), []

    def frame(self, now):
        room, heard = self.page.room, []
        try:
            if not self.line:
                self.line = self.lines.enter_context(dial(self.relay))
                self.line.send(f"{CODE} the secret at {self.relay.port}")
                room.stamp = self.line.recv(30)
                self.stamps.append(room.stamp)
            with contextlib.suppress(TimeoutError):
                while True:
                    heard.append(self.line.recv(0).split(" ", 1))
            for text in self.page.frame(now, heard):
                self.line.send(text)
        except (WebSocketException, OSError):
            self.line, room.stamp = None, ""

    @property
    def sure(self):
        return self.page.room.current.rollback.sure.tick if self.page.room.current else 0


def one_round():
    """Powerbound with a duel of a single round and no choices, which keeps this short."""
    game, duel = load("powerbound").game, Duel(setup=lambda *_: {"cpu": None})
    return replace(game, modes={"classic": replace(game.modes["classic"], duel=duel)})


def test_a_duel_outlives_a_restart_of_each_relay_and_of_the_broker(tmp_path):
    with contextlib.ExitStack() as stack:
        broker = Service(servers.find("nats-server"), "--addr", "127.0.0.1", log=tmp_path / "nats")
        wait_until(stack.enter_context(broker).listens)
        line = [*COMMAND, "serve", "powerbound", "--broker", f"nats://127.0.0.1:{broker.port}"]
        relays = [stack.enter_context(Service(*line, log=tmp_path / name)) for name in "ab"]
        game = one_round()
        visitors = [Visitor(game, relay) for relay in relays]
        rooms, now = [visitor.page.room for visitor in visitors], 0.0
        for visitor in visitors:
            stack.enter_context(visitor.lines)
            wait_until(visitor.relay.listens, 90)

        def play_until(condition):
            nonlocal now
            while not condition():
                now += FRAME
                for visitor in visitors:
                    visitor.frame(now)
                assert [room.me.broken for room in rooms] == [None, None]
                assert now < 400
                time.sleep(FRAME / SPEED)

        def play_on(ticks):
            goal = max(visitor.sure for visitor in visitors) + ticks
            play_until(lambda: all(visitor.sure >= goal for visitor in visitors))
            assert all(room.playing for room in rooms)

        for service in (*relays, broker):
            play_on(90)
            service.stop()
            # The pages play into the gap until they must wait, and what they say there is lost.
            play_until(lambda: any(room.waited > 0.5 for room in rooms))
            if service is broker:
                wait_until(lambda: relays[0].health().get("status") == 503)
                with dial(relays[0]) as newcomer:
                    newcomer.send(f"{CODE} a secret of sixteen")
                    assert close_code(newcomer) == 1013
            wait_until(service.start().listens, 90)
            wait_until(lambda: all(relay.health()["ok"] for relay in relays))
        play_on(90)
        play_until(lambda: not any(room.playing for room in rooms))
        assert [relay.health()["connections"] for relay in relays] == [1, 1]

    first, second = (room.current.table.match for room in rooms)
    assert first.outcome and (first.tick, digest(first)) == (second.tick, digest(second))
    for visitor, room in zip(visitors, rooms, strict=True):
        assert visitor.stamps == [visitor.stamps[0]] * 2
        assert sum(isinstance(event, Hurt) for event in visitor.page.events) >= 5
        assert room.current.rollback.rollbacks > 0
    for relay in relays:
        log = relay.log.read_text()
        assert relay.process.returncode == 0
        assert "clubs are off: with --broker" in log
        assert "the broker is back" in log and CODE not in log and "Traceback" not in log
