"""Color Link Arena: skill pays, long links beat pairs, and no one relic decides a run."""

from collections.abc import Iterator
from statistics import mean, median

from pentarcade import TICKS_PER_SECOND, Rng, Skill
from pentarcade.games.color_link.bots import HABITS, Explorer
from pentarcade.games.color_link.rules.expedition.bosses import BossId
from pentarcade.games.color_link.rules.expedition.checkpoint import Checkpoint
from pentarcade.games.color_link.rules.expedition.match import start_expedition
from pentarcade.games.color_link.rules.expedition.relics import RELICS
from pentarcade.games.color_link.rules.match import Battle, start_classic

from . import Figure, matches, on_all_cores

GAME = "color-link"
SEEDS, SEEDS_PER_RELIC = 200, 100
RELIC_SPREAD = 0.15  # how far a first relic's mean last wave may lie from the mean of all


def spam_pairs(match: Battle, seed: int) -> int:
    """The last wave of an expert's hands that draw only pairs, and never stop to think."""
    bot = Explorer(0, Skill.EXPERT, Rng(seed, "bot 0"))
    patient = HABITS[Skill.EXPERT]
    hasty = patient._replace(thinking=0, longest=2)
    while match.outcome is None:
        # Pairs cannot hurt the Maw at all, so there it plays as the expert does.
        bot.habits = patient if getattr(match, "boss", None) is BossId.MAW else hasty
        match.step(bot.act(match))
    return match.wave


def pairs_in_both_modes(seed: int) -> tuple[int, int]:
    run = start_expedition(seed, Checkpoint())
    return spam_pairs(start_classic(seed), seed), spam_pairs(run, seed)


def figures() -> Iterator[Figure]:
    expert = {}
    for mode in ("classic", "expedition"):
        runs = [matches(GAME, SEEDS, mode, bot=skill) for skill in Skill]
        waves = [median(run["wave"] for run in each) for each in runs]
        lengths = [median(run["ticks"] for run in each) / TICKS_PER_SECOND for each in runs]
        unfinished = sum(run["outcome"] != "loss" for each in runs for run in each)
        expert[mode] = waves[-1]
        yield Figure(
            f"`{mode}`: median last wave, novice / average / expert",
            " / ".join(f"{wave:g}" for wave in waves),
            "rises with skill",
            waves[0] < waves[1] < waves[2],
        )
        yield Figure(f"`{mode}`: median seconds", " / ".join(f"{time:.0f}" for time in lengths))
        yield Figure(f"`{mode}`: unfinished runs", str(unfinished), "0", not unfinished)

    classic, expedition = map(
        median, zip(*on_all_cores(pairs_in_both_modes, range(SEEDS)), strict=True)
    )
    what = "median last wave, long links / only pairs"
    yield Figure(f"`classic`: {what}", f"{expert['classic']:g} / {classic:g}")
    yield Figure(
        f"`expedition`: {what}",
        f"{expert['expedition']:g} / {expedition:g}",
        "long links go further",
        expert["expedition"] > expedition,
    )

    # Each run starts where the first pick falls, holding that relic. Later picks are random.
    by_relic = {}
    for relic in RELICS:
        results = matches(GAME, SEEDS_PER_RELIC, "expedition", {"wave": 4, "relics": [relic]})
        by_relic[relic] = mean(run["wave"] for run in results)
    overall = mean(by_relic.values())
    for relic, wave in sorted(by_relic.items(), key=lambda item: -item[1]):
        yield Figure(
            f"First relic `{relic}`: mean last wave, average bot",
            f"{wave:.1f}",
            f"within {RELIC_SPREAD:.0%} of {overall:.1f}",
            abs(wave / overall - 1) <= RELIC_SPREAD,
        )
