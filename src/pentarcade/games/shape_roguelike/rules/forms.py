"""The five forms, which the player and the enemies share."""

from enum import StrEnum
from typing import NamedTuple

from pentarcade import Rng


class Form(StrEnum):
    """A shape. Saves hold these values, so do not rename one."""

    CIRCLE = "circle"
    TRIANGLE = "triangle"
    SQUARE = "square"
    PENTAGON = "pentagon"
    STAR = "star"


class Stats(NamedTuple):
    """A form's numbers, or the factors by which a wave multiplies them."""

    speed: float  # units a second
    hp: float
    damage: float


FORMS = tuple(Form)
STATS = {
    Form.CIRCLE: Stats(speed=5.5, hp=100, damage=12),
    Form.TRIANGLE: Stats(speed=7, hp=70, damage=18),
    Form.SQUARE: Stats(speed=4.2, hp=140, damage=9),
    Form.PENTAGON: Stats(speed=5, hp=110, damage=14),
    Form.STAR: Stats(speed=6, hp=80, damage=16),
}


def another_form(present: Form, rng: Rng) -> Form:
    return rng.choice([form for form in FORMS if form is not present])
