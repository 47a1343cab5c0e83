"""What makes up a stage's look. In scenery, (0, 0) is the middle of the horizon."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from pentarcade import Frame, Sprite

SCENE_HEIGHT = 620  # from the horizon to the top of a wide window
BAY, STOREY = 120, 64  # one panel of a floor's or a tower's face
WALL_BAY, WALL_HEIGHT, WALL_SOLID = 240, 84, 44  # nothing shows through the last


class Theme(NamedTuple):
    """A stage's colours and pictures, from the back to the front."""

    sky: tuple[str, ...]
    distance: Callable[[Sprite, int, int, Random], None]  # given the half width and the height
    beacon: str  # an outline on the landmark, which flashes at a blow and before the hazard
    beacon_at: tuple[int, int]
    beacon_size: tuple[int, int]
    animate: Callable[[Frame, float], None]  # draws the landmark's moving parts at a time
    flyer: Callable[[Sprite], None]  # what crosses the sky, heading right
    wall: Callable[[Sprite], None]  # one bay of what stands behind the fight, from x = 0
    shade: str  # that wall's colour, and its spectators'
    surface: str
    face: str  # of the floor, or of the tower in stocks
    panel: Callable[[Sprite], None]  # one bay of one storey of that face, from its top left
    trim: str  # an outline repeated every 40 along a platform
    neon: str
    debris: str  # what a landing or a heavy blow shakes loose
    rise: float  # how fast the specks in the air go up
