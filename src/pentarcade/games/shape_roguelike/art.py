"""Colours and outlines. Each outline is one shared geometry, 1 unit in radius unless it says."""

from functools import lru_cache
from math import cos, sin, tau

from pentarcade import Shape

from .rules import EDGE, PLAYER_RADIUS, Form, Upgrade

Points = list[tuple[float, float]]

NAVY, GRID, WALL = "#1a1a2e", "#2d2d4e", "#5b5b9a"
WHITE, GOLD, ORANGE, YELLOW, DANGER = "#ffffff", "#ffd700", "#ff9a2e", "#ffee58", "#ff4d6d"
ICE = "#8be9ff"
COLORS = {
    Form.CIRCLE: "#4ade80",
    Form.TRIANGLE: "#ff5252",
    Form.SQUARE: "#4d94ff",
    Form.PENTAGON: "#b26bff",
    Form.STAR: "#ffe14d",
}

FLOOR = EDGE + PLAYER_RADIUS  # the wall stands where the player's edge stops
GRID_STEP = 4


def polygon(sides: int, radius: float = 1, turn: float = 0) -> Points:
    angles = [tau * (n / sides + turn) for n in range(sides)]
    return [(radius * cos(angle), radius * sin(angle)) for angle in angles]


def hollow(outer: Points, inner: Points) -> Shape:
    """The band between two outlines, joined through a slit of no width."""
    return Shape([*outer, outer[0], inner[0], *reversed(inner)])


def box(half: float) -> Points:
    return [(-half, -half), (half, -half), (half, half), (-half, half)]


def star(outer: float, inner: float, tips: int = 5) -> Points:
    peaks, dips = polygon(tips, outer), polygon(tips, inner, turn=0.5 / tips)
    return [point for pair in zip(peaks, dips, strict=True) for point in pair]


@lru_cache(maxsize=1)
def grid_lines(width: float) -> Shape:
    """All the grid's upright lines as one outline, a comb whose spine lies under the wall."""
    points = [(FLOOR, -FLOOR), (FLOOR, -FLOOR - width), (-FLOOR, -FLOOR - width), (-FLOOR, -FLOOR)]
    for x in range(-int(EDGE), int(EDGE) + 1, GRID_STEP):
        left, right = x - width / 2, x + width / 2
        points += [(left, -FLOOR), (left, FLOOR), (right, FLOOR), (right, -FLOOR)]
    return Shape(points)


# Corners reach a little past the collision circle, so that all five look the same size.
OUTLINES = {
    Form.CIRCLE: polygon(32),
    Form.TRIANGLE: polygon(3, 1.25),
    Form.SQUARE: polygon(4, 1.2, turn=1 / 8),
    Form.PENTAGON: polygon(5, 1.12),
    Form.STAR: polygon(5, 1.12),
}
BODIES = {form: Shape(points) for form, points in OUTLINES.items()}
INSET_POINTS = star(0.85, 0.36)
STAR_INSET = Shape(INSET_POINTS)
INSET = "#8a6100"

WALLS = hollow(box(FLOOR + 0.2), box(FLOOR))
RING = hollow(polygon(40), polygon(40, 0.89))
THIN_RING = hollow(polygon(64), polygon(64, 0.965))
SHOT = Shape(polygon(3, 1.4))
TRAIL = Shape([(0, -0.11), (0, 0.11), (-1, 0)])
AIM_TICK = Shape([(1.75, 0), (1.28, 0.24), (1.28, -0.24)])  # in arena units, about the player
ARROW = Shape([(0.7, 0), (-0.6, 0.8), (-0.2, 0), (-0.6, -0.8)])
CROWN = hollow(star(1.75, 1.45, tips=12), polygon(24, 1.36))
SHIELD = hollow(polygon(6), polygon(6, 0.92))
SHARD = Shape(star(1, 0.35, tips=4))

# Each upgrade's icon: its family's colour, and strokes in a 24 by 24 box.
GUN, AREA, DASH, BODY, MUTATION = GOLD, ORANGE, ICE, COLORS[Form.CIRCLE], "#cfa2ff"
ICONS = {
    Upgrade.HEAVY: (GUN, "M12 3l10 17H2zM12 11l3 5H9z"),
    Upgrade.RAPID: (GUN, "M3 6l6 6-6 6M9 6l6 6-6 6M15 6l6 6-6 6"),
    Upgrade.FAN: (GUN, "M12 21V4M9 20L3 7M15 20l6-13"),
    Upgrade.DRILL: (GUN, "M2 12h20M18 8l4 4-4 4M7 5v14M13 5v14"),
    Upgrade.RICOCHET: (GUN, "M3 19L8 6l6 12 7-12M16 6h5v5"),
    Upgrade.CLOSE: (GUN, "M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M12 9l3 3-3 3-3-3z"),
    Upgrade.FROST: (AREA, "M12 2v20M3 7l18 10M3 17L21 7M9 3l3 3 3-3M9 21l3-3 3 3"),
    Upgrade.VOLATILE: (AREA, "M12 2l2 7 7-4-4 7 5 4-7 0-2 6-3-6-7 2 4-6-4-6 7 3z"),
    Upgrade.ORBIT: (AREA, "M20 12a8 8 0 1 1-5-7.4M12 10l2 2-2 2-2-2zM19 4l2.5 3-2.5 3-2.5-3z"),
    Upgrade.THORNS: (AREA, "M2 20l3-11 3.5 8L12 4l3.5 13L19 9l3 11z"),
    Upgrade.SPRINT: (DASH, "M13 5l8 7-8 7M2 12h12M5 7h4M5 17h4"),
    Upgrade.WAKE: (DASH, "M11 12h11M18 8l4 4-4 4M12 6a7 7 0 1 0 0 12"),
    Upgrade.RUSH: (DASH, "M14 2L4 14h7l-1 8 10-12h-7z"),
    Upgrade.VIGOR: (BODY, "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z"),
    Upgrade.LEECH: (BODY, "M12 2l6 10a7 7 0 1 1-12 0z"),
    Upgrade.SHIELD: (BODY, "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5z"),
    Upgrade.NOVA: (MUTATION, "M12 2v5M12 17v5M2 12h5M17 12h5M5 5l3 3M16 16l3 3M5 19l3-3M16 8l3-3"),
    Upgrade.FLUX: (MUTATION, "M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5"),
}
