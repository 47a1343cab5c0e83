"""Grid Clash: battles should end and be fair, puzzles get harder, and the draft take skill."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import mean, median
from time import process_time

from pentarcade import TICKS_PER_SECOND, Rng, Skill, simulate
from pentarcade.games.grid_clash import GAME
from pentarcade.games.grid_clash.bots import Drafter
from pentarcade.games.grid_clash.rules.arena import ROWS, Army, random_army
from pentarcade.games.grid_clash.rules.daily import daily_puzzle
from pentarcade.games.grid_clash.rules.draft import campaign
from pentarcade.games.grid_clash.rules.draft.campaign import Campaign, Checkpoint
from pentarcade.games.grid_clash.rules.ladder import PUZZLES
from pentarcade.games.grid_clash.rules.match import TIME_LIMIT, Setup, start
from pentarcade.games.grid_clash.rules.notation import army_of
from pentarcade.games.grid_clash.rules.puzzle import Puzzle, buy_at_random, rehearse
from pentarcade.games.grid_clash.rules.units import Kind

from . import Figure, on_all_cores

BATTLES = 5000
ARENAS = ((600, 360), (936, 312), (1200, 312), (360, 600), (280, 780))
SAMPLED_ARMIES = 200
TRIES = 100  # random armies for each puzzle
TIER = 6  # puzzles in each quarter of the ladder
BOT_SEEDS = 2
RUNS, ONE_KIND_RUNS = 40, 20
FIRST_DAY, DAYS = 20819, 100  # from 2027-01-01

# A three-star army for each puzzle. They are kept out of the game, which every player downloads.
SOLUTIONS = {
    "cold-steel": "..S...",
    "long-shot": ".L..L.",
    "huddle": "..X.B.",
    "short-fuse": ".....L",
    "art-class": ".B.B..",
    "pebble-storm": ".B.BX.",
    "far-apart": "...CBB",
    "keep-away": "BL...C",
    "big-spender": "...R..",
    "hold-still": "..C.S.",
    "minefield": "LB.C.C",
    "two-doors": ".XX..C",
    "bodyguards": ".B.BXB",
    "two-for-one": ".BX...",
    "wings": "CXXXC.",
    "firing-squad": ".CCBCS",
    "escort": "CRCC.B",
    "decoy": "..R.B.",
    "bowling": ".X.B.X",
    "twin-barrels": "LL.B.C",
    "one-of-each": "RXB...",
    "stampede": "CBXCC.",
    "peace-talks": "..CCCC",
    "last-stand": "SC.XBR",
}


def random_battle(seed: int) -> tuple[str, int]:
    """The outcome and ticks of two random armies, each of any size."""
    rng = Rng(seed, "balance")
    blue, red = (random_army(rng, rng.integer(1, ROWS)) for _ in range(2))
    battle = start(seed, Setup(blue, red, *ARENAS[seed % len(ARENAS)]))
    while not battle.outcome:
        battle.step()
    return battle.outcome, battle.tick


def solves(army: Army, puzzle: Puzzle) -> bool:
    return not puzzle.problem(army) and rehearse(puzzle, army).outcome == "win"


def puzzles_solved(army: Army) -> int:
    return sum(solves(army, puzzle) for puzzle in PUZZLES.values())


def sampled_army(seed: int) -> Army:
    """A random army within the puzzles' budgets, since all would refuse a more expensive one."""
    rng = Rng(seed, "sampled")
    return buy_at_random(rng, tuple(Kind), rng.integer(3, 10))


def luck(puzzle: Puzzle, tries: int = TRIES) -> float:
    """How often an army wins that spends the budget at random."""
    rng = Rng(0, "luck")
    armies = [buy_at_random(rng, puzzle.shop, puzzle.budget) for _ in range(tries)]
    return mean(solves(army, puzzle) for army in armies)


def bot_stars(case: tuple[Skill, int]) -> int:
    skill, seed = case
    return int(simulate(GAME, seed=seed, mode="puzzles", bot=skill).stars)


def daily_stars(day: int) -> int:
    puzzle, army = daily_puzzle(day)
    return rehearse(puzzle, army).stars


def drafted(case: tuple[Skill, Kind | None, int]) -> Campaign:
    """A finished run, by a bot that may be held to one kind of unit."""
    skill, only, seed = case
    match, bot = campaign.start(seed, Checkpoint()), Drafter(0, skill, Rng(seed, "bot 0"))
    bot.wanted = (only,) if only else bot.wanted
    while not match.outcome:
        match.step(bot.act(match))
    return match


