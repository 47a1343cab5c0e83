"""The icon of each upgrade and evolution: its family's colour, and strokes in a 24 by 24 box."""

from pentarcade import Sprite

from ...rules.ascent.builds import EVOLUTIONS
from ...rules.ascent.upgrades import UPGRADES
from ...rules.forms import Form
from . import COLORS, GOLD, ICE, NAVY, ORANGE, OUTLINES, PINK, UP, WHITE, star

GUN, AREA, DASH, BODY, MUTATION = GOLD, ORANGE, ICE, COLORS[Form.CIRCLE], "#cfa2ff"
ICONS = {
    "heavy": (GUN, "M12 3l10 17H2zM12 11l3 5H9z"),
    "rapid": (GUN, "M3 6l6 6-6 6M9 6l6 6-6 6M15 6l6 6-6 6"),
    "fan": (GUN, "M12 21V4M9 20L3 7M15 20l6-13"),
    "drill": (GUN, "M2 12h20M18 8l4 4-4 4M7 5v14M13 5v14"),
    "ricochet": (GUN, "M3 19L8 6l6 12 7-12M16 6h5v5"),
    "close": (GUN, "M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M12 9l3 3-3 3-3-3z"),
    "frost": (AREA, "M12 2v20M3 7l18 10M3 17L21 7M9 3l3 3 3-3M9 21l3-3 3 3"),
    "volatile": (AREA, "M12 2l2 7 7-4-4 7 5 4-7 0-2 6-3-6-7 2 4-6-4-6 7 3z"),
    "orbit": (AREA, "M20 12a8 8 0 1 1-5-7.4M12 10l2 2-2 2-2-2zM19 4l2.5 3-2.5 3-2.5-3z"),
    "thorns": (AREA, "M2 20l3-11 3.5 8L12 4l3.5 13L19 9l3 11z"),
    "sprint": (DASH, "M13 5l8 7-8 7M2 12h12M5 7h4M5 17h4"),
    "wake": (DASH, "M11 12h11M18 8l4 4-4 4M12 6a7 7 0 1 0 0 12"),
    "rush": (DASH, "M14 2L4 14h7l-1 8 10-12h-7z"),
    "vigor": (BODY, "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z"),
    "leech": (BODY, "M12 2l6 10a7 7 0 1 1-12 0z"),
    "shield": (BODY, "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5z"),
    "nova": (MUTATION, "M12 2v5M12 17v5M2 12h5M17 12h5M5 5l3 3M16 16l3 3M5 19l3-3M16 8l3-3"),
    "flux": (MUTATION, "M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5"),
    "railgun": (PINK, "M2 12h20M17 7l5 5-5 5M2 7h10M2 17h10"),
    "hydra": (
        PINK,
        "M12 22V3M9 6l3-3 3 3M12 20q-8-3-8-13l3 2M12 20q8-3 8-13l-3 2",
    ),
    "shatter": (
        PINK,
        "M12 7l4 5-4 5-4-5zM3 3l5 2-2 2zM21 3l-5 2 2 2zM3 21l5-2-2-2zM21 21l-5-2 2-2z",
    ),
    "halo": (
        PINK,
        "M12 2a10 10 0 1 0 .1 0M12 7l4 1.5v4L12 17l-4-4.5v-4z",
    ),
}
for _name in (*UPGRADES, *EVOLUTIONS):  # a stand-in, for one that has no icon yet
    ICONS.setdefault(_name, (MUTATION, "M12 2l10 10-10 10L2 12zM12 8v8M8 12h8"))


def ascent_picture() -> Sprite:
    """A small circle fires up at Proteus."""
    art, boss = Sprite(64, 64), COLORS[Form.PENTAGON]
    art.rect(-32, -32, 64, 64, fill=NAVY)
    with art.moved(9, -9, angle=UP, scale=12):
        art.polygon(star(1.75, 1.45, tips=12), stroke=boss, line=0.14)
        art.polygon(OUTLINES[Form.PENTAGON], fill=boss)
        art.circle(0, 0, 0.48, fill=NAVY)
        art.circle(-0.14, -0.14, 0.2, fill=WHITE)
    art.circle(-20, 20, 7.5, stroke=WHITE, line=1.5)
    art.circle(-20, 20, 5, fill=COLORS[Form.CIRCLE])
    art.polygon([(-6, 6), (-13, 8), (-8, 13)], fill=GOLD)
    return art


ASCENT_PICTURE = ascent_picture()
