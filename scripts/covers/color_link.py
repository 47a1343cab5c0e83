"""The Void Beast, with a link curling round to strike it."""

from pentarcade import Frame
from pentarcade.games.color_link.rules.board import Color
from pentarcade.games.color_link.view.art import beasts, nodes

from .poster import Logo, sparks, spotlight

LOGO = Logo(
    [("Color", 96, "#ffffff"), ("Link", 112, "#5ee0ff"), ("Arena", 50, "#ffd542")], "#170726", 30
)
LINK = [(62, 392), (172, 352), (278, 398), (392, 366), (494, 388)]


def draw(frame: Frame) -> None:
    x, y = 590, 222
    spotlight(frame, x, y, "#e0359a", "#4a1591", "#0d1240", rays=0.03)
    frame.shape(beasts.WHIRL, x, y, "#1c0838", 330, alpha=0.55)
    sparks(frame, x, y, 250, *(paint.neon for paint in nodes.PAINTS.values()))
    frame.sprite(beasts.beast(3), x, y, 3.2, 0.1)
    frame.sprite(beasts.eyes("angry"), x - 8, y - 14, 3.2, 0.1)
    neon = nodes.PAINTS[Color.RED].neon
    for width, color, alpha in ((44, neon, 0.2), (22, neon, 1), (8, "#fff", 1)):
        frame.line(LINK, color, width, alpha)
    for n, place in enumerate(LINK):
        frame.sprite(nodes.node(Color.RED, 1.2 + 0.12 * n, ringed=True), *place)
