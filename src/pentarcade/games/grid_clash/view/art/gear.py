"""What each kind of unit carries. The hand is at (0, 0), and the enemy to the right."""

from pentarcade import Sprite

from .colors import FLAME, INK, PAINTS, STEEL, WHITE, WOOD, YELLOW
from .outlines import dot, star

# Each is given the kind's colour, and `draw`: 1 when wound up, -1 when just let go, else 0.


def ball(sprite: Sprite, color: str, draw: int) -> None:
    if draw >= 0:
        sprite.path(dot(2, -6, 7), fill=WHITE, stroke=INK, line=1.4)
        sprite.path("M-2-11Q2-6-2-1M6-11Q2-6 6-1", stroke=color, line=1.5)


def bomb(sprite: Sprite, color: str, draw: int) -> None:
    size = 10.5 if draw else 8
    sprite.path(f"M1 {-2 * size}q0-6 4-6", stroke=WOOD, line=2)
    sprite.path(dot(1, 1 - size, size), fill=color if draw else "#334155", stroke=INK, line=1.4)
    sprite.path(dot(-2, -size - 2, 2), fill=WHITE, alpha=0.7)
    with sprite.moved(5, -2 * size - 6, scale=1.3 if draw else 1):
        sprite.path(star(6, 5.5, 2.4), fill=YELLOW, stroke=FLAME, line=1.2)


def sword(sprite: Sprite, color: str, draw: int) -> None:
    sprite.path("M-3.4-5V-25L0-31 3.4-25V-5Z", fill=STEEL, stroke=INK, line=1.4)
    sprite.path("M0-7V-24", stroke=color, alpha=0.6)
    sprite.path("M-6.5-7h13v3.4h-13ZM-1.6 0h3.2v7h-3.2Z", fill=YELLOW, stroke=INK, line=1.2)


def launcher(sprite: Sprite, color: str, draw: int) -> None:
    if draw >= 0:
        sprite.path("M8-9.5Q15-9 17-5 15-1 8-.5Z", fill=WHITE, stroke=INK, line=1.3)
    else:
        with sprite.moved(16, -5):
            sprite.path(star(7, 10, 5), fill=YELLOW, stroke=FLAME, line=1.5)
    sprite.path("M-12-11l4 2H5v-2h4V1H5v-2H-8l-4 2Z", fill=color, stroke=INK, line=1.4)
    sprite.path("M-6-6.6H3", stroke=WHITE, line=1.4, alpha=0.6)


def brush(sprite: Sprite, color: str, draw: int) -> None:
    sprite.path("M-1.5 6-2.4-13h4.8L1.5 6Z", fill=WOOD, stroke=INK, line=1.2)
    sprite.path("M-3-15C-10-22-2-26 2-31 3-26 10-21 3-15Z", fill=color, stroke=INK, line=1.3)
    sprite.path("M-3.4-16h6.8v4h-6.8Z", fill=STEEL, stroke=INK, line=1.2)
    if draw < 0:
        sprite.path(dot(-10, -27, 2.6) + dot(-16, -22, 1.8), fill=PAINTS[1])


def sling(sprite: Sprite, color: str, draw: int) -> None:
    fork, pull = "M0 4V-7M-5-18Q-5-8 0-7 6-8 6-18", (0, -15, 13)[draw]
    sprite.path(fork, stroke=INK, line=5.4)
    sprite.path(fork, stroke=WOOD, line=3)
    sprite.path(f"M-5-17L{pull} -14 6-17", stroke=color, line=2)
    if draw > 0:
        sprite.path(dot(pull, -14, 2.8), fill=color, stroke=INK)


def fist(sprite: Sprite, color: str, draw: int) -> None:
    """For a kind that is given nothing to carry."""
