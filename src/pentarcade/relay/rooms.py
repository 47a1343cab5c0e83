"""The rooms of one relay, and who is in them."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from hashlib import sha256
from typing import Protocol

from .door import Door
from .limits import Close, Limits, Refusal

REPORT_EVERY = 60  # seconds

log = logging.getLogger("pentarcade.relay")


class Member(Protocol):
    address: str

    def deliver(self, message: bytes) -> None: ...


class Broker:
    """Carries rooms to other relays. This one is for a relay that stands alone."""

    @property
    def reachable(self) -> bool:
        return True

    def connected(self) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    async def follow(self, room: str, hear: Callable[[bytes], None]) -> None:
        """Returns once all that is published from now on will be heard, or raises a Refusal."""

    def forget(self, room: str) -> None:
        pass

    def publish(self, room: str, message: bytes) -> None:
        pass


class Room:
    def __init__(self, name: str) -> None:
        self.name = name
        self.members: list[Member] = []

    def tell(self, message: bytes, sender: Member | None = None) -> None:
        for member in tuple(self.members):  # a slow one leaves as it is told
            if member is not sender:
                member.deliver(message)


class Relay:
    def __init__(
        self, limits: Limits | None = None, door: Door | None = None, broker: Broker | None = None
    ) -> None:
        self.limits, self.door, self.broker = limits or Limits(), door or Door(), broker or Broker()
        self.rooms: dict[str, Room] = {}
        self.addresses: Counter[str] = Counter()
        self.messages = 0
        self.refusals: Counter[str] = Counter()

    def enter(self, code: str, member: Member) -> Room:
        # The code is the key to a room, so no log, traceback or broker gets more than its hash.
        name = sha256(code.encode()).hexdigest()[:32]
        room = self.rooms.get(name) or Room(name)
        if self.addresses[member.address] >= self.limits.per_address:
            raise Refusal(Close.TOO_MUCH, "too many connections from one address")
        if len(room.members) >= self.limits.per_room:
            raise Refusal(Close.TOO_MUCH, "too many connections in one room")
        if not room.members and len(self.rooms) >= self.limits.rooms:
            raise Refusal(Close.FULL, "the relay is full")
        self.rooms[name] = room
        room.members.append(member)
        self.addresses[member.address] += 1
        return room

    def leave(self, room: Room, member: Member) -> None:
        room.members.remove(member)
        self.addresses[member.address] -= 1
        if not self.addresses[member.address]:
            del self.addresses[member.address]
        if not room.members:
            del self.rooms[room.name]
            self.broker.forget(room.name)

    def pass_on(self, room: Room, message: bytes, sender: Member) -> None:
        self.messages += 1
        room.tell(message, sender)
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
        """Refusals are counted, since a line for each would let anyone fill the disk."""
        log.info(
            "rooms %(rooms)d, connections %(connections)d, messages %(messages)d", self.health()
        )
        for reason, count in self.refusals.most_common():
            log.info("refused %d: %s", count, reason)
        self.refusals.clear()
