"""Works out where things go in the lair, the enemy's panel. It may be tall, square or wide."""

from pentarcade import Box, clamp

from .words import Place

Point = tuple[float, float]

BEAST_RADIUS, GAUGE_RADIUS = 48, 70  # at scale 1
CORNER_WIDTH, CORNER_HEIGHT = 78, 36  # where the pentathlon has its clock and its points
BAR_TO_GAUGE = 38  # room for the health bar, and for a badge outside the gauge
LOWEST = 160  # the least height that fits the bar above the beast and the name below it
BIGGEST_HIT = 96  # the text size for the hardest hit's damage
NEWS_SIZE = 0.42  # the size of other text, as a share of that


class Lair:
    beast: Point
    hit: Place  # a hit's damage, in large digits
    message: Place  # its colour, length and damage
    remark: Place  # anything else that it did, such as a stagger
    wave: Place  # news, such as the next wave's number

    def __init__(self, panel: Box, wanted_scale: float) -> None:
        """The beast is drawn at `wanted_scale`, or smaller if its gauge, name and bar need room."""
        self.panel = panel
        big = min(BIGGEST_HIT, panel.height * 0.55)
        news, small = big * NEWS_SIZE, clamp(big * 0.3, 12, 22)
        (x, y), room, rise = panel.center, panel.width - 8, min(12, panel.height / 20)
        if panel.height < min(LOWEST, panel.width / 1.6):
            self.scale = _stepped((panel.height - 12) / LOWEST)
            self.beast = (round(x + panel.width * 0.28), round(y))
            self.message = Place(x, y + panel.height / 2 - small * 0.7, room, small, rise)
            self.hit = Place(self.beast[0], y - small / 2, room * 0.42, big, rise)
            x, width = x - panel.width * 0.2, panel.width * 0.48
            name_y, bar_y = y - 12, y + 4
            self.wave = Place(x, name_y + 4, width, news, rise)
            self.remark = Place(x, name_y + 2 - (news + small) / 2, width, small, rise)
        else:
            self.scale = _stepped(min(wanted_scale, panel.width / 165, (panel.height - 70) / 150))
            self.beast = (round(x), round(y))
            reach = min(panel.height / 2 - 17, max(112, 98 * self.scale))
            name_y, bar_y, width = y + reach, y - reach - 5, min(panel.width - 32, 240)
            if bar_y < panel.y + CORNER_HEIGHT and panel.width > 4 * CORNER_WIDTH:
                width = min(width, panel.width - 2 * CORNER_WIDTH)
            else:  # move it below the corners, as far as the gauge allows
                lowest = y - GAUGE_RADIUS * self.scale - BAR_TO_GAUGE
                bar_y = max(bar_y, min(panel.y + CORNER_HEIGHT, lowest))
            if panel.height / 2 - reach > 112:  # words have room of their own, above and below
                hit, message, remark, wave = bar_y - 80, bar_y - 18, name_y + 40, name_y + 86
            else:
                wave = name_y
                message = wave - (news + small) / 2 - 2
                remark = message - small - 4
                hit = min(y - reach / 2, remark - (small + big * 0.8) / 2 - 2)
            self.hit = Place(x, hit, room, big, rise)
            self.message = Place(x, message, room, small, rise)
            self.remark = Place(x, remark, room, small, rise)
            self.wave = Place(x, wave, room, news, rise)
        self.name: Point = (x, name_y)
        self.health_bar = Box(x - width / 2, bar_y, width, 10)


def _stepped(scale: float) -> float:
    """Round a scale down to twentieths, since each size needs a sprite of its own."""
    return clamp(int(scale * 20), 8, 40) / 20
