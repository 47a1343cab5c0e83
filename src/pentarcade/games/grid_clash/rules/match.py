"""One battle.

In each tick all units move, then all attack, and only then are the dead removed. So neither side
gains from going first.
"""

from dataclasses import dataclass, field
from math import inf
from typing import Literal

from pentarcade import TICKS_PER_SECOND, Command, Match, Rng, direction, seconds, total

from .arena import HEIGHT, ROWS, WIDTH, Army, line_up, random_armies, size_problem
from .events import Attacked, Died, Exploded, Hit
from .units import RADIUS, Shot, Side, Stats, Unit

Result = Literal["win", "loss", "draw"]

# Units steer toward a near target. Otherwise those in different rows would pass and never meet.
STEER_WITHIN = 120
STEER_GAP = 0.9  # of the unit's range
STALEMATE = seconds(5)
TIME_LIMIT = seconds(120)  # repeated stuns can drag a battle on without a stalemate


@dataclass(frozen=True)
class Setup:
    """Both armies and the arena's size. An army left as None is drawn from the seed."""

    blue: Army | None = None
    red: Army | None = None
    width: int = WIDTH
    height: int = HEIGHT


@dataclass
class Battle(Match):
    """Two armies that fight by themselves. The outcome is "win" if blue wins."""

    rng: Rng
    width: int
    height: int
    units: list[Unit]
    shots: list[Shot] = field(default_factory=list)
    fought: int = 0  # ticks of fighting; fewer than `tick` if the battle waited for an army
    quiet: int = 0  # ticks since anything moved or lost HP
    engaged: bool = False  # whether any unit has attacked yet
    result: Result | None = None  # how this battle ended for blue; a match may have many battles

    def living(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units if unit.hp and unit.side is side]

    def army(self, side: Side) -> Army:
        kinds = {unit.row: unit.kind for unit in self.units if unit.side is side}
        return tuple(kinds.get(row) for row in range(ROWS))

    def handle(self, command: Command) -> None:
        self.refuse(command, "battle_running")

    def update(self) -> None:
        self.advance_battle()
        self.outcome = self.result

    def advance_battle(self) -> None:
        blue, red = self.living(Side.BLUE), self.living(Side.RED)
        if blue and red:
            self.fought += 1
            self.quiet += 1
            self._fight(blue, red)
        self._check_for_result()

    def _fight(self, blue: list[Unit], red: list[Unit]) -> None:
        # Every step is chosen before any is taken, or red would see where blue had gone.
        active = []
        for allies, enemies in ((blue, red), (red, blue)):
            for unit in allies:
                unit.dx = unit.dy = 0.0
                if unit.cooldown:
                    unit.cooldown -= 1
                if unit.stun:
                    unit.stun -= 1
                else:
                    target = _nearest(unit, enemies)
                    _choose_step(unit, target)
                    active.append((unit, target))
        for unit, _ in active:
            if unit.dx or unit.dy:
                unit.x += unit.dx
                unit.y += unit.dy
                self.quiet = 0
        for unit, target in active:
            if not unit.cooldown:
                self._attack(unit, target)
        self.shots = [shot for shot in self.shots if self._fly(shot)]
        for unit in blue + red:
            if not unit.hp:
                self.emit(Died(unit.snapshot()))

    def _attack(self, unit: Unit, target: Unit) -> None:
        stats = unit.stats
        if not _within(unit, target, stats.contact or stats.range + stats.margin):
            return
        unit.cooldown, self.engaged = stats.cooldown, True
        damage = self._roll(stats)
        if stats.contact:
            self._land(unit, unit, damage)
            unit.hp = 0
            return
        self.emit(Attacked(unit.snapshot(), target.snapshot()))
        if stats.shot_speed:
            self.shots.append(Shot(unit.number, target.number, damage, unit.x, unit.y))
        else:
            self._land(unit, target, damage)

    def _roll(self, stats: Stats) -> int:
        if stats.luck and self.rng.chance(stats.luck[0]):
            return stats.luck[1]
        least, most = stats.damage
        return self.rng.integer(least, most) if least < most else least

    def _fly(self, shot: Shot) -> bool:
        """Move a shot, and return whether it still flies. Only rockets outlast their target."""
        owner, target = self.units[shot.owner], self.units[shot.target]
        if not target.hp and not owner.stats.blast:
            return False
        x, y, distance = direction(target.x - shot.x, target.y - shot.y)
        if distance <= RADIUS:
            self._land(owner, target, shot.damage)
            return False
        step = owner.stats.shot_speed / TICKS_PER_SECOND
        shot.dx, shot.dy = x * step, y * step
        shot.x += shot.dx
        shot.y += shot.dy
        return True

    def _land(self, by: Unit, target: Unit, damage: int) -> None:
        # A direct hit and the splash are equally strong, so one blast deals both.
        if not (radius := by.stats.blast):
            return self._hit(target, by, damage)
        self.emit(Exploded(by.kind, target.x, target.y, radius))
        for unit in self.units:
            if unit.hp and unit.side is not by.side and _within(target, unit, radius):
                self._hit(unit, by, damage)

    def _hit(self, unit: Unit, by: Unit, damage: int) -> None:
        stats = by.stats
        if stats.stun:
            unit.stun = stats.stun
            by.stuns += 1
        if lost := min(damage, unit.hp):
            unit.hp -= lost
            by.dealt += lost
            self.quiet = 0
        self.emit(Hit(unit.snapshot(), by.kind, damage, lucky=damage > stats.damage[1]))
        if stats.on_hit:
            stats.on_hit(by, unit)

    def _check_for_result(self) -> None:
        blue = red = 0
        armed = False
        for unit in self.units:
            if unit.hp:
                armed = armed or unit.stats.damage[1] > 0
                if unit.side is Side.BLUE:
                    blue += unit.hp
                else:
                    red += unit.hp
        if not (blue and red and armed) or self.quiet >= STALEMATE or self.fought >= TIME_LIMIT:
            self.result = "win" if blue > red else "loss" if red > blue else "draw"

    def summary(self) -> dict[str, int | str]:
        return {side.value: len(self.living(side)) for side in Side}

    def invariants(self) -> dict[str, bool]:
        units = self.units
        lost = total(unit.stats.hp - unit.hp for unit in units)
        return {
            "HP is between 0 and full": all(0 <= u.hp <= u.stats.hp for u in units),
            "units are on the field": all(
                0 <= unit.x <= self.width and 0 <= unit.y <= self.height for unit in units
            ),
            "no more damage is credited than was taken": total(u.dealt for u in units) <= lost,
            "shots fly at enemies": all(
                units[shot.owner].side is not units[shot.target].side for shot in self.shots
            ),
        }


