"""Colours and outlines. Each outline is one shared geometry, 1 unit in radius unless it says."""

from functools import cache, lru_cache
from math import cos, sin, tau

from pentarcade import Shape

from ...rules.forms import Form
from ...rules.numbers import EDGE, PLAYER_RADIUS

Points = list[tuple[float, float]]

NAVY, GRID, WALL = "#1a1a2e", "#292947", "#5b5b9a"
WHITE, GOLD, ORANGE, YELLOW, DANGER = "#ffffff", "#ffd700", "#ff9a2e", "#ffee58", "#ff4d6d"
ICE, PINK = "#8be9ff", "#ff7ad9"
COLORS = {
    Form.CIRCLE: "#4ade80",
    Form.TRIANGLE: "#ff5252",
    Form.SQUARE: "#4d94ff",
    Form.PENTAGON: "#b26bff",
    Form.STAR: "#ffe14d",
}

FLOOR = EDGE + PLAYER_RADIUS  # the wall stands where the player's edge stops
TILE_SIZE = 2
UP = -tau / 4  # the angle at which a form stands upright


def polygon(sides: int, radius: float = 1, turn: float = 0) -> Points:
    angles = [tau * (n / sides + turn) for n in range(sides)]
    return [(radius * cos(angle), radius * sin(angle)) for angle in angles]


def hollow(outer: Points, inner: Points) -> Shape:
    """The band between two outlines, joined through a slit of no width."""
    return Shape([*outer, outer[0], inner[0], *reversed(inner)])


def scaled(points: Points, factor: float) -> Points:
    return [(x * factor, y * factor) for x, y in points]


def box(half: float) -> Points:
    return [(-half, -half), (half, -half), (half, half), (-half, half)]


def star(outer: float, inner: float, tips: int = 5) -> Points:
    peaks, dips = polygon(tips, outer), polygon(tips, inner, turn=0.5 / tips)
    return [point for pair in zip(peaks, dips, strict=True) for point in pair]


@lru_cache(maxsize=1)
def grid_lines(width: float) -> Shape:
    """All the grid's upright lines as one outline, a comb whose spine lies under the wall."""
    points = [(FLOOR, -FLOOR), (FLOOR, -FLOOR - width), (-FLOOR, -FLOOR - width), (-FLOOR, -FLOOR)]
    for x in range(-int(EDGE), int(EDGE) + 1, TILE_SIZE):
        left, right = x - width / 2, x + width / 2
        points += [(left, -FLOOR), (left, FLOOR), (right, FLOOR), (right, -FLOOR)]
    return Shape(points)


@cache
def ring_piece(count: int) -> Shape:
    """One of so many that make a ring, with gaps between them."""
    angles = [0.07 + (tau / count - 0.14) * n / 5 for n in range(6)]
    outer = [(cos(angle), sin(angle)) for angle in angles]
    return Shape(outer + scaled(outer[::-1], 0.85))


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

WALLS = hollow(box(FLOOR + 0.2), box(FLOOR))
TILE = Shape(box(TILE_SIZE * 0.47))
RING = hollow(polygon(40), polygon(40, 0.87))
THIN_RING = hollow(polygon(64), polygon(64, 0.965))
SHOT = Shape(polygon(3, 1.4))
TRAIL = Shape([(0, -0.11), (0, 0.11), (-1, 0)])
AIM_TICK = Shape([(2.25, 0), (1.72, 0.28), (1.72, -0.28)])  # in arena units, about the player
STREAK = Shape([(0, -0.75), (0, 0.75), (-4, 0)])
RAY = Shape([(0, 0), (1, -0.16), (1, 0.16)])
SPLINTER = Shape([(1.2, 0), (-0.7, 0.8), (-0.5, -0.6)])
ARROW = Shape([(0.7, 0), (-0.6, 0.8), (-0.2, 0), (-0.6, -0.8)])
CROWN = hollow(star(1.75, 1.45, tips=12), polygon(24, 1.36))
SHIELD = hollow(polygon(6), polygon(6, 0.92))
SHARD = Shape(star(1, 0.35, tips=4))
