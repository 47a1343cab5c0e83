"""Towers, whole, cracked and ruined. (0, 0) is the middle of a tower's footprint."""

from functools import cache

from pentarcade import Gradient, Sprite

from .paint import GILT, INK, TEAMS, WOOD, Tones, limb, shadow, solid

CHARRED = (Tones("#66708a", "#464e66", "#2c3144"), Tones("#85696b", "#5f474b", "#3b2b31"))
CROWN = "M-9 6L-11-5L-5-1L0-8L5-1L11-5L9 6Z"
COURSE = 7  # the height of a row of bricks
BAR_HEIGHT = 5.0


def _wall(art: Sprite, x: float, top: float, width: float, base: float, stone: Tones) -> None:
    left = x - width / 2
    face = Gradient((stone.main, stone.main, stone.dark), (left, 0), (left + width, 0))
    art.rect(left, top, width, base - top, 1.5, fill=face, stroke=INK, line=1.5)
    joints = ""
    for row, y in enumerate(range(int(base) - COURSE, int(top), -COURSE)):
        joints += f"M{left + 1} {y}h{width - 2}"
        for across in range(5 + row % 2 * 5, int(width) - 2, 10):
            joints += f"M{left + across} {y}v{COURSE - 1}"
    art.path(joints, stroke=INK, line=0.7, alpha=0.28)
    art.rect(left + 1, top, 2.5, base - top - 1, fill="#fff", alpha=0.22)
    art.rect(left, top, width, 5, fill=INK, alpha=0.3)


def _battlement(art: Sprite, x: float, y: float, width: float, teeth: int, stone: Tones) -> None:
    """A crenellated roof, seen from the front and above. Its front edge ends at y."""
    left, tooth, deep = x - width / 2, width / (teeth * 2 - 1), width * 0.16 + 3
    ridge = f"h{tooth}" + f"v5h{tooth}v-5h{tooth}" * (teeth - 1)
    solid(art, f"M{left} {y - 4}V{y - 11 - deep}{ridge}V{y - 4}Z", stone.main, 1.3)
    art.rect(left + 2.5, y - 3 - deep, width - 5, deep, fill=stone.dark)
    art.rect(left + 2.5, y - 3 - deep, width - 5, deep, fill=INK, alpha=0.35)
    front = Gradient(("#fff", stone.light, stone.light, stone.main), (0, y - 16), (0, y + 3))
    solid(art, f"M{left} {y}V{y - 11}{ridge}V{y}Z", front, 1.3)


def _arch(x: float, base: float, width: float, height: float) -> str:
    half = width / 2
    return f"M{x - half} {base}v{half - height}a{half} {half} 0 0 1 {width} 0v{height - half}Z"


def _gate(art: Sprite, base: float, width: float, height: float, stone: Tones) -> None:
    solid(art, _arch(0, base, width + 5, height + 2.5), stone.light, 1)
    solid(art, _arch(0, base, width, height), WOOD.downward(base - height * 2, base), 1)
    art.path(
        f"M0 {base}v{-height}M{-width / 2} {base - height * 0.4}h{width}", stroke=INK, alpha=0.6
    )


def _plinth(art: Sprite, half: float, base: float) -> None:
    shadow(art, 3, base - 2, half + 12, 15)
    art.rect(-half - 3, base - 16, half * 2 + 6, 21, 4, fill="#8d8a86", stroke=INK, line=1.4)
    art.rect(-half - 2, base - 15, half * 2 + 4, 16.5, 3, fill="#d4d0c4")


def _flag(art: Sprite, x: float, y: float, side: int) -> None:
    cloth = "M0-15q6-2 13 3q-6 1-13 5Z" if side else "M0-15q6-2 12 0l-3 4l3 4q-6-2-12 0Z"
    with art.moved(x, y, facing=1 if x > 0 else -1):
        limb(art, "M0 0V-16", GILT.main, 0.8)
        solid(art, cloth, TEAMS[side].main, 1.1)


def bar(king: bool) -> tuple[float, float]:
    """The width of a tower's health bar, and how far above the tower it is."""
    return (76.0, 55.0) if king else (52.0, 49.0)


