"""Draws the arena. Under Three.js each `look` begins a layer: floor, enemies, shots, player."""

from collections import deque
from math import atan2
from typing import Any, Generic, TypeVar

from pentarcade import Box, Camera, Frame, Screen, clamp, seconds

from ..rules.bodies import Enemy
from ..rules.crowd import WIDEST
from ..rules.match import Arena
from ..rules.numbers import ENEMY_RADIUS, PLAYER_RADIUS, SHOT_RADIUS, SPAWN_WARNING
from . import art, figures
from .camera import camera_on, swell
from .floor import draw_floor, draw_title

A = TypeVar("A", bound=Arena[Any])
Placed = tuple[Any, float, float, float]  # an enemy, and its x, y and size in this frame

ENEMY_SPIN, SHOT_SPIN = 0.02, 0.3  # radians a tick
SHOT_FADE = 6  # ticks
FLASH, BAR_LIFE = 4, seconds(2)  # from a hit; a crowd with all its bars up is hard to read
MOST_ARROWS, MOST_STREAKS = 16, 24
ARROW_SIZE, ARROW_INSET = 0.85, 0.9  # of its enemy's radius; units from the window's edge
GHOSTS, GHOST_GAP = 9, 0.5  # the player's trail, and units between two of it
GHOST_LIFE = seconds(0.6)


