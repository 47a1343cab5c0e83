"""Colours and kinds of light that all the art uses."""

from math import cos, sin, tau

from pentarcade import Gradient, Sprite

INK = "#0b1026"

Point = tuple[float, float]


def mix(first: str, second: str, share: float) -> str:
    """The colour that is `share` of the way from one "#rrggbb" to another."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def light(sprite: Sprite, x: float, y: float, radius: float, color: str, alpha: float) -> None:
    """A round glow."""
    colors = (color, color + "70", color + "20", color + "00")
    fill = Gradient(colors, (x, y), (x + radius, y), radial=True)
    sprite.circle(x, y, radius, fill=fill, alpha=alpha)


def shaft(sprite: Sprite, start: Point, end: Point, width: float, color: str, alpha: float) -> None:
    """A ray that fades as it widens to `width`."""
    (x, y), (far_x, far_y) = start, end
    corners = [(x - width / 8, y), (x + width / 8, y)]
    corners += [(far_x + width / 2, far_y), (far_x - width / 2, far_y)]
    sprite.polygon(corners, fill=Gradient((color, color + "00"), (x, y), (x, far_y)), alpha=alpha)


def mist(sprite: Sprite, half: float, height: float, color: str, alpha: float) -> None:
    """Paint mist along the ground, which makes what was painted before it look distant."""
    fill = Gradient((color + "00", color), (0, -height), (0, 0))
    sprite.rect(-half, -height, 2 * half, height, fill=fill, alpha=alpha)


def discs(*circles: tuple[float, float, float]) -> str:
    """One outline for many circles, each given as x, y and radius."""
    return "".join(
        f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0" for x, y, r in circles
    )


def star(points: int, outer: float, inner: float) -> list[Point]:
    corners = [(tau * n / points / 2, inner if n % 2 else outer) for n in range(2 * points)]
    return [(radius * sin(angle), -radius * cos(angle)) for angle, radius in corners]
