"""Every shot is the same gold triangle. Its trail, its flash and its sound belong to the form."""

from math import cos, pi, sin
from typing import NamedTuple

from pentarcade import Shape

from ...rules.forms import Form
from . import mirrored


class Gun(NamedTuple):
    """How one form's shots look and sound."""

    trail: Shape
    length: float  # of the trail, in ticks of flight
    spin: float  # radians a tick
    spray: float  # how wide the sparks from the muzzle fly, in radians
    pitch: float


def beads(count: int) -> Shape:
    edge = [
        (-(n + (1 - cos(k * pi / 3)) * 0.3) / count, 0.02 + sin(k * pi / 3) * (1.2 - n / count))
        for n in range(count)
        for k in range(4)
    ]
    return mirrored(edge)


def rungs(count: int, half: float, sweep: float) -> Shape:
    """Bars across a thin spine, with their ends swept back."""
    corners = ((0, 0.02), (sweep, half), (sweep + 0.45, half), (0.45, 0.02))
    return mirrored([(-(n + back) / (count + 1), y) for n in range(count) for back, y in corners])


def lightning(bends: int) -> Shape:
    spine = [(-n / bends, (-1) ** n * 1.1 * bool(n)) for n in range(bends + 1)]
    return Shape([(x, y + 0.6) for x, y in spine] + [(x, y - 0.6) for x, y in reversed(spine)])


GUNS = {
    Form.CIRCLE: Gun(beads(4), length=14, spin=0.3, spray=1.2, pitch=1),
    Form.TRIANGLE: Gun(mirrored([(0, 0.6), (-1, 0.1)]), length=22, spin=0.5, spray=0.3, pitch=1.35),
    Form.SQUARE: Gun(rungs(4, 1.3, sweep=0), length=12, spin=0.14, spray=2.4, pitch=0.62),
    Form.PENTAGON: Gun(rungs(4, 1.7, sweep=0.7), length=14, spin=0.22, spray=1.7, pitch=0.8),
    Form.STAR: Gun(lightning(7), length=16, spin=0.42, spray=0.8, pitch=1.6),
}
