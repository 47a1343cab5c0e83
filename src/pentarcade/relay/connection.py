"""Handles one page's WebSocket. docs/relay.md gives the protocol."""

import asyncio
import re
from contextlib import suppress
from hashlib import sha256

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from .access import address_group
from .limits import Close, Refusal
from .rooms import Relay, Room, room_name

ROOM_NAME = re.compile(r"[0-9a-f]{32}")
FIRST_MESSAGE = re.compile(r"([a-z0-9]{10,32}) .{16,64}", re.DOTALL)

# Starlette and uvicorn raise RuntimeError for a socket that has begun to close.
ALREADY_CLOSED = (WebSocketDisconnect, RuntimeError)


def relay_route(relay: Relay) -> WebSocketRoute:
    async def connect(socket: WebSocket) -> None:
        await Connection(relay, socket).run()

    return WebSocketRoute("/relay/{room:path}", connect)


class Connection:
    def __init__(self, relay: Relay, socket: WebSocket) -> None:
        self.relay, self.socket = relay, socket
        self.welcomed = False

    async def run(self) -> None:
        try:
            # Accepted before any refusal, since a page can read a close code and no HTTP status.
            await self.socket.accept()
            self.check_request()
            client = self.socket.client
            with self.relay.admit(address_group(client.host if client else "")):
                stamp = await self.read_first_message()
                # Enter only after the code is checked, so that knowing the path is not enough to
                # fill the room.
                with self.relay.enter(self.socket.path_params["room"], self) as room:
                    await self.relay_messages(room, stamp)
        except WebSocketDisconnect:
            pass
        except Refusal as refusal:
            self.relay.refusals[refusal.reason] += 1
            with suppress(*ALREADY_CLOSED):
                await self.socket.close(refusal.code, refusal.reason)

    def check_request(self) -> None:
        headers = self.socket.headers
        host = headers.get("host", "")
        if not all(self.relay.access.allows(origin, host) for origin in headers.getlist("origin")):
            raise Refusal(Close.ORIGIN, "this origin needs --allow-origin")
        if not ROOM_NAME.fullmatch(self.socket.path_params["room"]):
            raise Refusal(Close.MALFORMED, "the path ends in the hash of a room's code")

    async def read_first_message(self) -> str:
        """Check the room's code, and return the page's stamp, which is its id in the room."""
        text = await self.receive(self.relay.limits.secret_within, "no secret came")
        if not (found := FIRST_MESSAGE.fullmatch(text)):
            raise Refusal(Close.MALFORMED, "the first message is a room's code and a secret")
        if room_name(found[1]) != self.socket.path_params["room"]:
            raise Refusal(Close.MALFORMED, "the code is not that of the room in the path")
        return sha256(text.encode()).hexdigest()[:16]

    async def relay_messages(self, room: Room, stamp: str) -> None:
        await self.relay.broker.follow(room.name, room.broadcast)
        self.welcomed = True
        await self.deliver(stamp)
        while True:
            text = await self.receive(self.relay.limits.idle_for, "idle for too long")
            await self.relay.pass_on(room, f"{stamp} {text}", self)

    async def receive(self, seconds: float, if_late: str) -> str:
        try:
            async with asyncio.timeout(seconds):
                message = await self.socket.receive()
        except TimeoutError:
            raise Refusal(Close.IDLE, if_late) from None
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        if not isinstance(text := message.get("text"), str):
            raise Refusal(Close.MALFORMED, "messages are text")
        return text

    async def deliver(self, message: str) -> None:
        """Send a message. This never waits, since site/protocols.py disconnects slow readers."""
        if self.welcomed:
            with suppress(*ALREADY_CLOSED):
                await self.socket.send_text(message)
