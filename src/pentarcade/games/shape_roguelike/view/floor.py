"""The floor: its grid, the tiles that light up, and what lies on it behind the title."""

from functools import partial
from math import cos, floor, hypot, pi, sin, tau
from typing import Any

from pentarcade import Box, Camera, Frame, Screen

from ..rules.forms import FORMS
from ..rules.numbers import EDGE
from . import art
from .camera import camera_on, scale_for, swell
from .figures import draw_form

SPREAD = 0.07  # seconds for light to pass from a tile to the next


def draw_floor(frame: Frame, camera: Camera, box: Box) -> None:
    frame.clear(art.NAVY)
    frame.look(camera)
    lines = art.grid_lines(1 / scale_for(box))  # a pixel wide
    frame.shape(lines, 0, 0, art.GRID)
    frame.shape(lines, 0, 0, art.GRID, angle=pi / 2)
    frame.shape(art.WALLS, 0, 0, art.WALL)


def light_tiles(screen: Screen[Any], x: float, y: float, color: str, reach: int) -> None:
    """Light spreads from the tile at (x, y), weakening, to those within `reach` tiles."""
    column, row = floor(x / art.TILE_SIZE), floor(y / art.TILE_SIZE)
    stamp = partial(screen.effects.stamp, start=1, color=color, under=True)
    steps = range(-reach, reach + 1)
    for across, down in ((across, down) for across in steps for down in steps):
        far = hypot(across, down)
        at = ((column + across + 0.5) * art.TILE_SIZE, (row + down + 0.5) * art.TILE_SIZE)
        if far <= reach + 0.3 and max(map(abs, at)) < EDGE:
            alpha = (0.12 if screen.calm else 0.26) * (1 - far / (reach + 0.7))
            stamp(art.TILE, *at, life=0.7, alpha=alpha, delay=far * SPREAD)


def draw_title(frame: Frame, screen: Screen[Any]) -> None:
    """Shapes wheel slowly about the title card."""
    camera, time = camera_on(0, 0, screen.box), 0 if screen.calm else screen.time
    draw_floor(frame, camera, screen.box)
    frame.look(camera)
    for n in range(30):
        form, distance = FORMS[n % len(FORMS)], 11 + n * 7 % 13
        angle = n * tau * 0.382 + time * 1.6 / distance
        x, y = distance * cos(angle), distance * sin(angle)
        size = (0.55 + n % 4 * 0.15) * swell(screen.box)
        frame.shape(art.STREAK, x, y, art.COLORS[form], size, angle + pi / 2, alpha=0.16)
        draw_form(frame, form, x, y, size, angle=time + n)
