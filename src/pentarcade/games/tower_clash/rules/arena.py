"""The field's layout: where towers stand, where cards may land and how to cross the river."""

from pentarcade import clamp

WIDTH, HEIGHT = 480, 860
TOP, BOTTOM = 40, 720  # of the grass; the HUD and the cards take the rest
RIVER_Y, RIVER_HALF = 380, 22
BRIDGES = (110, 370)
BRIDGE_HALF = 32
MIDDLE = WIDTH // 2

# Depths are distances from the middle of the river, toward a seat's own end.
PRINCESS_DEPTH, KING_DEPTH = 190, 270
NEAREST_DEPLOY, FARTHEST_DEPLOY = 26, 336

# A troop's centre stays this far from the water and the edges, so that it is drawn on land.
MARGIN = 8
BANK = RIVER_HALF + MARGIN
UPPER_BANK, LOWER_BANK = float(RIVER_Y - BANK), float(RIVER_Y + BANK)
PLANKS = BRIDGE_HALF - MARGIN
BRIDGE_AIM = PLANKS - 6  # walkers aim well inside a bridge, and so never scrape along its corner


def y_at(seat: int, depth: float) -> float:
    """The y that lies `depth` into a seat's half. Seat 0 is at the bottom."""
    return RIVER_Y - depth if seat else RIVER_Y + depth


def depth_of(seat: int, y: float) -> float:
    """How far into a seat's half a y lies; negative in the other half."""
    return RIVER_Y - y if seat else y - RIVER_Y


def seen_by(seat: int, y: float) -> float:
    """Flip a y for seat 1, so that each player sees their own half at the bottom.

    Calling it a second time gives the original y back.
    """
    return 2 * RIVER_Y - y if seat else y


def may_deploy(seat: int, x: float, y: float) -> bool:
    return 0 <= x <= WIDTH and NEAREST_DEPLOY <= depth_of(seat, y) <= FARTHEST_DEPLOY


def nearest_bridge(x: float) -> int:
    return BRIDGES[x >= MIDDLE]


def over_water(x: float, y: float) -> bool:
    return abs(y - RIVER_Y) < RIVER_HALF and abs(x - nearest_bridge(x)) > BRIDGE_HALF


def waypoint(x: float, y: float, goal_x: float, goal_y: float) -> tuple[float, float]:
    """Where a walker heads next on its way to a goal."""
    # Each is 1 on the lower bank, -1 on the upper one, and 0 between them.
    here = 1 if y >= LOWER_BANK else -1 if y <= UPPER_BANK else 0
    there = 1 if goal_y >= LOWER_BANK else -1 if goal_y <= UPPER_BANK else 0
    if here == there:
        return goal_x, goal_y
    bridge = nearest_bridge(x)
    left, right = bridge - BRIDGE_AIM, bridge + BRIDGE_AIM
    if here and abs(x - bridge) > PLANKS:
        return clamp(x, left, right), RIVER_Y + here * BANK
    if there:
        return clamp(goal_x, left, right), RIVER_Y + there * (BANK + MARGIN)
    return goal_x, goal_y


def ashore(x: float, y: float) -> tuple[float, float]:
    """The nearest point to this one on grass or planks."""
    if UPPER_BANK < y < LOWER_BANK:
        bridge, wet = nearest_bridge(x), BANK - abs(y - RIVER_Y)
        overboard = abs(x - bridge) - PLANKS
        if overboard > wet:
            return x, RIVER_Y + BANK if y > RIVER_Y else RIVER_Y - BANK
        if overboard > 0:
            return clamp(x, bridge - PLANKS, bridge + PLANKS), y
    return x, y
