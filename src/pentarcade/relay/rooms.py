"""The rooms of one relay, and who is in them."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from hashlib import sha256
from typing import Protocol

from .access import Access
from .limits import Close, Limits, Refusal

REPORT_EVERY = 60  # seconds

log = logging.getLogger("pentarcade.relay")

OnMessage = Callable[[str], Awaitable[None]]


def room_name(code: str) -> str:
    """A hash of a room's code.

    The code lets people in, so paths, logs and brokers get only this.
    """
    return sha256(code.encode()).hexdigest()[:32]


class Member(Protocol):
    async def deliver(self, message: str) -> None: ...


class Broker:
    """Shares rooms with other relays. This base class does nothing, which suits a single relay."""

    @property
    def reachable(self) -> bool:
        return True

    def connected(self) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    async def follow(self, room: str, on_message: OnMessage) -> None:
        """Returns once all that is published from now on will be heard, or raises a Refusal."""

    def forget(self, room: str) -> None:
        pass

    def publish(self, room: str, message: str) -> None:
        pass


class Room:
    def __init__(self, name: str) -> None:
        self.name = name
        self.members: list[Member] = []

    async def broadcast(self, message: str, sender: Member | None = None) -> None:
        for member in tuple(self.members):
            if member is not sender:
                await member.deliver(message)


class Relay:
    def __init__(
        self,
        limits: Limits | None = None,
        access: Access | None = None,
        broker: Broker | None = None,
    ) -> None:
        self.limits, self.access, self.broker = (
            limits or Limits(),
            access or Access(),
            broker or Broker(),
        )
        self.rooms: dict[str, Room] = {}
        self.addresses: Counter[str] = Counter()
        self.messages = 0
        self.refusals: Counter[str] = Counter()

    @contextmanager
    def admit(self, address: str) -> Iterator[None]:
        if self.addresses[address] >= self.limits.per_address:
            raise Refusal(Close.TOO_MUCH, "too many connections from one address")
        self.addresses[address] += 1
        try:
            yield
        finally:
            self.addresses[address] -= 1
            if not self.addresses[address]:
                del self.addresses[address]

    @contextmanager
    def enter(self, name: str, member: Member) -> Iterator[Room]:
        room = self.rooms.get(name) or Room(name)
        if len(room.members) >= self.limits.per_room:
            raise Refusal(Close.TOO_MUCH, "too many connections in one room")
        if not room.members and len(self.rooms) >= self.limits.rooms:
            raise Refusal(Close.FULL, "the relay is full")
        self.rooms[name] = room
        room.members.append(member)
        try:
            yield room
        finally:
            room.members.remove(member)
            if not room.members:
                del self.rooms[name]
                self.broker.forget(name)

    async def pass_on(self, room: Room, message: str, sender: Member) -> None:
        self.messages += 1
        await room.broadcast(message, sender)
        self.broker.publish(room.name, message)

    def health(self) -> dict[str, int]:
        return {
            "ok": self.broker.reachable,
            "rooms": len(self.rooms),
            "connections": self.addresses.total(),
            "messages": self.messages,
        }

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.broker.connected():
            reports = asyncio.create_task(self._report_regularly())
            yield
            reports.cancel()
        self._report()
        log.info("stopped")

    async def _report_regularly(self) -> None:
        while True:
            await asyncio.sleep(REPORT_EVERY)
            if self.rooms or self.refusals:
                self._report()

    def _report(self) -> None:
        """Log the totals. A line for each refusal would let anyone fill the disk."""
        log.info(
            "rooms %(rooms)d, connections %(connections)d, messages %(messages)d", self.health()
        )
        for reason, count in self.refusals.most_common():
            log.info("refused %d: %s", count, reason)
        self.refusals.clear()
