"""The text that floats up after a hit. Each topic has its own place, so lines never overlap."""

from typing import NamedTuple

from pentarcade import Frame

LIFE = 1.1  # seconds
SMALLEST = 12  # the painter makes no text smaller
EDGE = "#0a0714"


class Place(NamedTuple):
    """The space for one line of text."""

    x: float
    y: float
    width: float
    size: float  # of its largest text
    rise: float


class Label(NamedTuple):
    text: str
    x: float
    y: float
    size: int
    rise: float
    color: str
    edge: str
    born: float


def width_in_ems(words: str) -> float:
    """Estimate the width of this text, in multiples of its size. It errs on the high side."""
    return sum(0.6 if ord(letter) < 0x100 else 0.95 for letter in words)


class Words:
    def __init__(self) -> None:
        self.labels: dict[str, Label] = {}  # by topic
        self._until = 0.0  # when the last has faded

    def say(
        self, topic: str, message: object, place: Place, color: str, now: float, edge: str = EDGE
    ) -> None:
        """Show a message in place of the last one on this topic, and shrink it to fit."""
        words = str(message)
        ems = width_in_ems(words)
        size = max(SMALLEST, int(min(place.size, place.width / ems)))
        x = place.x - max(0, ems * size - place.width) / 2  # the window may end on the right
        self.labels[topic] = Label(words, x, place.y, size, place.rise, color, edge, now)
        self._until = now + LIFE

    def forget(self, *topics: str) -> None:
        for topic in topics:
            self.labels.pop(topic, None)

    def draw(self, frame: Frame, now: float) -> None:
        if now >= self._until:
            return
        for words, x, y, size, rise, color, edge, born in self.labels.values():
            if (left := 1 - (now - born) / LIFE) > 0:
                y -= rise * (1 - left * left)
                frame.text(words, x, y, size, color, min(1, left * 2.5), outline=edge)
