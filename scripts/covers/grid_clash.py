"""A blue token and a red one, at the moment that they meet."""

from pentarcade import Frame
from pentarcade.games.grid_clash import art
from pentarcade.games.grid_clash.rules import Kind, Side

from .poster import HEIGHT, WIDTH, Logo, sparks, spotlight

LOGO = Logo([("Grid", 104, "#ffffff"), ("Clash", 88, "#facc15")], "#14224d", 34)


def draw(frame: Frame) -> None:
    x, y = 530, 262
    spotlight(frame, x, y, "#e4f2ff", "#8fc0ff", "#3f86f6", rays=0)
    frame.polygon([(620, 0), (WIDTH, 0), (WIDTH, HEIGHT), (465, HEIGHT)], "#ffa3a8")
    for n in range(25, WIDTH, 75):
        frame.line([(n, 0), (n, HEIGHT)], "#fff", 3, 0.4)
        frame.line([(0, n), (WIDTH, n)], "#fff", 3, 0.4)
    frame.sprite(art.fireball(Kind.BOMBER, 50), x, y, 3.7)
    sparks(frame, x, y, 220, "#fff", art.YELLOW)
    frame.sprite(art.rocket(), 190, 372, 3, -0.16)
    frame.sprite(art.token(Kind.ROCKETEER, Side.RED), 672, 202, 5, -0.36)
    frame.sprite(art.token(Kind.SWORDMAN, Side.BLUE), 388, 318, 5, -0.36)
