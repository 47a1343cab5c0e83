"""The course of an Ascent run: waves, their foes, the pick between them, and Proteus."""

from dataclasses import dataclass, field
from math import ceil
from typing import Literal, NamedTuple

from pentarcade import TICKS_PER_SECOND, Command, Rng, direction, seconds

from .. import events
from ..commands import Dash, Fire, GoOn, Pick, Retire
from ..forms import Form, Stats, another_form
from ..numbers import FIRST_ENEMIES, PLAYER_RADIUS, SCORE_PER_KILL
from .builds import LEADS_TO, evolutions_of, offer_before
from .checkpoint import LAST_WAVE, MOST, Checkpoint
from .compass import spokes
from .foes import BOSS_FORMS, ELITE_ATTACKS, Foe, Hazard, behave
from .powers import PoweredArena
from .upgrades import TOP_LEVEL, UPGRADES

FIRST_QUOTA, QUOTA_STEP = 12, 2  # kills that clear a wave
CROWD, LARGEST_CROWD = 5, 60  # the cap on living enemies is CROWD + the wave
ELITE_EVERY, SUMMIT = 3, 15  # waves
# So that no wave lasts for ever, enemies start to speed up after FURY_AFTER. They gain another 100%
# of their speed in each FURY_TIME.
FURY_AFTER, FURY_TIME = seconds(90), seconds(40)
ESCORT = 14  # the cap on the enemies that come to join Proteus
BOSS_PACE, BOSS_REST = 5 / TICKS_PER_SECOND, seconds(1.5)  # it rests in each new form
ELITE_PACE = 0.7  # the share of its form's speed that an elite has
SPAWN_RADIUS, SPAWN_HP, SPAWN_PACE, SPAWN_DAMAGE = 0.38, 0.25, 1.25, 0.6  # a split circle's halves


class Rank(NamedTuple):
    """The numbers of an elite or the boss, before the wave scales them."""

    radius: float
    hp: float
    damage: float


RANKS = {"elite": Rank(radius=1.5, hp=750, damage=18), "boss": Rank(radius=2.2, hp=2400, damage=18)}


def scaling(wave: int) -> Stats:
    """HP and damage grow with the square of the wave, so that every build is outgrown."""
    beyond = max(0, wave - SUMMIT)  # an evolved build needs a steeper slope
    return Stats(
        hp=(0.4 + wave * 0.04 + wave * wave * 0.018) * (1 + beyond * beyond * 0.025),
        speed=min(1.8, 0.62 + wave * 0.06),
        damage=0.9 + wave * 0.06 + wave * wave * 0.014,
    )


