"""An expedition is a battle that asks its relics and its boss at each step."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pentarcade import Command, Event, Rng, seconds

from ..board import Color, Path
from ..commands import Pick
from ..events import BossAppeared, Landed, Picked, WaveBegan
from ..strike import Strike, Volley, plain_strike
from .bosses import TRICKS, BossId
from .checkpoint import LAST_WAVE, Checkpoint
from .position import Position
from .relics import RELICS

NODES_TO_STAGGER = 5
WAVES_PER_RELIC, RELICS_OFFERED = 3, 3
WAVES_PER_BOSS = 5
BOSS_HP_PERCENT = 150
BOSS_GRACE = seconds(4)  # to read its trick; the first link cuts it short
BOSS_REWARD = 30  # health


@dataclass(kw_only=True)
class Expedition(Position):
    """A battle with relics and bosses."""

    seed: int
    relics: list[str]
    hardest: int  # the most damage from one link so far
    offer: list[str] = field(default_factory=list)  # the battle waits while there is one
    boss: BossId | None = None
    grace: int = 0  # ticks for which the gauge still waits

    def checkpoint(self, event: Event) -> Checkpoint | None:
        if not isinstance(event, WaveBegan | Picked):
            return None
        wave = min(self.wave, LAST_WAVE)
        return Checkpoint(wave, self.hp, self.relics.copy(), self.longest, self.hardest)

    # What may be linked, and what it would do.

    def objection(self, path: Path, cell: int) -> str | None:
        return "locked" if cell in self.locked else super().objection(path, cell)

    def reach(self, path: Path) -> Sequence[int]:
        leaps = [cell for relic in self.relics for cell in RELICS[relic].leaps(self, path)]
        return [*super().reach(path), *leaps]

    def suits(self, path: Path, cell: int) -> bool:
        colored = self._colored(path)
        return cell == self.wild or not colored or super().suits(colored, cell)

    def tangles(self, path: Path, cell: int) -> bool:
        return super().tangles(path, cell) and not any(RELICS[r].uncrosses for r in self.relics)

    def color_of(self, path: Path) -> Color:
        return super().color_of(self._colored(path) or path)

    def _colored(self, path: Path) -> Path:
        """The nodes of a path that hold it to a colour."""
        for relic in self.relics:
            if path[0] in RELICS[relic].free_starts:
                path = path[1:]
                break
        return [cell for cell in path if cell != self.wild] if self.wild in path else path

    def strike(self, path: Path) -> Volley:
        plain = plain_strike(self.color_of(path), path)
        volley = Volley(**vars(plain), staggers=len(path) >= NODES_TO_STAGGER)
        volley.relics = [relic for relic in self.relics if RELICS[relic].empower(self, volley)]
        volley.damage += volley.damage * volley.bonus // 100
        TRICKS[self.boss].resist(self, volley)
        return volley

    @property
    def gauge_rate(self) -> int:
        return 0 if self.offer or self.grace else super().gauge_rate

    # What happens.

    def handle(self, command: Command) -> None:
        if not isinstance(command, Pick):
            return self.refuse(command, "choosing") if self.offer else super().handle(command)
        if not 0 <= command.slot < len(self.offer):
            return self.refuse(command, "not_on_offer")
        self.relics.append(self.offer[command.slot])
        self._make_offer()
        return self.emit(Picked(self.relics[-1]))

    def land(self, strike: Strike) -> None:
        assert isinstance(strike, Volley)
        super().land(strike)
        for cell in strike.dyed:
            self.board[cell] = strike.color
        for cell in strike.blasted:
            self.board[cell] = None
        if strike.wild is not None or self.wild in strike.path:
            self.wild = strike.wild
        if strike.staggers:
            self.gauge = 0
        self.grace = 0
        self.hardest = max(self.hardest, strike.damage)
        self.last_path, self.colors = strike.path, [*self.colors[-3:], strike.color]
        TRICKS[self.boss].answer(self, strike)
        self.emit(Landed(strike))

    def next_wave(self) -> None:
        if self.boss:
            self.change_hp(BOSS_REWARD)
        super().next_wave()
        if self.boss:
            self.emit(BossAppeared(self.boss))

    def begin_wave(self) -> None:
        # Each wave has its own dice. So a resumed run goes on as it would have, and everybody's
        # daily run deals the same boards however they played the wave before.
        self.rng = Rng(self.seed, f"wave {self.wave}")
        self.boss = boss_of(self.seed, self.wave)
        self.grace = BOSS_GRACE if self.boss else 0
        self.armor, self.locked, self.charged, self.wild = None, [], False, None
        self.last_path, self.colors, self.slow_until = [], [], 0
        TRICKS[self.boss].arrive(self)
        super().begin_wave()
        if self.boss:
            self.enemy_hp = self.enemy_max_hp = self.enemy_max_hp * BOSS_HP_PERCENT // 100
        self._make_offer()

    def _make_offer(self) -> None:
        self.offer = []
        if len(self.relics) < (self.wave - 1) // WAVES_PER_RELIC:
            deck = Rng(self.seed, f"offer {len(self.relics)}").shuffled(list(RELICS))
            self.offer = [relic for relic in deck if relic not in self.relics][:RELICS_OFFERED]

    def fill(self, cells: list[int]) -> None:
        super().fill(cells)
        TRICKS[self.boss].survey(self)

    def update(self) -> None:
        super().update()
        if self.grace and not self.offer:
            self.grace -= 1

    def suffer(self, damage: float) -> None:
        super().suffer(TRICKS[self.boss].attack(self, damage))

    def summary(self) -> dict[str, int | str]:
        return super().summary() | {"hardest": self.hardest, "relics": " ".join(self.relics)}

    def invariants(self) -> dict[str, bool]:
        held = self.relics + self.offer
        return super().invariants() | {
            "no relic is held or offered twice": len(dict.fromkeys(held)) == len(held),
            "no path is drawn during an offer": not (self.offer and self.path),
            "locks are on full nodes": all(self.board[cell] for cell in self.locked),
        }


def boss_of(seed: int, wave: int) -> BossId | None:
    """Every boss comes once, in an order of the seed's, before any comes again."""
    if wave % WAVES_PER_BOSS:
        return None
    order = Rng(seed, "bosses").shuffled(list(BossId))
    return order[(wave // WAVES_PER_BOSS - 1) % len(order)]


def start_expedition(seed: int, start: Checkpoint) -> Expedition:
    match = Expedition(
        Rng(seed),
        seed=seed,
        wave=start.wave,
        hp=round(start.hp, 1),
        relics=start.relics.copy(),
        longest=start.longest,
        hardest=start.hardest,
    )
    match.begin_wave()
    return match
