"""The floor: its grid, its wall, the ridge beyond, and what crosses it behind the title."""

from math import cos, pi, sin, tau
from typing import Any

from pentarcade import Box, Camera, Frame, Screen

from ..rules.forms import FORMS
from . import art
from .art import FLOOR
from .art.places import ARENA, Place
from .camera import camera_on, swell

GRID, TILE = Box(-FLOOR, -FLOOR, 2 * FLOOR, 2 * FLOOR), FLOOR / 11
EMBLEMS = ((4.5, 0.05), (9.5, -0.03), (17.0, 0.015))  # radius, and radians a second
WALLS = ((0.0, -FLOOR, 0.0), (0.0, FLOOR, 0.0), (-FLOOR, 0.0, pi / 2), (FLOOR, 0.0, pi / 2))
# Behind the title: each shape's form, its distance from the middle, and its size.
PARADE = [(FORMS[n % len(FORMS)], 11 + n * 7 % 13, 0.55 + n % 4 * 0.15) for n in range(30)]


def draw_floor(frame: Frame, screen: Screen[Any], camera: Camera, place: Place) -> None:
    _, floor, grid, wall, ridge, emblem = place
    frame.clear(floor)
    frame.look(camera)
    for row in ridge:
        frame.shape(row, 0.0, 0.0, wall, 1.0, 0.0, 0.11)
    if emblem:
        time = 0.0 if screen.calm else screen.time
        for radius, turn in EMBLEMS:
            frame.shape(emblem, 0.0, 0.0, wall, radius, art.UP + time * turn, 0.1)
    screen.effects.draw_grid(frame, GRID, TILE, grid)
    for x, y, angle in WALLS:
        frame.glow(x, y, 0.6, wall, 0.55, 60.0, angle)
    frame.shape(art.WALLS, 0.0, 0.0, wall)


def draw_title(frame: Frame, screen: Screen[Any]) -> None:
    """Shapes wheel slowly about the title card."""
    camera, time = camera_on(0, 0, screen.box), 0 if screen.calm else screen.time
    draw_floor(frame, screen, camera, ARENA)
    frame.look(camera)
    shapes, insets, growth = [], [], swell(screen.box)
    for n, (form, distance, size) in enumerate(PARADE):
        angle = n * tau * 0.382 + time * 1.6 / distance
        x, y = cos(angle), sin(angle)
        pose = (
            x * distance,
            y * distance,
            -y * 0.03,
            x * 0.03,
            size * growth,
            time + n,
            1.0,
            150.0,
        )
        shapes.append((art.BODIES[form], art.COLORS[form], *pose))
        if form == "star":
            insets.append((art.STAR_INSET, art.INSET, *pose))
    frame.crowd(shapes, glow=3.0, trail=art.WAKE, rim=True)
    frame.crowd(insets)
