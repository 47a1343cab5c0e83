"""The camera: how much of the arena shows, and how it follows the player."""

from pentarcade import Box, Camera

from ..rules.numbers import EDGE

SHORT_SIDE = 26  # units
LEAST_FOLLOW = 0.4
MARGIN = 6  # units that always show beyond the player
UPRIGHT_MARGIN = 0.28  # of an upright window's height, where the HUD and the thumbs are


def camera_on(x: float, y: float, box: Box) -> Camera:
    """Follows (x, y) in part: a little on a long side, and on a short one as much as it must."""
    scale = min(box.width, box.height) / SHORT_SIDE

    def offset(place: float, pixels: float, margin: float) -> float:
        slack = pixels / scale / 2 - margin
        return pixels / 2 - place * max(LEAST_FOLLOW, 1 - slack / EDGE) * scale

    margin_y = UPRIGHT_MARGIN * box.height / scale if box.height > box.width else MARGIN
    return Camera(offset(x, box.width, MARGIN), offset(y, box.height, margin_y), scale)
