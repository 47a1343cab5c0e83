"""A whole run as one match: shop, battle, rest, and the shop again."""

from dataclasses import dataclass, field
from typing import Literal

from pentarcade import Command, Event, Rng

from ..arena import HEIGHT, ROWS, WIDTH, line_up
from ..commands import Buy, Fight, Merge, Reroll, Sell, Swap
from ..events import BattleBegan, Bought, Dealt, Merged, RoundLost, RoundWon, Shopped, Sold, Swapped
from ..match import Battle
from ..units import TOP_RANK, Kind, Side, Snapshot, Unit
from . import numbers
from .numbers import CARDS, LIVES, ROUNDS, Recruit, Troops, deal, red_troops


@dataclass(frozen=True)
class Checkpoint:
    """A draft's setup, and what a saved run holds. With the seed, it restores the run exactly."""

    wins: int = 0
    lives: int = LIVES
    coins: int = numbers.FIRST_COINS
    troops: tuple[Recruit | None, ...] = ()
    deals: int = 0
    cards: tuple[Kind | None, ...] = ()  # dealt afresh if left out
    fighting: bool = False  # saved so that reloading the page cannot escape a losing battle


@dataclass(kw_only=True)
class Campaign(Battle):
    """In the shop, `units` are both armies as they would line up."""

    seed: int
    wins: int
    lives: int
    coins: int
    troops: Troops
    deals: int
    cards: list[Kind | None]  # None once bought
    phase: Literal["shop", "battle", "won", "lost"] = "shop"
    rest: int = 0  # ticks until the shop opens
    swapped: list[int] = field(default_factory=list)  # rows swapped in this tick, not yet lined up

    @property
    def round(self) -> int:
        """The round that the player is shopping for, is fighting, or has just finished."""
        return self.wins if self.phase == "won" else self.wins + 1

    def handle(self, command: Command) -> None:
        if problem := self.problem(command):
            return self.refuse(command, problem)
        if not isinstance(command, Swap):
            self._finish_swaps()
        troops = self.troops
        match command:
            case Buy(card, row) if kind := self.cards[card]:
                self.coins -= kind.stats.price
                self.cards[card] = None
                self._add(Recruit(kind), row)
            case Merge(row, into) if recruit := troops[row]:
                troops[row] = None
                self._add(recruit, into)
            case Swap(row, other):
                troops[row], troops[other] = troops[other], troops[row]
                self.swapped += [each for each in (row, other) if each not in self.swapped]
            case Sell(row) if recruit := troops[row]:
                self.emit(Sold(self._snapshot(row), recruit.refund))
                self.coins += recruit.refund
                troops[row] = None
                self.reset_field()
            case Reroll():
                self.coins -= numbers.REROLL_PRICE
                self._deal()
                self.emit(Dealt())
            case Fight():
                self.phase = "battle"
                self.emit(BattleBegan())

    def problem(self, command: Command) -> str | None:
        """Return why the command would be refused, or None if it is allowed."""
        if self.phase != "shop":
            return "battle_running"
        match command:
            case Buy(card, row) if card in range(CARDS) and row in range(ROWS):
                if not (kind := self.cards[card]):
                    return "sold_out"
                dear = kind.stats.price > self.coins
                return "over_budget" if dear else _merge_problem(Recruit(kind), self.troops[row])
            case Merge(row, other) | Swap(row, other) if _two_rows(row, other):
                recruit, there = self.troops[row], self.troops[other]
                if isinstance(command, Swap):
                    return None if recruit or there else "empty_row"
                return _merge_problem(recruit, there) if recruit and there else "empty_row"
            case Sell(row) if row in range(ROWS):
                return None if self.troops[row] else "empty_row"
            case Reroll():
                return "no_coins" if self.coins < numbers.REROLL_PRICE else None
            case Fight():
                return None
        return "no_such_move"

    def reset_field(self) -> None:
        """Put both armies at their starting places, with full HP."""
        self.units = line_up_troops(self.seed, self.troops, red_troops(self.seed, self.wins))
        self.rng = Rng(self.seed, f"battle {self.wins} {self.lives}")
        self.shots, self.fought, self.quiet, self.engaged, self.result = [], 0, 0, False, None

    def _finish_swaps(self) -> None:
        """Line up once after a series of swaps. Swaps are free, so a bot may send very many."""
        if self.swapped:
            rows, self.swapped = self.swapped, []
            self.reset_field()
            self.emit(Swapped([self._snapshot(row) for row in rows if self.troops[row]]))

    def _add(self, recruit: Recruit, row: int) -> None:
        merged = recruit.merged(self.troops[row])
        self.troops[row] = merged or recruit
        self.reset_field()
        unit = self._snapshot(row)
        self.emit(Merged(unit, merged.rank) if merged else Bought(unit))

    def _snapshot(self, row: int) -> Snapshot:
        return next(unit for unit in self.living(Side.BLUE) if unit.row == row).snapshot()

    def _deal(self) -> None:
        self.deals += 1
        self.cards = deal(self.seed, self.deals)

    def update(self) -> None:
        self._finish_swaps()
        if self.phase == "battle":
            self.advance_battle()
            if self.result:
                self._end_round(won=self.result != "loss")
        elif self.rest:
            self.rest -= 1
            if not self.rest:
                self.phase = "shop"
                self.reset_field()

    def _end_round(self, won: bool) -> None:
        """Only a defeat costs a life, and then the same army must be faced again."""
        self.phase = "won" if won else "lost"
        self.wins += won
        self.lives -= not won
        if self.wins == ROUNDS or not self.lives:
            self.outcome = "win" if won else "loss"
            return
        pay = numbers.WIN_COINS if won else numbers.LOSS_COINS
        self.coins += pay
        self.rest = numbers.REST
        self._deal()
        self.emit(RoundWon(pay) if won else RoundLost(pay))

    def checkpoint(self, event: Event) -> Checkpoint | None:
        """Every move in the shop is saved, and so is each round's result."""
        if self.outcome or not isinstance(event, Shopped | RoundWon | RoundLost):
            return None
        troops, cards, fighting = tuple(self.troops), tuple(self.cards), self.phase == "battle"
        return Checkpoint(self.wins, self.lives, self.coins, troops, self.deals, cards, fighting)

    def summary(self) -> dict[str, int | str]:
        army = " ".join(f"{each.kind}:{each.rank}" for each in self.troops if each)
        return {"round": self.round, "wins": self.wins, "lives": self.lives, "army": army}

    def invariants(self) -> dict[str, bool]:
        return super().invariants() | {
            "no coin is owed": self.coins >= 0,
            "ranks are in range": all(1 <= each.rank <= TOP_RANK for each in self.troops if each),
            "a run with no lives is over": self.lives > 0 or self.outcome == "loss",
        }


