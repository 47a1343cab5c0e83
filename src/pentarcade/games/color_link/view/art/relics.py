"""The relics' icons, as SVG outlines 24 wide for the page, and their marks on the board."""

from functools import cache

from pentarcade import Sprite

from ...rules.expedition.relics import RELICS, Kind
from .nodes import NODE_RADIUS

GOLD = "#ffe9a3"
KIND_COLORS = {
    Kind.PATH: "#5ee0ff",
    Kind.BLAST: "#ff8fb0",
    Kind.SHAPE: "#ffd542",
    Kind.RHYTHM: "#c9a2ff",
}

ICONS = {
    "prism": "M12 3L21 10L12 21L3 10ZM3 10H21M12 3L9 10L12 21L15 10Z",
    "keystone": "M3 21V3H21M7 7H12V12H7ZM12 12L19 19M19 14V19H14",
    "vault": "M3 18Q12-6 21 18M21 18L16.5 15M21 18L22 13M10 15H14V19H10Z",
    "knot": "M4 20L18 6Q20 3 12 3T6 6L20 20",
    "loop": "M19 7A8.5 8.5 0 1 0 20.5 13M20 2V8H14M12 12V12.1",
    "comet": "M10 14A4 4 0 1 0 10.1 14.1ZM13 11L21 3M8 9L13 4M15 16L20 11",
    "fuse": "M15 9A7 7 0 1 0 15.1 9.1L18 6M19 2V3M22 5H21M21.5 2.5V2.6",
    "brush": "M21 3L11 11L13 13ZM9 13Q4 13 3 21Q11 21 11 15Z",
    "lance": "M3 21L16 8M21 3L13 6L18 11ZM5 14L10 19",
    "zigzag": "M2 17L7 7L12 17L17 7L22 17",
    "horizon": "M3 5V19M21 5V19M7 12H17M10 9L7 12L10 15M14 9L17 12L14 15",
    "bridge": "M2 10H22M4 7V19M20 7V19M4 19Q12 6 20 19",
    "rainbow": "M2 18A10 11 0 0 1 22 18M6 18A6 7 0 0 1 18 18M10 18A2 3 0 0 1 14 18",
    "stairs": "M3 20H9V14H15V8H21V3",
    "relay": "M6 21V3L19 8L6 13M3 21H10",
    "parry": "M12 3L20 6Q20 17 12 21Q4 17 4 6ZM9 12L11.5 14.5L15.5 9",
}
for _name in RELICS:  # a relic with no icon yet gets a plain one
    ICONS.setdefault(_name, "M12 2L22 12L12 22L2 12ZM12 8V16M8 12H16")


@cache
def padlock() -> Sprite:
    sprite = Sprite(72, 72)
    sprite.circle(0, 0, NODE_RADIUS + 3, fill="#081420d0", stroke="#2fd6c8", line=2.5)
    sprite.path("M-8-3V-9A8 8 0 0 1 8-9V-3", stroke="#c8f7f2", line=4)
    sprite.rect(-13, -4, 26, 20, 4, fill="#c8f7f2")
    sprite.path("M0 3V9", stroke="#081420", line=4)
    return sprite


@cache
def flag() -> Sprite:
    """Marks where Relay wants the next link to start."""
    sprite, color = Sprite(88, 88), KIND_COLORS[Kind.RHYTHM]
    sprite.circle(0, 0, NODE_RADIUS + 6, stroke=color, line=2.5)
    sprite.path("M22-16V-40L38-33L22-26", fill=color, stroke="#fff", line=2)
    return sprite