def start(seed: int, setup: Setup) -> Battle:
    blue, red = random_armies(Rng(seed, "armies"))
    blue = blue if setup.blue is None else setup.blue
    red = red if setup.red is None else setup.red
    width, height = setup.width, setup.height
    if max(len(blue), len(red)) > ROWS:
        raise ValueError(f"an army has at most {ROWS} rows")
    if not any(blue + red):
        raise ValueError("a battle needs at least one unit")
    if problem := size_problem(width, height):
        raise ValueError(problem)
    return Battle(Rng(seed), width, height, line_up(seed, blue, red, width, height))


def _within(unit: Unit, other: Unit, reach: float) -> bool:
    dx, dy = other.x - unit.x, other.y - unit.y
    return dx * dx + dy * dy <= reach * reach


def _nearest(unit: Unit, enemies: list[Unit]) -> Unit:
    x, y, least, nearest = unit.x, unit.y, inf, enemies[0]
    for enemy in enemies:
        dx, dy = enemy.x - x, enemy.y - y
        if (squared := dx * dx + dy * dy) < least:
            least, nearest = squared, enemy
    return nearest


def _choose_step(unit: Unit, target: Unit) -> None:
    stats = unit.stats
    if _within(unit, target, stats.range + stats.margin):
        return
    step = stats.speed / TICKS_PER_SECOND
    forward = 1 if unit.side is Side.BLUE else -1
    dx, dy = target.x - unit.x, target.y - unit.y
    ahead = dx * forward
    if ahead < 0 or (ahead < STEER_WITHIN and abs(dy) > STEER_GAP * stats.range):
        x, y, _ = direction(dx, dy)
        unit.dx, unit.dy = x * step, y * step
    else:
        unit.dx = forward * step
