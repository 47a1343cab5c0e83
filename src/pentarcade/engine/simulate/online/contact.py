"""Tracks the last message from the friend's page, and how long ago it came."""

from dataclasses import dataclass

from .messages import Heartbeat, Presence

AWAY_AFTER = 3  # seconds without a message, after which a page counts as away


@dataclass
class Contact:
    """Times are in seconds since this page entered the room."""

    friend: Presence | None = None
    heard_at: float = -AWAY_AFTER
    silence: float = 0  # counted only while this page is awake and connected
    given_up: bool = False  # the player has offered the silent friend's seat to others
    delay: float | None = None  # the round trip, in seconds
    _clock_offset: float | None = None

    def hear(self, age: float, heartbeat: Heartbeat | None = None) -> None:
        """Note that a message has come from the friend."""
        self.heard_at, self.silence, self.given_up = age, 0, False
        if heartbeat:
            self.friend, self._clock_offset = heartbeat.presence, heartbeat.age - age
            if heartbeat.echo is not None and 0 <= (trip := age - heartbeat.echo) < AWAY_AFTER:
                self.delay = trip if self.delay is None else self.delay + (trip - self.delay) * 0.3

    def echo(self, age: float) -> float | None:
        """The friend's clock as last heard, plus the time since. They time the round trip by it."""
        return None if self._clock_offset is None else self._clock_offset + age
