"""How single figures are drawn. Under Three.js, like shapes in a layer keep their order."""

from math import atan2, cos, pi, sin, tau
from typing import Any

from pentarcade import Frame, seconds

from ..rules.bodies import Enemy, Player
from ..rules.forms import Form
from ..rules.match import Arena
from ..rules.numbers import PLAYER_RADIUS
from . import art

MORPH_TIME = seconds(0.4)
BLINK = 12  # ticks
RING, COUNTDOWN = 1.12, 1.55  # radii
SPLINTERS, SPLINTER_TIME = 7, 0.8


def draw_form(
    frame: Frame, form: Form, x: float, y: float, size: float, angle: float, alpha: float = 1
) -> None:
    frame.shape(art.BODIES[form], x, y, art.COLORS[form], size, angle, alpha)
    if form is Form.STAR:
        frame.shape(art.STAR_INSET, x, y, art.INSET, size, angle, alpha)


def draw_bar(frame: Frame, enemy: Enemy, x: float, y: float, size: float) -> None:
    half = size * enemy.hp / enemy.max_hp
    above = size * (1 + size / 2) + 0.25  # clear of an elite's crown too
    frame.rect(x - half, y - above, 2 * half, size / 6, art.WHITE, alpha=0.7)


def draw_player(
    frame: Frame, match: Arena[Any], x: float, y: float, scale: float, calm: bool
) -> None:
    """Nothing else has a glow, a white ring or an aim tick."""
    player = match.player
    angle = atan2(player.aim[1], player.aim[0])
    morph = 0 if calm else max(0, 1 - (match.tick - match.mutated_at) / MORPH_TIME)
    size = PLAYER_RADIUS * scale * (1 + 1.6 * morph * morph)
    blinking = player.grace and (calm or player.grace % BLINK >= BLINK / 2)
    for radius in (2.3, 1.85):
        frame.circle(x, y, radius * scale, art.COLORS[player.form], alpha=0.07)
    frame.circle(x, y, RING * scale, art.NAVY, alpha=0.85)  # keeps the form legible in a crowd
    draw_form(frame, player.form, x, y, size, angle + morph * morph * pi, 0.4 if blinking else 1)
    frame.shape(art.RING, x, y, art.WHITE, RING * scale)
    recoil = player.cooldown * 0.012
    frame.shape(art.AIM_TICK, x, y, art.WHITE, scale * (1 - recoil), angle)


def draw_countdown(
    frame: Frame, match: Arena[Any], x: float, y: float, scale: float, color: str, calm: bool
) -> None:
    """A ring with a piece for each kill to the mutation. The last one throbs."""
    made, needed = match.mutation_count()
    throb = 0.5 if calm else (1 + sin(match.tick * 0.25)) / 2
    unlit = 0.2 + 0.6 * throb if made == needed - 1 else 0.2
    for n in range(needed):
        angle, alpha = tau * n / needed - pi / 2, 1 if n < made else unlit
        frame.shape(art.ring_piece(needed), x, y, color, COUNTDOWN * scale, angle, alpha)


def draw_wreck(frame: Frame, player: Player, scale: float, age: float) -> None:
    """The player's empty outline, and its pieces drifting to rest."""
    color, flown = art.COLORS[player.form], 1 - max(0, 1 - age / SPLINTER_TIME) ** 3
    frame.circle(player.x, player.y, RING * scale, art.NAVY, alpha=0.85)
    frame.shape(art.HOLLOWS[player.form], player.x, player.y, color, PLAYER_RADIUS * scale)
    frame.shape(art.RING, player.x, player.y, art.WHITE, RING * scale)
    for n in range(SPLINTERS):
        angle, far = tau * n / SPLINTERS, (1.7 + n % 3 * 0.5) * flown * scale
        x, y = player.x + cos(angle) * far, player.y + sin(angle) * far
        frame.shape(art.SPLINTER, x, y, color, 0.3 * scale, angle + flown * n)
