"""What each event looks and sounds like. Those about the player show where the player is now."""

from random import uniform
from typing import Any

from pentarcade import Event, Screen

from .. import sounds
from ..rules import events
from ..rules.match import Arena
from ..rules.numbers import ENEMY_RADIUS
from . import art


def show(screen: Screen[Any], match: Arena[Any], event: Event) -> None:
    effects, player = screen.effects, match.player
    match event:
        case events.Fired():
            screen.sound(sounds.FIRE, pitch=uniform(0.94, 1.06))
        case events.Hit(x, y):
            for color in (art.ORANGE, art.YELLOW):
                effects.burst(x, y, color, 2, speed=7, size=0.09, life=0.25, square=True)
            screen.sound(sounds.HIT, pitch=uniform(0.85, 1.15), gap=0.03)
        case events.Killed(x, y, form, radius):
            shatter(screen, x, y, art.COLORS[form], size=radius / ENEMY_RADIUS)
            effects.shake(5 * radius)
            screen.sound(sounds.KILL, pitch=1 + match.wave_progress() / 2)
        case events.Hurt():
            shatter(screen, player.x, player.y, art.DANGER, size=0.8)
            effects.shake(9)
            screen.sound(sounds.HURT)
        case events.Mutated():
            shatter(screen, player.x, player.y, art.WHITE, size=1.6)
            screen.sound(sounds.MUTATE)
        case events.WaveBegan():
            ripple(screen, player.x, player.y, art.WALL, radius=18)
            screen.sound(sounds.WAVE, volume=0.5)
        case events.Blast(x, y, radius, hostile=True):
            ripple(screen, x, y, art.DANGER, radius)
            effects.shake(8)
            screen.sound(sounds.BLAST, pitch=0.7)
        case events.Blast(x, y, radius):
            ripple(screen, x, y, art.ORANGE, radius)
            effects.shake(2)
            screen.sound(sounds.BLAST, pitch=1.2, volume=0.5)
        case events.Blocked():
            shatter(screen, player.x, player.y, art.ICE, size=1.2)
            screen.sound(sounds.BLOCK)
        case events.Cleared(swept):
            ripple(screen, player.x, player.y, art.WHITE, radius=30)
            for x, y, form in swept:
                shatter(screen, x, y, art.COLORS[form], size=0.6)
            screen.sound(sounds.CLEAR)
        case events.Dashed():
            screen.sound(sounds.DASH)
        case events.Warned():
            screen.sound(sounds.WARN)
        case events.Picked():
            screen.sound(sounds.PICK)


def show_ending(screen: Screen[Any], match: Arena[Any]) -> None:
    shatter(screen, match.player.x, match.player.y, art.COLORS[match.player.form], size=3)
    screen.effects.shake(16)
    screen.sound(sounds.DEATH)


def shatter(screen: Screen[Any], x: float, y: float, color: str, size: float) -> None:
    count, speed = round(14 * size), 5 + 3 * size
    screen.effects.burst(x, y, color, count, speed=speed, size=0.14, square=True)
    ripple(screen, x, y, color, radius=2 * size)


def ripple(screen: Screen[Any], x: float, y: float, color: str, radius: float) -> None:
    screen.effects.stamp(
        art.THIN_RING, x, y, life=0.45, scale=radius, start=0, alpha=0.8, color=color, under=True
    )
