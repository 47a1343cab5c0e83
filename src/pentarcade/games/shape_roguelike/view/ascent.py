"""What Ascent adds to the picture: warnings, hazards, elites, the dash and the build."""

from math import atan2

from pentarcade import Frame, lerp

from ..rules.ascent.foes import CHARGE_SPEED, CHARGE_TIME, ELITE_ATTACKS, Foe
from ..rules.ascent.match import Climb
from ..rules.ascent.powers import SATELLITE_RADIUS
from ..rules.forms import Form
from ..rules.numbers import PLAYER_RADIUS
from . import art
from .scene import ENEMY_SPIN, Scene

GHOSTS = 4


class AscentScene(Scene[Climb]):
    """Each warning is drawn where its attack will land, and fills up as the moment nears."""

    def lag(self, frame: Frame, match: Climb) -> float:
        return 0 if match.offer else super().lag(frame, match)

    def draw_marks(self, frame: Frame, match: Climb, lag: float) -> None:
        super().draw_marks(frame, match, lag)
        for hazard in match.hazards:
            if hazard.kind == "slam":
                due = 1 - (hazard.life + lag) / ELITE_ATTACKS[Form.SQUARE].warning
                frame.circle(hazard.x, hazard.y, hazard.radius, art.DANGER, alpha=0.12)
                frame.circle(hazard.x, hazard.y, hazard.radius * max(0, due), art.DANGER, alpha=0.3)
                frame.shape(art.THIN_RING, hazard.x, hazard.y, art.DANGER, hazard.radius)
        for foe in match.enemies:
            if foe.doing == "warn" and (attack := foe.attack):
                due = max(0, 1 - (foe.timer + lag) / attack.warning)
                if attack.kind == "charge":
                    draw_lane(frame, foe, due)
                else:
                    radius = foe.radius * lerp(3, 1.3, due)
                    frame.shape(art.RING, foe.x, foe.y, art.DANGER, radius, alpha=0.3 + due * 0.6)

    def draw_enemies(self, frame: Frame, match: Climb, lag: float) -> None:
        super().draw_enemies(frame, match, lag)
        for foe in match.enemies:
            if match.pace_share(foe) < 1:
                x, y = foe.x - foe.dx * lag, foe.y - foe.dy * lag
                frame.shape(art.SHARD, x, y, art.ICE, foe.radius * 0.7, angle=0.6)
        if elite := match.elite:
            x, y = elite.x - elite.dx * lag, elite.y - elite.dy * lag
            angle = (lag - match.clock) * ENEMY_SPIN
            frame.shape(art.CROWN, x, y, art.COLORS[elite.form], elite.radius, angle, alpha=0.8)
            frame.shape(art.RING, x, y, art.NAVY, elite.radius * 0.5)

    def draw_shots(self, frame: Frame, match: Climb, lag: float) -> None:
        super().draw_shots(frame, match, lag)
        for bolt in match.hazards:
            if bolt.kind == "bolt":
                x, y = bolt.x - bolt.dx * lag, bolt.y - bolt.dy * lag
                frame.circle(x, y, bolt.radius * 1.2, art.DANGER)
                frame.circle(x, y, bolt.radius * 0.55, art.WHITE)

    def draw_player(self, frame: Frame, match: Climb, x: float, y: float) -> None:
        player = match.player
        if match.dashing and not match.offer:
            body, color = art.BODIES[player.form], art.COLORS[player.form]
            flown = (match.clock - match.dashed_at) / GHOSTS
            for n in range(1, GHOSTS + 1):
                ghost_x, ghost_y = x - player.dx * flown * n, y - player.dy * flown * n
                frame.shape(body, ghost_x, ghost_y, color, PLAYER_RADIUS, alpha=0.4 / n)
        super().draw_player(frame, match, x, y)
        if match.shielded:
            frame.shape(art.SHIELD, x, y, art.ICE, scale=1.55, alpha=0.8)
        for dx, dy in match.satellites():
            frame.shape(art.SHARD, x + dx, y + dy, art.GOLD, SATELLITE_RADIUS * 1.4, atan2(dy, dx))
        if match.dash_in:
            ready = max(0, 1 - match.dash_in / match.dash_cooldown())
            frame.rect(x - 0.8, y + 1.5, 1.6, 0.14, art.WHITE, alpha=0.2)
            frame.rect(x - 0.8, y + 1.5, 1.6 * ready, 0.14, art.ICE)


def draw_lane(frame: Frame, foe: Foe, due: float) -> None:
    """Chevrons along the coming charge, which light up one after another."""
    (x, y), count = foe.aim, round(CHARGE_SPEED * CHARGE_TIME)
    angle, size = atan2(y, x), foe.radius * 0.7
    for n in range(1, count + 1):
        alpha = 0.9 if n <= due * count else 0.4
        frame.shape(art.ARROW, foe.x + x * n, foe.y + y * n, art.DANGER, size, angle, alpha)
