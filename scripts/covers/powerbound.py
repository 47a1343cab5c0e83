"""Volt, in the air, landing a blow on Ember."""

from pentarcade import Box, Camera, Frame
from pentarcade.games.powerbound.rules import Stage
from pentarcade.games.powerbound.view.art import heroes, moves
from pentarcade.games.powerbound.view.backdrop import Backdrop

from .poster import HEIGHT, WIDTH, Logo, sparks

LOGO = Logo(
    [("Power", 84, "#ffdd2e"), ("bound", 84, "#ffffff"), ("Arena", 44, "#4fdcff")], "#0b1026"
)


def draw(frame: Frame) -> None:
    x, y = 622, 250
    Backdrop(Stage.SKYLINE, Box(0, 0, WIDTH + 330, HEIGHT), HEIGHT - 26, True).draw(
        frame, 0, 0, 0, 0
    )
    frame.look(Camera())
    sparks(frame, x, y, 200, "#fff", "#ffdd2e")
    frame.shape(moves.IMPACT, x, y, "#fff", 6.5, 0.2)
    frame.sprite(heroes.figure("ember", "launched", 1), 700, 168, 2.7, 0.2, facing=-1)
    frame.sprite(moves.strike("volt"), 548, 268, 2.7, -0.22)
    frame.sprite(heroes.figure("volt", "punch"), 420, 246, 3.6, -0.18)
