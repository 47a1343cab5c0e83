"""Draws what is behind the fight, in layers that slide at different speeds.

Each layer is painted once and then copied unscaled, and is cut off where the next one hides it.
"""

from math import ceil, sin
from random import Random

from pentarcade import Box, Camera, Frame

from ..rules import Stage
from .art import stages
from .art.scenery import THEMES
from .art.scenery.theme import BAY, WALL_BAY, WALL_HEIGHT, WALL_SOLID

# How far each layer slides, in its own units, for each unit that the camera moves.
DISTANCE_SLIDE, WALL_SLIDE, FLOOR_SLIDE = 0.1, 1.0, 1.9
MOST_ASIDE = 760
OVERHANG = 0.4  # the share of the window's height by which the scenery can sink
SPECTATOR_GAP = 2 * WALL_BAY
_random = Random(0).random
SPECKS = [(_random(), _random(), 1.5 + 1.5 * _random()) for _ in range(6)]
FLYERS = ((0.15, -420, 34), (0.7, -300, 22))  # where each starts, its height and its speed


class Backdrop:
    """One stage in one window, whose fighters stand at `ground`. Around a tower it has no floor."""

    def __init__(self, stage: Stage, box: Box, ground: float, floored: bool) -> None:
        self.made_for = stage, box, ground, floored
        self.stage, self.theme, self.box, self.floored = stage, THEMES[stage], box, floored
        self.horizon = horizon = ceil(ground)
        self.unit = unit = stages.unit_for(box.width, horizon)
        self.half = half = box.width / 2 / unit
        hidden = (WALL_SOLID + stages.BEHIND - 3) * unit
        # It must sink far enough to reach the bottom of the window, once the floor has left it.
        self.spare = spare = ceil(max(box.height * OVERHANG, box.height - horizon + hidden))
        self.bottom = ceil(horizon - hidden if floored else box.height)
        width = round(box.width + 2 * MOST_ASIDE * DISTANCE_SLIDE * unit) + 2
        height = max(1, spare + self.bottom)
        self.distance = stages.distance(stage, width, height, horizon + spare, spare, unit)
        self.flyer = stages.flyer(stage)
        if floored:
            self.wall = stages.wall(stage, 2 * ceil(half / WALL_BAY + 0.5))
            deep = ceil((box.height - ground) / unit) + stages.BEHIND + 2
            self.floor = stages.floor(stage, 2 * ceil(half / BAY + 0.5), max(60, deep))

    def draw(self, frame: Frame, aside: float, sunk: float, time: float, stir: float) -> None:
        """The camera is `aside` of the middle, and has `sunk` the horizon by so many CSS pixels.

        `time` stands still for a calm player. `stir`, from 0 to 1, is how excited the place is.
        """
        theme, unit, half, sprite = self.theme, self.unit, self.half, frame.sprite
        middle, lowered = self.box.width / 2, min(sunk, self.spare)
        x = middle - aside * DISTANCE_SLIDE * unit
        sprite(self.distance, x, self.bottom + lowered - self.distance.height / 2)
        frame.look(Camera(x, self.horizon + lowered, unit))
        theme.animate(frame, time)
        if stir:
            sprite(stages.beacon(self.stage), *theme.beacon_at, alpha=stir)
        span = 2 * half + 240
        for start, y, speed in FLYERS:
            across = (start * span + time * speed) % span - span / 2
            sprite(self.flyer, across // 1, (y + 9 * sin(time * 2 + y)) // 1)
        rect, color, drift = frame.rect, theme.debris, time / 160
        rise = drift * theme.rise
        for across, up, size in SPECKS:
            rect(
                ((across + drift * size) % 1 - 0.5) * span,
                (up + rise * size) % 1 * -560,
                size,
                size,
                color,
                0.7,
            )
        if self.floored:
            self._draw_floor(frame, aside, sunk, time, stir)

    def _draw_floor(
        self, frame: Frame, aside: float, sunk: float, time: float, stir: float
    ) -> None:
        box, sprite, back = self.box, frame.sprite, -stages.BEHIND
        frame.look(Camera(box.width / 2, self.horizon + sunk, self.unit))
        slide = -aside * WALL_SLIDE
        crowd = stages.spectators(self.stage, stir > 0.2)
        y = (back - WALL_SOLID - 18 - 12 * stir * abs(sin(time * 11))) // 1
        x = (slide + self.half + 380) % SPECTATOR_GAP - self.half - 52
        while x < self.half + 52:
            sprite(crowd, x // 1, y)
            x += SPECTATOR_GAP
        sprite(
            self.wall, (slide + WALL_BAY / 2) % WALL_BAY - WALL_BAY / 2, back + 1 - WALL_HEIGHT / 2
        )
        deep = self.floor.height
        if sunk < 0:  # the camera looks lower than the floor is painted
            frame.rect(
                -self.half,
                back + deep - 2,
                2 * self.half,
                4 - sunk / self.unit,
                stages.depths(self.stage),
            )
        sprite(self.floor, (BAY / 2 - aside * FLOOR_SLIDE) % BAY - BAY / 2, back + deep / 2)
