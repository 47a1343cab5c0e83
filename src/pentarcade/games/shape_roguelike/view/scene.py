"""Draws the arena. Under Three.js each `look` begins a layer: floor, enemies, player, particles."""

from math import atan2, cos, pi, sin, tau
from typing import Any, Generic, TypeVar

from pentarcade import Camera, Frame, Screen, clamp, seconds

from ..rules.bodies import Enemy
from ..rules.crowd import WIDEST
from ..rules.forms import FORMS, Form
from ..rules.match import Arena
from ..rules.numbers import ENEMY_RADIUS, PLAYER_RADIUS, SHOT_RADIUS, SPAWN_WARNING
from . import art
from .camera import camera_on

A = TypeVar("A", bound=Arena[Any])

ENEMY_SPIN, SHOT_SPIN = 0.02, 0.3  # radians a tick
FLASH, BAR_LIFE = 4, seconds(2)  # from a hit; a crowd with all its bars up is hard to read
MORPH_TIME = seconds(0.3)
MOST_ARROWS = 16
ARROW_SIZE, ARROW_INSET = 0.85, 0.9  # of its enemy's radius; units from the window's edge


class Scene(Generic[A]):
    """To draw between ticks, each thing is put back by `lag` of its last step."""

    def __init__(self, screen: Screen[A]) -> None:
        self.screen = screen
        self.camera = camera_on(0, 0, screen.box)

    def draw(self, frame: Frame) -> None:
        screen, match = self.screen, self.screen.match
        if not match:
            return draw_title(frame, screen)
        player, lag = match.player, self.lag(frame, match)
        x, y = player.x - player.dx * lag, player.y - player.dy * lag
        self.camera = screen.effects.follow(camera_on(x, y, screen.box))
        camera = screen.effects.shaken(self.camera)

        draw_floor(frame, camera)
        screen.effects.draw(frame, under=True)
        self.draw_marks(frame, match, lag)
        frame.look(camera)
        self.draw_enemies(frame, match, lag)
        frame.look(camera)
        self.draw_shots(frame, match, lag)
        if player.hp:
            self.draw_player(frame, match, x, y)
        screen.effects.draw(frame)

    def lag(self, frame: Frame, match: A) -> float:
        return 1 - frame.blend

    def window(self, margin: float = 0) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of what shows, in arena units."""
        left, top = self.camera.to_world(0, 0)
        right, bottom = self.camera.to_world(self.screen.box.width, self.screen.box.height)
        return left - margin, top - margin, right + margin, bottom + margin

    def draw_marks(self, frame: Frame, match: A, lag: float) -> None:
        """What lies on the floor."""
        for marker in match.markers:
            left = (marker.due - match.clock + lag) / SPAWN_WARNING
            color, radius = art.COLORS[marker.form], ENEMY_RADIUS + left
            frame.shape(art.RING, marker.x, marker.y, color, radius, alpha=0.9 - left / 2)

    def draw_enemies(self, frame: Frame, match: A, lag: float) -> None:
        left, top, right, bottom = self.window(margin=WIDEST)
        placed = [
            (enemy, enemy.x - enemy.dx * lag, enemy.y - enemy.dy * lag)
            for enemy in match.enemies
            if left < enemy.x < right and top < enemy.y < bottom
        ]
        spin = (match.clock - lag) * ENEMY_SPIN
        flashed = match.clock if self.screen.calm or match.outcome else match.clock - FLASH
        frame.shapes(
            (art.BODIES[enemy.form], x, y, color, enemy.radius, spin + enemy.id)
            for enemy, x, y in placed
            for color in [art.WHITE if enemy.hit_at > flashed else art.COLORS[enemy.form]]
        )
        frame.shapes(
            (art.STAR_INSET, x, y, art.INSET, enemy.radius, spin + enemy.id)
            for enemy, x, y in placed
            if enemy.form == "star"
        )
        for enemy, x, y in placed:
            if enemy.hit_at > match.clock - BAR_LIFE or enemy.radius > ENEMY_RADIUS:
                draw_bar(frame, enemy, x, y)
        self.draw_arrows(frame, match.enemies)

    def draw_arrows(self, frame: Frame, enemies: list[Enemy]) -> None:
        """At the window's edge, toward those beyond it."""
        left, top, right, bottom = self.window()
        unseen = [each for each in enemies if not (left < each.x < right and top < each.y < bottom)]
        for enemy in unseen[:MOST_ARROWS]:
            x = clamp(enemy.x, left + ARROW_INSET, right - ARROW_INSET)
            y = clamp(enemy.y, top + ARROW_INSET, bottom - ARROW_INSET)
            angle, size = atan2(enemy.y - y, enemy.x - x), enemy.radius * ARROW_SIZE
            frame.shape(art.ARROW, x, y, art.COLORS[enemy.form], size, angle, alpha=0.85)

    def draw_shots(self, frame: Frame, match: A, lag: float) -> None:
        for shot in match.shots:
            x, y = shot.x - shot.dx * lag, shot.y - shot.dy * lag
            heading, spin = atan2(shot.dy, shot.dx), (lag - shot.life) * SHOT_SPIN
            alpha = min(1, shot.life / 6)
            frame.shape(art.TRAIL, x, y, art.ORANGE, 1.2, heading, alpha * 0.45)
            frame.shape(art.SHOT, x, y, art.GOLD, SHOT_RADIUS, spin, alpha)

    def draw_player(self, frame: Frame, match: A, x: float, y: float) -> None:
        player, calm = match.player, self.screen.calm
        angle = atan2(player.aim[1], player.aim[0])
        morph = 0 if calm else max(0, 1 - (match.tick - match.mutated_at) / MORPH_TIME)
        size = PLAYER_RADIUS * (1 + morph * morph)
        blinking = player.grace and (calm or player.grace % 12 >= 6)
        frame.circle(x, y, 1.1, art.NAVY, alpha=0.6)  # keeps the form legible in a crowd
        draw_form(frame, player.form, x, y, size, angle, alpha=0.4 if blinking else 1)
        frame.shape(art.RING, x, y, art.WHITE, scale=1.1)
        recoil = player.cooldown * 0.012
        frame.shape(art.AIM_TICK, x, y, art.WHITE, 1 - recoil, angle)


def draw_bar(frame: Frame, enemy: Enemy, x: float, y: float) -> None:
    half = enemy.radius * enemy.hp / enemy.max_hp
    above = enemy.radius * (1 + enemy.radius / 2) + 0.25  # clear of an elite's crown too
    frame.rect(x - half, y - above, 2 * half, enemy.radius / 6, art.WHITE, alpha=0.7)


def draw_form(
    frame: Frame, form: Form, x: float, y: float, size: float, angle: float, alpha: float = 1
) -> None:
    frame.shape(art.BODIES[form], x, y, art.COLORS[form], size, angle, alpha)
    if form is Form.STAR:
        frame.shape(art.STAR_INSET, x, y, art.INSET, size, angle, alpha)


def draw_floor(frame: Frame, camera: Camera) -> None:
    frame.clear(art.NAVY)
    frame.look(camera)
    lines = art.grid_lines(round(1 / camera.scale, 2))  # about a pixel wide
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
