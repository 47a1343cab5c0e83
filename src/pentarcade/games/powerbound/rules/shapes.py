"""The paths and hit zones of specials, measured ahead of and above where they began."""

from collections.abc import Callable

from pentarcade import lerp

Zone = Callable[[float, float, int], bool]  # whether a fighter so placed is caught at this age
Path = Callable[[float], tuple[float, float]]  # where the zone is at an age

BEHIND = -12  # a forward move still catches someone who overlaps the attacker
STAR_DELAY, STAR_SPREAD = 4, 60
RING_RADIUS, ECHO_RADIUS, ECHO_DELAY = 110, 150, 15
RING_SQUASH = 0.7  # the rings are this much as tall as they are wide
RAY_REACH, RAY_SLOPE = 150, 0.55


def still(age: float) -> tuple[float, float]:
    return 0, 0


def flight(start: float, end: float, ticks: int, peak: float = 0) -> Path:
    def path(age: float) -> tuple[float, float]:
        share = age / ticks
        return lerp(start, end, share), 4 * peak * share * (1 - share)

    return path


def box(back: float, front: float, bottom: float, top: float) -> Zone:
    return lambda ahead, above, age: back <= ahead <= front and bottom <= above <= top


def ball(radius: float) -> Zone:
    return lambda ahead, above, age: ahead * ahead + above * above <= radius * radius


def stars(ahead: float, above: float, age: int) -> bool:
    return age >= STAR_DELAY and abs(ahead) <= STAR_SPREAD and -20 <= above <= 150


def rings(ahead: float, above: float, age: int) -> bool:
    radius = RING_RADIUS if age < 5 else ECHO_RADIUS if age >= ECHO_DELAY else 0
    return radius > 0 and ball(radius)(ahead, above / RING_SQUASH, age)


def ray(ahead: float, above: float, age: int) -> bool:
    return BEHIND <= ahead <= RAY_REACH and -25 <= above <= 30 + ahead * RAY_SLOPE
