"""The enemy: its body, the gauge that rings it, and its health."""

from math import cos, pi, sin, tau
from typing import Any, NamedTuple

from pentarcade import Frame, Screen, Sprite, Text, direction

from .. import sounds
from ..rules.board import Color
from ..rules.match import Battle
from ..rules.strike import Strike
from .art import arena, beasts
from .art.nodes import PAINTS
from .layout import layout_of

FLINCH_TIME, LUNGE_TIME, ARRIVAL_TIME = 0.3, 0.35, 0.45  # seconds
FLINCH_GROWTH = 0.24
GAUGE_RADIUS = 70
VOID, AMBER, ALARM = "#a445ff", "#ffb454", "#ff3d68"


class Looks(NamedTuple):
    name: Text
    body: Sprite
    aura: str


class EnemyView:
    def __init__(self, screen: Screen[Any]) -> None:
        self.screen = screen
        self.hit_at = self.lunged_at = self.arrived_at = -ARRIVAL_TIME
        self.hit_color = VOID
        self.angry = False
        self.health = self.health_before = 1.0  # shares of the bar: now, and before the last hit

    def flinch(self, color: str) -> None:
        self.hit_at, self.hit_color, self.health_before = self.screen.time, color, self.health

    def lunge(self) -> None:
        self.lunged_at = self.screen.time

    def replace(self) -> None:
        screen = self.screen
        self.arrived_at = screen.time
        for color, speed in ((VOID, 420), ("#f3e2ff", 260)):
            screen.effects.burst(
                *layout_of(screen).beast, color, 20, speed=speed, size=5, gravity=300
            )

    def draw(self, frame: Frame, match: Battle, looks: Looks, strike: Strike | None) -> None:
        layout = layout_of(self.screen)
        angry = match.threatened
        if angry and not self.angry:
            self.screen.sound(sounds.WARNING)
        self.angry = angry
        self._draw_body(frame, match, looks)
        self._draw_health(frame, match, strike)
        size = 18 if layout.beast_scale == 1 else 14
        frame.text(looks.name, *layout.name, size, "#ffd3e4")

    def _draw_body(self, frame: Frame, match: Battle, looks: Looks) -> None:
        screen, layout = self.screen, layout_of(self.screen)
        now, (x, y), scale = screen.time, layout.beast, layout.beast_scale
        flinch = max(0, 1 - (now - self.hit_at) / FLINCH_TIME)
        arrival = min(1, (now - self.arrived_at) / ARRIVAL_TIME)
        # It watches the end of the path, and lunges that way.
        target = layout.nodes[match.path[-1]] if match.path else layout.board.center
        dx, dy, _ = direction(target[0] - x, target[1] - y)
        self._draw_aura(frame, ALARM if self.angry else looks.aura)
        self._draw_gauge(frame, match)
        if not screen.calm:
            lunge = 46 * sin(pi * min(1, (now - self.lunged_at) / LUNGE_TIME) ** 0.5)
            tremble = 2 * sin(now * 60) if self.angry and not match.outcome else 0
            x += (dx * lunge + tremble) * scale
            y += (dy * lunge + 3 * sin(now * 2.1)) * scale
            scale *= (1 + FLINCH_GROWTH * flinch) * (1 - (1 - arrival) ** 3)
        frame.sprite(looks.body, x, y, scale, alpha=arrival)
        mood = "hurt" if flinch and arrival == 1 else "angry" if self.angry else "calm"
        frame.sprite(beasts.eyes(mood), x + dx * 5 * scale, y + (dy * 5 - 6) * scale, scale)
        if match.slowed:
            frame.sprite(beasts.frost(), x, y, scale)
        if flinch and not screen.calm:
            x, y = layout.beast
            frame.lighten(True)
            frame.sprite(arena.halo(self.hit_color, 110 * layout.beast_scale), x, y, alpha=flinch)
            frame.lighten(False)
            frame.arc(x, y, (130 - 80 * flinch) * layout.beast_scale, self.hit_color, 7 * flinch)

    def _draw_aura(self, frame: Frame, color: str) -> None:
        """Turning a sprite this large would cost more than all the nodes, so it is an outline."""
        screen, layout = self.screen, layout_of(self.screen)
        (x, y), spin = layout.beast, 0 if screen.calm else screen.time * 0.4
        radius = min(190, layout.enemy.width * 0.48, layout.enemy.height * 0.48)
        frame.shape(beasts.WHIRL, x, y, color, radius, spin, 0.17)

    def _draw_gauge(self, frame: Frame, match: Battle) -> None:
        layout = layout_of(self.screen)
        (x, y), radius = layout.beast, GAUGE_RADIUS * layout.beast_scale
        color = PAINTS[Color.BLUE].neon if match.slowed else ALARM if self.angry else AMBER
        end = tau * match.threat_after(frame.blend) - pi / 2
        width = 8 if self.angry else 5
        frame.arc(x, y, radius, "#12050d", 9, 0.7)
        frame.arc(x, y, radius, color, width, 1, -pi / 2, end)
        frame.circle(x + radius * cos(end), y + radius * sin(end), width / 2 + 1.5, "#fff")

    def _draw_health(self, frame: Frame, match: Battle, strike: Strike | None) -> None:
        x, y, width, height = bar = layout_of(self.screen).health_bar
        frame.sprite(arena.health_slot(width, height), *bar.center)
        self.health = match.enemy_hp / match.enemy_max_hp
        draining = 1 - (self.screen.time - self.hit_at) / (2 * FLINCH_TIME)
        if draining > 0 and self.health_before > self.health:
            trail = self.health + (self.health_before - self.health) * draining
            frame.rect(x, y, width * trail, height, "#fff", radius=5)
        # The part that the present link would take is pale.
        frame.rect(x, y, width * self.health, height, "#ffe3ee", radius=5)
        kept = match.enemy_hp - (strike.damage if strike else 0)
        if kept > 0:
            frame.rect(x, y, width * kept / match.enemy_max_hp, height, "#ff4f8b", radius=5)