@dataclass
class Climb(PoweredArena):
    """An Ascent run. It waits for a `Pick` between waves, and for `GoOn` after the boss."""

    seed: int = 0
    offer: list[str] = field(default_factory=list)
    hazards: list[Hazard] = field(default_factory=list)
    wave_kills: int = 0
    wave_began: int = 0  # on the clock
    just_evolved: str | None = None  # by the pick before this wave
    victory: bool = False
    at_summit: bool = False

    @property
    def resting(self) -> bool:
        return bool(self.offer) or self.at_summit

    @property
    def boss_wave(self) -> bool:
        return self.wave % SUMMIT == 0

    @property
    def leader(self) -> Foe | None:
        """The wave's elite or boss, if it is alive. It is always the first enemy in the list."""
        return self.enemies[0] if self.enemies and self.enemies[0].leads else None

    def quota(self) -> int:
        return 0 if self.boss_wave else FIRST_QUOTA + QUOTA_STEP * (self.wave - 1)

    def wave_progress(self) -> float:
        if self.boss_wave:
            return 1 - self.leader.hp / self.leader.max_hp if self.leader else 0
        return min(1, self.wave_kills / self.quota())

    def fury(self) -> float:
        return max(0, self.clock - self.wave_began - FURY_AFTER) / FURY_TIME

    def most_enemies(self) -> int:
        return min(LARGEST_CROWD, CROWD + self.wave)

    def checkpoint(self) -> Checkpoint:
        """Everything that is needed to continue this run from the start of this wave."""
        return Checkpoint(
            wave=min(self.wave, LAST_WAVE),
            build=dict(self.build),
            choosing=bool(self.offer),
            form=self.player.form,
            next_form=self.next_form,
            hp=max(1.0, self.player.hp),
            charge=self.charge,
            kills=min(self.kills, MOST),
            clock=min(self.clock, MOST),
            origin=self.origin,
            victory=self.victory,
            at_summit=self.at_summit,
        )

    def handle(self, command: Command) -> None:
        match command:
            case GoOn() | Retire() if not self.at_summit:
                self.refuse(command, "not_at_the_summit")
            case GoOn():
                self.at_summit = False
                self.begin_wave()
            case Retire():
                self.outcome = "win"
            case Pick(slot) if 0 <= slot < len(self.offer) and not self.at_summit:
                self.take(self.offer[slot])
            case Pick():
                self.refuse(command, "not_on_offer")
            case Fire() | Dash() if self.resting:
                self.refuse(command, "pick_first")
            case _:
                super().handle(command)

    def update(self) -> None:
        if not self.resting:
            super().update()
            if self.outcome is None and self.wave_kills >= self.quota() and not self.leader:
                self.clear_wave()

    def summary(self) -> dict[str, int | str]:
        return super().summary() | {
            "build": " ".join(f"{upgrade}:{level}" for upgrade, level in self.build.items()),
            "evolutions": " ".join(evolutions_of(self.build)),
            "victory": int(self.victory),
        }

    def invariants(self) -> dict[str, bool]:
        return super().invariants() | {
            "no upgrade passes its top level": all(n <= TOP_LEVEL for n in self.build.values()),
            "the next form is another": self.next_form is not self.player.form,
            "the field is empty between waves": not (self.resting and self.enemies),
            "only a victory can be a win": self.victory or self.outcome != "win",
        }

    # Between waves.

    def clear_wave(self) -> None:
        self.emit(events.Cleared([(foe.x, foe.y, foe.form) for foe in self.enemies]))
        if self.boss_wave and not self.victory:
            self.victory = self.at_summit = True
            self.emit(events.Won(self.origin))
        self.enemies, self.markers, self.shots, self.hazards = [], [], [], []
        self.player.trigger = self.dash_asked = False
        self.player.grace = self.player.cooldown = self.dash_in = self.wave_kills = 0
        self.just_evolved = None
        self.next_wave()
        self.offer = offer_before(self.wave, self.seed, self.build)
        self.begin_wave()

    def take(self, upgrade: str) -> None:
        self.build[upgrade] = self.level(upgrade) + 1
        self.offer = []
        self.add_up_perks()
        self.heal(UPGRADES[upgrade].gives.hp)
        self.emit(events.Picked())
        if LEADS_TO.get(upgrade) in evolutions_of(self.build):
            self.just_evolved = LEADS_TO[upgrade]
            self.emit(events.Evolved(self.just_evolved))
        self.begin_wave()

    def begin_wave(self) -> None:
        """Start the wave, unless the player still has something to choose."""
        if self.resting:
            return
        self.rng = Rng(self.seed, f"wave {self.wave}")
        self.spawn_in, self.wave_began = seconds(self.spawn_interval), self.clock
        if self.boss_wave:
            self.add_leader("boss", BOSS_FORMS[0]).pace = BOSS_PACE
            self.emit(events.BossCame())
        elif self.wave % ELITE_EVERY == 0:
            forms, turn = list(ELITE_ATTACKS), self.wave // ELITE_EVERY - 1
            self.add_leader("elite", forms[turn % len(forms)]).pace *= ELITE_PACE
        self.announce(FIRST_ENEMIES)
        self.emit(events.WaveBegan(self.wave))

    # The foes.

    def announce(self, count: int) -> None:
        present = len(self.enemies) + len(self.markers)
        super().announce(min(count, 1 + ESCORT - present) if self.boss_wave else count)

    def new_enemy(self, form: Form, x: float, y: float) -> Foe:
        foe = Foe(self.born, form, x, y)
        foe.scale(scaling(self.wave))
        foe.pace = foe.speed
        return foe

    def add_leader(self, rank: Literal["elite", "boss"], form: Form) -> Foe:
        foe = self.add_enemy(form, *self.spawn_point())
        base, factors = RANKS[rank], scaling(self.wave)
        foe.rank, foe.radius, foe.damage = rank, base.radius, base.damage * factors.damage
        foe.hp = foe.max_hp = base.hp * factors.hp
        return foe

    def split_off(self, parent: Foe, count: int) -> None:
        """Add `count` small circles around an enemy, or as many as there is room for."""
        for x, y in spokes((parent.radius, 0), count)[: self.room()]:
            half = self.add_enemy(Form.CIRCLE, parent.x + x, parent.y + y)
            half.rank, half.radius, half.pace = "spawn", SPAWN_RADIUS, half.pace * SPAWN_PACE
            half.hp = half.max_hp = half.max_hp * SPAWN_HP
            half.damage *= SPAWN_DAMAGE

    def wound(self, enemy: Foe, damage: float) -> None:
        super().wound(enemy, damage)
        if enemy.rank == "boss" and enemy.hp > 0:
            form = BOSS_FORMS[-ceil(enemy.hp / enemy.max_hp * len(BOSS_FORMS))]
            if form is not enemy.form:
                enemy.form, enemy.doing, enemy.timer = form, "walk", BOSS_REST
                self.emit(events.BossShifted(enemy.x, enemy.y, form))

    def after_kill(self, enemy: Foe) -> None:
        self.wave_kills += 1
        if enemy.form is Form.CIRCLE and enemy.rank == "common":
            self.split_off(enemy, 2)
        super().after_kill(enemy)

    def move_enemies(self) -> None:
        super().move_enemies()
        for hazard in self.hazards:
            self.advance(hazard)
        self.hazards = [hazard for hazard in self.hazards if hazard.life > 0]
        leader, haste = self.leader, 1 + self.fury()
        was = leader and leader.doing
        for foe in self.enemies:
            self.hazards += behave(foe, self.player, self.pace_share(foe) * haste)
        if leader and leader.doing != was and (attack := leader.attack):
            if leader.doing == "warn":
                self.emit(events.Warned())
            elif attack.kind == "brood":
                self.split_off(leader, attack.many)

    def advance(self, hazard: Hazard) -> None:
        hazard.x += hazard.dx
        hazard.y += hazard.dy
        hazard.life -= 1
        if hazard.kind == "slam":
            if hazard.life:
                return
            self.emit(events.Blast(hazard.x, hazard.y, hazard.radius, hostile=True))
        elif self.parries(hazard):
            hazard.life = 0
            return
        player = self.player
        distance = direction(player.x - hazard.x, player.y - hazard.y)[2]
        # Only the inner half of the player counts, so that a near miss is a miss.
        if not player.grace and distance < hazard.radius + PLAYER_RADIUS / 2:
            hazard.life = 0
            self.hurt(hazard.damage, hazard.x, hazard.y)


def start_ascent(seed: int, setup: Checkpoint) -> Climb:
    rng = Rng(seed, "first form")
    match = Climb(rng, seed=seed, build=dict(setup.build), origin=setup.origin, charge=setup.charge)
    match.kills, match.score, match.clock = setup.kills, setup.kills * SCORE_PER_KILL, setup.clock
    match.victory, match.at_summit = setup.victory, setup.at_summit
    match.player.form = setup.form
    match.add_up_perks()
    match.player.hp = min(match.max_hp(), setup.hp or match.max_hp())
    match.next_form = setup.next_form or another_form(setup.form, rng)
    while match.wave < setup.wave:
        match.next_wave()
    if setup.choosing:
        match.offer = offer_before(match.wave, seed, match.build)
    match.begin_wave()
    return match
