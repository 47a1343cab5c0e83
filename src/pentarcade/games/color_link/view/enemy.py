"""Draws the enemy, the gauge around it, its health bar and its death."""

from collections.abc import Callable
from math import cos, pi, sin, tau
from typing import Any, NamedTuple

from pentarcade import Frame, Screen, Sprite, Text, clamp, direction

from .. import sounds
from ..rules.board import Color
from ..rules.match import Battle
from ..rules.strike import Strike
from .art import arena, beasts
from .art.nodes import PAINTS
from .lair import BEAST_RADIUS, GAUGE_RADIUS, Lair
from .layout import layout_of

LONG_AGO = -9.0
FLINCH_TIME, LUNGE_TIME = 0.3, 0.35  # seconds
FLINCH_GROWTH = 0.24
# The seconds after a kill at which the body bursts, the next enemy appears, and it has arrived.
BURSTS_AT, NEXT_SHOWS_AT, NEXT_LANDS_AT = 0.32, 0.7, 1.15
SHARDS = 11
AMBER, ALARM = "#ffb454", "#ff3d68"


class Looks(NamedTuple):
    name: Text
    body: Callable[[float], Sprite]  # makes the sprite for a scale
    color: str
    boss: bool = False


class EnemyView:
    def __init__(self, screen: Screen[Any]) -> None:
        self.screen = screen
        self.boss = False  # whether the last enemy drawn was a boss
        self.hit_at = self.lunged_at = self.fell_at = self.news_at = LONG_AGO
        self.fallen: Looks | None = None
        self.angry = False
        self.health = self.health_before = 1.0  # shares of the bar: now, and before the last hit

    def flinch(self) -> None:
        self.hit_at, self.health_before = self.screen.time, self.health

    def lunge(self) -> None:
        self.lunged_at = self.screen.time

    def fall(self, looks: Looks) -> None:
        self.fallen, self.fell_at = looks, self.screen.time

    def draw(self, frame: Frame, match: Battle, looks: Looks, strike: Strike | None) -> None:
        if match.threatened and not self.angry:
            self.screen.sound(sounds.WARNING)
        self.angry = match.threatened or match.outcome == "loss"
        lair, since_kill = layout_of(self.screen).lair(looks.boss), self.screen.time - self.fell_at
        self.boss = looks.boss
        arrival = clamp((since_kill - NEXT_SHOWS_AT) / (NEXT_LANDS_AT - NEXT_SHOWS_AT), 0.0, 1.0)
        self._draw_aura(frame, lair, ALARM if self.angry else looks.color, looks.boss)
        if arrival:
            self._draw_body(frame, match, looks, arrival)
        if not match.outcome:
            self._draw_gauge(frame, match, lair)
        self._draw_health(frame, match, lair, strike, arrival)
        if self.screen.time - self.news_at > NEXT_LANDS_AT:  # news is written in the name's place
            frame.text(looks.name, *lair.name, 18 if lair.scale >= 1 else 14, "#ffd3e4")

    def draw_fall(self, frame: Frame) -> None:
        """Draw the beaten enemy, which shakes, turns white and then flies apart."""
        age = self.screen.time - self.fell_at
        if not self.fallen or age > NEXT_LANDS_AT:
            return
        lair = layout_of(self.screen).lair(self.fallen.boss)
        (x, y), size, body = lair.beast, lair.scale, self.fallen.body(lair.scale)
        if self.screen.calm:
            left = max(0.0, 1 - age / NEXT_SHOWS_AT)
            frame.sprite(body, x, y, alpha=left)
            frame.sprite(beasts.eyes("dead", size), x, y - 6 * size, alpha=left)
        elif (strain := age / BURSTS_AT) < 1:
            x, swell = x + 5 * sin(age * 90), 1 + 0.35 * strain
            frame.sprite(body, x, y, scale=swell)
            frame.circle(x, y, BEAST_RADIUS * size * swell, "#fff", alpha=0.9 * strain * strain)
            frame.sprite(beasts.eyes("dead", size), x, y - 6 * size, scale=swell)
        else:
            spent = (age - BURSTS_AT) / (NEXT_LANDS_AT - BURSTS_AT)
            for shard in range(SHARDS):
                heading, pace = shard * tau / SHARDS, 80 + 22 * (shard % 3)
                far = size * (24 + pace * spent * (2 - spent))
                place = (x + far * cos(heading), y + far * sin(heading) + 70 * size * spent * spent)
                color = self.fallen.color if shard % 3 else "#f3e2ff"
                turn = heading + spent * (shard % 4 - 1.5) * 3
                frame.shape(beasts.SHARD, *place, color, 25 * size * (1 - spent**3), angle=turn)

    def _draw_body(self, frame: Frame, match: Battle, looks: Looks, arrival: float) -> None:
        screen, layout = self.screen, layout_of(self.screen)
        lair, now = layout.lair(looks.boss), screen.time
        (x, y), size, swell = lair.beast, lair.scale, 1.0
        flinch = max(0.0, 1 - (now - self.hit_at) / FLINCH_TIME)
        # It watches the end of the path, and lunges that way.
        target = layout.nodes[match.path[-1]] if match.path else layout.board.center
        dx, dy, _ = direction(target[0] - x, target[1] - y)
        if not screen.calm:
            lunge = 46 * sin(pi * min(1, (now - self.lunged_at) / LUNGE_TIME) ** 0.5)
            tremble = 2 * sin(now * 60) if self.angry and not match.outcome else 0
            bob = -12 * abs(sin(now * 7)) if match.outcome else 3 * sin(now * 2.1)  # it gloats
            x += (dx * lunge + tremble) * size
            y += (dy * lunge + bob) * size
            # A beast swells out of the whirl, and a boss comes down on it from above.
            away = (1 - arrival) ** 3
            swell = (1 + FLINCH_GROWTH * flinch) * (1 + away * (0.8 if looks.boss else -1))
        frame.sprite(looks.body(size), x, y, scale=swell, alpha=arrival)
        mood = "hurt" if flinch else "angry" if self.angry or looks.boss else "calm"
        gaze = (x + dx * 5 * size * swell, y + (dy * 5 - 6) * size * swell)
        frame.sprite(beasts.eyes(mood, size), *gaze, scale=swell, alpha=arrival)
        if match.slowed:
            frame.sprite(beasts.frost(size), x, y, scale=swell, alpha=arrival)

    def _draw_aura(self, frame: Frame, lair: Lair, color: str, boss: bool) -> None:
        """The aura is a shape, because rotating so large a sprite is slow."""
        spin = 0 if self.screen.calm else self.screen.time * (0.7 if boss else 0.4)
        radius = min(190, lair.panel.width * 0.48, lair.panel.height * 0.48)
        frame.shape(beasts.WHIRL, *lair.beast, color, radius, spin, alpha=0.3 if boss else 0.17)

    def _draw_gauge(self, frame: Frame, match: Battle, lair: Lair) -> None:
        (x, y), radius = lair.beast, GAUGE_RADIUS * lair.scale
        color = PAINTS[Color.BLUE].neon if match.slowed else ALARM if self.angry else AMBER
        end = gauge_angle(match.threat_after(frame.blend))
        width = 8 if self.angry else 5
        frame.arc(x, y, radius, "#12050d", line=9, alpha=0.45)
        frame.arc(x, y, radius, color, line=width, start=gauge_angle(0), end=end)
        frame.circle(x + radius * cos(end), y + radius * sin(end), width / 2 + 1.5, "#fff")

    def _draw_health(
        self, frame: Frame, match: Battle, lair: Lair, strike: Strike | None, arrival: float
    ) -> None:
        x, y, width, height = bar = lair.health_bar
        frame.sprite(arena.health_slot(width, height), *bar.center)
        self.health = arrival * match.enemy_hp / match.enemy_max_hp
        draining = 1 - (self.screen.time - self.hit_at) / (2 * FLINCH_TIME)
        if draining > 0 and self.health_before > self.health:
            trail = self.health + (self.health_before - self.health) * draining
            frame.rect(x, y, width * trail, height, "#fff", radius=5)
        # The health that the current link would remove is drawn pale.
        kept = arrival * (match.enemy_hp - (strike.damage if strike else 0)) / match.enemy_max_hp
        for share, color in ((self.health, "#ffe3ee"), (kept, "#ff4f8b")):
            if share > 0:
                frame.rect(x, y, width * share, height, color, radius=5)


def gauge_angle(threat: float) -> float:
    """The gauge runs clockwise from the top."""
    return tau * min(1, threat) - pi / 2
