"""Subclasses of uvicorn's HTTP and WebSocket protocols, which enforce more limits.

A route never sees a connection that sends no request, nor pings, fragments or unsent bytes, and
uvicorn has no setting for them. Parsing and everything else is left to uvicorn.
"""

import asyncio
import logging
import socket
from collections.abc import Callable
from time import monotonic
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import frames
from websockets.exceptions import ProtocolError
from websockets.frames import CloseCode, Frame, Opcode
from websockets.server import ServerProtocol

from ..relay.limits import Close, Limits, Refusal
from ..relay.rooms import Relay

TIME_TO_CLOSE = 0.5  # seconds for a client to read why it is closed
TIME_TO_FINISH = 1  # seconds for a response that is under way when the server stops
SYSTEM_BUFFER = 64 * 1024

TOO_MANY_FRAMES = Refusal(Close.TOO_MUCH, "too many messages")
# The libraries' close codes, and ours for the same causes.
REFUSALS: dict[int, Refusal] = {
    CloseCode.MESSAGE_TOO_BIG: Refusal(Close.TOO_LARGE, "a message that is too large"),
    CloseCode.PROTOCOL_ERROR: Refusal(Close.MALFORMED, "a malformed frame"),
    CloseCode.INVALID_DATA: Refusal(Close.MALFORMED, "messages are text"),
    CloseCode.INTERNAL_ERROR: Refusal(Close.IDLE, "no answer to pings"),
}

Queue = dict["LimitedHttp", None]  # the oldest first


class LimitedHttp(H11Protocol):
    """Cuts off a client that is slow to send its request, or stops reading the response."""

    def __init__(self, relay: Relay, waiting: Queue, unread: Queue, **uvicorns: Any) -> None:
        """All connections share `waiting` (yet to send a request) and `unread` (yet to read)."""
        super().__init__(**uvicorns)
        self.relay, self.waiting, self.unread = relay, waiting, unread
        self.deadline_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(0)  # so that writing is paused while any byte is unsent
        self.expect_request()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        upgraded = self.transport.get_protocol() is not self
        if upgraded or (self in self.waiting and not self.owes_request()):
            self.cancel_deadline()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if not self.transport.get_write_buffer_size():
            self.expect_request()

    def pause_writing(self) -> None:
        super().pause_writing()
        self.set_deadline(self.relay.limits.stalled_for, "a download that stalled")
        self.unread[self] = None
        if len(self.unread) > self.relay.limits.unread_downloads:
            next(iter(self.unread)).cut_off("too many unread downloads")

    def resume_writing(self) -> None:
        super().resume_writing()
        self.cancel_deadline()
        self.expect_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self.cancel_deadline()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        """Give an unfinished response a moment. Uvicorn would cancel it, with a traceback."""
        super().shutdown()
        self.loop.call_later(TIME_TO_FINISH, self.transport.abort)

    def owes_request(self) -> bool:
        upgraded = self.transport.get_protocol() is not self
        return not upgraded and self.conn.their_state in (h11.IDLE, h11.SEND_BODY)

    def expect_request(self) -> None:
        if self in self.waiting or not self.owes_request():
            return
        self.set_deadline(self.relay.limits.request_within, "no request came")
        self.waiting[self] = None
        # The oldest goes, and not the newest, so that idle connections cannot keep a visitor out.
        if len(self.waiting) > self.relay.limits.without_request:
            next(iter(self.waiting)).cut_off("too many connections without a request")

    def set_deadline(self, seconds: float, reason: str) -> None:
        self.cancel_deadline()
        self.deadline_timer = self.loop.call_later(seconds, self.cut_off, reason)

    def cancel_deadline(self) -> None:
        self.waiting.pop(self, None)
        self.unread.pop(self, None)
        if self.deadline_timer:
            self.deadline_timer.cancel()
            self.deadline_timer = None

    def cut_off(self, reason: str) -> None:
        self.relay.refusals[reason] += 1
        self.cancel_deadline()
        self.transport.abort()


class LimitedFraming(ServerProtocol):
    """Counts every frame against the rate, and closes with the codes that a page knows."""

    def __init__(self, limits: Limits, on_close: Callable[[Refusal | None], None]) -> None:
        super().__init__(max_size=limits.message_bytes, logger=logging.getLogger("uvicorn.error"))
        self.limits, self.on_close = limits, on_close
        self.allowance: float = limits.burst
        self.last_frame = monotonic()

    def recv_frame(self, frame: Frame) -> None:
        now = monotonic()
        earned = (now - self.last_frame) * self.limits.frames_a_second
        self.allowance, self.last_frame = min(self.allowance + earned, self.limits.burst) - 1, now
        if self.allowance < 0:
            raise ProtocolError(TOO_MANY_FRAMES.reason)
        super().recv_frame(frame)

    def send_frame(self, frame: Frame) -> None:
        if frame.opcode is Opcode.CLOSE:
            refusal = None
            if self.allowance < 0:
                refusal = TOO_MANY_FRAMES
            elif not self.close_rcvd:  # or this is the echo of the client's own code
                refusal = REFUSALS.get(frames.Close.parse(frame.data).code)
            if refusal:
                frame = Frame(Opcode.CLOSE, frames.Close(refusal.code, refusal.reason).serialize())
            self.on_close(refusal)
        super().send_frame(frame)


class LimitedWebSocket(WebSocketsSansIOProtocol):
    """Cuts off a slow reader, so that sending to a socket never waits."""

    def __init__(self, relay: Relay, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self.relay = relay
        self.conn = LimitedFraming(relay.limits, self.on_close)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(self.relay.limits.unread_bytes)
        line = transport.get_extra_info("socket")
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SYSTEM_BUFFER)

    def pause_writing(self) -> None:
        # A close code would wait behind all that it has not read.
        self.relay.refusals["a reader that fell too far behind"] += 1
        self.transport.abort()

    def eof_received(self) -> None:
        self.transport.abort()

    def handle_parser_exception(self) -> None:
        """Send the close code. Uvicorn would disconnect at once, and the code could be lost."""
        self.close_sent = True
        self.transport.write(b"".join(self.conn.data_to_send()))

    def on_close(self, refusal: Refusal | None) -> None:
        if refusal:
            self.relay.refusals[refusal.reason] += 1
        self.loop.call_later(TIME_TO_CLOSE, self.transport.abort)


def is_our_fault(record: logging.LogRecord) -> bool:
    """A filter for uvicorn's log, which anyone could fill with tracebacks by sending bad text."""
    return not str(record.msg).startswith("Invalid UTF-8")
