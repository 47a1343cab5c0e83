"""What each event looks and sounds like. Those about the player show where the player is now."""

from random import uniform
from typing import Any

from pentarcade import Event, Screen

from .. import music, sounds
from ..rules import events
from ..rules.forms import FORMS, Form
from ..rules.match import Arena
from ..rules.numbers import ENEMY_RADIUS
from . import art
from .floor import light_tiles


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
            light_tiles(screen, x, y, art.COLORS[form], reach=round(radius * 1.6))
            effects.shake(5 * radius)
            made, needed = match.mutation_count()
            screen.sound(sounds.KILL, pitch=1 + made / needed / 2, gap=0.03)
        case events.Hurt():
            shatter(screen, player.x, player.y, art.DANGER, size=0.8)
            effects.shake(9)
            screen.sound(sounds.HURT)
        case events.Mutated(form):
            shatter(screen, player.x, player.y, art.WHITE, size=1.6)
            proclaim(screen, player.x, player.y, form)
            screen.sound(sounds.MUTATE)
        case events.WaveBegan():
            screen.sound(sounds.WAVE, volume=0.5)
        case _:
            show_in_ascent(screen, match, event)


def show_in_ascent(screen: Screen[Any], match: Arena[Any], event: Event) -> None:
    effects, player = screen.effects, match.player
    match event:
        case events.Blast(x, y, radius, hostile=True):
            ripple(screen, x, y, art.DANGER, radius)
            light_tiles(screen, x, y, art.DANGER, reach=1)
            effects.shake(8)
            screen.sound(sounds.BLAST, pitch=0.7, gap=0.05)
        case events.Blast(x, y, radius):
            ripple(screen, x, y, art.ORANGE, radius)
            effects.shake(2)
            screen.sound(sounds.BLAST, pitch=1.2, volume=0.5, gap=0.05)
        case events.Blocked():
            shatter(screen, player.x, player.y, art.ICE, size=1.2)
            screen.sound(sounds.BLOCK)
        case events.Cleared(swept):
            ripple(screen, player.x, player.y, art.WHITE, radius=30)
            for x, y, form in swept:
                shatter(screen, x, y, art.COLORS[form], size=0.6)
            screen.sound(sounds.CLEAR)
        case events.Dashed():
            ripple(screen, player.x, player.y, art.ICE, radius=2)
            screen.sound(sounds.DASH)
        case events.Warned():
            screen.sound(sounds.WARN)
        case events.Picked():
            screen.sound(sounds.PICK)
        case events.Evolved():
            shatter(screen, player.x, player.y, art.PINK, size=3)
            light_tiles(screen, player.x, player.y, art.PINK, reach=4)
            screen.sound(music.EVOLUTION)
        case events.BossCame():
            effects.shake(14)
            screen.sound(sounds.ROAR)
        case events.BossShifted(x, y, form):
            proclaim(screen, x, y, form)
            effects.shake(12)
            screen.sound(sounds.ROAR, pitch=1.4)
        case events.Won():
            for n, form in enumerate(FORMS):
                shatter(screen, player.x, player.y, art.COLORS[form], size=2 + n / 2)
                outline(screen, player.x, player.y, form, size=22, delay=n * 0.2)
            screen.sound(music.VICTORY)


def show_ending(screen: Screen[Any], match: Arena[Any]) -> None:
    player = match.player
    if match.outcome == "loss":
        shatter(screen, player.x, player.y, art.COLORS[player.form], size=3)
        light_tiles(screen, player.x, player.y, art.DANGER, reach=4)
        screen.effects.shake(16)
        screen.sound(sounds.DEATH)
    screen.sound(music.DEFEAT if match.outcome == "loss" else music.VICTORY)


def proclaim(screen: Screen[Any], x: float, y: float, form: Form) -> None:
    """A new form sweeps out over the floor."""
    light_tiles(screen, x, y, art.COLORS[form], reach=3)
    for n, size in enumerate((10, 6.5)):
        outline(screen, x, y, form, size, delay=n * 0.12)


def outline(screen: Screen[Any], x: float, y: float, form: Form, size: float, delay: float) -> None:
    shape, color = art.THIN_HOLLOWS[form], art.COLORS[form]
    screen.effects.stamp(
        shape, x, y, 0.9, scale=size, start=0.1, angle=art.UP, delay=delay, color=color, under=True
    )


def shatter(screen: Screen[Any], x: float, y: float, color: str, size: float) -> None:
    count, speed = round(14 * size), 5 + 3 * size
    screen.effects.burst(x, y, color, count, speed=speed, size=0.14, square=True)
    ripple(screen, x, y, color, radius=2 * size)


def ripple(screen: Screen[Any], x: float, y: float, color: str, radius: float) -> None:
    screen.effects.stamp(
        art.THIN_RING, x, y, life=0.45, scale=radius, start=0, alpha=0.8, color=color, under=True
    )
