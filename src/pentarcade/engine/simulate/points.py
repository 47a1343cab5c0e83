"""The pentathlon's scoring, which puts the results of different games on one scale."""

EVENT_MODE = "pentathlon"

_POINTS = (250, 550, 900)
_MOST_BEYOND = 400


def points_for(result: int, novice: int, average: int, expert: int) -> int:
    """An event's points: 250, 550 and 900 for the three results given, and in proportion between.

    Past the expert's result they rise ever more slowly, and never reach 1300.
    """
    if not 0 < novice < average < expert:
        raise ValueError("points_for needs three rising results above 0")
    low, earned = 0, 0
    for high, points in zip((novice, average, expert), _POINTS, strict=True):
        if result <= high:
            return earned + (points - earned) * (max(0, result) - low) // (high - low)
        low, earned = high, points
    beyond = result - expert
    return earned + _MOST_BEYOND * beyond // (beyond + expert - average)
