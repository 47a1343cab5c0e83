"""Sine, cosine and arctangent using only + - * /, so that every machine gets the same result.

Replays depend on the exact results, so the order of the operations must never change.
"""

from functools import cache
from math import copysign, isfinite, isinf, isnan, nan, pi

# A quarter turn in two parts. The first has few digits, so that its multiples are exact.
_QUARTER_HIGH, _QUARTER_LOW = 1.5707963267341256, 6.077100506506192e-11
_LARGE_ANGLE = 1e6
_BITS = 1200  # of pi: enough for the largest float
_ATAN_OF_EIGHTHS = (
    0.0,
    0.12435499454676144,
    0.24497866312686414,
    0.35877067027057225,
    0.4636476090008061,
    0.5585993153435624,
    0.6435011087932844,
    0.7188299996216245,
    0.7853981633974483,
)


def sin(angle: float) -> float:
    """The sine of an angle in radians. Unlike `math.sin`, it is the same on every machine."""
    return _sine(angle, 0)


def cos(angle: float) -> float:
    """The cosine of an angle in radians. Unlike `math.cos`, it is the same on every machine."""
    return _sine(angle, 1)


def atan2(y: float, x: float) -> float:
    """The angle from the x axis to the point (x, y), in radians from -pi to pi.

    Unlike `math.atan2`, it is the same on every machine.
    """
    if isnan(x) or isnan(y):
        return nan
    across, down = (1.0, 1.0) if isinf(x) and isinf(y) else (abs(x), abs(y))
    if down > across:
        angle = pi / 2 - _arctangent(across / down)
    else:
        angle = _arctangent(down / across) if down else 0.0
    return copysign(pi - angle if copysign(1, x) < 0 else angle, y)


def _sine(angle: float, quarters_on: int) -> float:
    if -_LARGE_ANGLE < angle < _LARGE_ANGLE:
        quarters = round(angle * (2 / pi))
        x = angle - quarters * _QUARTER_HIGH - quarters * _QUARTER_LOW
    elif isfinite(angle):
        quarters, x = _split_large(angle)
    elif isnan(angle):
        return nan
    else:
        raise ValueError("an angle cannot be infinite")
    quarters += quarters_on
    # Taylor's series, from the smallest term out. x is within an eighth of a turn.
    s = x * x
    if quarters & 1:
        tail = 1 - s / 90 * (1 - s / 132 * (1 - s / 182 * (1 - s / 240)))
        value = 1 - s / 2 * (1 - s / 12 * (1 - s / 30 * (1 - s / 56 * tail)))
    else:
        tail = 1 - s / 110 * (1 - s / 156 * (1 - s / 210))
        value = x * (1 - s / 6 * (1 - s / 20 * (1 - s / 42 * (1 - s / 72 * tail))))
    return -value if quarters & 2 else value


def _split_large(angle: float) -> tuple[int, float]:
    """The nearest count of quarter turns, and the radians left over, worked out in integers."""
    top, bottom = float(angle).as_integer_ratio()
    quarter = _scaled_quarter()
    quarters, rest = divmod((top << _BITS) // bottom + quarter // 2, quarter)
    return quarters, (rest - quarter // 2) / (1 << _BITS)


@cache
def _scaled_quarter() -> int:
    """Half of pi, shifted left by `_BITS`: the sum 1 + 1/3 + (1*2)/(3*5) + ..."""
    quarter, term, n = 0, 1 << _BITS, 0
    while term:
        quarter, n = quarter + term, n + 1
        term = term * n // (2 * n + 1)
    return quarter


def _arctangent(slope: float) -> float:
    """For a slope from 0 to 1: the nearest eighth's angle, and a series for the rest."""
    eighths = round(slope * 8)
    x = (slope - eighths / 8) / (1 + slope * eighths / 8)
    s = x * x
    series = 1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * (1 / 11 - s / 13)))))
    return _ATAN_OF_EIGHTHS[eighths] + x * series
