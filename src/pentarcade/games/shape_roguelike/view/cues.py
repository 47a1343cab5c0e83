"""Plays the effects and sounds for each event.

An effect on the player is shown where the player is now.
"""

from math import atan2
from random import random
from typing import Any

from pentarcade import Event, Screen

from .. import music, sounds
from ..rules import events
from ..rules.forms import FORMS, Form
from ..rules.match import Arena
from ..rules.numbers import ENEMY_RADIUS
from . import art
from .art.guns import GUNS


def show(screen: Screen[Any], match: Arena[Any], event: Event) -> None:
    effects, player = screen.effects, match.player
    match event:
        case events.Hit(x, y):
            color = art.ORANGE if random() < 0.5 else art.YELLOW
            effects.burst(x, y, color, 5, speed=8.0, size=0.09, life=0.25, square=True)
            screen.sound(sounds.HIT, pitch=0.85 + 0.3 * random(), gap=0.03)
        case events.Killed(x, y, form, radius):
            shatter(screen, x, y, art.COLORS[form], size=radius / ENEMY_RADIUS)
            effects.shake(5 * radius)
            made, needed = match.mutation_count()
            screen.sound(sounds.KILL, pitch=1 + made / needed / 2, gap=0.03)
        case events.Fired():
            gun, (x, y) = GUNS[player.form], player.aim
            effects.burst(
                player.x + x * 2,
                player.y + y * 2,
                art.GOLD,
                4,
                speed=12.0,
                size=0.11,
                life=0.14,
                angle=atan2(y, x),
                spread=gun.spray,
                shape=art.SLIVER,
            )
            screen.sound(sounds.FIRE, pitch=gun.pitch * (0.94 + 0.12 * random()))
        case events.Hurt():
            shatter(screen, player.x, player.y, art.DANGER, size=1.3)
            effects.shake(9)
            screen.sound(sounds.HURT)
        case events.Mutated(form):
            effects.burst(player.x, player.y, art.WHITE, 22, speed=14, size=0.16, shape=art.SLIVER)
            show_new_form(screen, player.x, player.y, form)
            screen.sound(sounds.MUTATE)
        case events.WaveBegan():
            screen.sound(sounds.WAVE, volume=0.5)
        case _:
            show_in_ascent(screen, match, event)


def show_in_ascent(screen: Screen[Any], match: Arena[Any], event: Event) -> None:
    effects, player = screen.effects, match.player
    match event:
        case events.Blast(x, y, radius, hostile=True):
            effects.ripple(x, y, art.DANGER, radius * 1.5, push=1.2, life=1.5)
            effects.shake(8)
            screen.sound(sounds.BLAST, pitch=0.7, gap=0.05)
        case events.Blast(x, y, radius):
            effects.ripple(x, y, art.ORANGE, radius, push=0.4, life=0.5)
            effects.shake(2)
            screen.sound(sounds.BLAST, pitch=1.2, volume=0.5, gap=0.05)
        case events.Blocked():
            shatter(screen, player.x, player.y, art.ICE, size=1.2)
            screen.sound(sounds.BLOCK)
        case events.Cleared(swept):
            for x, y, form in swept:
                shatter(screen, x, y, art.COLORS[form], size=0.6)
            effects.ripple(player.x, player.y, art.MIST, 30, push=1.5, life=0.7)
            screen.sound(sounds.CLEAR)
        case events.Dashed():
            effects.ripple(player.x, player.y, art.ICE, 4, push=0.8, life=0.6)
            screen.sound(sounds.DASH)
        case events.Warned():
            screen.sound(sounds.WARN)
        case events.Picked():
            screen.sound(sounds.PICK)
        case events.Evolved():
            shatter(screen, player.x, player.y, art.PINK, size=3)
            screen.sound(music.EVOLUTION)
        case events.BossCame():
            effects.shake(14)
            screen.sound(sounds.ROAR)
        case events.BossShifted(x, y, form):
            show_new_form(screen, x, y, form)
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
        screen.effects.ripple(player.x, player.y, art.DANGER, 14, push=1.6, life=3)
        screen.effects.shake(16)
        screen.sound(sounds.DEATH)
    screen.sound(music.DEFEAT if match.outcome == "loss" else music.VICTORY)


def show_new_form(screen: Screen[Any], x: float, y: float, form: Form) -> None:
    """Spread a new form's colour and outline over the floor."""
    screen.effects.ripple(x, y, art.COLORS[form], 11, push=1.3, life=1.4)
    outline(screen, x, y, form, 8, delay=0)


def outline(screen: Screen[Any], x: float, y: float, form: Form, size: float, delay: float) -> None:
    shape, color = art.THIN_HOLLOWS[form], art.COLORS[form]
    screen.effects.stamp(
        shape, x, y, 0.9, scale=size, start=0.1, angle=art.UP, delay=delay, color=color, under=True
    )


def shatter(screen: Screen[Any], x: float, y: float, color: str, size: float) -> None:
    """Pieces tumble apart behind a spray of slivers, and the floor keeps the colour a while."""
    effects, count = screen.effects, round(7 * size)
    effects.burst(x, y, color, count, speed=4 + size, size=0.28, life=0.9, shape=art.SPLINTER)
    effects.burst(
        x, y, color, 2 * count, speed=11 + 3 * size, size=0.17, life=0.45, shape=art.SLIVER
    )
    effects.ripple(x, y, color, 3 + 2 * size, push=0.7, life=2.4)
