"""A blue Swordman and a red Rocketeer, at the moment that their armies meet."""

from pentarcade import Frame
from pentarcade.games.grid_clash.rules.units import Kind, Side
from pentarcade.games.grid_clash.view.art import colors, marks
from pentarcade.games.grid_clash.view.art.poses import Pose
from pentarcade.games.grid_clash.view.art.tokens import LOOKS, figure

from .poster import HEIGHT, WIDTH, Logo, sparks, spotlight

LOGO = Logo([("Grid", 104, "#ffffff"), ("Clash", 88, "#facc15")], "#14224d", 34)


def draw(frame: Frame) -> None:
    x, y = 530, 232
    spotlight(frame, x, y, "#e4f2ff", "#a9d0ff", "#6aa6fa", rays=0)
    frame.polygon([(620, 0), (WIDTH, 0), (WIDTH, HEIGHT), (465, HEIGHT)], "#ffb9be")
    for n in range(25, WIDTH, 75):
        frame.line([(n, 0), (n, HEIGHT)], "#fff", 3, 0.4)
        frame.line([(0, n), (WIDTH, n)], "#fff", 3, 0.4)
    frame.sprite(marks.fireball(LOOKS[Kind.BOMBER].color, 50), x, y, 3.7)
    sparks(frame, x, y, 220, "#fff", colors.YELLOW)
    frame.sprite(figure(Kind.SLINGSHOOTTER, Side.BLUE, Pose.WIND_UP), 105, 362, 2.3)
    frame.sprite(figure(Kind.BOMBER, Side.RED, Pose.CHARGE), 712, 372, 2.3, facing=-1)
    frame.sprite(figure(Kind.ROCKETEER, Side.RED, Pose.WIND_UP), 672, 160, 4, -0.2, facing=-1)
    frame.sprite(figure(Kind.SWORDMAN, Side.BLUE, Pose.STRIKE), 350, 322, 4.2, -0.3)
