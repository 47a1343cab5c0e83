"""Draws each stage's hazard: at rest, as it warns, and as it strikes."""

from math import cos, pi, sin

from pentarcade import Frame, clamp

from ..rules import Bout
from ..rules.arena import MIDDLE, WIDTH, Platform
from ..rules.hazards import DANGERS, WARNING, Hazard, Stage
from .art import hazards as art
from .art.paint import INK

EASE = 6  # ticks that a hazard takes to rise, and to sink
SPIKE_STEPS = 7  # each height is a sprite
SWEEP = 14  # ticks for the vine to cross its zone
VINE_SWING, VINE_TIP, LEAF_GAP = 128, -44, 40


def draw_hazard(frame: Frame, match: Bout, top: float, time: float) -> None:
    """`top` is the world's y at the HUD's lower edge, above which no hazard is drawn.

    `time` stands still for a calm player.
    """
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
        spikes = art.spikes(8 + 8 * round(SPIKE_STEPS * risen))
        frame.sprite(spikes, x, 1 - spikes.height / 2)
    elif match.stage is Stage.JUNGLE:
        _vine(frame, hazard, age, warning, time, top)
    elif strength or warning:
        _beam(frame, x, top + 18, strength, max(strength, warning))

    if warning:
        left, width = x - radius, 2 * radius
        height = min(danger.top, -top - 18)
        filled = min(height, 90) * warning  # it fills as the time runs out
        frame.rect(left, -filled, width, filled, color, 0.28)
        frame.rect(left, -3, width, 7, color)
        for edge in (left, left + width - 2):
            frame.rect(edge, -height, 2, height, color, 0.85)
        for share in (-0.75, -0.25, 0.25, 0.75) if match.stage is Stage.MAGMA else (0,):
            frame.sprite(art.warning_sign(), x + share * radius, 26, 0.85 + 0.08 * sin(time * 18))


def _satellite(frame: Frame, hazard: Hazard, age: float, top: float) -> None:
    danger, color = DANGERS[Stage.SKYLINE], art.COLORS[Stage.SKYLINE]
    if -WARNING <= age < 0:
        # It comes out of the distance, so it is small while it is near the HUD.
        left = -age / WARNING
        height, size = left * max(0, -top - 60), 1 - 0.75 * left * left
        x, y = hazard.x - hazard.heading * height * 0.45, -height - 20 - 50 * size
        frame.sprite(art.satellite(-hazard.heading * 0.42), x, max(y, top + 95 * size), size)
    elif age >= 0:
        fade = 1 - age / danger.lasts
        left, width = hazard.x - danger.radius, 2 * danger.radius
        height = min(danger.top, -top)
        frame.rect(left, -height, width, height, color, 0.45 * fade)
        radius = danger.radius * (1 - 0.5 * fade)
        frame.arc(hazard.x, 0, radius, color, 16 * fade, fade, pi, 2 * pi)
        frame.arc(hazard.x, 0, radius * 0.6, "#fff0cf", 10 * fade, fade, pi, 2 * pi)


def _beam(frame: Frame, x: float, top: float, strength: float, halo: float) -> None:
    radius, color = DANGERS[Stage.MOON].radius, art.COLORS[Stage.MOON]
    if strength:
        frame.lighten(True)
        frame.rect(x - radius, top, 2 * radius, -top, "#8aa0ff", 0.38 * strength)
        frame.lighten(False)
        for share, width in ((-1, 4), (-0.55, 6), (0.3, 10), (0.98, 4)):
            frame.rect(x + share * radius, top, width, -top, color, 0.55 * strength)
    frame.sprite(art.halo(), x, top, alpha=halo)


def _lava(frame: Frame, level: float, time: float, ground: Platform) -> None:
    start, end = int(max(0, ground.left + 20)), int(min(WIDTH, ground.right - 20))
    surface: list[tuple[float, float]] = [
        (x, -level - sin(x / 53 + time * 3) * (2 + level / 12)) for x in range(start, end + 1, 64)
    ]
    # Wide windows show floor beyond the walls.
    left, right = max(-WIDTH, ground.left), min(2 * WIDTH, ground.right)
    surface = [(left, 0), *surface, (right, 0)]
    frame.polygon([*surface, (right, 9), (left, 9)], art.COLORS[Stage.MAGMA], 0.85)
    frame.line(surface, "#ffc23d", 3)


def _vine(
    frame: Frame, hazard: Hazard, age: float, warning: float, time: float, top: float
) -> None:
    danger = DANGERS[Stage.JUNGLE]
    since = age + danger.period - danger.lasts  # ticks since the last sweep ended
    if age >= 0:
        swing = -cos(pi * min(1, age / SWEEP))
    elif warning:
        swing = -sin(warning * pi / 2)
    else:
        swing = cos(since / 14) * max(0, 1 - since / 90)
    aside, top = hazard.heading * VINE_SWING * swing + sin(time * 1.3) * 6, top + 22
    length = VINE_TIP - top
    count = max(4, int(length // LEAF_GAP))
    joints = [
        (MIDDLE + aside * (n / count) ** 1.6, top + length * n / count) for n in range(count + 1)
    ]
    frame.line(joints, INK, 11)
    frame.line(joints, art.STEM, 7)
    leaves = art.leaves()
    frame.sprites([(leaves, x, y, 1) for x, y in joints[1:-1:2]])
    frame.sprite(art.foliage(), MIDDLE, top)
    frame.sprite(art.bud(), *joints[-1])
