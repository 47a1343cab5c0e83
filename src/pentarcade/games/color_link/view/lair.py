"""Where things lie in the enemy's panel, which may be tall, squarish or a low strip."""

from pentarcade import Box, clamp

Point = tuple[float, float]

BEAST_RADIUS, GAUGE_RADIUS = 48, 70  # at scale 1
LOWEST = 160  # a panel that has room for the bar above the beast and the name below
BIGGEST_HIT = 96  # the size of its figure


class Lair:
    beast: Point
    hit: Point  # a hit's figure
    message: Point  # its colour, length and damage
    remark: Point  # what else came of it
    wave: Point  # news, such as the next wave's number

    def __init__(self, panel: Box, wanted_scale: float) -> None:
        """The beast has the scale that it wants, unless its gauge, name and bar would not fit."""
        self.panel = panel
        self.biggest_hit = min(BIGGEST_HIT, panel.height * 0.55)
        x, y = panel.center
        if panel.height < min(LOWEST, panel.width / 1.6):
            self.scale = _stepped((panel.height - 12) / LOWEST)
            self.beast = (round(x + panel.width * 0.28), round(y))
            x, width = x - panel.width * 0.2, panel.width * 0.48
            name_y, bar_y = y - 12, y + 4
            self.hit, self.message, self.wave = self.beast, (x, y + 32), (x, name_y)
            self.remark = (self.beast[0], y + 32)
        else:
            self.scale = _stepped(min(wanted_scale, panel.width / 165, (panel.height - 70) / 150))
            self.beast = (round(x), round(y))
            reach = min(panel.height / 2 - 17, max(112, 98 * self.scale))
            name_y, bar_y, width = y + reach, y - reach - 5, min(panel.width - 32, 240)
            if panel.height / 2 - reach > 110:  # words have room of their own, above and below
                places = (bar_y - 74, bar_y - 20, name_y + 44, name_y + 86)
            else:
                places = (y - reach * 0.5, y + reach * 0.66, y + reach * 0.4, name_y + 2)
            self.hit, self.message, self.remark, self.wave = ((x, each) for each in places)
        self.name: Point = (x, name_y)
        self.health_bar = Box(x - width / 2, bar_y, width, 10)


def _stepped(scale: float) -> float:
    """In twentieths, since every size is a sprite."""
    return clamp(int(scale * 20), 8, 40) / 20
