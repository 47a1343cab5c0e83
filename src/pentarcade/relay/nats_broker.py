"""Joins relays through NATS, with a subject for each room."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from ..tools.catalog import UserError
from .limits import Close, Refusal
from .rooms import Broker, log

try:
    from nats.aio.client import Client
    from nats.aio.msg import Msg
    from nats.errors import Error
except ImportError as error:
    raise UserError("--broker needs nats-py: pip install nats-py") from error

SUBJECT = "pentarcade.room."
PATIENCE = 3  # seconds, and less than a page waits for its stamp
MOST_WAITING = 2000  # messages, to be published or for one room to hear
FAULTS = (Error, OSError)


class NatsBroker(Broker):
    """What cannot be passed on now is dropped, since pages resend what was lost."""

    def __init__(self, url: str) -> None:
        self.url, self.client = url, Client()
        self.outbox: asyncio.Queue[tuple[str, bytes]] = asyncio.Queue(MOST_WAITING)
        self.following: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}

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
        async def lost() -> None:
            if not self.client.is_closed:
                log.warning("the broker is out of reach")

        async def back() -> None:
            log.info("the broker is back")

        async def fault(error: Exception) -> None:
            if self.reachable:  # or each try of an outage would get a line
                log.warning("the broker: %s", error)

        await self.client.connect(
            self.url,
            no_echo=True,
            max_reconnect_attempts=-1,
            reconnect_time_wait=1,
            ping_interval=5,
            disconnected_cb=lost,
            reconnected_cb=back,
            error_cb=fault,
        )
        publishing = asyncio.create_task(self._publish_all())
        yield
        publishing.cancel()
        with suppress(*FAULTS):
            await self.client.close()

    async def follow(self, room: str, hear: Callable[[bytes], None]) -> None:
        if self.reachable:
            if room not in self.following:
                asked = asyncio.Event()
                self.following[room] = asyncio.create_task(self._listen(room, hear, asked)), asked
            with suppress(*FAULTS):
                async with asyncio.timeout(PATIENCE):
                    await self.following[room][1].wait()
                    # The client's first ping may overtake a subscription in its buffer.
                    await self.client.flush()
                    await self.client.flush()
                    return
        raise Refusal(Close.NO_BROKER, "the broker is out of reach")

    def forget(self, room: str) -> None:
        if room in self.following:
            self.following.pop(room)[0].cancel()

    def publish(self, room: str, message: bytes) -> None:
        if self.reachable and not self.outbox.full():
            self.outbox.put_nowait((SUBJECT + room, message))

    async def _listen(self, room: str, hear: Callable[[bytes], None], asked: asyncio.Event) -> None:
        async def take(message: Msg) -> None:
            hear(message.data)

        subscription = await self.client.subscribe(
            SUBJECT + room, cb=take, pending_msgs_limit=MOST_WAITING
        )
        try:
            asked.set()
            # The client swallows a cancellation that comes while it subscribes.
            if room in self.following and self.following[room][1] is asked:
                await asyncio.Future()
        finally:
            with suppress(*FAULTS):
                await subscription.unsubscribe()

    async def _publish_all(self) -> None:
        while True:
            subject, message = await self.outbox.get()
            with suppress(*FAULTS):
                await self.client.publish(subject, message)
