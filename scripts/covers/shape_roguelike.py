"""The player as a star, trailing the forms that it has been, and firing."""

from math import cos, sin

from pentarcade import Frame
from pentarcade.games.shape_roguelike.rules.forms import Form
from pentarcade.games.shape_roguelike.view import art

from .poster import HEIGHT, WIDTH, Logo, sparks, spotlight

LOGO = Logo([("Shape", 104, "#ffffff"), ("Roguelike", 60, "#4ade80")], "#0c0c1c")
PAST = [
    (Form.CIRCLE, 52, 392, 26),
    (Form.TRIANGLE, 134, 382, 38),
    (Form.SQUARE, 240, 360, 48),
    (Form.PENTAGON, 366, 326, 60),
]


def draw(frame: Frame) -> None:
    x, y = 600, 220
    spotlight(frame, x, y, "#1f8f9c", "#1f2f66", art.NAVY, rays=0.03)
    for n in range(20, WIDTH, 70):
        frame.line([(n, 0), (n, HEIGHT)], art.ICE, 2, 0.1)
        frame.line([(0, n), (WIDTH, n)], art.ICE, 2, 0.1)
    frame.shape(art.THIN_RING, x, y, art.WHITE, 178, alpha=0.9)
    frame.shape(art.THIN_RING, x, y, art.YELLOW, 232, alpha=0.25)
    sparks(frame, x, y, 235, *art.COLORS.values())
    for angle in (-1.25, -0.85, -0.45, 0.3, 0.75):
        at = x + 222 * cos(angle), y + 222 * sin(angle)
        frame.shape(art.TRAIL, *at, art.ORANGE, 110, angle, 0.8)
        frame.shape(art.SHOT, *at, art.YELLOW, 14, angle)
    for form, left, top, size in [*PAST, (Form.STAR, x, y, 135)]:
        frame.shape(art.BODIES[form], left, top, art.WHITE, size + 7, -0.3)
        frame.shape(art.BODIES[form], left, top, art.COLORS[form], size, -0.3)
    frame.shape(art.STAR_INSET, x, y, art.INSET, 135, -0.3)
