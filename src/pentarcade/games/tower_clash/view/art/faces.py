"""The ladder's rivals: one head, under eight sets of hair and hats."""

from collections.abc import Callable
from functools import cache
from typing import Literal, NamedTuple

from pentarcade import Sprite

from ...rules.ladder import Rival
from .castles import CROWN
from .creatures import CREAM, FLAME, MOUTH
from .paint import BROWN, GILT, GREEN, INK, OCHRE, PINK, PURPLE, RED, Tones, ball, limb, solid, star

Mood = Literal["calm", "smug", "worried", "shocked"]

FAIR = Tones("#ffe9d2", "#ffcfa3", "#e3a070")
TAN = Tones("#f0bd8a", "#d3955c", "#a5673a")
DEEP = Tones("#bd835a", "#96603c", "#6b4028")
PALE = Tones("#fbf7ff", "#e2d9f5", "#ada0d6")
STEEL = Tones("#f1f5fb", "#aebbd0", "#66748f")


def _pip(art: Sprite) -> None:
    solid(art, "M-17 0Q-19-14-6-14H8Q19-13 17 0L12-7L7-4L3-8L-3-4L-7-8L-12-5Z", "#d9772e")
    solid(art, "M6-18Q14-32 27-28Q22-17 8-15Z", "#fff", 1.1)
    solid(art, "M-20-8Q-17-25 2-23Q17-22 18-11Q0-15-20-8Z", RED.lit(0, -16, 18))
    art.path("M-12 8h.1m3 2h.1m-4 1h.1M12 8h.1m-3 2h.1m4 1h.1", stroke="#b5602a", line=1.4)
    art.rect(-2, 13, 4, 3.2, fill="#fff", stroke=INK, line=0.7)


def _meg(art: Sprite) -> None:
    for x in (-17, 17):
        for y in (22, 15, 8, 1):
            ball(art, x, y, 4.4, 4.6, GREEN)
    solid(art, "M-27-5Q-24-28 0-28Q24-28 27-5Q0-10-27-5Z", OCHRE.lit(0, -14, 26))
    for x, y, size in ((-15, -15, 4), (1, -21, 4), (15, -14, 3.4), (-2, -12, 2)):
        art.ellipse(x, y, size, size * 0.75, fill=CREAM.light)


def _flit(art: Sprite) -> None:
    solid(art, "M-17 2L-21-27L-9-16Q0-19 9-16L21-27L17 2L12-9L0-3L-12-9Z", "#3b3160")
    art.path("M-18-21L-12-15L-16-11ZM18-21L12-15L16-11Z", fill=PINK.dark)
    solid(art, "M-5 12.5l1.7 5.5l1.7-4.5ZM5 12.5l-1.7 5.5l-1.7-4.5Z", "#fff", 0.7)


def _shelby(art: Sprite) -> None:
    solid(art, "M-16 5Q-17 24 0 31Q17 24 16 5Q11 12 0 9Q-11 12-16 5Z", "#f4f1ec")
    art.path("M-4 15q4 3 8 0", stroke=INK, line=1.3)
    for x in (-6.5, 6.5):
        art.circle(x, 2, 5.4, stroke=GILT.dark, line=1.4)
    ball(art, 0, -18, 17, 12, CREAM)
    art.path("M1-18q-4-2-5 2q2 6 9 2q5-8-5-10q-12 0-11 11", stroke="#8f5f2c", line=1.7)
    limb(art, "M-19-8Q0-11 19-8", GREEN.main, 3)


def _cinder(art: Sprite) -> None:
    hair = "M-17 5Q-26-8-19-21L-14-15Q-14-26-3-31Q-4-23 2-20Q5-26 13-28Q10-20 14-15L21-20Q25-5 17 5"
    solid(art, hair + "L12-8L5-4L1-10L-6-4L-11-8Z", FLAME.downward(-36, -6))
    art.path("M-14 8l5 1m-4 3l4-.5M14 8l-5 1m4 3l-4-.5", stroke=RED.dark, line=1.4)


def _skitter(art: Sprite) -> None:
    for x in (-1, 1):
        limb(art, f"M{x * 6}-16Q{x * 8}-27 {x * 17}-25", PURPLE.dark, 1)
        ball(art, x * 18, -25, 3.6, 3.6, PINK)
    solid(
        art,
        "M-14 16Q-25 14-21-4Q-18-20 0-20Q18-20 21-4Q25 14 14 16Q17 3 13-5H-13Q-17 3-14 16Z",
        PINK.lit(0, -6, 24),
    )
    for lens in (-6.5, 6.5):
        art.circle(lens, -12, 5.2, fill="#8ff0ff", stroke=INK, line=2)


