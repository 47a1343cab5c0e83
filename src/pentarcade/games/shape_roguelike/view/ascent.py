"""What Ascent adds to the picture: warnings, hazards, leaders, the build and the victory."""

from math import atan2, cos, sin, tau

from pentarcade import Box, Frame, lerp

from ..rules.ascent.foes import (
    BOLT_RADIUS,
    BOSS_FORMS,
    CHARGE_SPEED,
    CHARGE_TIME,
    SLAM_WARNING,
    Foe,
)
from ..rules.ascent.match import Climb
from ..rules.ascent.powers import FROST_TIME, SATELLITE_RADIUS
from . import art
from .art.places import Place, stretch_of
from .figures import draw_form
from .scene import ENEMY_SPIN, Scene

RAYS = 10


class AscentScene(Scene[Climb]):
    """Each warning is drawn where its attack will land, and fills up as the moment nears."""

    def players_step(self, match: Climb) -> tuple[float, float]:
        return (0, 0) if match.resting else super().players_step(match)

    def room(self, match: Climb) -> Box | None:
        cheering = match.at_summit and not match.outcome
        return self.screen.areas.get("summit") if cheering else super().room(match)

    def next_color(self, match: Climb) -> str:
        return art.COLORS[match.next_form]

    def place(self, match: Climb) -> Place:
        return stretch_of(match.wave - match.at_summit)

    def draw_marks(self, frame: Frame, match: Climb) -> None:
        super().draw_marks(frame, match)
        if match.at_summit:
            time = 0 if self.screen.calm else self.screen.time
            draw_laurels(frame, match.player.x, match.player.y, time)
        for slam in match.hazards:
            if slam.kind == "slam":
                due = max(0, 1 - slam.life / SLAM_WARNING)
                frame.circle(slam.x, slam.y, slam.radius, art.DANGER, alpha=0.12)
                frame.circle(slam.x, slam.y, slam.radius * due, art.DANGER, alpha=0.3)
                frame.shape(art.THIN_RING, slam.x, slam.y, art.DANGER, slam.radius)
        for foe in match.enemies:
            if foe.doing == "warn" and (attack := foe.attack):
                due = max(0, 1 - foe.timer / attack.warning)
                if attack.kind == "charge":
                    draw_lane(frame, foe, due)
                else:
                    radius = (foe.radius + self.growth) * lerp(3, 1.3, due)
                    frame.shape(art.RING, foe.x, foe.y, art.DANGER, radius, alpha=0.3 + due * 0.6)

    def draw_enemies(self, frame: Frame, match: Climb) -> None:
        leader, frost = match.leader, FROST_TIME if match.perks.frost else 0
        swarm = match.enemies[1:] if leader else match.enemies
        self.draw_swarm(frame, match, swarm, art.FROSTED, frost)
        if leader:
            frame.look(self.screen.effects.shaken(self.camera))
            self.draw_leader(frame, match, leader)

    def draw_leader(self, frame: Frame, match: Climb, leader: Foe) -> None:
        """It is hit all the time, so it never flashes. The HUD has the bar of Proteus."""
        shape, color = art.LOOKS[leader.form]
        size, spin = leader.radius + self.growth, match.clock * ENEMY_SPIN
        health = 1.0 if leader.rank == "boss" else min(0.999, leader.hp / leader.max_hp)
        body = (shape, color, leader.x, leader.y, leader.dx, leader.dy, size, spin, health, 0.0)
        frame.crowd([body], glow=2.6, rim=True, arrow=None if match.outcome else art.ARROW)
        x, y = leader.x, leader.y
        frame.moving(leader.dx, leader.dy)
        if leader.form == "star":
            frame.shape(art.STAR_INSET, x, y, art.INSET, size, spin)
        frame.shape(art.CROWN, x, y, color, size, -spin, alpha=0.7)
        draw_eye(frame, x, y, size, atan2(match.player.y - y, match.player.x - x))
        if leader.rank == "boss":
            draw_forms_to_come(frame, leader, x, y, -spin)

    def draw_shots(self, frame: Frame, match: Climb) -> None:
        super().draw_shots(frame, match)
        swell = self.swell
        if match.perks.shards:
            shape, ice, size = art.SHARD, art.ICE, 0.4 * swell
            shards = [
                (shape, ice, each.x, each.y, each.dx, each.dy, size, each.life * 0.3, 1.0, 4.0)
                for each in match.shots
                if each.shard
            ]
            frame.crowd(shards, trail=art.WAKE)
        radius = BOLT_RADIUS * swell
        bolts = [
            (art.BOLT, art.DANGER, each.x, each.y, each.dx, each.dy, radius, 0.0, 1.0, 0.0)
            for each in match.hazards
            if each.kind == "bolt"
        ]
        if bolts:
            frame.crowd(bolts, glow=3.6)
            frame.crowd([(art.BOLT_CORE, art.WHITE, *bolt[2:]) for bolt in bolts])

    def draw_player(self, frame: Frame, match: Climb, x: float, y: float) -> None:
        super().draw_player(frame, match, x, y)
        if match.shielded:
            frame.shape(art.SHIELD, x, y, art.ICE, scale=2 * self.swell, alpha=0.7)
        if match.perks.satellites:
            color = art.PINK if match.perks.parry else art.GOLD
            size, spin = SATELLITE_RADIUS * 1.4 * self.swell, match.clock * 0.2
            blades = [
                (art.SHARD, color, x + dx, y + dy, 0.0, 0.0, size, spin, 1.0, 0.0)
                for dx, dy in match.satellites()
            ]
            frame.crowd(blades, glow=2.2)
        if match.dash_in:
            ready, below = max(0, 1 - match.dash_in / match.dash_cooldown()), y + 2.1 * self.swell
            frame.rect(x - 0.8, below, 1.6, 0.16, art.WHITE, alpha=0.2)
            frame.rect(x - 0.8, below, 1.6 * ready, 0.16, art.ICE)


def draw_lane(frame: Frame, foe: Foe, due: float) -> None:
    """Chevrons along the coming charge, which light up one after another."""
    (x, y), length = foe.aim, CHARGE_SPEED * CHARGE_TIME
    angle, size, count = atan2(y, x), foe.radius * 0.8, round(length / max(1, foe.radius))
    gap = round(length / count / size, 2)
    frame.shape(art.chevrons(count, gap), foe.x, foe.y, art.DANGER, size, angle, 0.4)
    if lit := int(due * count):
        frame.shape(art.chevrons(lit, gap), foe.x, foe.y, art.DANGER, size, angle, 0.85)


def draw_eye(frame: Frame, x: float, y: float, size: float, gaze: float) -> None:
    frame.circle(x, y, size * 0.48, art.INK)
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
