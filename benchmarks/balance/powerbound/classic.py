"""Versus and arcade: the CPU against one-trick players and itself, the fighters, the ladder."""

from collections.abc import Callable, Iterator
from itertools import pairwise, permutations
from time import process_time
from typing import NamedTuple

from pentarcade import TICKS_PER_SECOND, Bot, Command, Rng, Skill, simulate
from pentarcade.games.powerbound import GAME, rules
from pentarcade.games.powerbound.bots import Cpu
from pentarcade.games.powerbound.rules import POWERS, Bout, Hold, Move, Press, Setup, Stage, start
from pentarcade.games.powerbound.rules.ladder import RUNGS, LadderSetup

from .. import Figure, on_all_cores

ROUNDS = 200
ROBIN_LAPS = 5  # each lap is every ordered pair of fighters on every stage
HEROES, STAGES = tuple(rules.HEROES), tuple(Stage)


class Rusher(Bot[Bout]):
    """Only walks in and attacks, with no reaction time at all."""

    lead = 25  # it swings this far out, since the wind-up carries it the rest of the way

    def act(self, match: Bout) -> list[Command]:
        me, foe = match.fighters[self.seat], match.fighters[1 - self.seat]
        commands: list[Command] = [Hold(1 if foe.x > me.x else -1, seat=self.seat)]
        if abs(foe.x - me.x) <= POWERS[me.power].reach + self.lead:
            commands.append(Press(Move.ATTACK, seat=self.seat))
        return commands


class Masher(Rusher):
    """Walks in and hammers the attack key from well out of reach."""

    lead = 80


class Zoner(Bot[Bout]):
    """Only retreats and uses its special, with no reaction time at all."""

    def act(self, match: Bout) -> list[Command]:
        me, foe = match.fighters[self.seat], match.fighters[1 - self.seat]
        commands: list[Command] = [Hold(-1 if foe.x > me.x else 1, seat=self.seat)]
        if me.energy >= 35 and abs(foe.x - me.x) <= 170 and abs(foe.y - me.y) <= 60:
            commands.append(Press(Move.SPECIAL, seat=self.seat))
        return commands


class Player(NamedTuple):
    kind: Callable[[int, Skill, Rng], Bot[Bout]]
    skill: Skill = Skill.AVERAGE


def fight(case: tuple[int, Setup, Player, Player]) -> Bout:
    seed, setup, *players = case
    match = start(seed, setup)
    bots = [kind(n, skill, Rng(seed, f"bot {n}")) for n, (kind, skill) in enumerate(players)]
    while not match.outcome:
        match.step([command for bot in bots for command in bot.act(match)])
    return match


def mixed(seed: int) -> Setup:
    """Seeds 0 to 99 are every pairing once, spread over the stages."""
    first, second = seed % 10, seed // 10 % 10
    return Setup(HEROES[first], HEROES[second], STAGES[(first + second + seed // 100) % 5])


def win_rate(first: Player, second: Player, rounds: int = ROUNDS) -> float:
    matches = [fight((seed, mixed(seed), first, second)) for seed in range(rounds)]
    return sum(match.outcome == "win" for match in matches) / rounds


def _expert_outcome(case: tuple[int, Setup]) -> str | None:
    expert = Player(Cpu, Skill.EXPERT)
    return fight((*case, expert, expert)).outcome


def round_robin(laps: int) -> dict[str, float]:
    """Each fighter's share of wins between experts. A draw is a win for neither."""
    setups = [Setup(*pair, stage) for pair in permutations(HEROES, 2) for stage in STAGES] * laps
    wins = dict.fromkeys(HEROES, 0)
    for setup, outcome in zip(
        setups, on_all_cores(_expert_outcome, enumerate(setups)), strict=True
    ):
        wins[setup.p1] += outcome == "win"
        wins[setup.p2] += outcome == "loss"
    return {hero: count / (len(setups) / 5) for hero, count in wins.items()}


def ladder_rates(skill: Skill, rounds: int = ROUNDS) -> list[float]:
    """How often a bot of this skill wins each stage, with the heroes taking turns."""

    def wins(seed: int, stage: Stage) -> bool:
        climb = LadderSetup(HEROES[seed % 10], stage)
        match: Bout = simulate(GAME, seed=seed, mode="arcade", setup=climb, bot=skill)
        return match.outcome == "win"

    return [sum(wins(seed, stage) for seed in range(rounds)) / rounds for stage in RUNGS]


def figures() -> Iterator[Figure]:
    average = Player(Cpu)
    tricks = {"Walk in and attack": Rusher, "Mash attack": Masher, "Retreat and special": Zoner}
    for name, kind in tricks.items():
        rate = win_rate(Player(kind), average)
        yield Figure(f"{name}: wins against Normal", f"{rate:.0%}", "at most 35%", rate <= 0.35)
    for name, upper, lower in (
        ("Normal beats Easy", Skill.AVERAGE, Skill.NOVICE),
        ("Hard beats Normal", Skill.EXPERT, Skill.AVERAGE),
    ):
        rate = win_rate(Player(Cpu, upper), Player(Cpu, lower))
        yield Figure(name, f"{rate:.0%}", "at least 65%", rate >= 0.65)
    for hero, rate in round_robin(ROBIN_LAPS).items():
        yield Figure(
            f"{hero.title()} in the round robin", f"{rate:.0%}", "40-60%", 0.4 <= rate <= 0.6
        )
    for skill in Skill:
        rates = ladder_rates(skill)
        falling = all(easier > harder for easier, harder in pairwise(rates))
        value = ", ".join(f"{rate:.0%}" for rate in rates)
        yield Figure(f"Ladder stages 1-5 won by the {skill} bot", value, "falling", falling)

    began = process_time()
    ticks = sum(fight((seed, mixed(seed), average, average)).tick for seed in range(ROUNDS))
    pace = ticks / TICKS_PER_SECOND / (process_time() - began)
    yield Figure("Mean round, Normal against Normal", f"{ticks / ROUNDS / TICKS_PER_SECOND:.0f} s")
    yield Figure("Simulation speed on one core", f"{pace:.0f}x real time", "100x", pace >= 100)
