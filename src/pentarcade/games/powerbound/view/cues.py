"""Sparks, labels, shakes and sounds for what just happened."""

from math import pi

from pentarcade import Event, Refused, Screen

from .. import art, sounds, text
from ..art import hazards
from ..bios import BIOS
from ..rules import (
    POWERS,
    Acted,
    Bout,
    Fighter,
    HazardStirred,
    Hero,
    Hurt,
    RoundBegan,
    RoundEnded,
    Stage,
)
from .fighters import CHEST

UP, DOWN = -pi / 2, pi / 2
LABEL_HEIGHT = 124
SHAKES = {"attack": 5, "special": 10, "hazard": 4}


def react(screen: Screen[Bout], bout: Bout, event: Event) -> None:
    match event:
        case Acted(seat, deed):
            _acted(screen, bout, bout.fighters[seat], deed)
        case Hurt():
            _hurt(screen, bout, event)
        case HazardStirred(striking=False):
            screen.sound(sounds.WARNING)
        case HazardStirred():
            screen.sound(sounds.HAZARDS[bout.stage])
            if bout.stage is Stage.SKYLINE:
                color = hazards.COLORS[bout.stage]
                screen.effects.burst(
                    bout.hazard.x, 0, color, 22, speed=480, size=4, gravity=700, angle=UP, spread=2
                )
                screen.effects.shake(7)
        case RoundEnded(knockout=True):
            screen.sound(sounds.KO)
            screen.effects.shake(14)
            for loser in bout.fighters:
                if not loser.hp:
                    for color in (art.COLORS[loser.hero], "#fff"):
                        y = -loser.y - CHEST
                        screen.effects.burst(loser.x, y, color, 24, speed=420, size=4, life=1.1)
        case RoundEnded():
            screen.sound(sounds.BELL, 0.75)
        case RoundBegan():
            screen.effects.clear()
            screen.sound(sounds.BELL)
        case Refused("not_enough_energy", seat):
            screen.sound(sounds.DENIED)
            _say(screen, bout.fighters[seat], text.LOW_ENERGY, "#cfd6f5")


def _say(screen: Screen[Bout], fighter: Fighter, words: object, color: str) -> None:
    x = min(max(fighter.x, 90), 1190)  # clear of the window's edges
    screen.effects.label(words, x, -fighter.y - LABEL_HEIGHT, color, size=19, life=0.8, rise=22)


def _acted(screen: Screen[Bout], bout: Bout, fighter: Fighter, deed: str) -> None:
    burst, sound = screen.effects.burst, screen.sound
    x, feet, color = fighter.x, -fighter.y, art.COLORS[fighter.power]
    match deed:
        case "jump" | "land":
            sound(sounds.JUMP if deed == "jump" else sounds.LAND)
            burst(x, feet, "#c5cdf0", 5, speed=90, size=2, life=0.3, angle=UP, spread=pi)
        case "power_jump":
            sound(sounds.POWER_JUMP, 1.6 if POWERS[fighter.power].dash else 1)
            burst(x, feet, color, 16, speed=260, life=0.45, angle=DOWN, spread=3.4, square=True)
        case "flip":
            sound(sounds.FLIP)
            burst(x, feet - CHEST, color, 12, speed=150, gravity=-600)
        case "strike":
            sound(sounds.STRIKES[fighter.power])
        case "charge":
            sound(sounds.CHARGE, 1.5 if fighter.hero is Hero.MIMIC else 1)
            kind = next(blast.kind for blast in reversed(bout.blasts) if blast.seat == fighter.seat)
            _say(screen, fighter, BIOS[kind].special, art.COLORS[kind])
        case "release":
            for blast in bout.blasts:
                if blast.seat == fighter.seat:
                    sound(sounds.SPECIALS[blast.kind])
        case "shield":
            sound(sounds.SHIELD)
        case "shield_break":
            sound(sounds.SHIELD_BREAK)
            burst(x, feet - CHEST, "#b5e6ff", 18, speed=300, size=4, gravity=500, square=True)
            _say(screen, fighter, text.SHIELD_BREAK, "#b5e6ff")


def _hurt(screen: Screen[Bout], bout: Bout, hurt: Hurt) -> None:
    victim, other = bout.fighters[hurt.seat], bout.fighters[1 - hurt.seat]
    effects, x, y = screen.effects, victim.x, -victim.y - CHEST
    if hurt.blocked:
        screen.sound(sounds.BLOCK)
        effects.burst(x + victim.facing * 36, y, "#b5e6ff", 8, speed=220, size=2, life=0.3)
        if hurt.cause == "attack":
            _say(screen, other, text.OPEN, "#ffe36b")
    else:
        color = hazards.COLORS[bout.stage] if hurt.cause == "hazard" else art.COLORS[other.hero]
        screen.sound(sounds.HIT, 0.7 if hurt.cause == "special" else 1)
        effects.burst(x, y, color, hurt.damage // 2, speed=340, size=3.5, gravity=400, square=True)
        effects.burst(x, y, "#fff", 6, speed=420, size=2, life=0.22)
        effects.shake(SHAKES[hurt.cause])
    size = 15 if hurt.blocked else 24
    effects.label(f"-{hurt.damage}", x - victim.facing * 44, y - 20, "#fff", size=size, life=0.7)
