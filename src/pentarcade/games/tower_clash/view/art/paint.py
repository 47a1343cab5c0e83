"""The colours and strokes that all the art shares."""

from math import cos, pi, sin
from typing import NamedTuple

from pentarcade import Gradient, Sprite

INK = "#231a2b"
GOLD = "#ffd54a"


class Tones(NamedTuple):
    """One colour in light, plain and in shade."""

    light: str
    main: str
    dark: str

    def lit(self, x: float, y: float, radius: float) -> Gradient:
        """A fill that makes a round thing about (x, y) look lit from the upper left."""
        source = (x - radius * 0.3, y - radius * 0.5)
        return Gradient(self, source, (x + radius * 0.7, y + radius), radial=True)

    def downward(self, top: float, bottom: float) -> Gradient:
        return Gradient(self, (0, top), (0, bottom))


TEAMS = (Tones("#8cc4ff", "#3f86ee", "#2450ad"), Tones("#ff9c8c", "#e8473f", "#a1232c"))
GILT = Tones("#fff6bd", GOLD, "#e8981c")
WOOD = Tones("#c99556", "#a56d38", "#6f4322")
GREEN = Tones("#b4f07a", "#58bd3f", "#2b7a35")
RED = Tones("#ff9d86", "#ea4438", "#9c1f2b")
PURPLE = Tones("#d9a8ff", "#a259e0", "#5f2e9c")
CYAN = Tones("#c8fbff", "#39d3ee", "#1583b8")
OCHRE = Tones("#ffd978", "#d99a2b", "#9c6218")
BROWN = Tones("#cfa981", "#98704c", "#5c402d")
BRICK = Tones("#ee8f7a", "#bd4438", "#74222a")
PINK = Tones("#ffd3e8", "#ff7fbd", "#c93d87")
ORANGE = Tones("#ffc271", "#ff8a24", "#cc5214")


def solid(art: Sprite, outline: str, fill: str | Gradient, line: float = 1.4) -> None:
    """An inked shape."""
    art.path(outline, fill=fill, stroke=INK, line=line)


def ball(art: Sprite, x: float, y: float, rx: float, ry: float, tones: Tones) -> None:
    """An inked, shaded oval."""
    art.ellipse(x, y, rx, ry, fill=tones.lit(x, y, max(rx, ry)), stroke=INK, line=1.3)


def limb(art: Sprite, outline: str, color: str, width: float) -> None:
    """An inked stroke."""
    art.path(outline, stroke=INK, line=width + 2.2)
    art.path(outline, stroke=color, line=width)


def shadow(art: Sprite, x: float, y: float, rx: float, ry: float) -> None:
    """A soft oval, as a few faint ones within each other."""
    for share in (1, 0.86, 0.72):
        art.ellipse(x, y, rx * share, ry * share, fill="#0c2a10", alpha=0.13)


def star(points: int, outer: float, inner: float, squash: float = 1) -> list[tuple[float, float]]:
    """The corners of a star about (0, 0), with a point upward."""
    radii = (outer, inner) * points
    return [
        (radius * sin(n * pi / points), -radius * cos(n * pi / points) * squash)
        for n, radius in enumerate(radii)
    ]
