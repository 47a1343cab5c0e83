"""Plays the effects and sounds for each event."""

from math import atan2, pi

from pentarcade import Event, Refused, Screen, clamp

from .. import sounds, text
from ..rules import POWERS, SPECIALS, Bout, Stage
from ..rules.arena import MIDDLE, WALLED
from ..rules.events import Acted, Drilled, HazardStirred, Hurt, LifeLost, RoundBegan, RoundEnded
from .art import hazards, heroes, moves
from .art.costumes import COLORS, SPECTRUM
from .art.heroes import SHIELD_BLUE
from .art.paint import INK, mix
from .art.scenery import THEMES
from .fighters import CHEST
from .scene import Scene

UP, DOWN = -pi / 2, pi / 2
LABEL_HEIGHT, NUMBER_HEIGHT = 128, 96
LINE_HEIGHT = 1.6  # as a multiple of the size of the words
SHAKES = {"attack": 5, "special": 10, "hazard": 4}


class Cues:
    """Plays each event's effects and sounds."""

    def __init__(self, screen: Screen[Bout], scene: Scene) -> None:
        self.screen, self.scene = screen, scene

    def show(self, match: Bout, event: Event) -> None:
        effects, sound = self.screen.effects, self.screen.sound
        match event:
            case Acted():
                self._acted(event, THEMES[match.stage].debris)
            case Hurt():
                self._hurt(match, event)
            case HazardStirred(striking=False):
                sound(sounds.WARNING)
            case HazardStirred(x=x):
                sound(sounds.HAZARDS[match.stage])
                if match.stage is Stage.SKYLINE:
                    color = hazards.COLORS[match.stage]
                    effects.burst(x, 0, color, 22, speed=480, gravity=700, angle=UP, spread=2)
                    effects.shake(7)
            case LifeLost(seat, x, y):
                sound(sounds.KO, 1.2)
                inward, color = atan2(y - 100, MIDDLE - x), COLORS[match.heroes[seat]]
                effects.stamp(moves.flare(color), x, -y, 0.8, scale=3.4, opening=0.15, angle=inward)
                effects.burst(
                    x, -y, color, 30, speed=900, size=6, life=0.9, angle=inward, spread=1.4
                )
                effects.shake(14)
            case RoundEnded(knockout=True):
                sound(sounds.KO)
                effects.shake(14)
            case RoundEnded():
                sound(sounds.BELL, 0.75)
            case RoundBegan():
                effects.clear()
                sound(sounds.BELL)
            case Drilled():
                sound(sounds.PICK, 1.5)
            case Refused("not_enough_energy", seat) if seat in self.screen.people:
                sound(sounds.DENIED, gap=0.2)
                fighter = match.fighters[seat]
                self._say(text.LOW_ENERGY, fighter.x, fighter.y + LABEL_HEIGHT, "#cfd6f5")

    def celebrate(self, x: float, y: float) -> None:
        """Confetti over the winner."""
        for color in SPECTRUM:
            self.screen.effects.burst(
                x, -y - 70, color, 9, speed=240, size=2, life=2.2, gravity=110, square=True
            )

    def _say(
        self,
        words: object,
        x: float,
        y: float,
        color: str,
        size: float = 15,
        side: int = 0,
        row: int = 0,
    ) -> None:
        """Show words above a fighter, or to one `side`. They grow as the camera zooms out."""
        camera, box = self.scene.camera, self.screen.box
        size = round(size * clamp(1.2 / camera.scale, 1.0, 2.2))
        y += row * LINE_HEIGHT * size
        half = 0.3 * size * len(str(words))
        x += side * (half + 34)
        x = clamp(x, camera.to_world(0, 0)[0] + half, camera.to_world(box.width, 0)[0] - half)
        self.screen.effects.label(words, x, -y, color, size=size, life=0.8, rise=18, outline=INK)

    def _acted(self, acted: Acted, debris: str) -> None:
        effects, sound = self.screen.effects, self.screen.sound
        burst, overhead = effects.burst, acted.y + LABEL_HEIGHT
        x, feet, style, color = acted.x, -acted.y, acted.style, COLORS[acted.style]
        match acted.deed:
            case "jump" | "clamber":
                sound(sounds.JUMP)
                burst(x, feet, debris, 6, speed=110, size=2, life=0.3, angle=UP, spread=pi)
            case "land":
                sound(sounds.LAND)
                burst(x, feet, debris, 6, speed=110, size=2, life=0.3, angle=UP, spread=pi)
                self.scene.landed[acted.seat] = self.screen.time
            case "air_jump":
                sound(sounds.JUMP, 1.4)
                effects.stamp(heroes.aura(color), x, feet, 0.3, scale=0.45)
            case "return":
                sound(sounds.FLIP, 0.7)
                effects.stamp(heroes.aura(color), x, feet - CHEST, 0.6, scale=1.4)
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
                # Each seat has its own row, so that two specials at once can both be read.
                name, tint = SPECIALS[style].name, mix(color, "#ffffff", 0.5)
                self._say(name, x, overhead, tint, row=acted.seat)
            case "release":
                sound(sounds.SPECIALS.get(style, sounds.SPECIALS["volt"]))
            case "shield":
                sound(sounds.SHIELD)
            case "open":
                self._say(text.OPEN, x, overhead, "#ffe36b")
            case "shield_break":
                sound(sounds.SHIELD_BREAK)
                burst(x, feet - CHEST, SHIELD_BLUE, 18, speed=300, size=4, gravity=500, square=True)
                self._say(text.SHIELD_BREAK, x, overhead + 20, SHIELD_BLUE)
            case "faint":
                effects.stamp(heroes.aura(color), x, feet - CHEST, 0.5, scale=2.4, start=0.2)
                for tint in (color, "#fff"):
                    burst(x, feet - CHEST, tint, 20, speed=380, life=1.1)

    def _shake_the_stage(self, match: Bout, hurt: Hurt) -> None:
        """The landmark flashes, the spectators cheer, and the floor lights up under the blow."""
        effects, theme = self.screen.effects, THEMES[match.stage]
        self.scene.struck = self.screen.time
        if surface := match.arena.surface_under(hurt.x, hurt.y):
            effects.stamp(moves.RIPPLE, hurt.x, -surface.top, 0.3, scale=2, color=theme.neon)
            if hurt.cause == "special":
                effects.burst(
                    hurt.x,
                    -surface.top,
                    theme.debris,
                    16,
                    speed=420,
                    gravity=800,
                    angle=UP,
                    spread=2,
                )

    def _hurt(self, match: Bout, hurt: Hurt) -> None:
        effects, x, y = self.screen.effects, hurt.x, -hurt.y - CHEST
        if hurt.blocked:
            self.screen.sound(sounds.BLOCK)
            effects.burst(x - hurt.away * 36, y, SHIELD_BLUE, 8, speed=220, size=2, life=0.3)
        else:
            by_stage = hurt.cause == "hazard"
            color = hazards.COLORS[match.stage] if by_stage else COLORS[match.heroes[1 - hurt.seat]]
            self.screen.sound(sounds.HIT, 0.7 if hurt.cause == "special" else 1)
            effects.burst(x, y, color, 14, speed=340, gravity=400, square=True)
            effects.stamp(moves.IMPACT, x - hurt.away * 20, y, 0.2, scale=2.6, angle=x)
            self._shake_the_stage(match, hurt)
            effects.shake(SHAKES[hurt.cause])
        if match.verdict:  # "KO!" is about to stand where the figure would
            return
        figure = f"-{hurt.damage}" if match.arena is WALLED else f"+{hurt.damage}%"
        size = 13 if hurt.blocked else 20
        self._say(figure, x, hurt.y + NUMBER_HEIGHT, "#fff", size, side=hurt.away)
