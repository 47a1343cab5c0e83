"""A frame's messages for the host, which web/protocol.ts lists."""

from json import JSONEncoder

from .hud import encode
from .sound import Sound

_JSON = JSONEncoder(default=encode)


class Outbox(list[tuple[object, ...]]):
    def __init__(self) -> None:
        self._voices: dict[Sound, int] = {}
        self._heard: dict[Sound, float] = {}

    def play(self, sound: Sound, pitch: float, volume: float, now: float, gap: float) -> None:
        """A brawl plays sounds on most frames, so each is described once and then numbered."""
        if gap and now - self._heard.get(sound, -gap) < gap:
            return
        self._heard[sound] = now
        if sound not in self._voices:
            self._voices[sound] = len(self._voices)
            self.append(("voice", sound))
        self.append(("sound", self._voices[sound], pitch, volume))

    def hush(self) -> None:
        """Drop the sounds of time that was skipped."""
        self[:] = [message for message in self if message[0] != "sound"]

    def take(self) -> str:
        """Hand the messages over as JSON, and empty the box."""
        messages = _JSON.encode(self)
        self.clear()
        return messages
