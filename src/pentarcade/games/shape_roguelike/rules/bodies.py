"""The player, enemies and shots. Each keeps its last step, `dx` and `dy`, for smooth drawing."""

from dataclasses import dataclass, field

from pentarcade import TICKS_PER_SECOND, clamp

from .forms import STATS, Form, Stats
from .numbers import EDGE, ENEMY_RADIUS, SHOT_LIFE, SHOT_PIERCE


@dataclass(slots=True)
class Player:
    """The shape with the gun."""

    form: Form = Form.CIRCLE
    hp: float = STATS[Form.CIRCLE].hp
    x: float = 0
    y: float = 0
    dx: float = 0
    dy: float = 0
    heading: tuple[float, float] = (0, 0)  # at most 1 long
    aim: tuple[float, float] = (1, 0)  # exactly 1 long
    trigger: bool = False  # a click is waiting for the gun to cool
    holding: bool = False  # the gun fires whenever it has cooled
    cooldown: float = 0  # ticks; a fraction is carried over, so that any rate of fire is exact
    grace: int = 0  # ticks until the next hit can land


@dataclass(slots=True)
class Enemy:
    """A hostile shape. It keeps the stats that it was born with."""

    id: int
    form: Form
    x: float
    y: float
    speed: float = 0  # units a tick
    hp: float = 1
    max_hp: float = 1
    damage: float = 0
    radius: float = ENEMY_RADIUS
    dx: float = 0
    dy: float = 0
    drift_x: float = 0  # how its neighbours are pushing it, in units a tick
    drift_y: float = 0
    hit_at: int = -1000  # on the arena's clock

    def scale(self, factors: Stats) -> None:
        """Take the form's stats, multiplied by `factors`."""
        base = STATS[self.form]
        self.speed = base.speed * factors.speed / TICKS_PER_SECOND
        self.hp = self.max_hp = base.hp * factors.hp
        self.damage = base.damage * factors.damage


@dataclass(slots=True)
class Shot:
    """A projectile in flight."""

    x: float
    y: float
    dx: float
    dy: float
    damage: float
    life: int = SHOT_LIFE
    pierce: int = SHOT_PIERCE  # how many enemies it can hit in all
    struck: list[int] = field(default_factory=list)  # their ids, so that none is hit twice
    shard: bool = False  # it flew out of a kill, not the gun


@dataclass(slots=True)
class Marker:
    """Where an enemy is about to appear."""

    form: Form
    x: float
    y: float
    due: int  # on the arena's clock


def slide(body: Player | Enemy, dx: float, dy: float) -> None:
    """Move as far as the walls allow."""
    x, y = clamp(body.x + dx, -EDGE, EDGE), clamp(body.y + dy, -EDGE, EDGE)
    body.dx += x - body.x
    body.dy += y - body.y
    body.x, body.y = x, y
