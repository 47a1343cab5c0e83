"""Tower Clash: the bots' skills, the troops' pathfinding, and the ladder's difficulty."""

from collections.abc import Iterator, Sequence
from math import hypot, sqrt
from statistics import mean, variance

from pentarcade import Event, Rng, Skill, seconds, simulate
from pentarcade.engine.simulate.table import Table
from pentarcade.games.tower_clash import GAME
from pentarcade.games.tower_clash.bots.tactician import Habits, Tactician
from pentarcade.games.tower_clash.rules import Battle, Deploy, Troop, start
from pentarcade.games.tower_clash.rules.ladder import Deck, LadderSetup, Rival, starter_deck

from . import Figure, matches, on_all_cores
from .tower_clash_scripts import FRESH_SEEDS, SNAILS, all_scripts, most_wins, ranked

RUNG_MATCHES = 40
CLIMBERS = {
    "novice": (Skill.NOVICE, starter_deck()),
    "average": (Skill.AVERAGE, starter_deck()),
    "average with Snails": (Skill.AVERAGE, SNAILS),
}
FIRST_TIMER = Habits(pause=2.8, aim=80, wits=0, depth=80, raid=80)
BLIND_LIMITS = {Rival.CINDER: 0.5, Rival.SKITTER: 0.5, Rival.BRACK: 0.15, Rival.AURELIA: 0.15}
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
            if 358 < troop.y < 402 and not troop.flies and not _on_bridge(troop):
                self.wet.add(troop.id)
        if match.tick % 6 == 0:
            for troop in match.troops.values():
                self._follow(troop, match)

    def _follow(self, troop: Troop, match: Battle) -> None:
        x, y, since = self._last_busy.setdefault(troop.id, (troop.x, troop.y, match.tick))
        idle = match.tick - since
        busy = troop.fighting or hypot(troop.x - x, troop.y - y) > PROGRESS
        # The search for a nearby fight is slow, so it is made only for troops that have stopped.
        if busy or (idle >= seconds(1) and _queueing(troop, match)):
            del self._last_busy[troop.id]
        elif idle >= STUCK_AFTER:
            self.stuck.add(troop.id)


def _on_bridge(troop: Troop) -> bool:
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


def rung(case: tuple[Rival, Skill, Deck, int]) -> tuple[bool, int]:
    """Whether a bot with this deck beat the rival, and its lead in tower HP at the end."""
    rival, skill, deck, seed = case
    match = simulate(GAME, seed=seed, mode="ladder", setup=LadderSetup(rival, deck), bot=skill)
    return match.outcome == "win", match.standing(0)[1] - match.standing(1)[1]


def first_timer_wins(case: tuple[Rival, int]) -> bool:
    rival, seed = case
    table = Table(GAME, "ladder", seed, LadderSetup(rival)).seat_bots(Skill.NOVICE)
    table.bots[0] = Tactician(0, Skill.NOVICE, Rng(seed, "bot 0"), FIRST_TIMER)
    while table.running:
        table.step()
    return table.match.outcome == "win"


def ladder_difficulty() -> Iterator[Figure]:
    """A rival is harder if a bot's lead falls by over twice the standard error of the fall."""
    below: list[Sequence[int]] = []
    for number, rival in enumerate(Rival, 1):
        leads, words, wins = [], [], {}
        for name, (skill, deck) in CLIMBERS.items():
            cases = [(rival, skill, deck, seed) for seed in range(RUNG_MATCHES)]
            won, lead = zip(*on_all_cores(rung, cases), strict=True)
            leads.append(lead)
            wins[name] = sum(won)
            words.append(f"{name} {sum(won)} ({mean(lead):+,.0f})")
        falls = [
            (mean(old) - mean(new)) / sqrt((variance(old) + variance(new)) / RUNG_MATCHES)
            for old, new in zip(below, leads, strict=False)
        ]
        yield Figure(
            f"Wins of {RUNG_MATCHES} over rival {number}, `{rival}` (and lead in tower HP)",
            ", ".join(words),
            "harder than the last" if below else "",
            not below or max(falls) > 2,
        )
        below = list(leads)
    share = 1 - wins["average"] / RUNG_MATCHES
    yield Figure(
        "The top rival holds off the average bot", f"{share:.0%}", "75% or more", share >= 0.75
    )


def blind_scripts() -> Iterator[Figure]:
    """All meet the fifth rival once. Only the better ones go on to more seeds and rivals."""
    scripts, count = ranked(all_scripts(), Rival.CINDER, range(1)), len(FRESH_SEEDS)
    for rival, limit in BLIND_LIMITS.items():
        wins = most_wins(scripts, rival)
        what = f"The best of {len(scripts)} blind scripts beats `{rival}`"
        yield Figure(what, f"{wins} of {count}", f"{limit:.0%} at most", wins <= limit * count)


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

    for rival in (Rival.PIP, Rival.MEG):
        wins = sum(on_all_cores(first_timer_wins, [(rival, seed) for seed in range(40)]))
        yield Figure(
            f"A slow, careless bot beats `{rival}`", f"{wins} of 40", "over half", wins > 20
        )
    yield from ladder_difficulty()
    yield from blind_scripts()
