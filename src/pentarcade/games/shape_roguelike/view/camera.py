"""The camera: how much of the arena shows, and how it follows the player."""

from pentarcade import Box, Camera, clamp

from ..rules.numbers import EDGE

SHORT_SIDE = 26  # units
LEAST_FOLLOW = 0.4
MARGIN_X, MARGIN_Y = 6, 8  # units that always show beyond the player; banners are at the top
HUD_CLEARANCE = 3  # units
UPRIGHT_MARGIN = 0.28  # of an upright window's height, where the thumbs are
LEGIBLE_SCALE, MOST_SWELL = 21, 1.4  # pixels to a unit


def scale_for(box: Box) -> float:
    return max(1, min(box.width, box.height)) / SHORT_SIDE


def camera_on(x: float, y: float, box: Box, hud: Box | None = None) -> Camera:
    """Follows (x, y) in part, yet enough to keep it beside the HUD, or below it when upright."""
    scale = scale_for(box)
    hud_right, hud_bottom = (hud.x + hud.width, hud.y + hud.height) if hud else (0, 0)
    margin_x, margin_y = MARGIN_X * scale, MARGIN_Y * scale
    if box.height > box.width:
        margin_y = max(UPRIGHT_MARGIN * box.height, hud_bottom + HUD_CLEARANCE * scale)
    else:
        margin_x = max(margin_x, hud_right + HUD_CLEARANCE * scale)

    def offset(place: float, pixels: float, margin: float) -> float:
        slack = (pixels / 2 - margin) / scale
        return pixels / 2 - place * clamp(1 - slack / EDGE, LEAST_FOLLOW, 1) * scale

    return Camera(offset(x, box.width, margin_x), offset(y, box.height, margin_y), scale)


def swell(box: Box) -> float:
    """A small window must still show 26 units, so its figures are drawn larger than life."""
    return clamp(LEGIBLE_SCALE / scale_for(box), 1, MOST_SWELL)
