"""How single figures are drawn. Under Three.js, like shapes in a layer keep their order."""

from math import atan2, cos, pi, sin, tau
from typing import Any

from pentarcade import Frame, seconds

from ..rules.bodies import Player
from ..rules.forms import Form
from ..rules.match import Arena
from ..rules.numbers import PLAYER_RADIUS
from . import art

MORPH_TIME = seconds(0.4)
BLINK = 12  # ticks
RING, COUNTDOWN = 1.1, 1.5  # radii
SPLINTERS, SPLINTER_TIME = 7, 0.8


def draw_form(
    frame: Frame, form: Form, x: float, y: float, size: float, angle: float, alpha: float = 1
) -> None:
    frame.shape(art.BODIES[form], x, y, art.COLORS[form], size, angle, alpha)
    if form == "star":
        frame.shape(art.STAR_INSET, x, y, art.INSET, size, angle, alpha)


def draw_player(
    frame: Frame, match: Arena[Any], x: float, y: float, scale: float, calm: bool
) -> None:
    """Nothing else has a white hull, a white light or a beam, and nothing is drawn over them."""
    player = match.player
    aim_x, aim_y = player.aim
    angle = atan2(aim_y, aim_x)
    morph = 0 if calm else max(0, 1 - (match.tick - match.mutated_at) / MORPH_TIME)
    size = PLAYER_RADIUS * scale * (1 + 1.6 * morph * morph)
    blinking = player.grace and (calm or player.grace % BLINK >= BLINK / 2)
    frame.glow(x, y, 3.0 * scale, art.WHITE, 0.6)
    frame.glow(x + aim_x * 3.5, y + aim_y * 3.5, 0.1, art.WHITE, 0.4, 45.0, angle)
    frame.circle(x, y, (RING + 0.1) * scale, art.INK)  # keeps the form legible in a crowd
    frame.shape(art.HULL, x, y, art.WHITE, RING * scale * (1 - player.cooldown * 0.008), angle)
    draw_form(frame, player.form, x, y, size, angle + morph * morph * pi, 0.4 if blinking else 1)


def draw_countdown(
    frame: Frame, match: Arena[Any], x: float, y: float, scale: float, color: str, calm: bool
) -> None:
    """A ring with a piece for each kill to the mutation. It throbs before the last."""
    made, needed = match.mutation_count()
    unlit = 0.22
    if made == needed - 1:
        unlit = 0.5 if calm else 0.5 + 0.3 * sin(match.tick * 0.25)
    frame.shape(art.ring_pieces(needed, needed), x, y, color, COUNTDOWN * scale, art.UP, unlit)
    if made:
        frame.shape(art.ring_pieces(made, needed), x, y, color, COUNTDOWN * scale, art.UP)


def draw_wreck(frame: Frame, player: Player, scale: float, age: float) -> None:
    """The player's empty outline, and its pieces drifting to rest."""
    color, flown = art.COLORS[player.form], 1 - max(0, 1 - age / SPLINTER_TIME) ** 3
    frame.glow(player.x, player.y, 4 * scale, art.DANGER, 0.5)
    frame.circle(player.x, player.y, RING * scale, art.INK)
    frame.shape(art.HOLLOWS[player.form], player.x, player.y, color, PLAYER_RADIUS * scale)
    frame.shape(art.RING, player.x, player.y, art.WHITE, RING * scale)
    for n in range(SPLINTERS):
        angle, far = tau * n / SPLINTERS, (1.7 + n % 3 * 0.5) * flown * scale
        x, y = player.x + cos(angle) * far, player.y + sin(angle) * far
        frame.shape(art.SPLINTER, x, y, color, 0.3 * scale, angle + flown * n)
