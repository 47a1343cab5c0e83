"""A frame's messages for the host, which web/protocol.ts lists."""

from json import JSONEncoder

from .hud import encode
from .sound import Sound

_JSON = JSONEncoder(default=encode)


class Outbox(list[tuple[object, ...]]):
    def __init__(self) -> None:
        self._voices: dict[Sound, int] = {}

    def play(self, sound: Sound, pitch: float, volume: float) -> None:
        """A brawl plays sounds on most frames, so each is described once and then numbered."""
        if sound not in self._voices:
            self._voices[sound] = len(self._voices)
            self.append(("voice", sound))
        self.append(("sound", self._voices[sound], pitch, volume))

    def take(self) -> str:
        """Hand the messages over as JSON, and empty the box."""
        messages = _JSON.encode(self)
        self.clear()
        return messages
