"""A bot that defends, counters and builds pushes, as far as its habits let it."""

from typing import Literal, NamedTuple

from pentarcade import Bot, Rng, Skill, clamp, seconds, total

from ..rules import CARDS, HAND_SIZE, MOST_ELIXIR, Battle, Deploy, Kind, Troop, arena

TANKS = ("boulder", "snail")
# Cards in order of preference.
LEADERS = ("snail", "boulder", "mudling", "fox", "mite", "bat", "archer")
BACKERS = ("archer", "fox", "mudling", "mite", "bat", "boulder", "snail")
AGAINST_TANKS = ("mite", "bat", "mudling", "archer", "fox", "boulder")
AGAINST_CROWDS = ("fox", "boulder", "mudling", "archer", "mite", "bat")
AGAINST_OTHERS = ("mudling", "boulder", "mite", "fox", "bat", "archer")

CROWD = 3  # so many small troops call for a splash
# How far behind the enemy it answers, or the tank it backs, a troop is put down.
MELEE_ROOM, ARCHER_ROOM = 65, 130
BACKING_ROOM = 60


class Habits(NamedTuple):
    """What tells one player from another. All of them obey the same elixir and hand."""

    pause: float  # seconds from one card to the next, on average
    aim: float = 0  # how many pixels wide of the mark a card may land
    wits: float = 1  # the chance of picking the fitting card rather than any
    guard: float = 1  # it defends until it has this much elixir in the lane for each attacking
    patience: float = 0  # how deep it lets invaders walk, into its towers' fire, before it answers
    hoard: int = 0  # the elixir that it saves before a push
    depth: float = 40  # how far behind the river a push begins
    lane: Literal["weakest", "left", "both"] = "weakest"


SKILLS = {
    Skill.NOVICE: Habits(pause=1.45, aim=50, wits=0.3, patience=50),
    Skill.AVERAGE: Habits(pause=1.15, aim=30, wits=0.6, guard=1.3, patience=50),
    Skill.EXPERT: Habits(pause=0.3, guard=4, patience=80, hoard=9, depth=280),
}


class Tactician(Bot[Battle]):
    """Answers the deepest threat first. With none, it leads with a tank and backs it."""

    def __init__(self, seat: int, skill: Skill, rng: Rng, habits: Habits | None = None) -> None:
        super().__init__(seat, skill, rng)
        self.habits = habits or SKILLS[skill]
        self.wake = skill.reaction
        self.lane = rng.integer(0, 1)
        self.pushing = False

    def act(self, match: Battle) -> list[Deploy]:
        if match.tick < self.wake:
            return []
        # A card that has only just landed has not been noticed yet.
        noticed = match.tick - self.skill.reaction
        mine = [t for t in match.troops.values() if t.seat == self.seat]
        theirs = [t for t in match.troops.values() if t.seat != self.seat and t.born <= noticed]
        threats = self._threats(mine, theirs)
        deploy = self._defend(match, threats) if threats else self._attack(match, mine)
        pause = seconds(self.habits.pause * self.rng.uniform(0.7, 1.3)) if deploy else 0
        self.wake = match.tick + max(pause, self.skill.reaction)
        return [deploy] if deploy else []

    def _threats(self, mine: list[Troop], theirs: list[Troop]) -> list[Troop]:
        """The invaders of a lane that is not held well enough, the deepest first."""
        invaders = [troop for troop in theirs if self._depth(troop) > self.habits.patience]
        invaders.sort(key=self._depth, reverse=True)
        for lane in dict.fromkeys(map(_lane, invaders)):
            attackers = [troop for troop in invaders if _lane(troop) == lane]
            defenders = [
                troop
                for troop in mine
                if _lane(troop) == lane and self._depth(troop) > 0 and troop.kind != "snail"
            ]
            if _worth(defenders) < _worth(attackers) * self.habits.guard:
                return attackers
        return []

    def _defend(self, match: Battle, threats: list[Troop]) -> Deploy | None:
        first = threats[0]
        if len([troop for troop in threats if troop.kind not in TANKS]) >= CROWD:
            answers = AGAINST_CROWDS
        else:
            answers = AGAINST_TANKS if first.kind in TANKS else AGAINST_OTHERS
        slot = self._pick(match, answers)
        if slot is None:
            return None
        ranged = match.players[self.seat].hand[slot] == "archer"
        depth = self._depth(first) + (ARCHER_ROOM if ranged else MELEE_ROOM)
        return self._deploy(slot, first.x, depth)

    def _attack(self, match: Battle, mine: list[Troop]) -> Deploy | None:
        if not self.pushing:
            if match.players[self.seat].elixir < self.habits.hoard:
                return None
            self.lane = self._choose_lane(match)
        tanks = [troop for troop in mine if troop.kind in TANKS and _lane(troop) == self.lane]
        slot = self._pick(match, BACKERS if tanks else LEADERS)
        self.pushing = slot is not None
        if slot is None:
            return None
        depth = min(map(self._depth, tanks)) + BACKING_ROOM if tanks else self.habits.depth
        return self._deploy(slot, arena.BRIDGES[self.lane], depth)

    def _choose_lane(self, match: Battle) -> int:
        if self.habits.lane == "left":
            return 0
        if self.habits.lane == "both":
            return 1 - self.lane
        left, right, _ = match.towers_of(1 - self.seat)
        if left.hp == right.hp:
            return self.lane
        return int(left.hp <= 0 or 0 < right.hp < left.hp)

    def _pick(self, match: Battle, wanted: tuple[Kind, ...]) -> int | None:
        """The slot of the best card that it can afford for the job."""
        player = match.players[self.seat]
        slots = [slot for slot in range(HAND_SIZE) if player.can_afford(slot)]
        fitting = [slot for slot in slots if player.hand[slot] in wanted]
        if fitting and self.rng.chance(self.habits.wits):
            return min(fitting, key=lambda slot: wanted.index(player.hand[slot]))
        # A hand with nothing fitting must be cycled before the bar overflows.
        return self.rng.choice(slots) if fitting or player.elixir == MOST_ELIXIR else None

    def _deploy(self, slot: int, x: float, depth: float) -> Deploy:
        aim = self.habits.aim
        x = clamp(x + self.rng.uniform(-aim, aim), 0, arena.WIDTH)
        depth = clamp(depth + self.rng.uniform(-aim, aim), arena.BANK, arena.FARTHEST_DEPLOY)
        return Deploy(slot, x, arena.y_at(self.seat, depth), seat=self.seat)

    def _depth(self, troop: Troop) -> float:
        return arena.depth_of(self.seat, troop.y)


def _lane(troop: Troop) -> int:
    return int(troop.x >= arena.MIDDLE)


def _worth(troops: list[Troop]) -> float:
    """The elixir that these troops stand for, by their remaining health."""
    cards = ((CARDS[troop.kind], troop.hp) for troop in troops)
    return total(card.cost * hp / card.hp / len(card.formation) for card, hp in cards)
