"""The camera: how much of the arena shows, and how it follows the player."""

from pentarcade import Box, Camera

from .rules import EDGE

SHORT_SIDE = 26  # units
LEAST_FOLLOW = 0.4
MARGIN = 6  # units that always show beyond the player


def camera_on(x: float, y: float, box: Box) -> Camera:
    """Follows (x, y) in part: a little on a long side, and on a short one as much as it must."""
    scale = min(box.width, box.height) / SHORT_SIDE

    def offset(place: float, pixels: float) -> float:
        slack = pixels / scale / 2 - MARGIN
        return pixels / 2 - place * max(LEAST_FOLLOW, 1 - slack / EDGE) * scale

    return Camera(offset(x, box.width), offset(y, box.height), scale)
