"""The relay's limits, and the close codes with which it refuses a connection."""

from dataclasses import dataclass
from enum import IntEnum


@dataclass(frozen=True, slots=True)
class Limits:
    rooms: int = 500
    per_room: int = 8  # two players, their reloads, and visitors to be told that it is taken
    per_address: int = 64  # a class behind one router
    message_bytes: int = 8192
    frames_a_second: float = 100
    burst: int = 500  # frames; after a network stall, many arrive at once
    unread_bytes: int = 256 * 1024
    without_request: int = 500  # connections that have yet to send a whole request
    unread_downloads: int = 500  # connections whose response waits to be read
    # Seconds. A hidden tab sends no messages, but its browser still answers pings.
    secret_within: float = 5
    ping_every: float = 15
    silent_for: float = 45
    idle_for: float = 30 * 60
    request_within: float = 10
    stalled_for: float = 120  # a download of which nothing more is read


class Close(IntEnum):
    NO_BROKER = 1013
    MALFORMED = 4400
    ORIGIN = 4403
    IDLE = 4408
    TOO_LARGE = 4413
    TOO_MUCH = 4429
    FULL = 4503


class Refusal(Exception):
    """`reason` goes to the client and the log, so it never quotes what a client sent."""

    def __init__(self, code: Close, reason: str) -> None:
        super().__init__(reason)
        self.code, self.reason = code, reason
