"""Collects a frame's messages for the browser. web/protocol.ts lists them."""

from json import JSONEncoder
from weakref import WeakKeyDictionary

from .hud import encode
from .music import Music
from .sound import Sound

_JSON = JSONEncoder(default=encode)


class Outbox(list[tuple[object, ...]]):
    def __init__(self) -> None:
        self._sound_numbers: dict[Sound, int] = {}
        self._heard: dict[Sound | int, float] = {}
        self._scores = WeakKeyDictionary[Music, int]()
        self._described: dict[str, int] = {}  # music already sent, by its notes
        self._playing: tuple[Music, float] | None = None

    def take_over(self, last: "Outbox") -> None:
        """Continue from `last`, whose sounds and music the browser already has."""
        self[:] = [m for m in self if m[0] not in ("define-sound", "sound", "score", "fanfare")]
        self._sound_numbers, self._described = dict(last._sound_numbers), dict(last._described)
        self._scores.clear()
        self._playing = last._playing

    def play(
        self, sound: Sound | Music, pitch: float, volume: float, now: float, gap: float
    ) -> None:
        """Play a sound. It is sent in full the first time, and after that only by number."""
        key = self._number(sound) if isinstance(sound, Music) else sound
        if gap and 0 <= now - self._heard.get(key, -gap) < gap:
            return
        self._heard[key] = now
        if isinstance(sound, Music):
            self.append(("fanfare", key))
            return
        if sound not in self._sound_numbers:
            self._sound_numbers[sound] = len(self._sound_numbers)
            self.append(("define-sound", sound))
        self.append(("sound", self._sound_numbers[sound], pitch, volume))

    def loop(self, wanted: tuple[Music, float] | None) -> None:
        """Set the looping music. A message is sent only when it or its layers change."""
        if wanted != self._playing:
            self._playing = wanted
            self.append(
                ("music", self._number(wanted[0]), wanted[1]) if wanted else ("music", None, 0)
            )

    def drop_sounds(self) -> None:
        """Drop the waiting sounds, after the match has jumped to another tick."""
        self[:] = [message for message in self if message[0] not in ("sound", "fanfare")]

    def take(self) -> str:
        """Return the messages as JSON, and empty the list."""
        messages = _JSON.encode(self)
        self.clear()
        return messages

    def _number(self, music: Music) -> int:
        if music not in self._scores:
            score = music._describe()
            if (notes := repr(score)) not in self._described:
                self._described[notes] = len(self._described)
                self.append(("score", score))
            self._scores[music] = self._described[notes]
        return self._scores[music]