class Scene(Generic[A]):
    """To draw between ticks, each thing is put back by `lag` of its last step."""

    def __init__(self, screen: Screen[A]) -> None:
        self.screen = screen
        self.camera = camera_on(0, 0, screen.box)
        self.swell = 1.0
        self.trail: deque[tuple[float, float, int]] = deque(maxlen=GHOSTS)  # places, and ticks
        self.ended_at: float | None = None

    def draw(self, frame: Frame) -> None:
        screen, match = self.screen, self.screen.match
        if not match:
            return draw_title(frame, screen)
        player, lag = match.player, self.lag(frame, match)
        x, y = player.x - player.dx * lag, player.y - player.dy * lag
        self.camera, self.swell = self.aim_camera(match, x, y), swell(screen.box)
        camera = screen.effects.shaken(self.camera)

        draw_floor(frame, camera, screen.box)
        screen.effects.draw(frame, under=True)
        self.draw_trail(frame, match, x, y)
        self.draw_marks(frame, match, lag)
        frame.look(camera)
        self.draw_enemies(frame, match, self.placed(match, lag), lag)
        frame.look(camera)
        self.draw_shots(frame, match, lag)
        frame.look(camera)
        if player.hp:
            self.draw_player(frame, match, x, y)
        else:
            self.ended_at = self.ended_at or screen.time
            figures.draw_wreck(frame, player, self.swell, age=screen.time - self.ended_at)
        screen.effects.draw(frame)

    def lag(self, frame: Frame, match: A) -> float:
        return 1 - frame.blend

    def room(self, match: A) -> Box | None:
        """What a panel leaves of the window, if one is about to cover the player."""
        return self.screen.areas.get("ending") if match.outcome else None

    def aim_camera(self, match: A, x: float, y: float) -> Camera:
        screen, room = self.screen, self.room(match)
        camera = camera_on(x, y, screen.box, screen.areas.get("hud"))
        if room and room.width and match.outcome == "loss":
            return screen.effects.close_in(camera, x, y, room, zoom=1.5)
        if room and room.width:
            camera = Camera.on(x, y, room, camera.scale)
        return screen.effects.follow(camera)

    def window(self, margin: float = 0) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of what shows, in arena units."""
        left, top = self.camera.to_world(0, 0)
        right, bottom = self.camera.to_world(self.screen.box.width, self.screen.box.height)
        return left - margin, top - margin, right + margin, bottom + margin

    @property
    def growth(self) -> float:
        """What a small window adds to an enemy's radius."""
        return ENEMY_RADIUS * (self.swell - 1)

    def placed(self, match: A, lag: float) -> list[Placed]:
        """The enemies that show."""
        (left, top, right, bottom), growth = self.window(margin=WIDEST), self.growth
        return [
            (enemy, enemy.x - enemy.dx * lag, enemy.y - enemy.dy * lag, enemy.radius + growth)
            for enemy in match.enemies
            if left < enemy.x < right and top < enemy.y < bottom
        ]

    def with_bars(self, match: A, placed: list[Placed]) -> list[Placed]:
        since = match.clock - BAR_LIFE
        return [each for each in placed if each[0].hit_at > since]

    def draw_trail(self, frame: Frame, match: A, x: float, y: float) -> None:
        trail, form = self.trail, match.player.form
        if not trail or abs(x - trail[-1][0]) + abs(y - trail[-1][1]) > GHOST_GAP:
            trail.append((x, y, match.tick))
        for n, (x, y, tick) in enumerate(trail, GHOSTS - len(trail) + 1):
            left = min(n / GHOSTS, 1 - (match.tick - tick) / GHOST_LIFE)
            if left > 0 and not match.outcome:
                size = PLAYER_RADIUS * self.swell * left
                frame.shape(art.BODIES[form], x, y, art.COLORS[form], size, tick, alpha=0.3 * left)

    def draw_marks(self, frame: Frame, match: A, lag: float) -> None:
        """What lies on the floor."""
        for marker in match.markers:
            left = (marker.due - match.clock + lag) / SPAWN_WARNING
            outline, color = art.HOLLOWS[marker.form], art.COLORS[marker.form]
            size = ENEMY_RADIUS * self.swell + left
            frame.shape(outline, marker.x, marker.y, color, size, left, alpha=0.9 - left / 2)

    def draw_enemies(self, frame: Frame, match: A, placed: list[Placed], lag: float) -> None:
        for enemy, x, y, size in placed[-MOST_STREAKS:]:
            alpha = min(0.2, 2.0 * (abs(enemy.dx) + abs(enemy.dy)))
            heading = atan2(enemy.dy, enemy.dx)
            frame.shape(art.STREAK, x, y, art.COLORS[enemy.form], size, heading, alpha)
        spin = (match.clock - lag) * ENEMY_SPIN
        flashed = match.clock if self.screen.calm or match.outcome else match.clock - FLASH
        frame.shapes(
            (art.BODIES[enemy.form], x, y, body_color(enemy, flashed), size, spin + enemy.id)
            for enemy, x, y, size in placed
        )
        frame.shapes(
            (art.STAR_INSET, x, y, art.INSET, size, spin + enemy.id)
            for enemy, x, y, size in placed
            if enemy.form == "star"
        )
        for enemy, x, y, size in self.with_bars(match, placed):
            figures.draw_bar(frame, enemy, x, y, size)
        if not match.outcome:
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
        left, top, right, bottom = self.window(margin=WIDEST)
        for shot in match.shots:
            x, y = shot.x - shot.dx * lag, shot.y - shot.dy * lag
            if not (left < x < right and top < y < bottom):
                continue
            spin = (lag - shot.life) * SHOT_SPIN
            alpha = shot.life / SHOT_FADE if shot.life < SHOT_FADE else 1.0
            if shot.shard:
                frame.shape(art.SHARD, x, y, art.ICE, 0.4 * self.swell, spin, alpha)
            else:
                length, heading = 5.0 * (abs(shot.dx) + abs(shot.dy)), atan2(shot.dy, shot.dx)
                frame.shape(art.TRAIL, x, y, art.ORANGE, length, heading, alpha * 0.45)
                frame.shape(art.SHOT, x, y, art.GOLD, SHOT_RADIUS * self.swell, spin, alpha)

    def draw_player(self, frame: Frame, match: A, x: float, y: float) -> None:
        calm = self.screen.calm
        figures.draw_player(frame, match, x, y, self.swell, calm)
        figures.draw_countdown(frame, match, x, y, self.swell, self.next_color(match), calm)

    def next_color(self, match: A) -> str:
        """Of the countdown. Classic's next form is a surprise."""
        return art.WHITE


def body_color(enemy: Enemy, flashed: int) -> str:
    """A leader is hit all the time, and would be a strobe."""
    flashing = enemy.hit_at > flashed and enemy.radius <= ENEMY_RADIUS
    return art.WHITE if flashing else art.COLORS[enemy.form]
