"""SVG paths that many pictures use."""

from functools import cache
from math import cos, pi, sin


@cache
def star(points: int, outer: float, inner: float) -> str:
    corners = [(n * pi / points, inner if n % 2 else outer) for n in range(2 * points)]
    return "M" + "L".join(f"{sin(a) * r:.1f} {-cos(a) * r:.1f}" for a, r in corners) + "Z"


@cache
def dot(x: float, y: float, r: float) -> str:
    """Wound anticlockwise, so that it makes a hole in a clockwise outline."""
    return f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0Z"


@cache
def cloud(puffs: int, radius: float) -> str:
    """A ring of uneven bumps."""
    angles = [(n + 0.22 * sin(n * 2.4)) * 2 * pi / puffs for n in (*range(puffs), 0)]
    points = [f"{cos(a) * radius * 0.8:.1f} {sin(a) * radius * 0.8:.1f}" for a in angles]
    bump = radius * 2.7 / puffs
    return "M" + f"A{bump:.1f} {bump:.1f} 0 0 1 ".join(points) + "Z"