def figures() -> Iterator[Figure]:
    yield from _battles()
    yield from _puzzles()
    yield from _draft()


def _battles() -> Iterator[Figure]:
    results = on_all_cores(random_battle, range(BATTLES))
    count = Counter(outcome for outcome, _ in results)
    times = [ticks / TICKS_PER_SECOND for _, ticks in results]
    # No battle can outlast the time limit, so what counts is how many needed it.
    cut = sum(ticks >= TIME_LIMIT for _, ticks in results)
    yield Figure(
        f"Decided by the 120 s limit, of {BATTLES:,} random battles", str(cut), "0", not cut
    )
    yield Figure("Median / longest battle", f"{median(times):.1f} s / {max(times):.1f} s")
    blue, red, draws = (count[outcome] / BATTLES for outcome in ("win", "loss", "draw"))
    shares = f"{blue:.1%} / {red:.1%} / {draws:.1%}"
    yield Figure("Blue wins / red wins / draws", shares, "within 4 points", abs(blue - red) <= 0.04)
    began = process_time()
    ticks = sum(simulate(GAME, seed=seed).tick for seed in range(100))
    pace = ticks / TICKS_PER_SECOND / (process_time() - began)
    yield Figure("Simulation on one core", f"{pace:,.0f}x real time", "100x or more", pace >= 100)


def _puzzles() -> Iterator[Figure]:
    armies = [*map(army_of, SOLUTIONS.values()), *map(sampled_army, range(SAMPLED_ARMIES))]
    most = max(on_all_cores(puzzles_solved, armies))
    yield Figure(
        f"Most puzzles solved by one of {len(armies)} armies", str(most), "8 or fewer", most <= 8
    )

    rates = on_all_cores(luck, PUZZLES.values())
    tiers = [mean(rates[first : first + TIER]) for first in range(0, len(rates), TIER)]
    yield Figure(
        "A random army wins puzzles 1-6 / 7-12 / 13-18 / 19-24",
        " / ".join(f"{rate:.0%}" for rate in tiers),
        "falling",
        all(earlier > later for earlier, later in pairwise(tiers)),
    )
    yield Figure(
        "The same, for each puzzle in order (%)", " ".join(f"{100 * r:.0f}" for r in rates)
    )

    last = mean(rates)
    for skill in Skill:
        stars = on_all_cores(bot_stars, [(skill, seed) for seed in range(BOT_SEEDS * len(PUZZLES))])
        solved = mean(map(bool, stars))
        value = f"{solved:.0%}, {sum(stars) / BOT_SEEDS:.0f} of 72 stars"
        yield Figure(f"Puzzles solved by the {skill} bot", value, f"over {last:.0%}", solved > last)
        last = solved

    solved = on_all_cores(daily_stars, range(FIRST_DAY, FIRST_DAY + DAYS)).count(3)
    yield Figure(
        f"Daily puzzles with a three-star army, of {DAYS}", str(solved), "all", solved == DAYS
    )


def _draft() -> Iterator[Figure]:
    winners: list[Campaign] = []
    for skill, target, least, most in (
        (Skill.NOVICE, "under 25%", 0, 0.249),
        (Skill.AVERAGE, "", 0, 1),
        (Skill.EXPERT, "50-85%", 0.5, 0.85),
    ):
        runs = on_all_cores(drafted, [(skill, None, seed) for seed in range(RUNS)])
        won = [run for run in runs if run.outcome == "win"]
        share, winners = len(won) / RUNS, winners + won
        value = f"{share:.0%}, {mean(run.wins for run in runs):.1f} rounds"
        name = f"Drafts won by the {skill} bot, of {RUNS}"
        yield Figure(name, value, target, least <= share <= most)

    armies = [[each.kind for each in run.troops if each] for run in winners]
    counts = [sum(kind in army for army in armies) for kind in Kind]
    name = f"Winning armies with each kind, of {len(armies)}"
    yield Figure(name, " / ".join(map(str, counts)), "every kind in one", all(counts))

    shares = []
    for kind in Kind:
        runs = on_all_cores(drafted, [(Skill.EXPERT, kind, seed) for seed in range(ONE_KIND_RUNS)])
        shares.append(mean(run.outcome == "win" for run in runs))
    name = f"Drafts won by the expert with one kind, of {ONE_KIND_RUNS} each"
    yield Figure(name, " / ".join(f"{s:.0%}" for s in shares), "under 20%", max(shares) < 0.2)
