"""What an expedition adds to the scene: bosses, locks, wild nodes, and the relics' marks."""

from typing import TYPE_CHECKING

from pentarcade import Event, Frame, Sprite, Text

from .. import art, sounds, text
from ..rules import Battle, Color, Strike
from ..rules.expedition import Expedition, Landed, Picked, RelicId, Volley
from .arena import View
from .board import BoardView
from .enemy import EnemyView

if TYPE_CHECKING:
    from ..screen import ArenaScreen

GOLD = "#ffe9a3"


class RelicBoard(BoardView):
    match: Expedition

    def shown_color(self, cell: int, color: Color) -> Color | None:
        return None if cell == self.match.wild else color

    def draw_marks(self, frame: Frame, strike: Strike | None) -> None:
        run, layout = self.match, self.screen.layout
        size = layout.node_size
        for cell in run.locked:
            frame.sprite(art.padlock(), *layout.nodes[cell], size)
        if run.last_path and RelicId.RELAY in run.relics:
            frame.sprite(art.flag(), *layout.nodes[run.last_path[-1]], size)
        if isinstance(strike, Volley):
            paint = art.PAINTS[strike.color]
            for cell in strike.blasted:
                frame.arc(*layout.nodes[cell], layout.radius + 4, GOLD, 2.5, 0.9)
            for cell in strike.dyed:
                frame.circle(*layout.nodes[cell], layout.radius, paint.neon, 0.45)


class BossView(EnemyView):
    match: Expedition

    def looks(self) -> tuple[Text, Sprite, str]:
        run = self.match
        if not run.boss:
            return super().looks()
        return text.BOSSES[run.boss][0], art.boss(run.boss, run.armor), art.BOSS_COLORS[run.boss]

    def draw(self, frame: Frame, strike: Strike | None) -> None:
        super().draw(frame, strike)
        if self.match.charged:
            (x, y), scale = self.screen.layout.beast, self.screen.layout.beast_scale
            frame.arc(x, y, 81 * scale, GOLD, 3, 0.9)
            x, y = x + 62 * scale, y + 52 * scale
            frame.circle(x, y, 17 * scale, GOLD)
            frame.text(text.TRIPLE, x, y + 1, 18 * scale, "#4a1206")


class ExpeditionView(View):
    match: Expedition

    def __init__(self, screen: "ArenaScreen", match: Battle) -> None:
        super().__init__(screen, match)
        self.board, self.enemy = RelicBoard(screen, match), BossView(screen, match)

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, Landed):
            self._land(event.volley)
        elif isinstance(event, Picked):
            name, color = text.RELICS[event.relic][0], art.ICONS[event.relic][0]
            self.say(str(name), *self.screen.layout.board.center, color, 40)
            self.screen.sound(sounds.RELIC)

    def announce(self, wave: int) -> None:
        super().announce(wave)
        if self.match.boss:
            x, y = self.screen.layout.board.center
            self.say(str(text.BOSS), x, y + 52, art.BOSS_COLORS[self.match.boss], 34)
            self.screen.sound(sounds.ROAR)

    def _land(self, volley: Volley) -> None:
        screen, layout = self.screen, self.screen.layout
        for cell in volley.blasted:
            screen.effects.burst(*layout.nodes[cell], GOLD, 8, speed=200, size=4, gravity=300)
        self.board.grow(volley.dyed)
        x, y = layout.beast
        if volley.blunted:
            self.say(str(text.BLOCKED), x, y + 56 * layout.beast_scale, "#d5def0", 22)
            screen.sound(sounds.CLANG, pitch=0.5)
        elif volley.staggers:
            self.say(str(text.STAGGER), x, y + 56 * layout.beast_scale, GOLD, 22)
            screen.sound(sounds.CLANG)
