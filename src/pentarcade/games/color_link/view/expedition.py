"""Draws what an expedition adds: the arena's colours, the bosses, the crown and relics' marks."""

from functools import partial
from math import cos, sin

from pentarcade import Frame

from .. import text
from ..rules.board import Color
from ..rules.expedition.bosses import BossId
from ..rules.expedition.match import Expedition
from ..rules.expedition.numbers import WAVES_PER_BOSS
from ..rules.strike import Strike, Volley
from .art import arena, bosses, relics
from .art.nodes import NIGHT, PAINTS
from .art.relics import GOLD
from .enemy import ALARM, BURSTS_AT, Looks, gauge_angle
from .lair import GAUGE_RADIUS
from .layout import layout_of
from .scene import Scene


class ExpeditionScene(Scene[Expedition]):
    def realm(self) -> arena.Realm:
        """The arena's colours change after each boss, until the Queen has fallen."""
        return arena.REALMS[min((self.match.wave - 1) // WAVES_PER_BOSS, len(arena.REALMS) - 1)]

    def looks(self) -> Looks:
        match = self.match
        return boss_looks(match.boss, match.trick, match.armor) if match.boss else super().looks()

    def beast_before(self, wave: int) -> Looks | None:
        return super().beast_before(wave) if (wave - 1) % WAVES_PER_BOSS else None

    def draw_enemy(self, frame: Frame, strike: Strike | None) -> None:
        match = self.match
        self.lit = strike.relics if isinstance(strike, Volley) else []
        if match.at_summit:
            return self._draw_crown(frame)
        super().draw_enemy(frame, strike)
        if match.outcome:
            return None
        if isinstance(strike, Volley):
            self._draw_gauge_preview(frame, strike)
        self._draw_badge(frame, 0.375, text.AT_LEAST(n=match.poise), NIGHT, GOLD)
        if match.charged:
            self._draw_badge(frame, 0.625, text.TIMES(n=3), ALARM, "#fff")
        return self._draw_masks(frame)

    def draw_board(self, frame: Frame, strike: Strike | None) -> None:
        match, layout = self.match, layout_of(self.screen)
        self.board.draw(frame, match, match.wild)
        if match.outcome or match.at_summit:
            return
        for cell in match.locked:
            frame.sprite(relics.padlock(), *layout.nodes[cell], scale=layout.node_size)
        if match.last_path and "relay" in match.relics:
            frame.sprite(relics.flag(), *layout.nodes[match.last_path[-1]], scale=layout.node_size)
        if isinstance(strike, Volley):
            for cell in strike.blasted:
                frame.arc(*layout.nodes[cell], layout.radius + 4, GOLD, line=2.5, alpha=0.9)
            for cell in strike.dyed:
                frame.circle(*layout.nodes[cell], layout.radius, PAINTS[strike.color].neon, 0.45)

    def _draw_gauge_preview(self, frame: Frame, volley: Volley) -> None:
        """Show how far the current link would move the gauge, in red if the enemy would attack."""
        match, lair = self.match, self.lair
        after = match.gauge_after(volley) / match.full_gauge
        color = ALARM if after >= 1 else "#fff" if after else PAINTS[Color.GREEN].neon
        start, end = sorted(map(gauge_angle, (match.threat, after)))
        frame.arc(*lair.beast, GAUGE_RADIUS * lair.scale, color, 11, 0.55, start, end)

    def _draw_badge(self, frame: Frame, share: float, words: str, fill: str, ink: str) -> None:
        """Draw a round label just outside the gauge, `share` of the way round it."""
        lair, angle = self.lair, gauge_angle(share)
        radius = 11 if lair.scale < 1 else 16
        far = GAUGE_RADIUS * lair.scale + radius + 3
        x, y = lair.beast[0] + far * cos(angle), lair.beast[1] + far * sin(angle)
        frame.circle(x, y, radius + 1.5, ink)
        frame.circle(x, y, radius, fill)
        frame.text(words, x, y + 1, radius, ink)

    def _draw_masks(self, frame: Frame) -> None:
        """Under the Queen's health bar, draw a small bar for each mask still to come."""
        x, y, width, height = self.lair.health_bar
        for place, mask in enumerate(self.match.masks[1:]):
            left, color = x + place * (width + 4) / 3, bosses.BOSS_COLORS[mask]
            frame.rect(left, y + height + 4, (width - 8) / 3, 4, color, radius=2)

    def _draw_crown(self, frame: Frame) -> None:
        """Draw the Queen's crown, which floats in her place once she is beaten."""
        lair, now = self.lair, 0 if self.screen.calm else self.screen.time
        shown = min(1, self.screen.time - self.enemy.fell_at - BURSTS_AT)
        if shown > 0:
            (x, y), radius = lair.beast, min(lair.panel.width, lair.panel.height) * 0.48
            frame.shape(bosses.RAYS, x, y, GOLD, radius, angle=now * 0.3, alpha=0.25 * shown)
            frame.sprite(bosses.crown(lair.scale), x, y + 5 * sin(now * 2), alpha=shown)


def boss_looks(boss: str, trick: str | None = None, armor: Color | None = None) -> Looks:
    body = partial(bosses.boss, BossId(boss), BossId(trick or boss), armor)
    return Looks(text.BOSS_NAMES[BossId(boss)], body, bosses.BOSS_COLORS[boss], boss=True)
