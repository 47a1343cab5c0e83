"""Shape Roguelike: survival and victories by skill, each upgrade's worth, a crowd's cost."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import mean, median
from time import process_time

from pentarcade import TICKS_PER_SECOND, Rng, Skill, simulate
from pentarcade.games.shape_roguelike import GAME
from pentarcade.games.shape_roguelike.bots import Climber
from pentarcade.games.shape_roguelike.rules.ascent.builds import EVOLUTIONS
from pentarcade.games.shape_roguelike.rules.ascent.checkpoint import Checkpoint
from pentarcade.games.shape_roguelike.rules.ascent.match import Climb, start_ascent
from pentarcade.games.shape_roguelike.rules.ascent.upgrades import UPGRADES
from pentarcade.games.shape_roguelike.rules.commands import Aim, Fire, Move
from pentarcade.games.shape_roguelike.rules.forms import FORMS
from pentarcade.games.shape_roguelike.rules.match import start_classic
from pentarcade.tools.sim import Result

from . import Figure, matches, on_all_cores

CLASSIC_SEEDS, ASCENT_SEEDS, ORIGIN_SEEDS, UPGRADE_SEEDS = 200, 40, 8, 16
MOST_DIFFERENCE = 0.25  # how far one favourite may move the mean wave from that of random picks
LAP = ((1, 0), (0, 1), (-1, 0), (0, -1))


class FavouritePicker(Climber):
    """Takes its favourite upgrade whenever it is offered, and otherwise any."""

    favourite: str | None = None

    def choose(self, match: Climb) -> int:
        if self.favourite in match.offer:
            return match.offer.index(self.favourite)
        return self.rng.integer(0, len(match.offer) - 1)


def wave_with_favourite(case: tuple[str | None, int]) -> int:
    """The wave reached from wave 2, where a run has had its first pick."""
    favourite, seed = case
    setup = Checkpoint(wave=2, build={favourite: 1} if favourite else {}, choosing=not favourite)
    match, bot = start_ascent(seed, setup), FavouritePicker(0, Skill.AVERAGE, Rng(seed, "bot 0"))
    bot.favourite = favourite
    while match.outcome is None:
        match.step(bot.act(match))
    return match.wave


def tick_cost(count: int) -> float:
    """Seconds for a tick in which this many undying enemies chase a player who runs and fires."""
    match = start_classic(count)
    match.enemies.clear()
    match.spawn_in = match.player.grace = 10**9
    for _ in range(count):
        enemy = match.add_enemy(match.rng.choice(FORMS), *match.spawn_point())
        enemy.hp = 10**9
    began = process_time()
    for tick in range(1200):
        x, y = LAP[tick // 120 % 4]
        match.step([Move(x, y), Aim(-x, -y), Fire()])
    return (process_time() - began) / 1200


def medians_of(runs: Iterable[list[Result]]) -> list[tuple[float, float]]:
    """The median seconds and wave of each list."""
    return [
        (median(r["ticks"] for r in each) / TICKS_PER_SECOND, median(r["wave"] for r in each))
        for each in runs
    ]


def victories(runs: list[Result]) -> float:
    return sum(run["victory"] == 1 for run in runs) / len(runs)


def by_skill(mode: str, seeds: int, medians: list[tuple[float, float]]) -> Figure:
    return Figure(
        f"{mode}: median run of the novice, average and expert bots ({seeds} seeds)",
        ", ".join(f"{length:.0f} s (wave {wave:g})" for length, wave in medians),
        "rises with skill",
        all(worse[0] < better[0] for worse, better in pairwise(medians)),
    )


def classic_figures() -> Iterator[Figure]:
    classic = medians_of(matches(GAME.id, CLASSIC_SEEDS, bot=skill) for skill in Skill)
    yield by_skill("classic", CLASSIC_SEEDS, classic)
    average = classic[1][0]
    yield Figure("classic: the average bot's median", f"{average:.0f} s", "≥ 30 s", average >= 30)

    # Alternate the two, so that a busy machine slows both equally.
    costs = [(tick_cost(30), tick_cost(300)) for _ in range(5)]
    few, many = (median(each) for each in zip(*costs, strict=True))
    shown = f"{many / few:.1f}x ({many * 1000:.3f} and {few * 1000:.3f} ms)"
    yield Figure("A tick with 300 enemies, against 30", shown, "≤ 15x", many / few <= 15)

    for mode, seeds in (("classic", 20), ("ascent", 3)):
        began = process_time()
        ticks = sum(simulate(GAME, seed=seed, mode=mode).tick for seed in range(seeds))
        speed = ticks / TICKS_PER_SECOND / (process_time() - began)
        yield Figure(f"{mode}: `sim` on one core", f"{speed:.0f}x real time", "≥ 50x", speed >= 50)


def ascent_figures() -> Iterator[Figure]:
    runs = {skill: matches(GAME.id, ASCENT_SEEDS, "ascent", bot=skill) for skill in Skill}
    ascent = medians_of(runs.values())
    yield by_skill("ascent", ASCENT_SEEDS, ascent)
    minutes = ascent[2][0] / 60
    met = 4 <= minutes <= 10
    yield Figure("ascent: the expert bot's median", f"{minutes:.1f} min", "4 to 10 min", met)

    novice, average, expert = map(victories, runs.values())
    yield Figure("ascent: the novice's victories", f"{novice:.0%}", "< 10%", novice < 0.1)
    yield Figure("ascent: the average bot's victories", f"{average:.0%}")
    yield Figure(
        "ascent: the expert's victories", f"{expert:.0%}", "30 to 70%", 0.3 <= expert <= 0.7
    )
    every = [run for each in runs.values() for run in each]
    longest = max(run["ticks"] for run in every) / TICKS_PER_SECOND / 60
    finished = all(run["outcome"] == "loss" for run in every)
    yield Figure("ascent: the longest of those runs", f"{longest:.1f} min", "all finish", finished)
    made = Counter(name for run in runs[Skill.EXPERT] for name in str(run["evolutions"]).split())
    counts = ", ".join(f"{name} {made[name]}" for name in EVOLUTIONS)
    what = "ascent: the expert's runs with each evolution"
    yield Figure(what, counts, "each in some", len(made) == len(EVOLUTIONS))


def origin_figures() -> Iterator[Figure]:
    def share(form: str) -> float:
        setup = {"form": form, "origin": form}
        return victories(matches(GAME.id, ORIGIN_SEEDS, "ascent", setup, Skill.EXPERT))

    shares = ", ".join(f"{form} {share(form):.0%}" for form in FORMS[1:])
    yield Figure(
        f"ascent: the expert's victories by starting form ({ORIGIN_SEEDS} seeds each)", shares
    )


def upgrade_figures() -> Iterator[Figure]:
    def mean_wave(favourite: str | None, seeds: int) -> float:
        return mean(on_all_cores(wave_with_favourite, [(favourite, seed) for seed in range(seeds)]))

    usual = mean_wave(None, 2 * UPGRADE_SEEDS)
    what = f"ascent: the average bot's mean wave with random picks ({2 * UPGRADE_SEEDS} seeds)"
    yield Figure(what, f"{usual:.1f}")
    waves = {upgrade: mean_wave(upgrade, UPGRADE_SEEDS) for upgrade in UPGRADES}
    yield Figure(
        f"The same, always favouring one upgrade ({UPGRADE_SEEDS} seeds each)",
        ", ".join(f"{name} {waves[name]:.1f}" for name in sorted(waves, key=waves.__getitem__)),
        f"each within {MOST_DIFFERENCE:.0%} of that",
        all(abs(wave / usual - 1) <= MOST_DIFFERENCE for wave in waves.values()),
    )


def figures() -> Iterator[Figure]:
    for part in (classic_figures, ascent_figures, origin_figures, upgrade_figures):
        yield from part()
