"""An expedition: a battle in which the player's relics and the boss's trick change the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pentarcade import Command, Event, Rng

from .. import events
from ..board import CELLS, Color, Path
from ..commands import GoOn, Pick, Retire
from ..numbers import GAUGE_RATE
from ..strike import Strike, Volley, plain_strike
from . import numbers
from .bosses import LESSER_BOSSES, TRICKS, BossId
from .checkpoint import HARDEST_HIT, LAST_WAVE, Checkpoint
from .position import Position
from .relics import RELICS, count_of


@dataclass(kw_only=True)
class Expedition(Position):
    """A battle with relics, bosses and a summit."""

    seed: int
    relics: list[str]
    hardest: int  # the most damage from one link so far
    won: bool
    at_summit: bool = False  # the battle waits for GoOn or Retire
    offer: list[str] = field(default_factory=list)  # relics to choose from; the battle waits
    boss: BossId | None = None
    masks: list[BossId] = field(default_factory=list)  # the Queen's remaining tricks, in order
    grace: int = 0  # ticks until a new boss's gauge starts to fill
    poise: int = numbers.NODES_TO_STAGGER  # how many nodes a link needs to stagger this enemy

    def checkpoint(self, event: Event) -> Checkpoint | None:
        if not isinstance(event, events.WaveBegan | events.Picked | events.Won):
            return None
        wave, hardest = min(self.wave, LAST_WAVE), min(self.hardest, HARDEST_HIT)
        relics = self.relics.copy()
        return Checkpoint(wave, self.hp, relics, self.longest, hardest, self.won, self.at_summit)

    @property
    def trick(self) -> BossId | None:
        """The boss whose trick applies now. For the Queen, that depends on her mask."""
        return self.masks[0] if self.masks else self.boss

    # What may be linked, and what it would do.

    def problem(self, path: Path, cell: int) -> str | None:
        return "locked" if cell in self.locked else super().problem(path, cell)

    def reach(self, path: Path) -> Sequence[int]:
        leaps = [cell for relic in self.relics for cell in RELICS[relic].leaps(self, path)]
        return [*super().reach(path), *leaps]

    def matches_color(self, path: Path, cell: int) -> bool:
        colored = self._colored(path)
        return cell == self.wild or not colored or super().matches_color(colored, cell)

    def would_cross(self, path: Path, cell: int) -> bool:
        return super().would_cross(path, cell) and not any(RELICS[r].uncrosses for r in self.relics)

    def color_of(self, path: Path) -> Color:
        return super().color_of(self._colored(path) or path)

    def _colored(self, path: Path) -> Path:
        """Return the nodes that decide the path's colour, without wild nodes or a free start."""
        for relic in self.relics:
            if path[0] in RELICS[relic].free_starts:
                path = path[1:]
                break
        return [cell for cell in path if cell != self.wild] if self.wild in path else path

    def strike(self, path: Path) -> Volley:
        plain = plain_strike(self.color_of(path), path)
        volley = Volley(**vars(plain), staggers=len(path) >= self.poise)
        held = [relic for relic in RELICS if relic in self.relics]
        volley.relics = lit = [relic for relic in held if RELICS[relic].apply(self, volley)]
        alike = max((count_of(RELICS[relic].kind, lit) for relic in lit), default=0)
        volley.resonance = numbers.resonance(alike)
        volley.damage += volley.damage * volley.bonus // 100
        volley.damage *= volley.resonance
        TRICKS[self.trick].resist(self, volley)
        return volley

    def gauge_after(self, volley: Volley) -> int:
        if volley.staggers or volley.damage >= self.enemy_hp:
            return 0
        return self.gauge + self.gauge_rate * numbers.GAUGE_PER_LINK

    @property
    def gauge_rate(self) -> int:
        return 0 if self.offer or self.grace or self.at_summit else super().gauge_rate

    @property
    def full_gauge(self) -> int:
        return GAUGE_RATE * numbers.INTERVAL

    # The player's move.

    def handle(self, command: Command) -> None:
        match command:
            case Pick(slot) if 0 <= slot < len(self.offer):
                self.relics.append(self.offer[slot])
                self._make_offer()
                self.emit(events.Picked(self.relics[-1]))
            case GoOn() if self.at_summit:
                self.at_summit = False
                self.begin_wave()
                self.emit(events.WaveBegan(self.wave))
            case Retire() if self.at_summit:
                self.outcome = "win"
            case Pick() | GoOn() | Retire():
                self.refuse(command, "not_on_offer")
            case _ if self.offer or self.at_summit:
                self.refuse(command, "choosing")
            case _:
                super().handle(command)

    def land(self, strike: Strike) -> None:
        assert isinstance(strike, Volley)
        self.gauge = self.gauge_after(strike)
        super().land(strike)
        for cell in strike.dyed:
            self.board[cell] = strike.color
        for cell in strike.blasted:
            self.board[cell] = None
        if strike.wild is not None or self.wild in strike.path:
            self.wild = strike.wild
        if len(strike.path) >= self.poise:
            self.poise += 1
        self.grace = 0
        self.hardest = max(self.hardest, strike.damage)
        self.last_path, self.colors = strike.path, [*self.colors[-3:], strike.color]
        TRICKS[self.trick].on_hit(self, strike)
        self.emit(events.Landed(strike))

    # From one enemy to the next.

    def next_wave(self) -> None:
        if len(self.masks) > 1:
            self.emit(events.Unmasked(self.masks.pop(0), self.masks[0]))
            self._meet_enemy()
            return
        if self.boss:
            self.emit(events.BossFell(self.boss, self.change_hp(numbers.BOSS_REWARD)))
        if self.boss is BossId.QUEEN and not self.won:
            # Count the next wave, so that a save continues from it. It begins only on `GoOn`.
            self.wave, self.won, self.at_summit = self.wave + 1, True, True
            self.emit(events.Won())
            return
        super().next_wave()
        if self.boss:
            self.emit(events.BossAppeared(self.boss))

    def begin_wave(self) -> None:
        # Each wave has its own random numbers. So a saved run continues as it would have, and in
        # a daily run everybody gets the same first board however they played the wave before.
        self.rng = Rng(self.seed, f"wave {self.wave}")
        self.boss = boss_of(self.seed, self.wave)
        self.masks = self.rng.shuffled(LESSER_BOSSES) if self.boss is BossId.QUEEN else []
        self._meet_enemy()
        self._make_offer()

    def _meet_enemy(self) -> None:
        """Set up a new enemy, or the Queen in her next mask."""
        as_boss = numbers.MASK_HP_PERCENT if self.masks else numbers.BOSS_HP_PERCENT
        percent = as_boss if self.boss else 100
        self.enemy_hp = self.enemy_max_hp = numbers.enemy_hp(self.wave) * percent // 100
        self.gauge, self.slow_until, self.poise = 0, 0, numbers.NODES_TO_STAGGER
        self.grace = numbers.BOSS_GRACE if self.boss else 0
        self.armor, self.locked, self.charged, self.wild = None, [], False, None
        self.last_path, self.colors = [], []
        TRICKS[self.trick].on_arrival(self)
        self.fill(list(CELLS))

    def _make_offer(self) -> None:
        self.offer = []
        if len(self.relics) < min((self.wave - 1) // numbers.WAVES_PER_RELIC, numbers.MOST_PICKS):
            deck = Rng(self.seed, f"offer {len(self.relics)}").shuffled(list(RELICS))
            left = [relic for relic in deck if relic not in self.relics]
            # The first of each kind comes before the second of any, so that the cards differ.
            order = {relic: count_of(RELICS[relic].kind, left[:n]) for n, relic in enumerate(left)}
            self.offer = sorted(left, key=lambda relic: order[relic])[: numbers.RELICS_OFFERED]

    # The enemy's move.

    def fill(self, cells: list[int]) -> None:
        super().fill(cells)
        TRICKS[self.trick].on_refill(self)

    def update(self) -> None:
        super().update()
        if self.grace and not self.offer:
            self.grace -= 1

    def take_damage(self, damage: float) -> None:
        super().take_damage(TRICKS[self.trick].attack(self, damage))

    def summary(self) -> dict[str, int | str]:
        held, victory = " ".join(self.relics), int(self.won)
        return super().summary() | {"hardest": self.hardest, "relics": held, "victory": victory}

    def invariants(self) -> dict[str, bool]:
        held, inherited = self.relics + self.offer, super().invariants()
        return inherited | {
            "the enemy is alive": inherited["the enemy is alive"] != self.at_summit,
            "no relic is held or offered twice": len(dict.fromkeys(held)) == len(held),
            "no path is drawn during an offer": not (self.offer and self.path),
            "locks are on full nodes": all(self.board[cell] for cell in self.locked),
        }


def boss_of(seed: int, wave: int) -> BossId | None:
    """Return this wave's boss, if any. Four come in a random order, then the Queen, repeatedly."""
    if wave % numbers.WAVES_PER_BOSS:
        return None
    order = [*Rng(seed, "bosses").shuffled(LESSER_BOSSES), BossId.QUEEN]
    return order[(wave // numbers.WAVES_PER_BOSS - 1) % len(order)]


def start_expedition(seed: int, start: Checkpoint) -> Expedition:
    match = Expedition(
        Rng(seed),
        seed=seed,
        wave=start.wave,
        hp=round(start.hp, 1),
        relics=start.relics.copy(),
        longest=start.longest,
        hardest=start.hardest,
        won=start.won,
    )
    match.begin_wave()
    if start.at_summit:
        match.at_summit, match.boss, match.enemy_hp, match.offer = True, BossId.QUEEN, 0, []
    return match
