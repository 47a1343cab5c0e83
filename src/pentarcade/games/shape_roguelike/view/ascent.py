"""What Ascent adds to the picture: warnings, hazards, elites, the dash and the build."""

from math import atan2

from pentarcade import Event, Frame, lerp

from .. import art, sounds
from ..rules import (
    CHARGE_SPEED,
    CHARGE_TIME,
    ELITE_ATTACKS,
    PLAYER_RADIUS,
    SATELLITE_RADIUS,
    Ascent,
    Blast,
    Cue,
    Foe,
    Form,
)
from .arena import ENEMY_SPIN, View

GHOSTS = 4


class AscentView(View[Ascent]):
    """Each warning is drawn where its attack will land, and fills up as the moment nears."""

    # The rules clear the field at once. These are the foes last seen, to be shattered then.
    survivors: tuple[Foe, ...] = ()

    def on_event(self, event: Event) -> None:
        screen, player = self.screen, self.arena.player
        match event:
            case Blast(x, y, radius, hostile):
                self.ripple(x, y, radius, art.DANGER if hostile else art.ORANGE)
                screen.effects.shake(8 if hostile else 2)
                screen.sound(sounds.BLAST, 0.7 if hostile else 1.2, 1 if hostile else 0.5)
            case Cue(what):
                screen.sound(sounds.CUES[what])
                if what == "blocked":
                    self.shatter(player.x, player.y, art.ICE, 1.2)
                elif what == "cleared":
                    self.ripple(player.x, player.y, 30, art.WHITE)
                    for foe in self.survivors:
                        self.shatter(foe.x, foe.y, art.COLORS[foe.form], 0.6)
            case _:
                super().on_event(event)

    def lag(self, frame: Frame) -> float:
        return 0 if self.arena.offer else super().lag(frame)

    def draw_marks(self, frame: Frame, lag: float) -> None:
        super().draw_marks(frame, lag)
        for hazard in self.arena.hazards:
            if hazard.kind == "slam":
                due = 1 - (hazard.life + lag) / ELITE_ATTACKS[Form.SQUARE].warning
                frame.circle(hazard.x, hazard.y, hazard.radius, art.DANGER, 0.12)
                frame.circle(hazard.x, hazard.y, hazard.radius * max(0, due), art.DANGER, 0.3)
                frame.shape(art.THIN_RING, hazard.x, hazard.y, art.DANGER, hazard.radius)
        for foe in self.arena.enemies:
            if foe.doing == "warn" and (attack := foe.attack):
                due = max(0, 1 - (foe.timer + lag) / attack.warning)
                if attack.kind == "charge":
                    draw_lane(frame, foe, due)
                else:
                    radius = foe.radius * lerp(3, 1.3, due)
                    frame.shape(art.RING, foe.x, foe.y, art.DANGER, radius, 0, 0.3 + due * 0.6)

    def draw_enemies(self, frame: Frame, lag: float) -> None:
        super().draw_enemies(frame, lag)
        run = self.arena
        self.survivors = tuple(run.enemies)
        for foe in run.enemies:
            if run.pace_share(foe) < 1:
                x, y = foe.x - foe.dx * lag, foe.y - foe.dy * lag
                frame.shape(art.SHARD, x, y, art.ICE, foe.radius * 0.7, 0.6)
        if elite := run.elite:
            x, y = elite.x - elite.dx * lag, elite.y - elite.dy * lag
            angle = (lag - run.clock) * ENEMY_SPIN
            frame.shape(art.CROWN, x, y, art.COLORS[elite.form], elite.radius, angle, 0.8)
            frame.shape(art.RING, x, y, art.NAVY, elite.radius * 0.5)

    def draw_shots(self, frame: Frame, lag: float) -> None:
        super().draw_shots(frame, lag)
        for bolt in self.arena.hazards:
            if bolt.kind == "bolt":
                x, y = bolt.x - bolt.dx * lag, bolt.y - bolt.dy * lag
                frame.circle(x, y, bolt.radius * 1.2, art.DANGER)
                frame.circle(x, y, bolt.radius * 0.55, art.WHITE)

    def draw_player(self, frame: Frame, x: float, y: float) -> None:
        run, player = self.arena, self.arena.player
        if run.dashing and not run.offer:
            body, color = art.BODIES[player.form], art.COLORS[player.form]
            flown = (run.clock - run.dashed_at) / GHOSTS
            for n in range(1, GHOSTS + 1):
                ghost_x, ghost_y = x - player.dx * flown * n, y - player.dy * flown * n
                frame.shape(body, ghost_x, ghost_y, color, PLAYER_RADIUS, 0, 0.4 / n)
        super().draw_player(frame, x, y)
        if run.shielded:
            frame.shape(art.SHIELD, x, y, art.ICE, 1.55, 0, 0.8)
        for dx, dy in run.satellites():
            frame.shape(art.SHARD, x + dx, y + dy, art.GOLD, SATELLITE_RADIUS * 1.4, atan2(dy, dx))
        if run.dash_in:
            ready = max(0, 1 - run.dash_in / run.dash_cooldown())
            frame.rect(x - 0.8, y + 1.5, 1.6, 0.14, art.WHITE, 0.2)
            frame.rect(x - 0.8, y + 1.5, 1.6 * ready, 0.14, art.ICE)


def draw_lane(frame: Frame, foe: Foe, due: float) -> None:
    """Chevrons along the coming charge, which light up one after another."""
    (x, y), count = foe.aim, round(CHARGE_SPEED * CHARGE_TIME)
    angle = atan2(y, x)
    for n in range(1, count + 1):
        alpha = 0.9 if n <= due * count else 0.4
        frame.shape(
            art.ARROW, foe.x + x * n, foe.y + y * n, art.DANGER, foe.radius * 0.7, angle, alpha
        )
