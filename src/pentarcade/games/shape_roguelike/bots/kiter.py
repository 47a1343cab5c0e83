"""Classic's bot. It looks at the arena only as often as its skill allows."""

from typing import Any, NamedTuple, TypeVar

from pentarcade import TICKS_PER_SECOND, Bot, Command, Skill, direction, seconds

from ..rules.bodies import Enemy
from ..rules.commands import Aim, Fire, Move
from ..rules.forms import STATS
from ..rules.match import Arena
from ..rules.numbers import EDGE, SHOT_SPEED

A = TypeVar("A", bound=Arena[Any])


class Ability(NamedTuple):
    """How well a bot shoots and steers."""

    click: int  # ticks between shots
    wobble: float  # the widest miss, for each unit of range
    lead: float  # how much of a target's motion it allows for
    slips: float  # how often it walks off without thinking


class Threat(NamedTuple):
    """A place to keep away from."""

    x: float
    y: float
    radius: float


ABILITIES = {
    Skill.NOVICE: Ability(click=seconds(0.28), wobble=0.25, lead=0, slips=0.3),
    Skill.AVERAGE: Ability(click=seconds(0.2), wobble=0.12, lead=0.5, slips=0.15),
    Skill.EXPERT: Ability(click=seconds(0.18), wobble=0.04, lead=1, slips=0),
}
SLANT = 0.7071
HEADINGS = (
    *((0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)),
    *((SLANT, SLANT), (-SLANT, SLANT), (-SLANT, -SLANT), (SLANT, -SLANT)),
)
FORESIGHT = seconds(0.4)
WATCHED = 12  # the nearest enemies; a person tracks no more
RANGE = 18
ROAMING = 18  # beyond this distance from the centre, it starts to avoid the walls
WALL_FEAR = 0.0015


class Kiter(Bot[A]):
    """Backs into open space, and shoots at whatever is nearest."""

    # The target when it was last seen: the clock, its place and its step.
    sighting: tuple[int, float, float, float, float] | None = None

    def act(self, match: A) -> list[Command]:
        commands = self.look(match) if match.tick % self.skill.reaction == 0 else []
        ability = ABILITIES[self.skill]
        if self.sighting and self.pulls_trigger(match):
            seen, x, y, dx, dy = self.sighting
            x, y = x - match.player.x, y - match.player.y
            ahead = (match.clock - seen + direction(x, y)[2] / SHOT_SPEED / 2) * ability.lead
            x, y, distance = direction(x + dx * ahead, y + dy * ahead)
            miss = self.rng.uniform(-ability.wobble, ability.wobble)
            if distance:
                commands += [self.aim(x - y * miss, y + x * miss), Fire()]
        return commands

    def aim(self, x: float, y: float) -> Aim:
        return Aim(x, y)

    def pulls_trigger(self, match: A) -> bool:
        return match.tick % ABILITIES[self.skill].click == 0

    def look(self, match: A) -> list[Command]:
        """Choose a target, and a way to walk."""
        x, y = match.player.x, match.player.y
        near = sorted(match.enemies, key=lambda e: (e.x - x) * (e.x - x) + (e.y - y) * (e.y - y))
        self.sighting = None
        if near:
            target = self.target(match, near[0])
            if distance_to(target, match) < RANGE:
                self.sighting = (match.clock, target.x, target.y, target.dx, target.dy)
        soon = FORESIGHT / 2
        threats = [Threat(e.x + e.dx * soon, e.y + e.dy * soon, e.radius) for e in near[:WATCHED]]
        return self.evade(match, threats)

    def target(self, match: A, nearest: Enemy) -> Enemy:
        return nearest

    def evade(self, match: A, threats: list[Threat]) -> list[Command]:
        if self.rng.chance(ABILITIES[self.skill].slips):
            return [Move(*self.rng.choice(HEADINGS))]
        player = match.player
        stride = STATS[player.form].speed * FORESIGHT / TICKS_PER_SECOND

        def danger(heading: tuple[float, float]) -> float:
            return danger_at(
                player.x + heading[0] * stride, player.y + heading[1] * stride, threats
            )

        return [Move(*min(HEADINGS, key=danger))]


def distance_to(enemy: Enemy, match: Arena[Any]) -> float:
    return direction(enemy.x - match.player.x, enemy.y - match.player.y)[2]


def danger_at(x: float, y: float, threats: list[Threat]) -> float:
    beyond = max(0, direction(x, y)[2] - ROAMING)
    danger = WALL_FEAR * beyond * beyond + (abs(x) > EDGE) + (abs(y) > EDGE)
    for threat_x, threat_y, radius in threats:
        dx, dy = x - threat_x, y - threat_y
        danger += radius / (dx * dx + dy * dy + radius)
    return danger
