"""Computer players. They look up only as often as their skill allows, and act on what they saw."""

from typing import Any, NamedTuple, TypeVar

from pentarcade import TICKS_PER_SECOND, Bot, Command, Skill, direction, seconds

from ..rules.ascent.foes import CHARGE_SPEED, CHARGE_TIME
from ..rules.ascent.match import Climb
from ..rules.commands import Aim, Dash, Fire, Move, Pick
from ..rules.forms import STATS
from ..rules.match import Arena
from ..rules.numbers import EDGE, SHOT_SPEED

A = TypeVar("A", bound=Arena[Any])


class Hand(NamedTuple):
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


HANDS = {
    Skill.NOVICE: Hand(click=seconds(0.28), wobble=0.25, lead=0, slips=0.3),
    Skill.AVERAGE: Hand(click=seconds(0.2), wobble=0.12, lead=0.5, slips=0.15),
    Skill.EXPERT: Hand(click=seconds(0.18), wobble=0.04, lead=1, slips=0),
}
SLANT = 0.7071
HEADINGS = (
    *((0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)),
    *((SLANT, SLANT), (-SLANT, SLANT), (-SLANT, -SLANT), (SLANT, -SLANT)),
)
FORESIGHT = seconds(0.4)
WATCHED = 12  # the nearest enemies; a person tracks no more
RANGE = 18
ROAMING = 18  # farther from the centre than this, the walls begin to count
WALL_FEAR = 0.0015
ALARM = 0.22  # the danger at which a dash is worth using


class Kiter(Bot[A]):
    """Backs into open space, and shoots at whatever is nearest."""

    # The target when it was last seen: the clock, its place and its step.
    sighting: tuple[int, float, float, float, float] | None = None

    def act(self, match: A) -> list[Command]:
        commands = self.look(match) if match.tick % self.skill.reaction == 0 else []
        hand = HANDS[self.skill]
        if self.sighting and self.pulls_trigger(match):
            seen, x, y, dx, dy = self.sighting
            x, y = x - match.player.x, y - match.player.y
            ahead = (match.clock - seen + direction(x, y)[2] / SHOT_SPEED / 2) * hand.lead
            x, y, distance = direction(x + dx * ahead, y + dy * ahead)
            miss = self.rng.uniform(-hand.wobble, hand.wobble)
            if distance:
                commands += [Aim(x - y * miss, y + x * miss), Fire()]
        return commands

    def pulls_trigger(self, match: A) -> bool:
        return match.tick % HANDS[self.skill].click == 0

    def look(self, match: A) -> list[Command]:
        """Choose a target, and a way to walk."""
        x, y = match.player.x, match.player.y
        near = sorted(match.enemies, key=lambda e: (e.x - x) * (e.x - x) + (e.y - y) * (e.y - y))
        self.sighting = None
        if near and direction(near[0].x - x, near[0].y - y)[2] < RANGE:
            self.sighting = (match.clock, near[0].x, near[0].y, near[0].dx, near[0].dy)
        soon = FORESIGHT / 2
        threats = [Threat(e.x + e.dx * soon, e.y + e.dy * soon, e.radius) for e in near[:WATCHED]]
        return self.evade(match, threats)

    def evade(self, match: A, threats: list[Threat]) -> list[Command]:
        if self.rng.chance(HANDS[self.skill].slips):
            return [Move(*self.rng.choice(HEADINGS))]
        player = match.player
        stride = STATS[player.form].speed * FORESIGHT / TICKS_PER_SECOND

        def danger(heading: tuple[float, float]) -> float:
            return danger_at(
                player.x + heading[0] * stride, player.y + heading[1] * stride, threats
            )

        return [Move(*min(HEADINGS, key=danger))]


class Climber(Kiter[Climb]):
    """Also steps out of warned attacks, dashes when pressed, and picks upgrades at random."""

    def act(self, match: Climb) -> list[Command]:
        if not match.offer:
            return super().act(match)
        self.sighting = None
        return [] if match.tick % self.skill.reaction else [Pick(self.choose(match))]

    def choose(self, match: Climb) -> int:
        return self.rng.integer(0, len(match.offer) - 1)

    def pulls_trigger(self, match: Climb) -> bool:
        return match.player.cooldown <= 1  # it holds the button, as people do in this mode

    def evade(self, match: Climb, threats: list[Threat]) -> list[Command]:
        for hazard in match.hazards:
            for ticks in (FORESIGHT / 2, FORESIGHT):
                x, y = hazard.x + hazard.dx * ticks, hazard.y + hazard.dy * ticks
                threats.append(Threat(x, y, hazard.radius))
        for foe in match.enemies:
            if foe.doing != "walk" and foe.attack and foe.attack.kind == "charge":
                for share in (0.25, 0.5, 0.75):
                    far = CHARGE_SPEED * CHARGE_TIME * share
                    x, y = foe.x + foe.aim[0] * far, foe.y + foe.aim[1] * far
                    threats.append(Threat(x, y, foe.radius))
        commands = super().evade(match, threats)
        pressed = danger_at(match.player.x, match.player.y, threats) > ALARM
        return [*commands, Dash()] if pressed and not match.dash_in else commands


def danger_at(x: float, y: float, threats: list[Threat]) -> float:
    beyond = max(0, direction(x, y)[2] - ROAMING)
    danger = WALL_FEAR * beyond * beyond + (abs(x) > EDGE) + (abs(y) > EDGE)
    for threat_x, threat_y, radius in threats:
        dx, dy = x - threat_x, y - threat_y
        danger += radius / (dx * dx + dy * dy + radius)
    return danger
