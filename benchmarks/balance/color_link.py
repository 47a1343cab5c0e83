"""Color Link Arena: checks that skill, relic choices and planning each lead to better results."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from statistics import mean, median

from pentarcade import TICKS_PER_SECOND, Rng, Skill
from pentarcade.games.color_link.bots.explorer import Explorer
from pentarcade.games.color_link.bots.linker import HABITS
from pentarcade.games.color_link.rules.board import Path
from pentarcade.games.color_link.rules.expedition.checkpoint import Checkpoint
from pentarcade.games.color_link.rules.expedition.match import Expedition, start_expedition
from pentarcade.games.color_link.rules.expedition.relics import RELICS, Kind

from . import Figure, matches, on_all_cores

GAME = "color-link"
SEEDS, SEEDS_PER_RELIC = 100, 10
FURTHER = 1.25  # how much further than a bot without a plan the expert must go


class FirstFive(Explorer):
    """Takes any relic, and draws the first link of 5 that it sees, as fast as classic's expert."""

    def __init__(self, seat: int, skill: Skill, rng: Rng) -> None:
        super().__init__(seat, skill, rng)
        self.builds, self.habits = False, HABITS[skill]

    def best_link(self, match: Expedition) -> Path:
        longest: Path = []
        for start in self.rng.shuffled(match.next_steps([])):
            longest = max(longest, self.trace(match, start), key=len)
            if len(longest) >= 5:
                break
        return longest


class AnyRelic(Explorer):
    """Plans as the expert does, with relics taken at random."""

    def choose(self, match: Expedition) -> str:
        return self.rng.choice(match.offer)


class BlindToRelics(Explorer):
    """Picks as the expert does, and then looks for links as if it held nothing."""

    def best_link(self, match: Expedition) -> Path:
        return super().best_link(replace(match, relics=[]))


class Neither(AnyRelic, BlindToRelics):
    """Takes any relic, and draws the links that would be best without them."""


class SlowHands(Explorer):
    """Picks and plans as the expert does, at about half its pace."""

    def __init__(self, seat: int, skill: Skill, rng: Rng) -> None:
        super().__init__(seat, skill, rng)
        self.habits = self.habits._replace(thinking=2 * self.habits.thinking, stride=12)


def play(player: Callable[..., Explorer], seed: int, start: Checkpoint | None = None) -> Expedition:
    match = start_expedition(seed, start or Checkpoint())
    bot = player(0, Skill.EXPERT, Rng(seed, "bot 0"))
    while match.outcome is None:
        match.step(bot.act(match))
    return match


def last_wave(player: Callable[..., Explorer], seed: int) -> tuple[int, bool]:
    match = play(player, seed)
    return match.wave, match.won


def figures() -> Iterator[Figure]:
    for mode in ("classic", "expedition"):
        runs = [matches(GAME, SEEDS, mode, bot=skill) for skill in Skill]
        waves = [median(run["wave"] for run in each) for each in runs]
        lengths = [median(run["ticks"] for run in each) / TICKS_PER_SECOND for each in runs]
        unfinished = sum(run["outcome"] != "loss" for each in runs for run in each)
        yield Figure(
            f"`{mode}`: median last wave, novice / average / expert",
            " / ".join(f"{wave:g}" for wave in waves),
            "rises with skill",
            waves[0] < waves[1] < waves[2],
        )
        yield Figure(f"`{mode}`: median seconds", " / ".join(f"{time:.0f}" for time in lengths))
        yield Figure(f"`{mode}`: unfinished runs", str(unfinished), "0", not unfinished)

    novice, average, expert = (mean(run["victory"] for run in each) for each in runs)
    yield Figure("Victories, novice", f"{novice:.0%}", "under 10%", novice < 0.1)
    yield Figure("Victories, average", f"{average:.0%}")
    yield Figure("Victories, expert", f"{expert:.0%}", "30% to 70%", 0.3 <= expert <= 0.7)
    yield from _against_other_ways(expert_wave=waves[-1])
    yield from _by_first_relic()


def _against_other_ways(expert_wave: float) -> Iterator[Figure]:
    ways = {
        "takes the first link of 5 in sight": (FirstFive, True),
        "neither picks nor plays for its relics": (Neither, True),
        "picks well, and does not play for them": (BlindToRelics, False),
        "picks at random, and plays for them": (AnyRelic, False),
        "does both at about half the pace": (SlowHands, False),
    }
    for way, (player, has_target) in ways.items():
        waves, wins = zip(*on_all_cores(partial(last_wave, player), range(SEEDS)), strict=True)
        ratio = expert_wave / median(waves)
        yield Figure(
            f"The expert against one that {way}",
            f"{ratio - 1:.0%} further (wave {median(waves):g}, {mean(wins):.0%} victories)",
            f"{FURTHER - 1:.0%} further" if has_target else "",
            ratio >= FURTHER or not has_target,
        )


def _by_first_relic() -> Iterator[Figure]:
    """Each run starts at the wave of the first relic, holding a relic of that kind."""
    for kind in Kind:
        firsts = [name for name, relic in RELICS.items() if relic.kind is kind]
        setups = [{"wave": 4, "relics": [first]} for first in firsts]
        runs = [
            run
            for setup in setups
            for run in matches(GAME, SEEDS_PER_RELIC, "expedition", setup, Skill.EXPERT)
        ]
        wave, wins = mean(run["wave"] for run in runs), mean(run["victory"] for run in runs)
        yield Figure(
            f"The expert, beginning with a `{kind}` relic",
            f"mean wave {wave:.1f}, {wins:.0%} victories",
            "some victories",
            wins > 0,
        )
