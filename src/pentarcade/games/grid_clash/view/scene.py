"""Draws the arena, its tokens and their shots."""

from collections.abc import Callable
from math import atan2, cos, pi, sin
from typing import NamedTuple

from pentarcade import Camera, Frame, Screen

from ..controls import Hands
from ..rules.match import Battle
from ..rules.units import RADIUS, Shot, Side, Unit
from .art import marks, tokens
from .art.colors import INK, TEAM, WHITE
from .cues import Cues
from .lens import Lens

FLASH, LUNGE, DROP = 0.11, 0.22, 0.3  # seconds
STRIDE = 9  # the ground that one hop covers
HEADROOM = 3  # how far above the top row a bar may be lifted, and still clear the pill
BAR_WIDTH, BAR_HEIGHT, BAR_RISE = 32, 3, 24


class Pose(NamedTuple):
    """How a token departs from where its unit stands."""

    dx: float = 0
    dy: float = 0
    lift: float = 0
    tilt: float = 0
    swell: float = 0


class Scene:
    def __init__(
        self, screen: Screen[Battle], hands: Hands, cues: Cues, shown: Callable[[], Battle]
    ) -> None:
        self.screen, self.hands, self.motions, self.shown = screen, hands, cues.motions, shown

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
                x, y = self._draw_token(frame, match, unit, lens)
                bars[unit.side].append((x, y - BAR_RISE, BAR_WIDTH, unit.hp / unit.stats.hp))
        # Once the battle has stopped, its last shots would hang in the air.
        for shot in () if match.result else match.shots:
            _draw_shot(frame, shot, match.units[shot.owner], lens)
        effects.draw(frame)
        for side in Side:  # last, so that nothing hides them
            frame.bars(bars[side], BAR_HEIGHT, TEAM[side], back=INK)
        if self.hands.dragged:
            recruit, x, y = self.hands.dragged
            x, y = lens.camera.to_world(x, y)
            frame.sprite(tokens.token(recruit.kind, Side.BLUE, recruit.rank), x, y, alpha=0.85)

    def _draw_token(
        self, frame: Frame, match: Battle, unit: Unit, lens: Lens
    ) -> tuple[float, float]:
        now, calm, motion = self.screen.time, self.screen.calm, self.motions[unit.side, unit.row]
        x, y = (unit.x, unit.y) if match.result else _between_ticks(unit, frame)
        pose = Pose() if calm else self._pose(match, unit, x + y)
        x, y = lens.place(x, y)
        x, y = x + pose.dx, y + pose.dy
        frame.sprite(marks.shadow(), x, y + RADIUS - 1)
        y -= min(pose.lift, max(0, y - BAR_RISE + HEADROOM))
        stunned = unit.stun and not match.result
        token, alpha = tokens.token(unit.kind, unit.side, unit.rank), 0.5 if stunned else 1
        frame.sprite(token, x, y, scale=1 + pose.swell, angle=pose.tilt, alpha=alpha)
        if now - motion.hit < FLASH and not calm:
            frame.circle(x, y, RADIUS - 2, WHITE, motion.whiteness)
        if stunned:
            frame.sprite(marks.sparkle(), x + 16, y - 14, angle=0 if calm else now * 4)
        elif unit.stats.contact:
            facing = 1 if unit.side is Side.BLUE else -1
            flicker = 0 if calm else int(now * 14 + unit.number) % marks.FUSE_FRAMES
            frame.sprite(marks.fuse(flicker), x - 21 * facing, y - 14, facing=facing)
        return x, y

    def _pose(self, match: Battle, unit: Unit, travelled: float) -> Pose:
        now, motion = self.screen.time, self.motions[unit.side, unit.row]
        if match.result == ("win" if unit.side is Side.BLUE else "loss"):
            beat = now * 7 + unit.number * 1.3
            return Pose(lift=11 * abs(sin(beat)), tilt=0.2 * cos(beat), swell=0.05)
        if (dropped := (now - motion.placed) / DROP) < 1:
            return Pose(lift=14 * (1 - dropped) ** 2, swell=0.22 * sin(pi * dropped))
        if (thrust := 1 - (now - motion.attacked) / LUNGE) > 0:
            dx, dy = motion.lunge
            return Pose(dx * thrust, dy * thrust, tilt=dx * 0.06 * sin(pi * thrust))
        if (unit.dx or unit.dy) and not match.result:
            # It follows the ground covered, so it keeps pace at any speed and stops with it.
            step = travelled * pi / STRIDE
            return Pose(lift=4 * abs(sin(step)), tilt=0.1 * cos(step))
        return Pose()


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
