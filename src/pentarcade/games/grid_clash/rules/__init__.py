"""The rules: plain data in, events out. They know no pixel, key or clock."""

from .arena import COLUMNS, ROWS, Army, post
from .battle import Battle
from .draft import Draft
from .events import Attacked, Deploy, Died, Exploded, Hit
from .sandbox import Setup, start
from .units import LUCKY_DAMAGE, RADIUS, STATS, Kind, Shot, Side, Unit

__all__ = [
    "COLUMNS",
    "LUCKY_DAMAGE",
    "RADIUS",
    "ROWS",
    "STATS",
    "Army",
    "Attacked",
    "Battle",
    "Deploy",
    "Died",
    "Draft",
    "Exploded",
    "Hit",
    "Kind",
    "Setup",
    "Shot",
    "Side",
    "Unit",
    "post",
    "start",
]
