"""A bot that defends against invaders and attacks the weaker lane. `Habits` tunes it."""

from typing import Literal, NamedTuple

from pentarcade import Bot, Rng, Skill, clamp, lerp, seconds

from ..rules import CARDS, HAND_SIZE, MELEE, Battle, Card, Deploy, Troop, arena
from .reading import Lane, choose_foe, is_tank, read_lanes, usefulness, worth

# In pixels: how far from an invader a defender is put down, and how far behind a friendly tank a
# supporting troop is.
TANK_ROOM, MELEE_ROOM, SHOOTER_ROOM = 25, 60, 150
TANK_BACKING, BACKING = 30, 70
SHELTER = 0.35  # how far toward the middle a shooter stands, out of the lane's traffic
OUT_OF_TOUCH = -100  # a troop that has gone past this depth is too far ahead to be joined


class Habits(NamedTuple):
    """The settings that make one computer player differ from another."""

    pause: float  # seconds from one card to the next, on average
    aim: float = 0  # how many pixels a card may land from the intended spot
    wits: float = 1  # the chance of picking the most useful card rather than any
    guard: float = 1  # it defends a lane with this much elixir for each elixir of invaders
    patience: float = 50  # how far past the river invaders may walk before it responds
    hoard: int = 0  # the elixir that it saves before a push
    depth: float = 40  # how far behind the river a push begins
    raid: float = 30  # how far behind the river a siege troop begins
    lane: Literal["open", "left", "both"] = "open"


SKILLS = {
    Skill.NOVICE: Habits(pause=1.45, aim=50, wits=0.3),
    Skill.AVERAGE: Habits(pause=0.9, aim=25, wits=0.6, guard=2.3, hoard=6, depth=160, raid=60),
    Skill.EXPERT: Habits(pause=0.2, guard=4, hoard=9, depth=260),
}


class Tactician(Bot[Battle]):
    """Defends against the nearest threat first, and otherwise attacks in the better lane."""

    def __init__(self, seat: int, skill: Skill, rng: Rng, habits: Habits | None = None) -> None:
        super().__init__(seat, skill, rng)
        self.habits = habits or SKILLS[skill]
        self.wake = skill.reaction
        self.lane = rng.integer(0, 1)  # where it last attacked
        self.pushing = False

    def act(self, match: Battle) -> list[Deploy]:
        if match.tick < self.wake:
            return []
        deploy = self._decide(match)
        pause = seconds(self.habits.pause * self.rng.uniform(0.7, 1.3)) if deploy else 0
        self.wake = match.tick + max(pause, self.skill.reaction)
        return [deploy] if deploy else []

    def _decide(self, match: Battle) -> Deploy | None:
        player = match.players[self.seat]
        cards = {n: CARDS[player.hand[n]] for n in range(HAND_SIZE) if player.can_afford(n)}
        if not cards:
            self.pushing = False
            return None
        lanes = read_lanes(match, self.seat, noticed=match.tick - self.skill.reaction)
        friends, foes = self._threat(lanes)
        if not (foes or self.pushing or player.elixir >= self.habits.hoard):
            return None
        lane = self._choose_lane(lanes)
        if not foes:
            friends = [troop for troop in lanes[lane].mine if self._depth(troop) > OUT_OF_TOUCH]
        if self.rng.chance(self.habits.wits):
            slot = max(cards, key=lambda slot: usefulness(cards[slot], friends, foes))
        else:
            slot = self.rng.choice(list(cards))
        card, self.pushing = cards[slot], not foes
        if foes and not card.siege:
            return self._deploy(slot, *self._answer(card, foes))
        self.lane = lane
        return self._deploy(slot, lanes[lane].x, self._join(card, friends))

    def _threat(self, lanes: list[Lane]) -> tuple[list[Troop], list[Troop]]:
        """The defenders and invaders of the lane in most danger, or two empty lists."""
        threats = []
        for lane in lanes:
            invaders = [t for t in lane.theirs if self._depth(t) > self.habits.patience]
            defenders = [t for t in lane.mine if self._depth(t) > 0 and not CARDS[t.kind].siege]
            if worth(defenders) < worth(invaders) * self.habits.guard:
                threats.append((defenders, invaders))
        return max(threats, key=lambda threat: max(map(self._depth, threat[1])), default=([], []))

    def _choose_lane(self, lanes: list[Lane]) -> int:
        this, other = self.lane, 1 - self.lane
        if self.habits.lane == "left":
            return 0
        if self.habits.lane == "both":
            return this if self.pushing else other
        return other if lanes[other].promise > lanes[this].promise else this

    def _answer(self, card: Card, foes: list[Troop]) -> tuple[float, float]:
        """The x and the depth at which to meet invaders."""
        foe = choose_foe(card, foes, self.seat)
        if card.reach > MELEE:
            return lerp(foe.x, arena.MIDDLE, SHELTER), self._depth(foe) + SHOOTER_ROOM
        return foe.x, self._depth(foe) + (TANK_ROOM if is_tank(card) else MELEE_ROOM)

    def _join(self, card: Card, push: list[Troop]) -> float:
        """The depth at which to add a card to an attack: behind its leading tank, if it has one."""
        if card.siege:
            return self.habits.raid
        tanks = [self._depth(troop) for troop in push if is_tank(CARDS[troop.kind])]
        if not tanks:
            return self.habits.depth
        return min(tanks) + (TANK_BACKING if is_tank(card) else BACKING)

    def _deploy(self, slot: int, x: float, depth: float) -> Deploy:
        aim = self.habits.aim
        x = clamp(x + self.rng.uniform(-aim, aim), 0, arena.WIDTH)
        depth = clamp(depth + self.rng.uniform(-aim, aim), arena.BANK, arena.FARTHEST_DEPLOY)
        return Deploy(slot, round(x), arena.y_at(self.seat, round(depth)), seat=self.seat)

    def _depth(self, troop: Troop) -> float:
        return arena.depth_of(self.seat, troop.y)
