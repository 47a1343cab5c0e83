"""What an expedition adds to the scene: bosses, locks, wild nodes, and the relics' marks."""

from pentarcade import Frame

from .. import text
from ..rules.expedition.match import Expedition
from .art import bosses, relics
from .art.nodes import PAINTS
from .art.relics import GOLD
from .enemy import Looks
from .layout import layout_of
from .scene import Scene


class ExpeditionScene(Scene[Expedition]):
    def looks(self) -> Looks:
        boss, armor = self.match.boss, self.match.armor
        if not boss:
            return super().looks()
        return Looks(text.BOSSES[boss][0], bosses.boss(boss, armor), bosses.BOSS_COLORS[boss])

    def wild(self) -> int | None:
        return self.match.wild

    def draw_marks(self, frame: Frame) -> None:
        match, layout = self.match, layout_of(self.screen)
        for cell in match.locked:
            frame.sprite(relics.padlock(), *layout.nodes[cell], scale=layout.node_size)
        if match.last_path and "relay" in match.relics:
            frame.sprite(relics.flag(), *layout.nodes[match.last_path[-1]], scale=layout.node_size)
        if match.preview():
            volley = match.strike(match.path)
            for cell in volley.blasted:
                frame.arc(*layout.nodes[cell], layout.radius + 4, GOLD, line=2.5, alpha=0.9)
            for cell in volley.dyed:
                frame.circle(*layout.nodes[cell], layout.radius, PAINTS[volley.color].neon, 0.45)
        if match.charged:
            (x, y), scale = layout.beast, layout.beast_scale
            frame.arc(x, y, 81 * scale, GOLD, line=3, alpha=0.9)
            x, y = x + 62 * scale, y + 52 * scale
            frame.circle(x, y, 17 * scale, GOLD)
            frame.text(text.TRIPLE, x, y + 1, 18 * scale, "#4a1206")
