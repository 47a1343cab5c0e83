"""Draws one frame of the match, from back to front."""

from collections.abc import Callable
from math import atan2, pi, sin

from pentarcade import Camera, Frame, Screen

from ..controls import Hands
from ..rules.draft.campaign import Campaign
from ..rules.match import Battle
from ..rules.units import RADIUS, Side, Unit
from . import acting
from .art import ground, marks, tokens
from .art.colors import INK, TEAM, WHITE
from .art.poses import Pose
from .cues import Cues
from .layout import Layout

FLASH, FALL, FADE = 0.11, 0.55, 1.1  # seconds
KNOCK_BACK = 34  # how far a fall carries a unit
HEADROOM = 2  # how far above the top row a bar may be lifted, and still clear the pill
BAR_WIDTH, BAR_HEIGHT, BAR_RISE = 30, 3, 28
FORWARD = {Side.BLUE: 1, Side.RED: -1}
PIXELS = Camera()
STILL = (0.0, 0.0)

# What `Frame.bars` takes, by the units' last step and their side.
Bars = dict[tuple[tuple[float, float], Side], list[tuple[float, float, float, float]]]


class Scene:
    def __init__(
        self, screen: Screen[Battle], hands: Hands, cues: Cues, shown: Callable[[], Battle]
    ) -> None:
        self.screen, self.hands, self.motions, self.shown = screen, hands, cues.motions, shown

    def draw(self, frame: Frame) -> None:
        match, box, effects = self.shown(), self.screen.box, self.screen.effects
        layout = Layout(self.screen, match)
        terrain = ground.BY_ROUND[match.round - 1] if isinstance(match, Campaign) else ground.PLAIN
        frame.look(effects.shaken(PIXELS))
        frame.sprite(ground.ground(box, layout.rows, terrain), *box.center)
        frame.look(effects.shaken(layout.camera))
        effects.draw(frame, under=True)
        for unit in match.units:
            if not (unit.hp or unit.stats.contact):
                self._draw_fallen(frame, unit, layout)
        bars = self._draw_living(frame, match, layout)
        if not match.result:  # or its last shots would hang in the air
            _draw_shots(frame, match, layout)
        effects.draw(frame)
        for (step, side), row in bars.items():  # last, so that nothing hides them
            frame.moving(*step)
            frame.bars(row, BAR_HEIGHT, TEAM[side], back=INK)
        frame.moving(*STILL)
        if self.hands.dragged:
            recruit, x, y = self.hands.dragged
            x, y = layout.camera.to_world(x, y)
            frame.sprite(tokens.token(recruit.kind, Side.BLUE, recruit.rank), x, y, alpha=0.85)

    def _draw_living(self, frame: Frame, match: Battle, layout: Layout) -> Bars:
        now, calm, (across, down) = self.screen.time, self.screen.calm, layout.stretch
        fighting = match.fought and not match.result
        bars: Bars = {}
        for unit in match.units:
            if not unit.hp:
                continue
            motion, stunned = self.motions[unit.side, unit.row], fighting and unit.stun
            if unit.dx and match.fought % len(match.units) == unit.number:  # one a tick is enough
                motion.closing = acting.closing(match, unit)
            if not match.fought:
                motion.facing, motion.closing = FORWARD[unit.side], False
            elif unit.dx:
                motion.facing = 1 if unit.dx > 0 else -1
            pose, dx, dy = (
                (Pose.STUNNED if stunned else Pose.STAND, 0, 0)
                if calm
                else acting.act(match, unit, motion, now)
            )
            x, y = unit.x * across + dx, unit.y * down
            step = (unit.dx * across, unit.dy * down) if fighting else STILL
            frame.moving(*step)
            bar = y + dy - BAR_RISE
            y += dy
            figure, facing = tokens.figure(unit.kind, unit.side, pose), motion.facing
            frame.sprite(
                figure, x, y, 1.0, 0.0, 0.5 if stunned else 1.0, facing or FORWARD[unit.side]
            )
            if unit.rank > 1:
                frame.sprite(tokens.badge(unit.rank), x, y)
            if now - motion.hit < FLASH and not calm:
                frame.circle(x, y, RADIUS + 4, WHITE, motion.whiteness * 0.85)
            if stunned:
                frame.sprite(marks.sparkle(), x + 21, y - 19, angle=0 if calm else now * 4)
            bar = bar if bar > -HEADROOM else -HEADROOM
            health = unit.hp / unit.stats.hp
            bars.setdefault((step, unit.side), []).append((x, bar, BAR_WIDTH, health))
        return bars

    def _draw_fallen(self, frame: Frame, unit: Unit, layout: Layout) -> None:
        """Draw a dead unit, which falls backward and fades. Its weapon stays on the ground."""
        age = self.screen.time - self.motions[unit.side, unit.row].fell
        x, y, facing = *layout.place(unit.x, unit.y), FORWARD[unit.side]
        frame.sprite(tokens.dropped(unit.kind), x, y + 14, 1.0, 0.0, 0.55, facing)
        if age < FALL + FADE:
            flown = 1 if self.screen.calm else min(1, age / FALL)
            x, y = x - facing * KNOCK_BACK * flown, y + 6 * flown - 26 * sin(pi * flown)
            figure, alpha = (
                tokens.figure(unit.kind, unit.side, Pose.FALLEN),
                (FALL + FADE - age) / FADE,
            )
            frame.sprite(
                figure, x, y, 1 - 0.2 * flown, -facing * 1.5 * flown, min(1, alpha), facing
            )


def _draw_shots(frame: Frame, match: Battle, layout: Layout) -> None:
    across, down = layout.stretch
    for shot in match.shots:
        kind = match.units[shot.owner].kind
        look, dx, dy = tokens.LOOKS[kind], shot.dx * across, shot.dy * down
        art = marks.rocket(look.color) if kind.stats.blast else marks.pellet(look.color, look.shot)
        frame.moving(dx, dy)
        frame.sprite(art, shot.x * across, shot.y * down, 1.0, atan2(dy, dx))
