"""Stocks: how long it lasts, whether fighters are even, and whether the CPU can be cheated."""

from collections.abc import Iterator
from itertools import permutations
from statistics import median
from typing import NamedTuple

from pentarcade import TICKS_PER_SECOND, Bot, Command, Rng, Skill
from pentarcade.games.powerbound.bots import Brawler
from pentarcade.games.powerbound.bots.brawler import careful, way_back
from pentarcade.games.powerbound.bots.routes import Intent, toward
from pentarcade.games.powerbound.rules import POWERS, SPECIALS, Bout, Fighter, Hold, Move, Press
from pentarcade.games.powerbound.rules.events import Hurt, LifeLost
from pentarcade.games.powerbound.rules.stocks import StocksSetup, start_stocks

from .. import Figure, on_all_cores
from .classic import HEROES, STAGES, Player, mixed

MATCHES = 100  # for each trick and each pair of levels
ROBIN = 1080  # twelve of each ordered pair of fighters, so 216 for each fighter
FIRST_SEED = 200_000  # past those that the fighters were tuned on
NORMAL = Player(Brawler)


class Trick(Bot[Bout]):
    """Does one thing, with no reaction time. It avoids falling off as well as the CPU does."""

    def act(self, match: Bout) -> list[Command]:
        me, foe, arena = match.fighters[self.seat], match.fighters[1 - self.seat], match.arena
        steer, move, shield = (
            way_back(me, arena) if me.adrift else careful(me, self.wish(me, foe), arena)
        )
        hold = Hold(steer, shield, seat=self.seat)
        return [hold, Press(move, seat=self.seat)] if move else [hold]

    def wish(self, me: Fighter, foe: Fighter) -> Intent:
        raise NotImplementedError


class Rusher(Trick):
    lead = 25

    def wish(self, me: Fighter, foe: Fighter) -> Intent:
        near = abs(foe.x - me.x) <= POWERS[me.power].reach + self.lead
        return Intent(toward(me, foe.x), Move.ATTACK if near else None)


class Masher(Rusher):
    lead = 80


class Hopper(Rusher):
    def wish(self, me: Fighter, foe: Fighter) -> Intent:
        return Intent(toward(me, foe.x), Move.JUMP) if me.grounded else super().wish(me, foe)


class Zoner(Trick):
    def wish(self, me: Fighter, foe: Fighter) -> Intent:
        near = abs(foe.x - me.x) <= SPECIALS[me.hero].reach and abs(foe.y - me.y) <= 60
        return Intent(-toward(me, foe.x), Move.SPECIAL if near and me.energy >= 35 else None)


TRICKS = {
    "Walk in and attack": Rusher,
    "Mash attack": Masher,
    "Jump in and attack": Hopper,
    "Retreat and special": Zoner,
}


class Result(NamedTuple):
    """`falls` are the lives lost with no hit since the fighter last stood free."""

    winner: int | None
    seconds: float
    lives: int
    falls: int


def brawl(case: tuple[int, StocksSetup, Player, Player]) -> Result:
    seed, setup, *players = case
    match = start_stocks(seed, setup)
    bots = [kind(n, skill, Rng(seed, f"bot {n}")) for n, (kind, skill) in enumerate(players)]
    thrown, lives, falls = [False, False], 0, 0
    while not match.outcome:
        for event in match.step([command for bot in bots for command in bot.act(match)]):
            if isinstance(event, Hurt) and not event.blocked:
                thrown[event.seat] = True
            elif isinstance(event, LifeLost):
                lives, falls = lives + 1, falls + (not thrown[event.seat])
                thrown[event.seat] = False
        for fighter in match.fighters:
            if fighter.grounded and not fighter.stun:
                thrown[fighter.seat] = False
    return Result(match.winner, match.tick / TICKS_PER_SECOND, lives, falls)


def case(seed: int, first: Player, second: Player) -> tuple[int, StocksSetup, Player, Player]:
    setup = mixed(seed)
    return FIRST_SEED + seed, StocksSetup(setup.p1, setup.p2, setup.stage), first, second


def win_rate(first: Player, second: Player) -> float:
    results = on_all_cores(brawl, [case(seed, first, second) for seed in range(MATCHES)])
    return sum(result.winner == 0 for result in results) / MATCHES


def round_robin() -> Iterator[Figure]:
    pairs = list(permutations(HEROES, 2))
    setups = [StocksSetup(*pairs[n % 90], STAGES[(n + n // 90) % 5]) for n in range(ROBIN)]
    results = on_all_cores(
        brawl, [(FIRST_SEED + n, setup, NORMAL, NORMAL) for n, setup in enumerate(setups)]
    )
    length = median(result.seconds for result in results)
    yield Figure("Stocks: median match", f"{length:.0f} s", "60-150 s", 60 <= length <= 150)
    share = sum(result.falls for result in results) / sum(result.lives for result in results)
    yield Figure("Stocks: lives lost to unforced falls", f"{share:.1%}", "under 15%", share < 0.15)
    winners = [
        (setup.p1, setup.p2)[result.winner]
        for setup, result in zip(setups, results, strict=True)
        if result.winner is not None
    ]
    for hero in HEROES:
        rate = winners.count(hero) / (ROBIN / 5)
        yield Figure(f"Stocks: {hero.title()} wins", f"{rate:.0%}", "40-60%", 0.4 <= rate <= 0.6)


def rivals() -> Iterator[Figure]:
    for name, kind in TRICKS.items():
        rate = win_rate(Player(kind), NORMAL)
        what = f"Stocks: {name.lower()} wins against Normal"
        yield Figure(what, f"{rate:.0%}", "under 35%", rate < 0.35)
    for name, upper, lower in (
        ("Normal beats Easy", Skill.AVERAGE, Skill.NOVICE),
        ("Hard beats Normal", Skill.EXPERT, Skill.AVERAGE),
    ):
        rate = win_rate(Player(Brawler, upper), Player(Brawler, lower))
        yield Figure(f"Stocks: {name}", f"{rate:.0%}", "at least 65%", rate >= 0.65)


def figures() -> Iterator[Figure]:
    yield from round_robin()
    yield from rivals()
