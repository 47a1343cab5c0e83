"""Draws the arena, its tokens and their shots."""

from collections.abc import Callable
from math import atan2, pi, sin

from pentarcade import Camera, Frame, Screen

from ..rules.match import Battle
from ..rules.units import RADIUS, Shot, Side, Unit
from .art import marks, tokens
from .art.colors import INK, TEAM, WHITE
from .cues import Cues
from .lens import Lens

FLASH, LUNGE, DROP = 0.11, 0.2, 0.22  # seconds
BAR_WIDTH, BAR_HEIGHT, BAR_RISE = 32, 3, 24


class Scene:
    def __init__(self, screen: Screen[Battle], cues: Cues, shown: Callable[[], Battle]) -> None:
        self.screen, self.motions, self.shown = screen, cues.motions, shown

    def draw(self, frame: Frame) -> None:
        match, box, effects = self.shown(), self.screen.box, self.screen.effects
        lens = Lens(self.screen, match)
        frame.look(effects.shaken(Camera()))
        frame.sprite(marks.ground(box, lens.rows), *box.center)
        frame.look(effects.shaken(lens.camera))
        effects.draw(frame, under=True)
        bars: dict[Side, list[tuple[float, float, float, float]]] = {side: [] for side in Side}
        for unit in match.units:
            if unit.hp:
                x, y = self._draw_token(frame, unit, *lens.place(*_between_ticks(unit, frame)))
                bars[unit.side].append((x, y - BAR_RISE, BAR_WIDTH, unit.hp / unit.stats.hp))
        # Once the battle has stopped, its last shots would hang in the air.
        for shot in () if match.outcome else match.shots:
            _draw_shot(frame, shot, match.units[shot.owner], lens)
        effects.draw(frame)
        for side in Side:  # last, so that nothing hides them
            frame.bars(bars[side], BAR_HEIGHT, TEAM[side], back=INK)

    def _draw_token(self, frame: Frame, unit: Unit, x: float, y: float) -> tuple[float, float]:
        now, calm, motion = self.screen.time, self.screen.calm, self.motions[unit.side, unit.row]
        swell = waddle = 0.0
        if not calm:
            thrust = max(0, 1 - (now - motion.attacked) / LUNGE)
            x, y = x + motion.lunge[0] * thrust, y + motion.lunge[1] * thrust
            swell = 0.22 * sin(pi * min(1, (now - motion.placed) / DROP))
            # It follows the ground covered, so it keeps pace at any speed and stops with it.
            waddle = sin(unit.x * 0.4 + unit.number) * 0.1 if unit.dx else 0
        token, alpha = tokens.token(unit.kind, unit.side), 0.5 if unit.stun else 1
        frame.sprite(token, x, y, scale=1 + swell, angle=waddle, alpha=alpha)
        if now - motion.hit < FLASH and not calm:
            frame.circle(x, y, RADIUS - 2, WHITE, motion.whiteness)
        if unit.stun:
            frame.sprite(marks.sparkle(), x + 16, y - 14, angle=0 if calm else now * 4)
        return x, y


def _between_ticks(thing: Unit | Shot, frame: Frame) -> tuple[float, float]:
    behind = 1 - frame.blend
    return thing.x - thing.dx * behind, thing.y - thing.dy * behind


def _draw_shot(frame: Frame, shot: Shot, owner: Unit, lens: Lens) -> None:
    x, y = lens.place(*_between_ticks(shot, frame))
    look = tokens.LOOKS[owner.kind]
    if owner.stats.blast:
        dx, dy = lens.place(shot.dx, shot.dy)
        frame.sprite(marks.rocket(look.color), x, y, angle=atan2(dy, dx))
    else:
        frame.circle(x, y, look.shot, look.color)
