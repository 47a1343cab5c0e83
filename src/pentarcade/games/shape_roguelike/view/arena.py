"""Turns the arena and its events into pictures and sound.

Under Three.js each `look` begins a layer: the floor, the enemies, the player, then particles.
"""

from math import atan2, cos, exp, pi, sin, tau
from random import uniform
from typing import Any, Generic, NamedTuple, TypeVar

from pentarcade import Camera, Event, Frame, Screen, clamp

from .. import art, sounds
from ..layout import camera_on
from ..rules import (
    ENEMY_RADIUS,
    FORMS,
    PLAYER_RADIUS,
    SHOT_RADIUS,
    SPAWN_WARNING,
    Arena,
    Fired,
    Form,
    Hit,
    Hurt,
    Killed,
    Mutated,
    WaveBegan,
)

A = TypeVar("A", bound=Arena[Any])

CAMERA_SNAP = 9  # how fast it closes on the player, a second
ENEMY_SPIN, SHOT_SPIN = 0.02, 0.3  # radians a tick
FLASH, BAR_LIFE = 4, 120  # ticks from a hit; a crowd with all its bars up is hard to read
RIPPLE_LIFE, MORPH_TIME = 0.45, 0.3  # seconds
MOST_ARROWS = 16
ARROW_SIZE, ARROW_INSET = 0.85, 0.9  # of its enemy's radius; units from the window's edge


class Ripple(NamedTuple):
    """A ring that widens and fades."""

    born: float
    x: float
    y: float
    radius: float
    color: str


