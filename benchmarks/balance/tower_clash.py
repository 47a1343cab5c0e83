"""Tower Clash: the bots' skills, the troops' conduct, and the ladder's slope."""

from collections.abc import Iterator
from math import hypot

from pentarcade import Event, Rng, Skill, seconds, simulate
from pentarcade.games.tower_clash import GAME
from pentarcade.games.tower_clash.bots import Tactician
from pentarcade.games.tower_clash.rules import Battle, Deploy, Troop, start
from pentarcade.games.tower_clash.rules.ladder import Rival

from . import Figure, matches, on_all_cores

RUNG_MATCHES, TOP_MATCHES = 40, 200
STUCK_AFTER = seconds(3)
PROGRESS = 10  # pixels; the Snail walks 42 in that time
QUEUE = 30  # a troop this near to a fighter's edge is waiting its turn


class Conduct:
    """Watches a match for walkers in the water, and for troops that get nowhere."""

    def __init__(self) -> None:
        self.wet: set[int] = set()
        self.stuck: set[int] = set()
        self._last_busy: dict[int, tuple[float, float, int]] = {}

    def __call__(self, match: Battle, events: list[Event]) -> None:
        for troop in match.troops.values():
            if 358 < troop.y < 402 and not troop.flies and not _on_planks(troop):
                self.wet.add(troop.id)
        if match.tick % 6 == 0:
            for troop in match.troops.values():
                self._follow(troop, match)

    def _follow(self, troop: Troop, match: Battle) -> None:
        x, y, since = self._last_busy.setdefault(troop.id, (troop.x, troop.y, match.tick))
        idle = match.tick - since
        busy = troop.fighting or hypot(troop.x - x, troop.y - y) > PROGRESS
        # The search for a fight is slow, so it is made only for those that have begun to dawdle.
        if busy or (idle >= seconds(1) and _queueing(troop, match)):
            del self._last_busy[troop.id]
        elif idle >= STUCK_AFTER:
            self.stuck.add(troop.id)


def _on_planks(troop: Troop) -> bool:
    return abs(troop.x - 110) <= 32 or abs(troop.x - 370) <= 32


def _queueing(troop: Troop, match: Battle) -> bool:
    return any(
        other.fighting
        and hypot(other.x - troop.x, other.y - troop.y) < troop.radius + other.radius + QUEUE
        for other in match.troops.values()
    )


def conduct(seed: int) -> tuple[int, int, int]:
    """One match's troops: how many there were, got wet and got stuck. Pairings rotate by seed."""
    watch, skills = Conduct(), list(Skill)
    opponent = [None, *skills][seed % 4]
    match = simulate(GAME, seed=seed, bot=skills[seed % 3], opponent=opponent, watch=watch)
    return match.next_id - len(match.towers), len(watch.wet), len(watch.stuck)


def novice_beats_chance(seed: int) -> bool:
    """Against a seat that tries any card at any legal spot, as often as a novice can react."""
    match, rng = start(seed), Rng(seed, "chance")
    novice = Tactician(0, Skill.NOVICE, Rng(seed, "bot 0"))
    while match.outcome is None:
        commands = novice.act(match)
        if match.tick % Skill.NOVICE.reaction == 0:
            x, y = rng.uniform(0, 480), rng.uniform(44, 354)
            commands.append(Deploy(rng.integer(0, 3), x, y, seat=1))
        match.step(commands)
    return match.outcome == "win"


def rung(case: tuple[Rival, int]) -> tuple[bool, int]:
    """Whether the rival beat the average bot, and by how much tower HP it led at the end."""
    rival, seed = case
    match = simulate(GAME, seed=seed, mode="ladder", setup={"rival": rival.value})
    return match.outcome == "loss", match.standing(1)[1] - match.standing(0)[1]


def figures() -> Iterator[Figure]:
    troops, wet, stuck = map(sum, zip(*on_all_cores(conduct, range(500)), strict=True))
    yield Figure(
        f"Walkers in the river, of {troops:,} troops in 500 matches", str(wet), "0", wet == 0
    )
    yield Figure("Troops stuck for 3 s, in the same matches", str(stuck), "0", stuck == 0)

    results = matches(GAME.id, 200, bot=Skill.EXPERT, opponent=Skill.NOVICE)
    wins = sum(result["outcome"] == "win" for result in results)
    yield Figure("Expert beats novice", f"{wins} of 200", "160 or more", wins >= 160)
    wins = sum(on_all_cores(novice_beats_chance, range(40)))
    yield Figure("Novice beats random play at full pace", f"{wins} of 40", "over half", wins > 20)

    below = None
    for number, rival in enumerate(Rival, 1):
        count = RUNG_MATCHES if rival.above else TOP_MATCHES
        won, leads = zip(*on_all_cores(rung, [(rival, seed) for seed in range(count)]), strict=True)
        wins, lead = sum(won), round(sum(leads) / count)
        yield Figure(
            f"Rival {number}, `{rival}`, against the average bot",
            f"wins {wins} of {count}; tower HP lead {lead:+,}",
            "" if below is None else "a greater lead than the last",
            below is None or lead > below,
        )
        below = lead
    share = wins / TOP_MATCHES
    yield Figure(
        "The top rival beats the average bot", f"{share:.1%}", "75% or more", share >= 0.75
    )
