"""The course of an Ascent run: waves, their foes and elites, and the pick between them."""

from dataclasses import dataclass, field

from pentarcade import Command, Rng, direction, seconds

from ..commands import Dash, Fire, Pick
from ..events import Blast, Cleared, Picked, Warned, WaveBegan
from ..forms import Form, Stats, another_form
from ..numbers import FIRST_ENEMIES, PLAYER_RADIUS, SCORE_PER_KILL
from .checkpoint import LAST_WAVE, MOST, Checkpoint
from .foes import ELITE_ATTACKS, Foe, Hazard, behave
from .powers import PoweredArena
from .upgrades import PER_LEVEL, TOP_LEVEL, Upgrade, offer_before

FIRST_QUOTA, QUOTA_STEP = 12, 2  # kills that clear a wave
CROWD, LARGEST_CROWD = 5, 60  # the cap on living enemies is CROWD + the wave

ELITE_EVERY = 3
ELITE_RADIUS, ELITE_HP, ELITE_DAMAGE, ELITE_PACE = 1.5, 750, 18, 0.7
SPAWN_RADIUS, SPAWN_HP, SPAWN_PACE, SPAWN_DAMAGE = 0.38, 0.25, 1.25, 0.6  # a split circle's halves


def scaling(wave: int) -> Stats:
    """HP and damage grow with the square of the wave, so that every build is outgrown."""
    return Stats(
        hp=0.4 + wave * 0.04 + wave * wave * 0.018,
        speed=min(1.8, 0.62 + wave * 0.06),
        damage=0.9 + wave * 0.06 + wave * wave * 0.014,
    )


