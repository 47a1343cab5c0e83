"""The poses of a fighter who faces right. Places are from the chest, and the ground is at 27."""

from typing import Literal, NamedTuple

from .paint import Point

Look = Literal["ready", "blink", "fierce", "hurt", "flash", "cheer"]


class Pose(NamedTuple):
    """Of two hands or feet, the one on the far side is first."""

    look: Look
    hands: tuple[Point, Point]
    feet: tuple[Point, Point] = ((12, 23), (-12, 23))
    body: Point = (0, -8)
    lean: float = 0  # radians
    squash: float = 0  # the share by which the body is wider and shorter
    fist: float = 1  # the near hand's size


POSES = {
    "stand": Pose("ready", ((29, -6), (-17, 5))),
    "breathe": Pose("ready", ((29, -3), (-16, 7)), body=(0, -6.5), squash=0.02),
    "blink": Pose("blink", ((29, -6), (-17, 5))),
    "stride": Pose("ready", ((31, -8), (-25, 3)), ((-20, 16), (19, 20)), (2, -11), 0.16),
    "pass": Pose("ready", ((22, 4), (-6, 8)), ((-5, 16), (2, 23)), (2, -7), 0.13),
    "other stride": Pose("ready", ((-24, 0), (24, 5)), ((20, 20), (-21, 16)), (2, -11), 0.16),
    "other pass": Pose("ready", ((20, 4), (0, 9)), ((3, 23), (-8, 18)), (2, -7), 0.13),
    "skid": Pose("fierce", ((28, -18), (-29, -6)), ((24, 22), (4, 23)), (-2, -7), -0.2),
    "rise": Pose("ready", ((26, -34), (-25, 8)), ((14, 16), (-9, 28)), (0, -8), 0.05, -0.08),
    "fall": Pose("ready", ((30, -24), (-30, -22)), ((13, 27), (-14, 22)), (0, -8), -0.04),
    "land": Pose("blink", ((31, 14), (-30, 14)), ((17, 23), (-17, 23)), (0, 0), 0, 0.18),
    "guard": Pose("fierce", ((29, -14), (23, 4)), ((15, 23), (-17, 23)), (-3, -4), -0.06, 0.07),
    "wind up": Pose(
        "fierce", ((22, -6), (-38, -12)), ((16, 23), (-18, 23)), (-7, -5), -0.26, 0.06, 1.3
    ),
    "punch": Pose("fierce", ((-22, 2), (44, -1)), ((19, 23), (-23, 19)), (6, -7), 0.28, 0, 1.55),
    "uppercut": Pose(
        "fierce", ((-23, 8), (38, -34)), ((13, 17), (-11, 25)), (3, -10), -0.14, -0.06, 1.55
    ),
    "follow through": Pose(
        "fierce", ((-21, -12), (36, 12)), ((19, 23), (-24, 13)), (7, -5), 0.38, 0, 1.15
    ),
    "recover": Pose("ready", ((28, 0), (8, 10)), ((16, 23), (-15, 23)), (3, -6), 0.12),
    "gather": Pose(
        "fierce", ((-30, -4), (-28, 10)), ((19, 23), (-19, 23)), (-3, -1), -0.14, 0.14, 1.2
    ),
    "release": Pose(
        "fierce", ((42, -14), (40, 6)), ((17, 23), (-24, 22)), (3, -8), 0.14, -0.04, 1.3
    ),
    "flash": Pose("flash", ((28, -24), (20, 10)), ((22, 16), (4, 24)), (-5, -8), -0.3, -0.06),
    "launched": Pose("hurt", ((24, -30), (-36, -4)), ((29, 10), (12, 23)), (-4, -8), -0.45),
    "dazed": Pose("hurt", ((26, 14), (-24, 15)), ((9, 23), (-13, 23)), (2, -5), 0.16, 0.04),
    "reeling": Pose("hurt", ((23, 15), (-28, 12)), ((13, 23), (-9, 23)), (-2, -5), -0.14, 0.04),
    "cheer": Pose("cheer", ((31, -38), (-31, -38)), ((13, 24), (-13, 24)), (0, -9), 0, -0.04),
    "crouched cheer": Pose("cheer", ((32, -12), (-32, -12)), body=(0, -2), squash=0.12),
    "slump": Pose("blink", ((27, 20), (-22, 21)), body=(1, -1), lean=0.14, squash=0.12),
}
RUN = ("stride", "pass", "other stride", "other pass")
