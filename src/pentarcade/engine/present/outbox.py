"""A frame's messages for the host, which web/protocol.ts lists."""

from json import JSONEncoder

from .hud import encode
from .music import Music
from .sound import Sound

_JSON = JSONEncoder(default=encode)


class Outbox(list[tuple[object, ...]]):
    def __init__(self) -> None:
        self._voices: dict[Sound, int] = {}
        self._heard: dict[Sound | Music, float] = {}
        self._scores: dict[Music, int] = {}
        self._playing: tuple[Music, float] | None = None

    def play(
        self, sound: Sound | Music, pitch: float, volume: float, now: float, gap: float
    ) -> None:
        """A brawl plays sounds on most frames, so each is described once and then numbered."""
        if gap and 0 <= now - self._heard.get(sound, -gap) < gap:
            return
        self._heard[sound] = now
        if isinstance(sound, Music):
            self.append(("fanfare", self._number(sound)))
            return
        if sound not in self._voices:
            self._voices[sound] = len(self._voices)
            self.append(("voice", sound))
        self.append(("sound", self._voices[sound], pitch, volume))

    def loop(self, wanted: tuple[Music, float] | None) -> None:
        """The host hears of the music only when it changes, or a layer enters or leaves."""
        if wanted != self._playing:
            self._playing = wanted
            self.append(
                ("music", self._number(wanted[0]), wanted[1]) if wanted else ("music", None, 0)
            )

    def hush(self) -> None:
        """Drop the sounds of time that was skipped."""
        self[:] = [message for message in self if message[0] not in ("sound", "fanfare")]

    def take(self) -> str:
        """Hand the messages over as JSON, and empty the box."""
        messages = _JSON.encode(self)
        self.clear()
        return messages

    def _number(self, music: Music) -> int:
        if music not in self._scores:
            self.append(("score", music._describe()))
            self._scores[music] = len(self._scores)
        return self._scores[music]
