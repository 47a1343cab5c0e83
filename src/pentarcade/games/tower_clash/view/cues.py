"""What events look and sound like: puffs, sparks, debris and noise."""

from dataclasses import dataclass
from math import pi
from random import uniform

from pentarcade import Event, Frame, Screen, Sound, Sprite

from .. import sounds, text
from ..art import castles, sparks
from ..art.paint import GOLD, INK, TEAMS
from ..art.troops import LOOKS
from ..rules import (
    CARDS,
    Battle,
    Deployed,
    Died,
    FinalMinute,
    Fired,
    Kind,
    Struck,
    Tower,
    TowerFell,
    arena,
)

CHEST = 13  # how far above the ground blows and shots land
SOUND_GAP = 0.09  # seconds before the same sound plays again, or a brawl would be a roar
HEAVY_DAMAGE = 100  # a blow like this shakes the ground


@dataclass(slots=True)
class Flash:
    """A sprite that swells, rises and fades."""

    sprite: Sprite
    x: float
    y: float
    born: float
    life: float
    size: float
    rise: float


class Cues:
    def __init__(self, screen: Screen[Battle]) -> None:
        self.screen = screen
        self.fallen: dict[int, float] = {}  # when each ruined tower fell
        self._flashes: list[Flash] = []
        self._heard: dict[Sound, float] = {}

    def show(self, battle: Battle, event: Event) -> None:
        effects = self.screen.effects
        match event:
            case Struck():
                self._blow(event.kind, event.x, event.y - CHEST)
            case Fired():
                self._play(sounds.SPORE if event.kind else sounds.BOLT)
            case Deployed(seat, Kind() as kind, x, y):
                self._flash(sparks.puff("#fff"), x, y, 0.45, size=0.5 + CARDS[kind].radius / 22)
                effects.burst(x, y - 6, TEAMS[seat].light, 8, speed=90, size=2.4, life=0.45)
                self.screen.sound(sounds.DEPLOY, sounds.PITCHES[kind], 0.5 if seat else 1)
            case Died(seat, Kind() as kind, x, y):
                tones, radius = LOOKS[kind].tones[seat], CARDS[kind].radius
                self._flash(sparks.smoke(), x, y - CHEST, 0.35, size=radius / 18, rise=10)
                effects.burst(x, y - CHEST, tones.main, int(radius), speed=100, gravity=220)
                self._play(sounds.POOF, sounds.PITCHES[kind])
            case TowerFell(tower):
                self._collapse(battle.towers[tower])
            case FinalMinute():
                effects.label(
                    text.FINAL_MINUTE,
                    arena.MIDDLE,
                    arena.RIVER_Y,
                    GOLD,
                    size=30,
                    life=2.2,
                    outline=INK,
                )
                self.screen.sound(sounds.HORN, 1.33)

    def draw(self, frame: Frame) -> None:
        now, flashes, self._flashes = self.screen.time, self._flashes, []
        for flash in flashes:
            age = (now - flash.born) / flash.life
            if age < 1.0:
                self._flashes.append(flash)
            if 0.0 <= age < 1.0:
                eased = age * (2.0 - age)
                y, size = flash.y - flash.rise * eased, flash.size * (0.5 + 0.5 * eased)
                frame.sprite(flash.sprite, flash.x, y, size, 0.0, 1.0 - age * age)
        self.screen.effects.draw(frame)

    def _blow(self, kind: Kind | None, x: float, y: float) -> None:
        card = CARDS[kind] if kind else None
        if card and card.splash:
            self._flash(sparks.blaze(card.splash), x, y, 0.3)
            self._play(sounds.FLAME)
            return
        heavy = card is not None and card.damage >= HEAVY_DAMAGE
        if not self.screen.calm:
            self._flash(sparks.impact(), x, y, 0.16, size=1.25 if heavy else 0.8)
        if heavy:
            self.screen.effects.shake(2)
        if kind:
            self._play(sounds.BLOW, sounds.PITCHES[kind])

    def _collapse(self, tower: Tower) -> None:
        x, y, size, effects = tower.x, tower.y, tower.radius / 24, self.screen.effects
        self.fallen[tower.id] = self.screen.time
        self._flash(sparks.puff("#e9dfc8"), x, y + 12, 0.9, size=2.2 * size)
        for n in range(8):
            dx, dy = uniform(-24, 24) * size, uniform(-12, 18) * size
            self._flash(sparks.smoke(), x + dx, y + dy, 0.9, uniform(0.6, 1) * size, 30, n * 0.08)
        for color in TEAMS[tower.seat]:
            effects.burst(
                x,
                y - 20,
                color,
                9,
                speed=230,
                size=3.4,
                life=0.95,
                gravity=480,
                square=True,
                angle=-pi / 2,
                spread=2.6,
            )
        effects.burst(x, y - 16, GOLD, 18, speed=190, size=2.4)
        self._flash(castles.crown(), x, y - 10, 1.5, size=2.2, rise=50, delay=0.6)
        effects.shake(8 * size)
        self.screen.sound(sounds.COLLAPSE, 1 / size)

    def _flash(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        life: float,
        size: float = 1,
        rise: float = 0,
        delay: float = 0,
    ) -> None:
        self._flashes.append(Flash(sprite, x, y, self.screen.time + delay, life, size, rise))

    def _play(self, sound: Sound, pitch: float = 1) -> None:
        now = self.screen.time
        if now >= self._heard.get(sound, 0):
            self._heard[sound] = now + SOUND_GAP
            self.screen.sound(sound, pitch * uniform(0.93, 1.07))
