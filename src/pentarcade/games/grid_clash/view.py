"""Turns a draft or a battle, and the battle's events, into pictures and sound."""

from math import atan2, cos, pi, sin, tau
from random import random
from typing import NamedTuple

from pentarcade import Camera, Event, Frame, Screen, Sound, Sprite

from . import art, sounds, text
from .rules import (
    LUCKY_DAMAGE,
    RADIUS,
    STATS,
    Attacked,
    Battle,
    Died,
    Draft,
    Exploded,
    Hit,
    Kind,
    Side,
    Unit,
    post,
)

# Times are in seconds.
FLASH, JOLT, DROP = 0.11, 0.2, 0.22
SOUND_GAP = 0.07  # twelve Slingshootters would otherwise be one buzz
LONG_AGO = -9.0

BAR_WIDTH, BAR_HEIGHT, BAR_RISE = 34, 5, 26
# How far an attack throws the attacker toward its target; a recoil is negative.
LUNGES = {Kind.BALLER: 5, Kind.SWORDMAN: 13, Kind.ROCKETEER: -7, Kind.COLOR_FIGHTER: -4}
SHOT_SIZES = {Kind.BALLER: 4.5, Kind.COLOR_FIGHTER: 5, Kind.SLINGSHOOTTER: 2.6}


class Mark(NamedTuple):
    """A sprite that opens out and then fades."""

    sprite: Sprite
    x: float
    y: float
    born: float
    life: float
    angle: float = 0
    opening: float = 0.12  # how long it takes to reach its size
    alpha: float = 1


