"""One fighter's state, and how a body moves."""

from dataclasses import dataclass, field

from pentarcade import clamp, seconds

from .arena import BODY_HEIGHT, BODY_WIDTH, MIDDLE, PIT, Arena
from .commands import COSTS, Move
from .events import Acted, Deed
from .heroes import POWERS

FULL_HP = 100
FULL_ENERGY = 100.0

ACCELERATION = 2400.0
AIR_DRAG = 900.0
GRAVITY = 2000
JUMP_SPEED, POWER_JUMP_SPEED = 700.0, 940.0
SHIELD_PACE, SLOWED_PACE = 0.35, 0.5  # shares of top speed
JOSTLE = 6.0  # the most that overlapping bodies each give way in a tick

# Forgiveness: a jump just after leaving a ledge counts, and so does a press just too early.
JUMP_GRACE = seconds(0.1)
BUFFER = seconds(0.1)
# Off an open edge a fighter falls slowly enough to react, and can climb a ledge that is this near.
PIT_FALL, CLAMBER_REACH, CLAMBER_SPEED = 600.0, 50, 500.0


@dataclass(slots=True)
class Fighter:
    """A hero in the arena. (x, y) is the middle of the feet, and timers count ticks down."""

    seat: int
    hero: str
    power: str
    x: float
    facing: int
    y: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    moved: tuple[float, float] = (0.0, 0.0)  # on the last tick, for drawing between ticks
    grounded: bool = True
    floor: float = 0.0  # the height of what is underneath
    hp: int = FULL_HP
    energy: float = 0.0

    steer: int = 0
    wants_shield: bool = False
    presses: dict[Move, int] = field(default_factory=dict)  # how long each stays buffered

    shield: bool = False
    move: Move | None = None  # the attack or special under way
    move_age: int = 0
    connected: bool = False  # this swing has had its one hit

    stun: int = 0
    exposed: bool = False  # the stun came from a shield, so no invulnerability goes with it
    invulnerable: int = 0
    slowed: int = 0
    shield_broken: int = 0
    grace: int = JUMP_GRACE
    flip: int = 0  # ticks of upward gravity, which begin at the top of the jump
    upside_down: bool = False
    spare: tuple[Move, ...] = ()  # the jumps still to be had in mid-air
    out: int = 0  # ticks until a lost life is replaced

    @property
    def adrift(self) -> bool:
        """Off the stage, with nothing underneath."""
        return self.floor == PIT

    def cost(self, move: Move) -> int:
        """A move's energy cost. Off the stage the power jump is free, so a fighter can return."""
        return 0 if move is Move.POWER_JUMP and self.adrift else COSTS[move]

    def charge(self, energy: float) -> None:
        """Gain energy, or lose it if this is below 0."""
        self.energy = clamp(self.energy + energy, 0.0, FULL_ENERGY)

    def did(self, deed: Deed, style: str = "") -> Acted:
        return Acted(self.seat, deed, self.x, self.y, style or self.power)

    def jump(self, powered: bool) -> None:
        self.vy = POWER_JUMP_SPEED if powered else JUMP_SPEED
        self.grounded, self.grace = False, 0
        if powered:
            power = POWERS[self.power]
            self.flip = power.flip
            if power.dash:
                self.vx = power.dash * (self.steer or self.facing)

    def knock(self, vx: float, vy: float) -> None:
        """Be thrown, which ends any flip of gravity."""
        self.vx, self.vy = vx, vy
        self.grounded, self.grace = False, 0
        self.flip, self.upside_down = 0, False

    def travel(self, time: float, arena: Arena) -> Deed | None:
        """Move for `time` seconds. Returns a landing, a climb or a flip of gravity, if any."""
        if self.out:
            return None
        x, y = self.x, self.y
        if self.vx or self.steer:
            self._run(time)
        left, right = arena.room(x, y)
        self.x += self.vx * time
        deed = None if left < self.x < right else self._meet_wall(left, right)
        self.floor = arena.floor_under(self.x, y)
        if not (self.grounded and y == self.floor):
            deed = self._fall(time) or deed
        if self.grounded:
            self.spare = arena.air_moves
        self.moved = (self.x - x, self.y - y)
        return deed

    def _meet_wall(self, left: float, right: float) -> Deed | None:
        self.x, self.vx = clamp(self.x, left, right), 0.0
        inward = self.steer * (MIDDLE - self.x) > 0 and not self.stun
        if inward and -CLAMBER_REACH <= self.y < 0 and self.vy <= 0:
            self.vy = CLAMBER_SPEED
            return "clamber"
        return None

    def _run(self, time: float) -> None:
        power = POWERS[self.power]
        # A fighter cannot run during an attack on the ground, so a miss can be punished.
        steer = 0 if self.stun or (self.move and self.grounded) else self.steer
        top = power.speed * (SHIELD_PACE if self.shield else SLOWED_PACE if self.slowed else 1)
        if steer and self.vx * steer <= top:
            rate = ACCELERATION
        else:
            rate = power.friction if self.grounded else AIR_DRAG
        self.vx += clamp(steer * top - self.vx, -rate * time, rate * time)

    def _fall(self, time: float) -> Deed | None:
        floor = self.floor
        was_upside_down = self.upside_down
        self.upside_down = self.flip > 0 and (was_upside_down or self.vy <= 0)
        self.flip -= self.upside_down
        pull = (GRAVITY if self.upside_down else -GRAVITY) * time
        self.y += (self.vy + pull / 2) * time
        self.vy = max(self.vy + pull, -PIT_FALL) if self.adrift else self.vy + pull
        self.grounded = self.y <= floor and not self.upside_down
        if self.grounded:
            self.y, self.vy, self.grace = floor, 0.0, JUMP_GRACE
            return "land"
        self.grace = max(0, self.grace - 1)
        return "flip" if self.upside_down and not was_upside_down else None


def jostle(first: Fighter, second: Fighter, arena: Arena) -> None:
    """Ease two overlapping bodies apart."""
    apart = second.x - first.x
    touching = abs(apart) < BODY_WIDTH and abs(second.y - first.y) < BODY_HEIGHT
    if touching and not (first.out or second.out):
        side = 1 if apart > 0 else -1 if apart < 0 else first.facing
        step = side * min(JOSTLE, (BODY_WIDTH - abs(apart)) / 2)
        for fighter, shift in ((first, -step), (second, step)):
            x = clamp(fighter.x + shift, *arena.room(fighter.x, fighter.y))
            fighter.moved = (fighter.moved[0] + x - fighter.x, fighter.moved[1])
            fighter.x = x
