"""Colours and outlines. Each outline is one shared geometry, 1 unit in radius unless it says."""

from functools import cache
from math import cos, sin, tau

from pentarcade import Shape

from ...rules.forms import Form
from ...rules.numbers import EDGE, PLAYER_RADIUS

Points = list[tuple[float, float]]

NAVY, INK = "#1a1a2e", "#0b0b1a"
WHITE, GOLD, ORANGE, YELLOW, DANGER = "#ffffff", "#ffd700", "#ff9a2e", "#ffee58", "#ff4d6d"
ICE, PINK, MIST = "#8be9ff", "#ff7ad9", "#ffffff80"
COLORS = {
    Form.CIRCLE: "#4ade80",
    Form.TRIANGLE: "#ff5252",
    Form.SQUARE: "#4d94ff",
    Form.PENTAGON: "#b26bff",
    Form.STAR: "#ffe14d",
}

FLOOR = EDGE + PLAYER_RADIUS  # the wall stands where the player's edge stops
UP = -tau / 4  # the angle at which a form stands upright


def polygon(sides: int, radius: float = 1, turn: float = 0) -> Points:
    angles = [tau * (n / sides + turn) for n in range(sides)]
    return [(radius * cos(angle), radius * sin(angle)) for angle in angles]


def hollow(outer: Points, inner: Points) -> Shape:
    """The band between two outlines, joined through a slit of no width."""
    return Shape([*outer, outer[0], inner[0], *reversed(inner)])


def scaled(points: Points, factor: float) -> Points:
    return [(x * factor, y * factor) for x, y in points]


def mirrored(edge: Points) -> Shape:
    return Shape(edge + [(x, -y) for x, y in reversed(edge)])


def box(half: float) -> Points:
    return [(-half, -half), (half, -half), (half, half), (-half, half)]


def star(outer: float, inner: float, tips: int = 5) -> Points:
    peaks, dips = polygon(tips, outer), polygon(tips, inner, turn=0.5 / tips)
    return [point for pair in zip(peaks, dips, strict=True) for point in pair]


@cache
def ring_pieces(count: int, of: int) -> Shape:
    """The first `count` pieces of a ring of `of` pieces. Thin lines join them into one shape."""
    outer: Points = []
    inner: Points = []
    for piece in range(count):
        angles = [tau * piece / of + 0.09 + (tau / of - 0.18) * n / 5 for n in range(6)]
        arc = [(cos(angle), sin(angle)) for angle in angles]
        outer += [*scaled(arc[:1], 0.905), *arc, *scaled(arc[-1:], 0.905)]
        inner += scaled(arc, 0.9)
    return Shape(outer + inner[::-1])


@cache
def chevrons(count: int, gap: float) -> Shape:
    """A row of chevrons that points right. Thin lines join them into one shape."""
    corners = ((-0.17, 0.005), (-0.5, 0.7), (0.6, 0.005))
    return mirrored([(n * gap + x, y) for n in range(1, count + 1) for x, y in corners])


# Corners reach a little past the collision circle, so that all five look the same size.
OUTLINES = {
    Form.CIRCLE: polygon(32),
    Form.TRIANGLE: polygon(3, 1.25),
    Form.SQUARE: polygon(4, 1.2, turn=1 / 8),
    Form.PENTAGON: polygon(5, 1.12),
    Form.STAR: polygon(5, 1.12),
}
BODIES = {form: Shape(points) for form, points in OUTLINES.items()}
HOLLOWS = {form: hollow(points, scaled(points, 0.8)) for form, points in OUTLINES.items()}
THIN_HOLLOWS = {form: hollow(points, scaled(points, 0.96)) for form, points in OUTLINES.items()}
INSET_POINTS = star(0.85, 0.36)
STAR_INSET = Shape(INSET_POINTS)
INSET = "#8a6100"

LOOKS = {form: (BODIES[form], COLORS[form]) for form in Form}
FLASHES = {form: f"color-mix(in srgb, {color} 40%, white)" for form, color in COLORS.items()}
STAINS = {form: f"{color}a0" for form, color in COLORS.items()}
# Frost pales an enemy, and cracks it open.
FROSTED = {
    form: (
        hollow(points, star(0.66, 0.3, tips=4)),
        f"color-mix(in srgb, {COLORS[form]} 75%, {ICE})",
    )
    for form, points in OUTLINES.items()
}

WALLS = hollow(box(FLOOR + 0.14), box(FLOOR))
RING = hollow(polygon(40), polygon(40, 0.87))
THIN_RING = hollow(polygon(64), polygon(64, 0.965))
HULL = hollow([(1.75, 0), *polygon(40)[4:-3]], polygon(40, 0.8))  # the ring, with its aim tick
SHOT = Shape(polygon(3, 1.4))
WAKE = Shape([(0, -0.8), (0, 0.8), (-0.9, 0)])
SLIVER = Shape([(2.6, 0), (0, 0.3), (-2.6, 0), (0, -0.3)])
RAY = Shape([(0, 0), (1, -0.16), (1, 0.16)])
SPLINTER = Shape([(1.2, 0), (-0.7, 0.8), (-0.5, -0.6)])
ARROW = Shape([(0.6, 0), (-0.5, 0.7), (-0.17, 0), (-0.5, -0.7)])
CROWN = hollow(star(1.75, 1.45, tips=12), polygon(24, 1.36))
SHIELD = hollow(polygon(6), polygon(6, 0.92))
BOLT, BOLT_CORE = Shape(polygon(16, 1.2)), Shape(polygon(12, 0.55))
SHARD = Shape(star(1, 0.35, tips=4))
