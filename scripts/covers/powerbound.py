"""Volt, in the air, landing a blow on Ember."""

from pentarcade import Frame
from pentarcade.games.powerbound.rules import Stage
from pentarcade.games.powerbound.view.art import heroes, moves, stages

from .poster import HEIGHT, WIDTH, Logo, sparks, spotlight

LOGO = Logo(
    [("Power", 84, "#ffdd2e"), ("bound", 84, "#ffffff"), ("Arena", 44, "#4fdcff")], "#0b1026"
)


def draw(frame: Frame) -> None:
    x, y = 600, 220
    spotlight(frame, x, y, "#4fdcff", "#2a55e0", "#231478", rays=0.09)
    city = stages.backdrop(next(iter(Stage)), WIDTH, HEIGHT, HEIGHT + 10)
    frame.sprite(city, WIDTH / 2, HEIGHT / 2, alpha=0.35)
    sparks(frame, x, y, 210, "#fff", "#ffdd2e")
    frame.sprite(heroes.body("ember", "hurt"), 692, 196, 3.2, 0.5, facing=-1)
    frame.sprite(moves.strike("volt"), 450, 290, 3.4, -0.3)
    frame.sprite(heroes.body("volt", "fierce"), 450, 304, 4.4, 0.16)
