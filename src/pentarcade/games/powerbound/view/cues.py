"""Sparks, labels, shakes and sounds for what just happened."""

from math import pi

from pentarcade import Event, Refused, Screen, clamp

from .. import sounds, text
from ..rules import POWERS, SPECIALS, Bout, Stage
from ..rules.events import Acted, HazardStirred, Hurt, RoundBegan, RoundEnded
from .art import hazards
from .art.costumes import COLORS
from .art.heroes import SHIELD_BLUE
from .fighters import CHEST

UP, DOWN = -pi / 2, pi / 2
LABEL_HEIGHT = 124
SHAKES = {"attack": 5, "special": 10, "hazard": 4}


def show(screen: Screen[Bout], match: Bout, event: Event) -> None:
    effects = screen.effects
    match event:
        case Acted():
            _acted(screen, event)
        case Hurt():
            _hurt(screen, match, event)
        case HazardStirred(striking=False):
            screen.sound(sounds.WARNING)
        case HazardStirred(x=x):
            screen.sound(sounds.HAZARDS[match.stage])
            if match.stage is Stage.SKYLINE:
                color = hazards.COLORS[match.stage]
                effects.burst(x, 0, color, 22, speed=480, size=4, gravity=700, angle=UP, spread=2)
                effects.shake(7)
        case RoundEnded(knockout=True):
            screen.sound(sounds.KO)
            effects.shake(14)
        case RoundEnded():
            screen.sound(sounds.BELL, 0.75)
        case RoundBegan():
            effects.clear()
            screen.sound(sounds.BELL)
        case Refused("not_enough_energy", seat) if seat in screen.people:
            screen.sound(sounds.DENIED)
            fighter = match.fighters[seat]
            _say(screen, text.LOW_ENERGY, fighter.x, fighter.y, "#cfd6f5")


def _say(screen: Screen[Bout], words: object, x: float, y: float, color: str) -> None:
    x = clamp(x, 90, 1190)  # clear of the window's edges
    screen.effects.label(words, x, -y - LABEL_HEIGHT, color, size=19, life=0.8, rise=22)


def _acted(screen: Screen[Bout], acted: Acted) -> None:
    burst, sound = screen.effects.burst, screen.sound
    x, feet, style, color = acted.x, -acted.y, acted.style, COLORS[acted.style]
    match acted.deed:
        case "jump" | "land":
            sound(sounds.JUMP if acted.deed == "jump" else sounds.LAND)
            burst(x, feet, "#c5cdf0", 5, speed=90, size=2, life=0.3, angle=UP, spread=pi)
        case "power_jump":
            sound(sounds.POWER_JUMP, 1.6 if POWERS[style].dash else 1)
            burst(x, feet, color, 16, speed=260, life=0.45, angle=DOWN, spread=3.4, square=True)
        case "flip":
            sound(sounds.FLIP)
            burst(x, feet - CHEST, color, 12, speed=150, gravity=-600)
        case "strike":
            sound(sounds.STRIKES.get(style, sounds.STRIKES["volt"]))
        case "charge":
            sound(sounds.CHARGE)
            _say(screen, SPECIALS[style].name, x, acted.y, color)
        case "release":
            sound(sounds.SPECIALS.get(style, sounds.SPECIALS["volt"]))
        case "shield":
            sound(sounds.SHIELD)
        case "open":
            _say(screen, text.OPEN, x, acted.y, "#ffe36b")
        case "shield_break":
            sound(sounds.SHIELD_BREAK)
            burst(x, feet - CHEST, SHIELD_BLUE, 18, speed=300, size=4, gravity=500, square=True)
            _say(screen, text.SHIELD_BREAK, x, acted.y, SHIELD_BLUE)
        case "faint":
            for tint in (color, "#fff"):
                burst(x, feet - CHEST, tint, 24, speed=420, size=4, life=1.1)


def _hurt(screen: Screen[Bout], match: Bout, hurt: Hurt) -> None:
    effects, x, y = screen.effects, hurt.x, -hurt.y - CHEST
    if hurt.blocked:
        screen.sound(sounds.BLOCK)
        effects.burst(x - hurt.away * 36, y, SHIELD_BLUE, 8, speed=220, size=2, life=0.3)
    else:
        by_stage = hurt.cause == "hazard"
        color = hazards.COLORS[match.stage] if by_stage else COLORS[match.heroes[1 - hurt.seat]]
        screen.sound(sounds.HIT, 0.7 if hurt.cause == "special" else 1)
        effects.burst(x, y, color, hurt.damage // 2, speed=340, size=3.5, gravity=400, square=True)
        effects.burst(x, y, "#fff", 6, speed=420, size=2, life=0.22)
        effects.shake(SHAKES[hurt.cause])
    size = 15 if hurt.blocked else 24
    effects.label(f"-{hurt.damage}", x + hurt.away * 44, y - 20, "#fff", size=size, life=0.7)