class View:
    def __init__(self, screen: Screen[Battle]) -> None:
        self.screen = screen
        self.effects = screen.effects
        self._heard: dict[Sound, float] = {}
        self.reset()

    def reset(self) -> None:
        self._stains: list[Mark] = []  # under the units
        self._flares: list[Mark] = []  # over them
        self._flashes: dict[int, tuple[float, float]] = {}  # by unit: when, and how white
        self._jolts: dict[int, tuple[float, float, float]] = {}  # by unit: when, and which way
        self._drops: dict[tuple[Side, int], float] = {}

    def on_placed(self, side: Side, row: int, x: float, y: float) -> None:
        self._drops[side, row] = now = self.screen.time
        self._stains.append(Mark(art.ripple(side), x, y, now, 0.35, opening=0.35))
        self._play(sounds.PLACE, 1.4 - row * 0.08)

    def on_event(self, battle: Battle, event: Event) -> None:
        units = battle.units
        if isinstance(event, Attacked):
            self._on_attack(units[event.unit], units[event.target])
        elif isinstance(event, Hit):
            self._on_hit(units[event.unit], units[event.by].kind, event.damage)
        elif isinstance(event, Exploded):
            self._on_explosion(event, units[event.by].kind)
        elif isinstance(event, Died):
            unit = units[event.unit]
            for color, count in ((art.TEAM[unit.side], 12), (art.COLORS[unit.kind], 6)):
                self.effects.burst(unit.x, unit.y, color, count, speed=110, life=0.7, square=True)
            self._play(sounds.DEATH)

    def _on_attack(self, unit: Unit, target: Unit) -> None:
        now, angle = self.screen.time, atan2(target.y - unit.y, target.x - unit.x)
        if lunge := LUNGES.get(unit.kind):
            self._jolts[unit.number] = (now, cos(angle) * lunge, sin(angle) * lunge)
        if unit.kind is Kind.SWORDMAN:
            self._flares.append(Mark(art.slash(), unit.x, unit.y, now, 0.3, angle, 0.08))
        self._play(sounds.ATTACKS[unit.kind], 0.92 + random() * 0.16)

    def _on_hit(self, unit: Unit, by: Kind, damage: int) -> None:
        now, x, y, color = self.screen.time, unit.x, unit.y, art.COLORS[by]
        burst = self.effects.burst
        # Pebbles land five times a second: at full strength they would strobe and bury the field.
        pebble = by is Kind.SLINGSHOOTTER
        self._flashes[unit.number] = (now, 0.45 if pebble else 1)
        if pebble:
            burst(x, y, color, 2, speed=130, size=1.6, life=0.28, square=True)
        elif by is Kind.COLOR_FIGHTER:
            self._stains.append(Mark(art.splat(), x, y, now, 1.6, random() * tau, alpha=0.6))
            for paint in art.PAINTS:
                burst(x, y, paint, 4, speed=110, size=2.5, square=True)
            self._play(sounds.SPLAT)
        else:
            lucky = by is Kind.BALLER and damage == LUCKY_DAMAGE
            burst(x, y, art.YELLOW if lucky else color, 5, speed=120, size=2, life=0.4, square=True)
            self.effects.label(
                f"{damage}!" if lucky else damage,
                x + random() * 16 - 8,
                max(y - RADIUS, 30),
                "#b45309" if lucky else art.INK,
                size=17 if damage >= LUCKY_DAMAGE else 12,
                life=0.8,
                rise=20,
                outline=art.WHITE,
            )
            if lucky:
                self._play(sounds.LUCKY)

    def _on_explosion(self, blast: Exploded, kind: Kind) -> None:
        now, x, y, bomb = self.screen.time, blast.x, blast.y, kind is Kind.BOMBER
        self._stains.append(Mark(art.scorch(), x, y, now, 5, random() * tau))
        fireball, alpha = art.fireball(kind, blast.radius), 0.4 if self.screen.calm else 1
        self._flares.append(Mark(fireball, x, y, now, 0.45, random() * tau, alpha=alpha))
        for color in (art.COLORS[kind], art.YELLOW):
            self.effects.burst(x, y, color, 10, speed=blast.radius * 3.6, life=0.6, square=True)
        self.effects.shake(11 if bomb else 6)
        self._play(sounds.BOOM, 0.75 if bomb else 1.1)

    def _play(self, sound: Sound, pitch: float = 1) -> None:
        now = self.screen.time
        if now - self._heard.get(sound, LONG_AGO) >= SOUND_GAP:
            self._heard[sound] = now
            self.screen.sound(sound, pitch)

    def draw_draft(
        self, frame: Frame, draft: Draft, size: tuple[int, int], free: list[tuple[Side, int]]
    ) -> None:
        """`free` are the rows to mark as places for the selected unit."""
        self._draw_ground(frame, *size)
        for side, row in free:
            frame.sprite(art.slot(side), *post(draft.seed, side, row, *size))
        for (side, row), kind in draft.placed.items():
            x, y = post(draft.seed, side, row, *size)
            age = (self.screen.time - self._drops.get((side, row), LONG_AGO)) / DROP
            swell = 0.22 * sin(age * pi) if age < 1 and not self.screen.calm else 0
            frame.sprite(art.token(kind, side), x, y, 1 + swell)
            _draw_bar(frame, x, y, side, 1)

    def draw_battle(self, frame: Frame, battle: Battle) -> None:
        self._draw_ground(frame, battle.width, battle.height)
        lag, bars = 1 - frame.blend, []
        for unit in battle.units:
            if unit.hp:
                x, y = self._draw_unit(frame, unit, unit.x - unit.dx * lag, unit.y - unit.dy * lag)
                bars.append((x, y, unit.side, unit.hp / STATS[unit.kind].hp))
        for bar in bars:  # afterwards, so that a crowd hides none
            _draw_bar(frame, *bar)
        # Once the battle has stopped, its last shots would hang in the air.
        for shot in () if battle.outcome else battle.shots:
            x, y, kind = (
                shot.x - shot.dx * lag,
                shot.y - shot.dy * lag,
                battle.units[shot.owner].kind,
            )
            if kind is Kind.ROCKETEER:
                frame.sprite(art.rocket(), x, y, 1, atan2(shot.dy, shot.dx))
            else:
                frame.circle(x, y, SHOT_SIZES[kind], art.COLORS[kind])
        self._flares = self._draw_marks(frame, self._flares)
        self.effects.draw(frame)

    def _draw_ground(self, frame: Frame, width: int, height: int) -> None:
        box = self.screen.box
        frame.look(self.effects.shaken(Camera()))
        frame.sprite(art.ground(box.width, box.height), *box.center)
        camera = Camera.fit(width, height, box)
        size = round(max(11, 11 * camera.scale))
        for side, share in ((Side.BLUE, 0.28), (Side.RED, 0.72)):
            frame.text(text.HALVES[side], box.width * share, size * 2, size, art.LABEL[side])
        frame.look(self.effects.shaken(camera))
        self._stains = self._draw_marks(frame, self._stains)

    def _draw_unit(self, frame: Frame, unit: Unit, x: float, y: float) -> tuple[float, float]:
        now, calm = self.screen.time, self.screen.calm
        when, dx, dy = self._jolts.get(unit.number, (LONG_AGO, 0, 0))
        if (left := 1 - (now - when) / JOLT) > 0 and not calm:
            x, y = x + dx * left, y + dy * left
        # The waddle follows the ground covered, so it keeps pace at any speed and stops with it.
        waddle = sin(x * 0.4 + unit.number) * 0.1 if unit.dx and not calm else 0
        frame.sprite(art.token(unit.kind, unit.side), x, y, 1, waddle, 0.5 if unit.stun else 1)
        when, white = self._flashes.get(unit.number, (LONG_AGO, 0))
        if now - when < FLASH and not calm:
            frame.circle(x, y, RADIUS - 2, art.WHITE, white)
        if unit.stun:
            frame.sprite(art.sparkle(), x + 16, y - 14, 1, 0 if calm else now * 4)
        return x, y

    def _draw_marks(self, frame: Frame, marks: list[Mark]) -> list[Mark]:
        """Returns those that are still alive."""
        now, calm = self.screen.time, self.screen.calm
        marks = [mark for mark in marks if now - mark.born < mark.life]
        for sprite, x, y, born, life, angle, opening, alpha in marks:
            age = now - born
            closed = 0 if calm else max(0, 1 - age / opening)
            fade = min(1, 2 - 2 * age / life)
            frame.sprite(sprite, x, y, 1 - 0.6 * closed * closed, angle, alpha * fade)
        return marks


def _draw_bar(frame: Frame, x: float, y: float, side: Side, share: float) -> None:
    x, y = x - BAR_WIDTH / 2, max(1, y - BAR_RISE)
    frame.rect(x, y, BAR_WIDTH, BAR_HEIGHT, art.INK, 1, 2)
    frame.rect(x + 1, y + 1, (BAR_WIDTH - 2) * share, BAR_HEIGHT - 2, art.TEAM[side])