def line_up_troops(seed: int, blue: Troops, red: Troops) -> list[Unit]:
    kinds = (tuple(each.kind if each else None for each in troops) for troops in (blue, red))
    units = line_up(seed, next(kinds), next(kinds), WIDTH, HEIGHT)
    for unit, recruit in zip(units, filter(None, blue + red), strict=True):
        unit.rank = recruit.rank
        unit.hp = unit.stats.hp
    return units


def _two_rows(row: int, other: int) -> bool:
    return row != other and row in range(ROWS) and other in range(ROWS)


def _merge_problem(recruit: Recruit, there: Recruit | None) -> str | None:
    if there is None or recruit.merged(there):
        return None
    return "top_rank" if there.kind is recruit.kind else "occupied"


def start(seed: int, setup: Checkpoint) -> Campaign:
    ranks = [each.rank for each in setup.troops if each]
    for holds, problem in (
        (0 <= setup.wins < ROUNDS, f"wins must be from 0 to {ROUNDS - 1}"),
        (1 <= setup.lives <= LIVES, f"lives must be from 1 to {LIVES}"),
        (0 <= setup.coins <= 999, "coins must be from 0 to 999"),
        (0 <= setup.deals <= 9999, "deals must be from 0 to 9999"),
        (len(setup.troops) <= ROWS, f"an army has at most {ROWS} rows"),
        (all(1 <= rank <= TOP_RANK for rank in ranks), f"a rank must be from 1 to {TOP_RANK}"),
        (len(setup.cards) in (0, CARDS), f"the shop has {CARDS} cards"),
    ):
        if not holds:
            raise ValueError(problem)
    match = Campaign(
        Rng(seed),
        WIDTH,
        HEIGHT,
        [],
        seed=seed,
        wins=setup.wins,
        lives=setup.lives,
        coins=setup.coins,
        troops=[*setup.troops, *[None] * (ROWS - len(setup.troops))],
        deals=setup.deals,
        cards=list(setup.cards) or deal(seed, setup.deals),
        phase="battle" if setup.fighting else "shop",
    )
    match.reset_field()
    return match
