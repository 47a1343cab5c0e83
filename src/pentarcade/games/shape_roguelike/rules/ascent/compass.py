"""Rotates vectors by whole degrees without `sin` or `cos`, whose results vary by machine."""

Vector = tuple[float, float]

ONE_DEGREE = (0.9998476951563913, 0.01745240643728351)  # its cosine and sine


def _times(first: Vector, second: Vector) -> Vector:
    (x, y), (cos, sin) = first, second
    return x * cos - y * sin, x * sin + y * cos


_DEGREES = [(1.0, 0.0)]
while len(_DEGREES) < 360:
    _DEGREES.append(_times(_DEGREES[-1], ONE_DEGREE))


def turned(way: Vector, degrees: int) -> Vector:
    return _times(way, _DEGREES[degrees % 360])


def spokes(first: Vector, count: int) -> list[Vector]:
    """Return `count` vectors, evenly spread around a circle from `first`."""
    return [turned(first, 360 * n // count) for n in range(count)]
