"""Draws one frame of the match, from back to front.

Each call of `frame.look` begins a layer: the floor, the enemies, the shots and the player.
"""

from typing import Any, Generic, TypeVar

from pentarcade import Box, Camera, Frame, Screen, Shape, seconds

from ..rules.bodies import Enemy
from ..rules.forms import Form
from ..rules.match import Arena
from ..rules.numbers import ENEMY_RADIUS, SHOT_LIFE, SHOT_RADIUS, SPAWN_WARNING
from . import art, figures
from .art.guns import GUNS
from .art.places import ARENA, Place
from .camera import camera_on, swell
from .floor import draw_floor, draw_title

A = TypeVar("A", bound=Arena[Any])
Looks = dict[Form, tuple[Shape, str]]

ENEMY_SPIN = 0.02  # radians a tick
FLASH, BAR_LIFE = 4, seconds(2)  # from a hit; a crowd with all its bars up is hard to read
WAKE_TIME = 28.0  # ticks of its path that show behind an enemy
STAIN_EVERY = 0.15  # seconds; the enemies take turns to colour the floor
STRIDE = 1.6  # units between the marks that the player leaves on the floor


class Scene(Generic[A]):
    def __init__(self, screen: Screen[A]) -> None:
        self.screen = screen
        self.camera = camera_on(0, 0, screen.box)
        self.swell = 1.0
        self.last_step = (0.0, 0.0)
        self.stains = 0
        self.ended_at: float | None = None

    def draw(self, frame: Frame) -> None:
        screen, match = self.screen, self.screen.match
        if not match:
            return draw_title(frame, screen)
        player = match.player
        x, y = player.x, player.y
        self.camera, self.swell = self.aim_camera(match, x, y), swell(screen.box)
        camera = screen.effects.shaken(self.camera)

        self.stain_floor(match, x, y)
        draw_floor(frame, screen, camera, self.place(match))
        screen.effects.draw(frame, under=True)
        self.draw_marks(frame, match)
        frame.look(camera)
        self.draw_enemies(frame, match)
        screen.effects.draw(frame)
        frame.look(camera)
        self.draw_shots(frame, match)
        frame.look(camera)
        if player.hp:
            frame.moving(*self.players_step(match))
            self.draw_player(frame, match, x, y)
        else:
            self.ended_at = self.ended_at or screen.time
            figures.draw_wreck(frame, player, self.swell, age=screen.time - self.ended_at)

    def players_step(self, match: A) -> tuple[float, float]:
        return match.player.dx, match.player.dy

    def place(self, match: A) -> Place:
        return ARENA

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

    @property
    def growth(self) -> float:
        """What a small window adds to an enemy's radius."""
        return ENEMY_RADIUS * (self.swell - 1)

    def stain_floor(self, match: A, x: float, y: float) -> None:
        """The floor takes the colour of whatever crosses it."""
        ripple, turn = self.screen.effects.ripple, int(self.screen.time / STAIN_EVERY)
        if abs(x - self.last_step[0]) + abs(y - self.last_step[1]) > STRIDE:
            self.last_step = (x, y)
            ripple(x, y, art.COLORS[match.player.form], 2.8, life=1.2)
        if turn != self.stains and match.enemies:
            self.stains, enemy = turn, match.enemies[turn % len(match.enemies)]
            ripple(enemy.x, enemy.y, art.STAINS[enemy.form], 3.6, life=1.3)

    def draw_marks(self, frame: Frame, match: A) -> None:
        """What lies on the floor."""
        for marker in match.markers:
            left = (marker.due - match.clock) / SPAWN_WARNING
            outline, color = art.HOLLOWS[marker.form], art.COLORS[marker.form]
            size = ENEMY_RADIUS * self.swell + left
            frame.shape(outline, marker.x, marker.y, color, size, left, alpha=0.9 - left / 2)

    def draw_enemies(self, frame: Frame, match: A) -> None:
        self.draw_swarm(frame, match, match.enemies, art.LOOKS)

    def draw_swarm(
        self,
        frame: Frame,
        match: A,
        enemies: list[Any],
        wounded: Looks,
        lasting: int = 0,
    ) -> None:
        """For `lasting` ticks after a hit, an enemy has its `wounded` look."""
        clock, growth, looks = match.clock, self.growth, art.LOOKS
        spin, barred, healed = clock * ENEMY_SPIN, clock - BAR_LIFE, clock - lasting
        flashed = clock if self.screen.calm or match.outcome else clock - FLASH
        bodies, insets = [], []
        enemy: Enemy
        for enemy in enemies:
            form, hit_at = enemy.form, enemy.hit_at
            shape, color = (wounded if hit_at > healed else looks)[form]
            body = (
                shape,
                art.FLASHES[form] if hit_at > flashed else color,
                enemy.x,
                enemy.y,
                enemy.dx,
                enemy.dy,
                enemy.radius + growth,
                spin + enemy.id,
                enemy.hp / enemy.max_hp if hit_at > barred else 1.0,
                WAKE_TIME,
            )
            bodies.append(body)
            if form == "star":
                insets.append((art.STAR_INSET, art.INSET, *body[2:8], 1.0, 0.0))
        arrow = None if match.outcome else art.ARROW
        frame.crowd(bodies, glow=3.0, trail=art.WAKE, rim=True, arrow=arrow)
        frame.crowd(insets)

    def draw_shots(self, frame: Frame, match: A) -> None:
        form, size = match.player.form, SHOT_RADIUS * self.swell
        trail, length, spin, _, _ = GUNS[form]
        shape, gold, grown = art.SHOT, art.GOLD, SHOT_LIFE - length
        shots = [
            (
                shape,
                gold,
                shot.x,
                shot.y,
                shot.dx,
                shot.dy,
                size,
                -shot.life * spin,
                1.0,
                length if shot.life < grown else SHOT_LIFE - shot.life,
            )
            for shot in match.shots
            if not shot.shard
        ]
        frame.crowd(shots, glow=3.2, trail=trail, light=art.COLORS[form])

    def draw_player(self, frame: Frame, match: A, x: float, y: float) -> None:
        calm = self.screen.calm
        figures.draw_countdown(frame, match, x, y, self.swell, self.next_color(match), calm)
        figures.draw_player(frame, match, x, y, self.swell, calm)

    def next_color(self, match: A) -> str:
        """Of the countdown. Classic's next form is a surprise."""
        return art.WHITE