@dataclass
class Climb(PoweredArena):
    """While `offer` holds upgrades, the fight stands still and waits for a `Pick`."""

    seed: int = 0
    offer: list[Upgrade] = field(default_factory=list)
    hazards: list[Hazard] = field(default_factory=list)
    wave_kills: int = 0
    wave_began: int = 0  # on the clock

    @property
    def elite(self) -> Foe | None:
        # It is born first in its wave.
        return self.enemies[0] if self.enemies and self.enemies[0].rank == "elite" else None

    def quota(self) -> int:
        return FIRST_QUOTA + QUOTA_STEP * (self.wave - 1)

    def wave_progress(self) -> float:
        return min(1, self.wave_kills / self.quota())

    def most_enemies(self) -> int:
        return min(LARGEST_CROWD, CROWD + self.wave)

    def checkpoint(self) -> Checkpoint:
        """What a later run needs in order to take up this wave from its start."""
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
        )

    def handle(self, command: Command) -> None:
        if isinstance(command, Pick):
            if 0 <= command.slot < len(self.offer):
                self.take(self.offer[command.slot])
            else:
                self.refuse(command, "not_on_offer")
        elif self.offer and isinstance(command, Fire | Dash):
            self.refuse(command, "pick_first")
        else:
            super().handle(command)

    def update(self) -> None:
        if not self.offer:
            super().update()
            if self.outcome is None and self.wave_kills >= self.quota() and not self.elite:
                self.clear_wave()

    def summary(self) -> dict[str, int | str]:
        build = " ".join(f"{upgrade}:{level}" for upgrade, level in self.build.items())
        return {**super().summary(), "build": build}

    def invariants(self) -> dict[str, bool]:
        return {
            **super().invariants(),
            "no upgrade passes its top level": all(n <= TOP_LEVEL for n in self.build.values()),
            "the next form is another": self.next_form is not self.player.form,
            "the field is empty during a pick": not (self.offer and (self.enemies or self.hazards)),
        }

    # Between waves.

    def clear_wave(self) -> None:
        self.emit(Cleared([(foe.x, foe.y, foe.form) for foe in self.enemies]))
        self.enemies, self.markers, self.shots, self.hazards = [], [], [], []
        self.player.trigger = False
        self.player.grace = self.player.cooldown = self.dash_in = self.wave_kills = 0
        self.next_wave()
        self.offer = offer_before(self.wave, self.seed, self.build)
        if not self.offer:
            self.begin_wave()

    def take(self, upgrade: Upgrade) -> None:
        self.build[upgrade] = self.level(upgrade) + 1
        self.offer = []
        if upgrade is Upgrade.VIGOR:
            self.heal(PER_LEVEL[upgrade])
        self.emit(Picked())
        self.begin_wave()

    def begin_wave(self) -> None:
        self.rng = Rng(self.seed, f"wave {self.wave}")
        self.spawn_in, self.wave_began = seconds(self.spawn_interval), self.clock
        if self.wave % ELITE_EVERY == 0:
            forms = list(ELITE_ATTACKS)
            form = forms[(self.wave // ELITE_EVERY - 1) % len(forms)]
            elite, factors = self.add_enemy(form, *self.spawn_point()), scaling(self.wave)
            elite.rank, elite.radius, elite.pace = "elite", ELITE_RADIUS, elite.pace * ELITE_PACE
            elite.hp = elite.max_hp = ELITE_HP * factors.hp
            elite.damage = ELITE_DAMAGE * factors.damage
        self.announce(FIRST_ENEMIES)
        self.emit(WaveBegan(self.wave))

    # The foes.

    def new_enemy(self, form: Form, x: float, y: float) -> Foe:
        foe = Foe(self.born, form, x, y)
        foe.scale(scaling(self.wave))
        foe.pace = foe.speed
        return foe

    def after_kill(self, enemy: Foe) -> None:
        self.wave_kills += 1
        if enemy.form is Form.CIRCLE and enemy.rank == "common":
            for side in (-SPAWN_RADIUS, SPAWN_RADIUS)[: self.room()]:
                half = self.add_enemy(Form.CIRCLE, enemy.x + side, enemy.y)
                half.rank, half.radius, half.pace = "spawn", SPAWN_RADIUS, enemy.pace * SPAWN_PACE
                half.hp = half.max_hp = enemy.max_hp * SPAWN_HP
                half.damage = enemy.damage * SPAWN_DAMAGE
        super().after_kill(enemy)

    def move_enemies(self) -> None:
        super().move_enemies()
        for hazard in self.hazards:
            self.advance(hazard)
        self.hazards = [hazard for hazard in self.hazards if hazard.life > 0]
        for foe in self.enemies:
            was = foe.doing
            self.hazards += behave(foe, self.player, self.pace_share(foe))
            if foe.doing == "warn" and was != "warn" and foe.rank == "elite":
                self.emit(Warned())

    def advance(self, hazard: Hazard) -> None:
        hazard.x += hazard.dx
        hazard.y += hazard.dy
        hazard.life -= 1
        if hazard.kind == "slam":
            if hazard.life:
                return
            self.emit(Blast(hazard.x, hazard.y, hazard.radius, hostile=True))
        player = self.player
        distance = direction(player.x - hazard.x, player.y - hazard.y)[2]
        # Only the inner half of the player counts, so that a near miss is a miss.
        if not player.grace and distance < hazard.radius + PLAYER_RADIUS / 2:
            hazard.life = 0
            self.hurt(hazard.damage, hazard.x, hazard.y)


def start_ascent(seed: int, setup: Checkpoint) -> Climb:
    rng = Rng(seed, "first form")
    match = Climb(rng, seed=seed, build=dict(setup.build), charge=setup.charge, clock=setup.clock)
    match.kills, match.score = setup.kills, setup.kills * SCORE_PER_KILL
    match.player.form = setup.form
    match.player.hp = min(match.max_hp(), setup.hp or match.max_hp())
    match.next_form = setup.next_form or another_form(setup.form, rng)
    while match.wave < setup.wave:
        match.next_wave()
    if setup.choosing:
        match.offer = offer_before(match.wave, seed, match.build)
    if not match.offer:
        match.begin_wave()
    return match
