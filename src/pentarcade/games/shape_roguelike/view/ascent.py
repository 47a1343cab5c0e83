"""What Ascent adds to the picture: warnings, hazards, leaders, the build and the victory."""

from math import atan2, cos, sin, tau

from pentarcade import Box, Frame, lerp

from ..rules.ascent.foes import BOSS_FORMS, CHARGE_SPEED, CHARGE_TIME, SLAM_WARNING, Foe
from ..rules.ascent.match import Climb
from ..rules.ascent.powers import SATELLITE_RADIUS
from . import art
from .figures import draw_form
from .scene import ENEMY_SPIN, Placed, Scene

RAYS = 10


class AscentScene(Scene[Climb]):
    """Each warning is drawn where its attack will land, and fills up as the moment nears."""

    def lag(self, frame: Frame, match: Climb) -> float:
        return 0 if match.resting else super().lag(frame, match)

    def room(self, match: Climb) -> Box | None:
        cheering = match.at_summit and not match.outcome
        return self.screen.areas.get("summit") if cheering else super().room(match)

    def next_color(self, match: Climb) -> str:
        return art.COLORS[match.next_form]

    def with_bars(self, match: Climb, placed: list[Placed]) -> list[Placed]:
        """An elite keeps its bar, and the HUD has that of Proteus."""
        if not (placed and placed[0][0] is match.leader):
            return super().with_bars(match, placed)
        return ([] if match.boss_wave else placed[:1]) + super().with_bars(match, placed[1:])

    def draw_marks(self, frame: Frame, match: Climb, lag: float) -> None:
        super().draw_marks(frame, match, lag)
        if match.at_summit:
            time = 0 if self.screen.calm else self.screen.time
            draw_laurels(frame, match.player.x, match.player.y, time)
        for slam in (hazard for hazard in match.hazards if hazard.kind == "slam"):
            due = max(0, 1 - (slam.life + lag) / SLAM_WARNING)
            frame.circle(slam.x, slam.y, slam.radius, art.DANGER, alpha=0.12)
            frame.circle(slam.x, slam.y, slam.radius * due, art.DANGER, alpha=0.3)
            frame.shape(art.THIN_RING, slam.x, slam.y, art.DANGER, slam.radius)
        for foe in match.enemies:
            if foe.doing == "warn" and (attack := foe.attack):
                due = max(0, 1 - (foe.timer + lag) / attack.warning)
                if attack.kind == "charge":
                    draw_lane(frame, foe, due)
                else:
                    radius = (foe.radius + self.growth) * lerp(3, 1.3, due)
                    frame.shape(art.RING, foe.x, foe.y, art.DANGER, radius, alpha=0.3 + due * 0.6)

    def draw_enemies(self, frame: Frame, match: Climb, placed: list[Placed], lag: float) -> None:
        super().draw_enemies(frame, match, placed, lag)
        frame.shapes(
            (art.SHARD, x, y, art.ICE, size * 0.7, 0.6)
            for foe, x, y, size in placed
            if match.pace_share(foe) < 1 and not foe.leads
        )
        if leader := match.leader:
            x, y = leader.x - leader.dx * lag, leader.y - leader.dy * lag
            size = leader.radius + self.growth
            spin = (lag - match.clock) * ENEMY_SPIN
            frame.shape(art.CROWN, x, y, art.COLORS[leader.form], size, spin, alpha=0.8)
            draw_eye(frame, x, y, size, atan2(match.player.y - y, match.player.x - x))
            if leader.rank == "boss":
                draw_forms_to_come(frame, leader, x, y, spin)

    def draw_shots(self, frame: Frame, match: Climb, lag: float) -> None:
        super().draw_shots(frame, match, lag)
        for bolt in (hazard for hazard in match.hazards if hazard.kind == "bolt"):
            x, y, size = bolt.x - bolt.dx * lag, bolt.y - bolt.dy * lag, bolt.radius * self.swell
            frame.circle(x, y, size * 1.2, art.DANGER)
            frame.circle(x, y, size * 0.55, art.WHITE)

    def draw_player(self, frame: Frame, match: Climb, x: float, y: float) -> None:
        super().draw_player(frame, match, x, y)
        if match.shielded:
            frame.shape(art.SHIELD, x, y, art.ICE, scale=2 * self.swell, alpha=0.7)
        color, size = art.PINK if match.perks.parry else art.GOLD, SATELLITE_RADIUS * 1.4
        for dx, dy in match.satellites():
            frame.shape(art.SHARD, x + dx, y + dy, color, size * self.swell, atan2(dy, dx))
        if match.dash_in:
            ready, below = max(0, 1 - match.dash_in / match.dash_cooldown()), y + 2.1 * self.swell
            frame.rect(x - 0.8, below, 1.6, 0.16, art.WHITE, alpha=0.2)
            frame.rect(x - 0.8, below, 1.6 * ready, 0.16, art.ICE)


def draw_lane(frame: Frame, foe: Foe, due: float) -> None:
    """Chevrons along the coming charge, which light up one after another."""
    (x, y), length = foe.aim, CHARGE_SPEED * CHARGE_TIME
    angle, size, count = atan2(y, x), foe.radius * 0.7, round(length / max(1, foe.radius))
    for n in range(1, count + 1):
        far, alpha = length * n / count, 0.9 if n <= due * count else 0.4
        frame.shape(art.ARROW, foe.x + x * far, foe.y + y * far, art.DANGER, size, angle, alpha)


def draw_eye(frame: Frame, x: float, y: float, size: float, gaze: float) -> None:
    frame.circle(x, y, size * 0.48, art.NAVY)
    frame.circle(x + cos(gaze) * size * 0.2, y + sin(gaze) * size * 0.2, size * 0.2, art.WHITE)


def draw_forms_to_come(frame: Frame, boss: Foe, x: float, y: float, spin: float) -> None:
    """They circle Proteus as outlines, so that none is taken for an enemy."""
    for n, form in enumerate(BOSS_FORMS):
        if n > BOSS_FORMS.index(boss.form):
            angle, far = tau * n / (len(BOSS_FORMS) - 1) - spin, boss.radius * 2.3
            at = (x + cos(angle) * far, y + sin(angle) * far)
            frame.shape(art.HOLLOWS[form], *at, art.COLORS[form], scale=0.7, angle=angle)


def draw_laurels(frame: Frame, x: float, y: float, time: float) -> None:
    """Rays of gold, and the five forms dancing round the victor."""
    for n in range(RAYS):
        frame.shape(art.RAY, x, y, art.GOLD, 60, tau * n / RAYS + time * 0.15, alpha=0.07)
    for n, form in enumerate(BOSS_FORMS):
        angle, far = tau * n / len(BOSS_FORMS) + time * 0.6, 5 + 0.4 * sin(time * 3 + n)
        draw_form(frame, form, x + cos(angle) * far, y + sin(angle) * far, 0.95, angle)
