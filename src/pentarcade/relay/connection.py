"""One page's WebSocket.

Uvicorn hands the socket over as it is, in place of running it through ASGI. So a message is read
and written on in one call, with no task or queue between, and the limits see pings, fragments and
unsent bytes, which ASGI hides.
"""

import asyncio
import logging
import re
import socket
from contextlib import suppress
from hashlib import sha256
from time import monotonic
from typing import Any, cast

from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from .limits import Close, Refusal
from .rooms import Relay, Room

PATH = re.compile(r"/relay/([a-z0-9]{10,32})")
SECRET_LENGTHS = range(16, 65)
GOODBYE = 0.5  # seconds for a client to read why it is closed
SYSTEM_BUFFER = 64 * 1024

# Shared, since each read is parsed before the next. Small, so that a flood cannot hold the loop.
READ_BUFFER = memoryview(bytearray(16 * 1024))

# The library's own log quotes requests, and so room codes.
UNHEARD = logging.Logger("unheard", logging.CRITICAL)


class Framing(ServerProtocol):
    def fail(self, code: int, reason: str = "") -> None:
        """The library's refusals get the codes that the page knows."""
        ours: dict[int, int] = {
            CloseCode.MESSAGE_TOO_BIG: Close.TOO_LARGE,
            CloseCode.PROTOCOL_ERROR: Close.MALFORMED,
            CloseCode.INVALID_DATA: Close.MALFORMED,
        }
        super().fail(ours.get(code, code), reason)


class Connection(asyncio.BufferedProtocol):
    def __init__(self, server_state: Any, app_state: dict[str, Any], **_: Any) -> None:
        self.relay: Relay = app_state["relay"]
        self.limits = self.relay.limits
        self.to_shut_down = server_state.connections
        self.framing = Framing(max_size=self.limits.message_bytes, logger=UNHEARD)
        self.room: Room | None = None
        self.code = self.address = ""
        self.stamp = b""
        self.welcoming: asyncio.Task[None] | None = None
        self.hears = self.ended = False
        self.fragments = b""
        self.allowance: float = self.limits.burst
        self.last_frame = self.last_message = monotonic()
        self.loop = asyncio.get_running_loop()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.to_shut_down.add(self)
        self.timer = self.loop.call_later(self.limits.secret_within, self.check_idle)
        line = transport.get_extra_info("socket")
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SYSTEM_BUFFER)

    def connection_lost(self, exc: Exception | None) -> None:
        self.end()
        self.timer.cancel()
        self.to_shut_down.discard(self)

    def shutdown(self) -> None:
        """Uvicorn calls this as it stops."""
        self.framing.fail(Close.STOPPING, "the relay is stopping")
        self.flush()

    def get_buffer(self, sizehint: int) -> memoryview:
        return READ_BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        self.data_received(bytes(READ_BUFFER[:nbytes]))

    def data_received(self, data: bytes) -> None:
        if self.ended:
            return
        self.framing.receive_data(data)
        try:
            for event in self.framing.events_received():
                if isinstance(event, Frame):
                    self.take_frame(event)
                elif isinstance(event, Request):
                    self.take_request(event)
        except Refusal as refusal:
            self.refuse(refusal)
        if self.framing.parser_exc and not self.ended:
            self.relay.refusals["a frame that is too large or malformed"] += 1
        self.flush()

    def take_request(self, request: Request) -> None:
        # Accepted before any refusal, since a page can read a close code and no HTTP status.
        self.framing.send_response(self.framing.accept(request))
        if self.framing.state is not State.OPEN:
            return
        door, header = self.relay.door, request.headers.get_all
        if not all(door.allows(origin, "".join(header("Host"))) for origin in header("Origin")):
            raise Refusal(Close.ORIGIN, "this origin needs --allow-origin")
        if not (path := PATH.fullmatch(request.path)):
            raise Refusal(Close.MALFORMED, "a room's code is 10 to 32 of a-z and 0-9")
        peer = self.transport.get_extra_info("peername")[0]
        self.code, self.address = path[1], door.address(peer, header("X-Forwarded-For"))
        self.room = self.relay.enter(self.code, self)

    def take_frame(self, frame: Frame) -> None:
        now, limits = monotonic(), self.limits
        earned = (now - self.last_frame) * limits.frames_a_second
        self.allowance, self.last_frame = min(self.allowance + earned, limits.burst) - 1, now
        if self.allowance < 0:
            raise Refusal(Close.TOO_MUCH, "too many messages")
        if frame.opcode is Opcode.BINARY:
            raise Refusal(Close.MALFORMED, "messages are text")
        if frame.opcode in DATA_OPCODES:
            self.fragments += frame.data
            if frame.fin:
                message, self.fragments, self.last_message = self.fragments, b"", now
                self.take_message(message)

    def take_message(self, message: bytes) -> None:
        try:
            text = message.decode()  # a browser that is sent bad UTF-8 drops its connection
        except UnicodeDecodeError:
            raise Refusal(Close.MALFORMED, "messages are text") from None
        if not self.room:
            return
        if self.stamp:
            self.relay.pass_on(self.room, b"%b %b" % (self.stamp, message), self)
        elif len(text) in SECRET_LENGTHS:
            self.stamp = sha256(f"{self.code} {text}".encode()).hexdigest()[:16].encode()
            self.welcoming = self.loop.create_task(self.welcome(self.room))
        else:
            raise Refusal(Close.MALFORMED, "the first message is a secret of 16 to 64 characters")

    async def welcome(self, room: Room) -> None:
        try:
            await self.relay.broker.follow(room.name, room.tell)
        except Refusal as refusal:
            self.refuse(refusal)
        else:
            self.hears = True
            self.deliver(self.stamp)

    def deliver(self, message: bytes) -> None:
        if self.hears and self.framing.state is State.OPEN:
            self.framing.send_text(message)
            self.flush()

    def check_idle(self) -> None:
        now, limits = monotonic(), self.limits
        if not self.stamp:
            self.refuse(Refusal(Close.IDLE, "no secret came"))
        elif now - self.last_frame > limits.silent_for:
            self.refuse(Refusal(Close.IDLE, "no answer to pings"))
        elif now - self.last_message > limits.idle_for:
            self.refuse(Refusal(Close.IDLE, "idle for too long"))
        else:
            self.timer = self.loop.call_later(limits.ping_every, self.check_idle)
            self.framing.send_ping(b"")
            self.flush()

    def refuse(self, refusal: Refusal) -> None:
        self.relay.refusals[refusal.reason] += 1
        self.framing.fail(refusal.code, refusal.reason)
        self.flush()

    def flush(self) -> None:
        for data in self.framing.data_to_send():
            if not data:  # the library's sign that nothing more will be sent
                self.end()
            elif not self.transport.is_closing():
                self.transport.write(data)
        if self.transport.get_write_buffer_size() > self.limits.unread_bytes:
            # A close code would wait behind all that it has not read.
            self.relay.refusals["a reader that fell too far behind"] += 1
            self.end()
            self.transport.abort()

    def end(self) -> None:
        """Its place is free at once, whether or not the client hangs up."""
        if self.ended:
            return
        self.ended = True
        if self.welcoming:
            self.welcoming.cancel()
        if self.room:
            self.relay.leave(self.room, self)
            self.room = None
        self.timer.cancel()
        self.timer = self.loop.call_later(GOODBYE, self.transport.abort)
        # Closing with its messages unread would reset the line, and could lose the close code.
        with suppress(OSError):
            self.transport.write_eof()