@cache
def castle(king: bool, side: int, cracked: bool) -> Sprite:
    """A standing tower, with the frame of its health bar."""
    stone = TEAMS[side]
    if king:
        art = Sprite(112, 124)
        _plinth(art, 39, 26)
        _wall(art, 0, -26, 50, 24, stone)
        _battlement(art, 0, -26, 56, 4, stone)
        _gate(art, 24, 16, 18, stone)
        art.circle(0, -10, 11.5, fill=stone.dark, stroke=GILT.light, line=1.3)
        with art.moved(0, -9.5, scale=0.78):
            art.path(CROWN, fill=GILT.downward(0, 16), glow=5)
        for x in (-30, 30):
            _wall(art, x, -6, 17, 26, stone)
            _flag(art, x * 1.1, -19, side)
            _battlement(art, x, -6, 21, 3, stone)
            solid(art, _arch(x, 13, 4.5, 10), GILT.main, 1)
    else:
        art = Sprite(76, 112)
        _plinth(art, 21, 18)
        _wall(art, 0, -16, 38, 18, stone)
        _battlement(art, 0, -16, 46, 4, stone)
        _gate(art, 18, 11, 14, stone)
        for x in (-10, 10):
            solid(art, _arch(x, -2, 4.5, 9), GILT.main, 1)
        # The crystal that its shots come from.
        art.path("M0-43L5-35L0-26L-5-35Z", fill="#fff", glow=5, glow_color=stone.light)
        solid(art, "M0-43L5-35L0-26L-5-35Z", GILT.downward(-41, -24), 1.1)
    width, rise = bar(king)
    art.rect(-width / 2 - 2.5, -rise - BAR_HEIGHT, width + 5, 2 * BAR_HEIGHT, 3.5, fill=INK)
    if cracked:
        with art.moved(scale=1.3 if king else 1):
            art.path("M-15-15l4 8l-4 5l5 7M-11-7l5 1M16-2l-5 6l3 5l-3 7", stroke=INK, line=1.4)
    return art


@cache
def ruin(king: bool, side: int) -> Sprite:
    stone = CHARRED[side]
    art = Sprite(116, 84) if king else Sprite(76, 64)
    with art.moved(scale=1.5 if king else 1):
        art.ellipse(0, 12, 35, 15, fill="#2a2118", alpha=0.45)
        solid(art, "M-18 8V-14l6-4l3 7l7-3l5 6l6-12l9 5V8Z", stone.dark)
        solid(art, "M-20 18V-7l6-3l2 7l6 1l3 7l7-2l4-6l5 2l2-5l5 2V18Z", stone.downward(-10, 24))
        art.path("M-19 4h12M-19 11h38M8 4h11M-12 4v7M12 11v6M13 4v-4", stroke=INK, alpha=0.45)
        art.path(_arch(0, 18, 10, 10), fill=INK)
        for x, y, turn in (
            (-24, 17, 0.4),
            (23, 19, -0.5),
            (-12, 22, -0.2),
            (27, 11, 0.9),
            (11, 23, 0.2),
        ):
            with art.moved(x, y, angle=turn):
                art.rect(-4, -2.5, 8, 5, 1, fill=stone.light, stroke=INK, line=1)
    return art


@cache
def crown() -> Sprite:
    art = Sprite(34, 30)
    art.path(CROWN, fill=GILT.main, glow=4)
    solid(art, CROWN, GILT.downward(-8, 8), 1.2)
    return art


@cache
def shield() -> Sprite:
    """Shows beside a King's health while it is locked."""
    art = Sprite(22, 26)
    steel = Tones("#ffffff", "#d5e0ee", "#8fa1bd")
    solid(art, "M0-11Q4-8 9-8Q10 6 0 11.5Q-10 6-9-8Q-4-8 0-11Z", steel.lit(0, 0, 11))
    art.circle(0, -2, 2.6, fill=INK)
    art.path("M0-2L2 5H-2Z", fill=INK)
    return art
