"""The camera: how much of the arena shows, and how it follows the player."""

from pentarcade import Box, Camera, clamp

from ..rules.numbers import EDGE

SHORT_SIDE = 26  # units
LEAST_FOLLOW = 0.05
MARGIN = 2.6  # units that show beyond a player who stands at the wall
HUD_CLEARANCE, HUD_APPROACH = 2.2, 7  # units
THUMBS = 0.17  # of an upright window's height
LEGIBLE_SCALE, MOST_SWELL = 21, 1.4  # pixels to a unit


def scale_for(box: Box) -> float:
    return max(1, min(box.width, box.height)) / SHORT_SIDE


def camera_on(x: float, y: float, box: Box, hud: Box | None = None) -> Camera:
    """Follows (x, y) just enough to reach the wall, and gives way where the HUD would cover it."""
    _, _, width, height = box
    scale = scale_for(box)
    below = THUMBS * height if y > 0 and height > width else 0
    left = offset(x, width, MARGIN * scale, scale)
    top = offset(y, height, max(below, MARGIN * scale), scale)
    if hud and (over := hud.y + hud.height + (HUD_CLEARANCE - y) * scale - top) > 0:
        beside = (left - hud.x - hud.width) / scale + x - HUD_CLEARANCE
        top += over * clamp(1 - beside / HUD_APPROACH, 0, 1)
    return Camera(left, top, scale)


def offset(place: float, pixels: float, margin: float, scale: float) -> float:
    slack = (pixels / 2 - margin) / scale
    return pixels / 2 - place * max(LEAST_FOLLOW, 1 - slack / EDGE) * scale


def swell(box: Box) -> float:
    """How much to enlarge figures in a small window, which must still show 26 units."""
    return clamp(LEGIBLE_SCALE / scale_for(box), 1, MOST_SWELL)
