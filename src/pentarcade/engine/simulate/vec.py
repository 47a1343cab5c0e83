"""A two-dimensional vector for rules. Its arithmetic gives the same result on every machine."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import pi, sqrt
from typing import TypeAlias

from .trigonometry import cos, sin

Pair: TypeAlias = "Vec | tuple[float, float]"
_QUARTER_TURNS = {0.0: (1.0, 0.0), 90.0: (0.0, 1.0), 180.0: (-1.0, 0.0), 270.0: (0.0, -1.0)}
_set = object.__setattr__


@dataclass(init=False, repr=False, eq=False, slots=True)
class Vec:
    """A place or a movement, named like pygame's `Vector2`. It unpacks as `x, y`.

    It never changes: `+`, `-`, `*`, `/` and its methods give a new one.
    """

    x: float
    """How far to the right, in the game's own units."""
    y: float
    """How far down, in the game's own units."""

    def __init__(self, x: float = 0.0, y: float = 0.0) -> None:
        _set(self, "x", float(x))
        _set(self, "y", float(y))

    def length(self) -> float:
        """How long it is, in the units of x and y."""
        return sqrt(self.x * self.x + self.y * self.y)

    def length_squared(self) -> float:
        """Its length times itself, which is quicker to find."""
        return self.x * self.x + self.y * self.y

    def distance_to(self, other: Pair) -> float:
        """How far it is to another place, in the units of x and y."""
        return (self - other).length()

    def dot(self, other: Pair) -> float:
        """The dot product: above 0 if the two point the same way, and 0 at a right angle."""
        x, y = other
        return self.x * x + self.y * y

    def normalize(self) -> "Vec":
        """The same direction, with a length of 1. `Vec(0, 0)` has none, and stays as it is."""
        length = self.length()
        return self / length if length else self

    def rotate(self, degrees: float) -> "Vec":
        """Turned by an angle in degrees, clockwise on the screen."""
        degrees %= 360
        if degrees in _QUARTER_TURNS:
            return self._turned(*_QUARTER_TURNS[degrees])
        return self.rotate_rad(degrees * (pi / 180))

    def rotate_rad(self, radians: float) -> "Vec":
        """Turned by an angle in radians, clockwise on the screen."""
        return self._turned(cos(radians), sin(radians))

    def _turned(self, cosine: float, sine: float) -> "Vec":
        return Vec(self.x * cosine - self.y * sine, self.x * sine + self.y * cosine)

    def __add__(self, other: Pair) -> "Vec":
        x, y = other
        return Vec(self.x + x, self.y + y)

    def __sub__(self, other: Pair) -> "Vec":
        x, y = other
        return Vec(self.x - x, self.y - y)

    def __rsub__(self, other: Pair) -> "Vec":
        return -self + other

    def __mul__(self, factor: float) -> "Vec":
        return Vec(self.x * factor, self.y * factor)

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, divisor: float) -> "Vec":
        return Vec(self.x / divisor, self.y / divisor)

    def __neg__(self) -> "Vec":
        return Vec(-self.x, -self.y)

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __getitem__(self, index: int) -> float:
        return (self.x, self.y)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vec | tuple) and (self.x, self.y) == tuple(other)

    def __hash__(self) -> int:
        return hash((self.x, self.y))

    def __repr__(self) -> str:
        return f"Vec({self.x}, {self.y})"

    def __setattr__(self, name: str, value: object) -> None:
        # A field's default is shared by every match, so changing one in place would spoil replays.
        raise AttributeError("a Vec never changes: make a new one, as in pos = Vec(new_x, pos.y)")

    def __reduce__(self) -> tuple[object, ...]:
        return Vec, (self.x, self.y)
