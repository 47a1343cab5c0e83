"""The classic battle. Other modes subclass it and override its public methods."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pentarcade import Command, Match, Rng

from . import numbers
from .board import CELLS, COLORS, NEIGHBORS, Board, Color, Path, board_from, cell_at, crosses
from .commands import Begin, Extend, Release
from .events import Attacked, Hurt, Linked, Refilled, WaveBegan
from .numbers import BLUE_SLOW, MAX_HP, OPENING, REFILL_DELAY, SHORTEST_LINK
from .strike import Strike, plain_strike


@dataclass
class Battle(Match):
    """One player, one board, and one enemy after another."""

    rng: Rng
    board: Board = field(default_factory=lambda: board_from(*OPENING))
    path: Path = field(default_factory=list)
    wave: int = 1
    hp: float = MAX_HP
    enemy_hp: int = numbers.enemy_hp(1)
    enemy_max_hp: int = numbers.enemy_hp(1)
    gauge: int = 0  # fills a little each tick; the enemy attacks when it is full
    slow_until: int = 0  # the tick on which blue's slow ends
    refill_at: int | None = None  # the tick on which the empty cells refill
    longest: int = 0  # the most nodes in one link so far

    # What may be linked, and what it would do. Views and bots call these, so they change nothing.

    def problem(self, path: Path, cell: int) -> str | None:
        """Return why `cell` cannot come next in `path`, or None if it can."""
        if not path:
            return None if self.refill_at is None else "refilling"
        if cell in path:
            return "already_used"
        if cell not in self.reach(path):
            return "not_adjacent"
        if not self.matches_color(path, cell):
            return "wrong_color"
        return "crossing" if self.would_cross(path, cell) else None

    def next_steps(self, path: Path) -> list[int]:
        # Check the colour first, since that is quick and rules out most cells.
        cells = (
            [cell for cell in self.reach(path) if self.matches_color(path, cell)] if path else CELLS
        )
        return [cell for cell in cells if not self.problem(path, cell)]

    def has_link(self) -> bool:
        return any(self.next_steps([cell]) for cell in self.next_steps([]))

    def reach(self, path: Path) -> Sequence[int]:
        return NEIGHBORS[path[-1]]

    def matches_color(self, path: Path, cell: int) -> bool:
        return self.board[cell] is self.board[path[0]]

    def would_cross(self, path: Path, cell: int) -> bool:
        return crosses(path, cell)

    def color_of(self, path: Path) -> Color:
        color = self.board[path[0]]
        assert color, "no path begins while a node is empty"
        return color

    def strike(self, path: Path) -> Strike:
        return plain_strike(self.color_of(path), path)

    def preview(self) -> Strike | None:
        """Return what releasing the path now would do."""
        return self.strike(self.path) if len(self.path) >= SHORTEST_LINK else None

    @property
    def slowed(self) -> bool:
        return self.tick < self.slow_until

    @property
    def gauge_rate(self) -> int:
        return numbers.SLOWED_GAUGE_RATE if self.slowed else numbers.GAUGE_RATE

    @property
    def full_gauge(self) -> int:
        return numbers.GAUGE_RATE * numbers.interval(self.wave)

    @property
    def threat(self) -> float:
        """How full the enemy's gauge is, from 0 to 1."""
        return self.gauge / self.full_gauge

    @property
    def threatened(self) -> bool:
        return self.threat >= numbers.WARNING_FROM

    def threat_after(self, ticks: float) -> float:
        return self.threat + self.gauge_rate * ticks / self.full_gauge

    # The player's move.

    def handle(self, command: Command) -> None:
        if isinstance(command, Begin | Extend):
            self._link(command)
        elif not isinstance(command, Release):
            self.refuse(command, "unknown_command")
        elif not self.path:
            self.refuse(command, "no_path")
        else:
            path, self.path = self.path, []
            if command.attack and len(path) >= SHORTEST_LINK:
                self.land(self.strike(path))
                if self.enemy_hp == 0:
                    self.next_wave()

    def _link(self, command: Begin | Extend) -> None:
        cell, path = cell_at(command.row, command.column), self.path
        if cell is None:
            return self.refuse(command, "off_the_board")
        if isinstance(command, Begin) == bool(path):
            return self.refuse(command, "already_linking" if path else "no_path")
        if path[-2:-1] == [cell]:
            path.pop()
        elif reason := self.problem(path, cell):
            return self.refuse(command, reason)
        else:
            path.append(cell)
        return self.emit(Linked(cell, len(path)))

    def land(self, strike: Strike) -> None:
        healed = self.change_hp(strike.heal)
        self.enemy_hp = max(0, self.enemy_hp - strike.damage)
        if strike.slows:
            self.slow_until = self.tick + BLUE_SLOW
        for cell in strike.path:
            self.board[cell] = None
        self.refill_at = self.tick + REFILL_DELAY
        self.longest = max(self.longest, len(strike.path))
        self.emit(Attacked(strike.color, strike.path, strike.damage, healed))

    def change_hp(self, amount: float) -> float:
        """Add to the player's health, within 0 to 100, and return how much it really changed.

        Health is rounded to tenths. The page rounds it up, and would show 17.0000001 as 18.
        """
        before = self.hp
        self.hp = round(min(MAX_HP, max(0.0, before + amount)), 1)
        return round(self.hp - before, 1)

    def next_wave(self) -> None:
        self.wave += 1
        self.begin_wave()
        self.emit(WaveBegan(self.wave))

    def begin_wave(self) -> None:
        self.enemy_hp = self.enemy_max_hp = numbers.enemy_hp(self.wave)
        self.gauge = 0
        self.fill(list(CELLS))

    def fill(self, cells: list[int]) -> None:
        # The loop ends: these cells were a link or are the whole board, so some colours must link.
        self.refill_at = None
        while True:
            for cell in cells:
                self.board[cell] = self.rng.choice(COLORS)
            if self.has_link():
                return self.emit(Refilled(cells))

    # The enemy's move.

    def update(self) -> None:
        if self.tick == self.refill_at:
            self.fill([cell for cell in CELLS if self.board[cell] is None])
        self.gauge += self.gauge_rate
        if self.threat >= 1:
            self.gauge = 0
            self.take_damage(numbers.blow(self.wave))

    def take_damage(self, damage: float) -> None:
        self.change_hp(-damage)
        self.emit(Hurt(damage))
        if self.hp == 0:
            self.path = []
            self.outcome = "loss"

    def summary(self) -> dict[str, int | str]:
        return {"wave": self.wave, "longest": self.longest}

    def invariants(self) -> dict[str, bool]:
        path, refilling = self.path, self.refill_at is not None
        return {
            "the player's health is from 0 to 100": 0 <= self.hp <= MAX_HP,
            "the match is lost exactly at 0 health": (self.hp == 0) == (self.outcome == "loss"),
            "the enemy is alive": 0 < self.enemy_hp <= self.enemy_max_hp,
            "the gauge is short of full": 0 <= self.threat < 1,
            "nodes are empty only while a refill is due": (None in self.board) == refilling,
            "a full board has a link": refilling or self.has_link(),
            "each step of the path is legal": not any(
                self.problem(path[:count], cell) for count, cell in enumerate(path)
            ),
        }


def start_classic(seed: int) -> Battle:
    return Battle(Rng(seed))
