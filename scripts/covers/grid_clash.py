"""A blue token and a red one, at the moment that they meet."""

from pentarcade import Frame
from pentarcade.games.grid_clash.rules.units import Kind, Side
from pentarcade.games.grid_clash.view.art import colors, marks
from pentarcade.games.grid_clash.view.art.tokens import LOOKS, token

from .poster import HEIGHT, WIDTH, Logo, sparks, spotlight

LOGO = Logo([("Grid", 104, "#ffffff"), ("Clash", 88, "#facc15")], "#14224d", 34)


def draw(frame: Frame) -> None:
    x, y = 530, 262
    spotlight(frame, x, y, "#e4f2ff", "#8fc0ff", "#3f86f6", rays=0)
    frame.polygon([(620, 0), (WIDTH, 0), (WIDTH, HEIGHT), (465, HEIGHT)], "#ffa3a8")
    for n in range(25, WIDTH, 75):
        frame.line([(n, 0), (n, HEIGHT)], "#fff", 3, 0.4)
        frame.line([(0, n), (WIDTH, n)], "#fff", 3, 0.4)
    frame.sprite(marks.fireball(LOOKS[Kind.BOMBER].color, 50), x, y, 3.7)
    sparks(frame, x, y, 220, "#fff", colors.YELLOW)
    frame.sprite(marks.rocket(LOOKS[Kind.ROCKETEER].color), 190, 372, 3, -0.16)
    frame.sprite(token(Kind.ROCKETEER, Side.RED), 672, 202, 5, -0.36)
    frame.sprite(token(Kind.SWORDMAN, Side.BLUE), 388, 318, 5, -0.36)
