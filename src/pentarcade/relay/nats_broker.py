"""Joins relays through NATS, with a subject for each room."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from ..errors import UserError
from .limits import Close, Refusal
from .rooms import Broker, OnMessage, log

try:
    from nats.aio.client import Client
    from nats.aio.msg import Msg
    from nats.errors import Error
except ImportError as error:
    raise UserError("--broker needs nats-py: pip install nats-py") from error

SUBJECT = "pentarcade.room."
BROKER_TIMEOUT = 3  # seconds, and less than a page waits for its stamp
MOST_WAITING = 2000  # messages, to be published or for one room to hear
RETRY_EVERY = 1  # seconds
FAULTS = (Error, OSError)


class Followed(NamedTuple):
    on_message: OnMessage
    listening: asyncio.Task[None]
    asked: asyncio.Event  # set once the client has the subscription


class NatsBroker(Broker):
    """Shares rooms through NATS. It drops what it cannot send, since pages resend lost messages."""

    def __init__(self, url: str) -> None:
        self.url, self.client = url, Client()
        self.outbox: asyncio.Queue[tuple[str, bytes]] = asyncio.Queue(MOST_WAITING)
        self.following: dict[str, Followed] = {}

    def check(self) -> None:
        """A wrong address should stop the command, while a later outage is waited out."""

        async def try_once() -> None:
            client = Client()
            await client.connect(self.url, allow_reconnect=False, error_cb=give_up)
            await client.close()

        async def give_up(error: Exception) -> None:
            raise error

        try:
            parts = urlsplit(self.url)
            if parts.scheme not in ("nats", "tls") or not parts.hostname or parts.port == 0:
                raise ValueError
        except ValueError:
            raise UserError("--broker takes an address like nats://127.0.0.1:4222") from None
        try:
            asyncio.run(try_once())
        except FAULTS as error:
            place = parts.netloc.rpartition("@")[2]  # without its password
            cause = str(error) or "it did not answer"
            raise UserError(f"cannot reach the broker at {place}: {cause}") from error

    @property
    def reachable(self) -> bool:
        return self.client.is_connected

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        await self._connect()
        tasks = [asyncio.create_task(job) for job in (self._publish_all(), self._stay_connected())]
        yield
        for task in tasks:
            task.cancel()
        with suppress(*FAULTS):
            await self.client.close()

    async def _connect(self) -> None:
        client = self.client = Client()

        async def lost() -> None:
            if not client.is_closed:
                log.warning("the broker is out of reach")

        async def back() -> None:
            log.info("the broker is back")

        async def fault(error: Exception) -> None:
            if client.is_connected:  # or each try of an outage would get a line
                log.warning("the broker: %s", error)

        await client.connect(
            self.url,
            no_echo=True,
            max_reconnect_attempts=-1,
            reconnect_time_wait=RETRY_EVERY,
            ping_interval=5,
            disconnected_cb=lost,
            reconnected_cb=back,
            error_cb=fault,
        )

    async def _stay_connected(self) -> None:
        """Reconnect after an -ERR. The client reconnects by itself after any other failure."""
        while True:
            while not self.client.is_closed:
                await asyncio.sleep(RETRY_EVERY)
            log.warning("the broker ended the link: %s", self.client.last_error)
            while not self.reachable:
                try:
                    await self._connect()
                except FAULTS:
                    await asyncio.sleep(RETRY_EVERY)
            for room, followed in tuple(self.following.items()):
                self.forget(room)
                self._subscribe(room, followed.on_message)
            log.info("the broker is back")

    async def follow(self, room: str, on_message: OnMessage) -> None:
        if self.reachable:
            if room not in self.following:
                self._subscribe(room, on_message)
            with suppress(*FAULTS):
                async with asyncio.timeout(BROKER_TIMEOUT):
                    await self.following[room].asked.wait()
                    # The client's first ping may overtake a subscription in its buffer.
                    await self.client.flush()
                    await self.client.flush()
                    return
        raise Refusal(Close.NO_BROKER, "the broker is out of reach")

    def forget(self, room: str) -> None:
        if room in self.following:
            self.following.pop(room).listening.cancel()

    def publish(self, room: str, message: str) -> None:
        if self.reachable and not self.outbox.full():
            self.outbox.put_nowait((SUBJECT + room, message.encode()))

    def _subscribe(self, room: str, on_message: OnMessage) -> None:
        asked = asyncio.Event()
        listening = asyncio.create_task(self._listen(room, on_message, asked))
        self.following[room] = Followed(on_message, listening, asked)

    async def _listen(self, room: str, on_message: OnMessage, asked: asyncio.Event) -> None:
        async def take(message: Msg) -> None:
            await on_message(message.data.decode(errors="replace"))

        with suppress(*FAULTS):
            subscription = await self.client.subscribe(
                SUBJECT + room, cb=take, pending_msgs_limit=MOST_WAITING
            )
            try:
                asked.set()
                # The client swallows a cancellation that comes while it subscribes.
                if room in self.following and self.following[room].asked is asked:
                    await asyncio.Future()
            finally:
                await subscription.unsubscribe()

    async def _publish_all(self) -> None:
        while True:
            subject, message = await self.outbox.get()
            with suppress(*FAULTS):
                await self.client.publish(subject, message)