def _brack(art: Sprite) -> None:
    solid(art, "M0 9Q-9 6-14 17Q-5 18 0 13Q5 18 14 17Q9 6 0 9Z", BROWN.dark, 1.1)
    solid(art, "M-3-20Q-4-32 16-29Q9-25 6-18Z", RED.main, 1.1)
    solid(
        art, "M-18 12V-5Q-18-22 0-22Q18-22 18-5V12L13 8V-4H2V7H-2V-4H-13V8Z", STEEL.lit(0, -8, 22)
    )
    art.path("M-17-9H17", stroke=GILT.dark, line=2.4)


def _aurelia(art: Sprite) -> None:
    solid(
        art,
        "M-14 27Q-27 20-20-3Q-17-17 0-17Q17-17 20-3Q27 20 14 27Q19 6 11-3"
        "Q4-4 0-9Q-4-4-11-3Q-19 6-14 27Z",
        PALE.lit(0, -4, 28),
    )
    with art.moved(0, -20, scale=1.35):
        solid(art, CROWN, GILT.downward(-8, 8), 1)
        art.circle(0, 2, 2, fill=RED.main, stroke=INK, line=0.7)


class Portrait(NamedTuple):
    """What makes one rival's portrait differ from the others."""

    dress: Callable[[Sprite], None]  # painted over the bare head
    skin: Tones
    coat: str
    wall: str
    frown: float  # how far the brows dip toward the nose


PORTRAITS = {
    Rival.PIP: Portrait(_pip, FAIR, "#3f9a4c", "#8fd0f5", -1),
    Rival.MEG: Portrait(_meg, TAN, "#7a5a36", "#4fae8a", 0),
    Rival.FLIT: Portrait(_flit, PALE, "#a1232c", "#8b7fe0", 2.5),
    Rival.SHELBY: Portrait(_shelby, FAIR, "#5f2e9c", "#e58bb0", -1.5),
    Rival.CINDER: Portrait(_cinder, TAN, "#3a2d3f", "#b8452e", 2.5),
    Rival.SKITTER: Portrait(_skitter, DEEP, "#1583b8", "#b5dc6a", 1),
    Rival.BRACK: Portrait(_brack, FAIR, "#66748f", "#3f7fb5", 2),
    Rival.AURELIA: Portrait(_aurelia, DEEP, "#c42c48", "#5a2d91", 1.5),
}
MOUTHS: dict[Mood, str] = {
    "calm": "M-5.5 12Q0 14 5.5 12Q0 20-5.5 12Z",
    "smug": "M-8 10.5Q0 13.5 8 10.5Q0 25-8 10.5Z",
    "worried": "M-5 16Q0 10 5 16Q0 14.5-5 16Z",
    "shocked": "M-3.6 15.5a3.6 4.2 0 1 0 7.2 0a3.6 4.2 0 1 0-7.2 0Z",
}


@cache
def face(rival: Rival, mood: Mood = "calm") -> Sprite:
    portrait, art = PORTRAITS[rival], Sprite(64, 64)
    art.rect(-32, -32, 64, 64, fill=portrait.wall)
    art.polygon(star(12, 60, 18), fill="#fff", alpha=0.15)
    solid(art, "M-24 34Q-22 19 0 19Q22 19 24 34Z", portrait.coat)
    for x in (-16, 16):
        ball(art, x, 4, 3.4, 4, portrait.skin)
    ball(art, 0, 3, 16, 17.5, portrait.skin)
    _eyes(art, mood, portrait.frown)
    art.path("M-1.5 8.5q1.5 1.2 3 0", stroke=portrait.skin.dark, line=1.4)
    solid(art, MOUTHS[mood], MOUTH, 0.9)
    portrait.dress(art)
    if mood in ("worried", "shocked"):
        solid(art, "M21-6q5 7 0 8q-5-1 0-8Z", "#bfeaff", 0.8)
    return art


def _eyes(art: Sprite, mood: Mood, frown: float) -> None:
    wide = mood == "shocked"
    for side in (-1, 1):
        if mood == "smug":
            art.path(f"M{side * 3.5} 3.5q{side * 3}-4 {side * 6} 0", stroke=INK, line=1.5)
        else:
            art.ellipse(side * 6.5, 2.5, 3.3 + wide, 3.6 + wide, fill="#fff", stroke=INK, line=0.8)
            art.circle(side * 6.1, 2.8, 1.1 if wide else 1.9, fill=INK)
        outer, inner = (-1.5, -5) if mood in ("worried", "shocked") else (-3, frown - 3)
        art.path(f"M{side * 10.5} {outer}L{side * 3} {inner}", stroke=INK, line=1.6)