class View(Generic[A]):
    """Draws one run."""

    def __init__(self, screen: Screen[Any], arena: A) -> None:
        self.screen = screen
        self.arena = arena
        self.focus = (arena.player.x, arena.player.y)
        self.camera = camera_on(*self.focus, screen.box)
        self.drawn_at = screen.time
        self.mutated_at = screen.time
        self.ripples: list[Ripple] = []

    def on_event(self, event: Event) -> None:
        screen, effects, player = self.screen, self.screen.effects, self.arena.player
        match event:
            case Fired():
                screen.sound(sounds.FIRE, uniform(0.94, 1.06))
            case Hit(x, y):
                for color in (art.ORANGE, art.YELLOW):
                    effects.burst(x, y, color, 2, speed=7, size=0.09, life=0.25, square=True)
                # Hits on one tick share a pitch, and so sound as one.
                screen.sound(sounds.HIT, 0.85 + self.arena.clock % 7 * 0.05)
            case Killed(x, y, form, radius):
                self.shatter(x, y, art.COLORS[form], radius / ENEMY_RADIUS)
                effects.shake(5 * radius)
                screen.sound(sounds.KILL, 1 + self.arena.wave_progress() / 2)
            case Hurt():
                self.shatter(player.x, player.y, art.DANGER, 0.8)
                effects.shake(9)
                screen.sound(sounds.HURT)
            case Mutated():
                self.mutated_at = screen.time
                self.shatter(player.x, player.y, art.WHITE, 1.6)
                screen.sound(sounds.MUTATE)
            case WaveBegan():
                self.ripple(player.x, player.y, 18, art.WALL)
                screen.sound(sounds.WAVE, volume=0.5)

    def on_death(self) -> None:
        player = self.arena.player
        self.shatter(player.x, player.y, art.COLORS[player.form], 3)
        self.screen.effects.shake(16)
        self.screen.sound(sounds.DEATH)

    def shatter(self, x: float, y: float, color: str, size: float = 1) -> None:
        count, speed = round(14 * size), 5 + 3 * size
        self.screen.effects.burst(x, y, color, count, speed=speed, size=0.14, square=True)
        self.ripple(x, y, 2 * size, color)

    def ripple(self, x: float, y: float, radius: float, color: str) -> None:
        now = self.screen.time
        self.ripples = [each for each in self.ripples if now - each.born < RIPPLE_LIFE]
        self.ripples.append(Ripple(now, x, y, radius, color))

    def lag(self, frame: Frame) -> float:
        """How much of its last step each thing has yet to be seen to make."""
        return 1 - frame.blend

    def draw(self, frame: Frame) -> None:
        screen, player, lag = self.screen, self.arena.player, self.lag(frame)
        x, y = player.x - player.dx * lag, player.y - player.dy * lag
        trail = exp((self.drawn_at - screen.time) * CAMERA_SNAP)
        self.drawn_at = screen.time
        self.focus = (x + (self.focus[0] - x) * trail, y + (self.focus[1] - y) * trail)
        self.camera = camera_on(*self.focus, screen.box)
        camera = screen.effects.shaken(self.camera)

        draw_floor(frame, camera)
        self.draw_marks(frame, lag)
        frame.look(camera)
        self.draw_enemies(frame, lag)
        frame.look(camera)
        self.draw_shots(frame, lag)
        if player.hp:
            self.draw_player(frame, x, y)
        screen.effects.draw(frame)

    def draw_marks(self, frame: Frame, lag: float) -> None:
        """What lies on the floor."""
        for marker in self.arena.markers:
            left = (marker.due - self.arena.clock + lag) / SPAWN_WARNING
            color = art.COLORS[marker.form]
            frame.shape(art.RING, marker.x, marker.y, color, ENEMY_RADIUS + left, 0, 0.9 - left / 2)
        for born, x, y, radius, color in self.ripples:
            left = 1 - (self.screen.time - born) / RIPPLE_LIFE
            if left > 0:
                spread = 1 if self.screen.calm else 1 - left * left * left
                frame.shape(art.THIN_RING, x, y, color, radius * spread, 0, left * 0.8)

    def draw_enemies(self, frame: Frame, lag: float) -> None:
        # This loop is most of a frame's cost, so what it needs is looked up before it.
        arena, box, shape = self.arena, self.screen.box, frame.shape
        bodies, colors, star = art.BODIES, art.COLORS, Form.STAR
        left, top = self.camera.to_world(0, 0)
        right, bottom = self.camera.to_world(box.width, box.height)
        spin = (arena.clock - lag) * ENEMY_SPIN
        flashing = arena.clock + 1 if self.screen.calm or arena.outcome else arena.clock - FLASH
        lately = arena.clock - BAR_LIFE
        unseen, bars = [], []
        for enemy in arena.enemies:
            x, y, radius = enemy.x - enemy.dx * lag, enemy.y - enemy.dy * lag, enemy.radius
            # Most pass the first test, which needs no sums.
            if not (left < x < right and top < y < bottom) and not (
                left - radius < x < right + radius and top - radius < y < bottom + radius
            ):
                unseen.append(enemy)
                continue
            form, angle = enemy.form, spin + enemy.id
            color = art.WHITE if enemy.hit_at > flashing else colors[form]
            shape(bodies[form], x, y, color, radius, angle)
            if form is star:
                shape(art.STAR_INSET, x, y, art.INSET, radius, angle)
            if enemy.hit_at > lately or radius > ENEMY_RADIUS:  # an elite keeps its bar
                half = radius * enemy.hp / enemy.max_hp
                above = radius * (1.0 + radius * 0.5) + 0.25  # clear of an elite's crown too
                bars.append((x - half, y - above, 2.0 * half, radius / 6.0))
        for x, y, width, height in bars:  # after the bodies, so that none is hidden
            frame.rect(x, y, width, height, art.WHITE, 0.7)
        for enemy in unseen[:MOST_ARROWS]:
            x = clamp(enemy.x, left + ARROW_INSET, right - ARROW_INSET)
            y = clamp(enemy.y, top + ARROW_INSET, bottom - ARROW_INSET)
            angle = atan2(enemy.y - y, enemy.x - x)
            shape(art.ARROW, x, y, colors[enemy.form], enemy.radius * ARROW_SIZE, angle, 0.85)

    def draw_shots(self, frame: Frame, lag: float) -> None:
        for shot in self.arena.shots:
            x, y = shot.x - shot.dx * lag, shot.y - shot.dy * lag
            alpha = min(1, shot.life / 6)
            frame.shape(art.TRAIL, x, y, art.ORANGE, 1.2, atan2(shot.dy, shot.dx), alpha * 0.45)
            frame.shape(art.SHOT, x, y, art.GOLD, SHOT_RADIUS, (lag - shot.life) * SHOT_SPIN, alpha)

    def draw_player(self, frame: Frame, x: float, y: float) -> None:
        player, calm = self.arena.player, self.screen.calm
        angle = atan2(player.aim[1], player.aim[0])
        morph = 0 if calm else max(0, 1 - (self.screen.time - self.mutated_at) / MORPH_TIME)
        size = PLAYER_RADIUS * (1 + morph * morph)
        alpha = 0.4 if player.grace and (calm or player.grace % 12 >= 6) else 1
        frame.circle(x, y, 1.1, art.NAVY, 0.6)  # keeps the form legible in a crowd
        draw_form(frame, player.form, x, y, size, angle, alpha)
        frame.shape(art.RING, x, y, art.WHITE, 1.1)
        recoil = player.cooldown * 0.012
        frame.shape(art.AIM_TICK, x, y, art.WHITE, 1 - recoil, angle)


def draw_form(
    frame: Frame, form: Form, x: float, y: float, size: float, angle: float, alpha: float = 1
) -> None:
    frame.shape(art.BODIES[form], x, y, art.COLORS[form], size, angle, alpha)
    if form is Form.STAR:
        frame.shape(art.STAR_INSET, x, y, art.INSET, size, angle, alpha)


def draw_floor(frame: Frame, camera: Camera) -> None:
    frame.clear(art.NAVY)
    frame.look(camera)
    lines = art.grid_lines(1 / camera.scale)  # a pixel wide
    frame.shape(lines, 0, 0, art.GRID)
    frame.shape(lines, 0, 0, art.GRID, angle=pi / 2)
    frame.shape(art.WALLS, 0, 0, art.WALL)


def draw_title(frame: Frame, screen: Screen[Any]) -> None:
    """Shapes wheel slowly about the title card."""
    camera, time = camera_on(0, 0, screen.box), 0 if screen.calm else screen.time
    draw_floor(frame, camera)
    frame.look(camera)
    for n in range(30):
        distance = 11 + n * 7 % 11
        angle = n * tau * 0.382 + time * 1.2 / distance
        x, y = distance * cos(angle), distance * sin(angle)
        draw_form(frame, FORMS[n % len(FORMS)], x, y, ENEMY_RADIUS, time + n)
