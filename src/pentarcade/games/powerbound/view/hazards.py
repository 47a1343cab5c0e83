"""Draws each stage's hazard: at rest, as it warns, and as it strikes."""

from math import cos, pi, sin

from pentarcade import Frame, clamp

from ..rules import Bout
from ..rules.arena import MIDDLE, WIDTH, Platform
from ..rules.hazards import DANGERS, WARNING, Hazard, Stage
from .art import hazards as art

EASE = 6  # ticks that a hazard takes to rise, and to sink
SPIKE_STEPS = 7  # each height is a sprite
SWEEP = 14  # ticks for the vine to cross its zone
VINE_LENGTH, VINE_SWING = 1500, 0.085  # from a pivot far above the screen


def draw_hazard(frame: Frame, match: Bout, top: float, time: float) -> None:
    """`top` is the world's y at the top of the window. `time` stands still for a calm player."""
    hazard, danger = match.hazard, DANGERS[match.stage]
    age = hazard.age + (0 if match.verdict else frame.blend)
    if match.verdict:  # the hazard stops with the round, and must not hide the knockout
        age = -2 * WARNING
    warning = (age + WARNING) / WARNING if -WARNING <= age < 0 else 0
    strength = clamp(min((age + EASE) / EASE, (danger.lasts - age) / EASE), 0.0, 1.0)
    radius = hazard.radius(match.arena)
    x, color = hazard.x, art.COLORS[match.stage]

    if match.stage is Stage.SKYLINE:
        if warning:  # the marker homes in on the spot
            x -= hazard.heading * 800 * max(0, 0.5 - warning) ** 2
        _satellite(frame, hazard, age, top)
    elif match.stage is Stage.MAGMA:
        _lava(frame, 3 + 9 * warning + (danger.top - 6) * strength, time, match.arena.ground)
    elif match.stage is Stage.CRYSTAL:
        risen = max(strength, warning / SPIKE_STEPS)  # they peep out as a warning
        frame.sprite(art.spikes(8 + 8 * round(SPIKE_STEPS * risen)), x, 0)
    elif match.stage is Stage.JUNGLE:
        _vine(frame, hazard, age, warning, time)
    elif strength:
        frame.rect(x - danger.radius, top, 2 * danger.radius, -top, color, 0.34 * strength)
        frame.rect(x - danger.radius / 2, top, danger.radius, -top, color, 0.2 * strength)

    if warning:
        left, width = x - radius, 2 * radius
        height = min(danger.top, -top)
        frame.rect(left, -height, width, height, color, 0.06 + 0.1 * warning)
        frame.rect(left, -3, width, 7, color)
        for edge in (left, left + width - 2):
            frame.rect(edge, -height, 2, height, color, 0.6)
        for share in (-0.75, -0.25, 0.25, 0.75) if match.stage is Stage.MAGMA else (0,):
            frame.sprite(art.warning_sign(), x + share * radius, 26, 0.85 + 0.08 * sin(time * 18))


def _satellite(frame: Frame, hazard: Hazard, age: float, top: float) -> None:
    danger, color = DANGERS[Stage.SKYLINE], art.COLORS[Stage.SKYLINE]
    if -WARNING <= age < 0:
        height = -age / WARNING * (60 - top)
        x = hazard.x - hazard.heading * height * 0.45
        frame.sprite(art.satellite(-hazard.heading * 0.42), x, -height - 20)
    elif age >= 0:
        fade = 1 - age / danger.lasts
        left, width = hazard.x - danger.radius, 2 * danger.radius
        frame.rect(left, -danger.top, width, danger.top, color, 0.45 * fade)
        radius = danger.radius * (1 - 0.5 * fade)
        frame.arc(hazard.x, 0, radius, color, 16 * fade, fade, pi, 2 * pi)
        frame.arc(hazard.x, 0, radius * 0.6, "#fff0cf", 10 * fade, fade, pi, 2 * pi)


def _lava(frame: Frame, level: float, time: float, ground: Platform) -> None:
    start, end = int(max(0, ground.left + 20)), int(min(WIDTH, ground.right - 20))
    surface: list[tuple[float, float]] = [
        (x, -level - sin(x / 41 + time * 3) * (2 + level / 12)) for x in range(start, end + 1, 40)
    ]
    # Wide windows show floor beyond the walls.
    left, right = max(-WIDTH, ground.left), min(2 * WIDTH, ground.right)
    surface = [(left, 0), *surface, (right, 0)]
    frame.polygon([*surface, (right, 9), (left, 9)], art.COLORS[Stage.MAGMA], 0.85)
    frame.line(surface, "#ffc23d", 3)


def _vine(frame: Frame, hazard: Hazard, age: float, warning: float, time: float) -> None:
    danger = DANGERS[Stage.JUNGLE]
    since = age + danger.period - danger.lasts  # ticks since the last sweep ended
    if age >= 0:
        swing = -cos(pi * min(1, age / SWEEP))
    elif warning:
        swing = -sin(warning * pi / 2)
    else:
        swing = cos(since / 14) * max(0, 1 - since / 90)
    angle = -hazard.heading * VINE_SWING * swing + sin(time * 1.3) * 0.004
    hang = VINE_LENGTH - 560  # from the pivot to the sprite's middle
    x, y = MIDDLE - sin(angle) * hang, cos(angle) * hang - VINE_LENGTH - 44
    # A tall window shows more of it than the sprite has.
    above = [(x + sin(angle) * up, y - cos(angle) * up) for up in (570, 5000)]
    frame.line(above, art.STEM, 10)
    frame.sprite(art.vine(), x, y, angle=angle)
