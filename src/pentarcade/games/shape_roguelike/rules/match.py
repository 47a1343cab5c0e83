"""`Arena` is what every mode shares: walking, shooting, spawning, contact, kills and mutation.

`Swarm`, at the end, is Classic.
"""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Generic

from pentarcade import TICKS_PER_SECOND, Command, Match, Rng, clamp, direction, seconds

from . import numbers
from .bodies import Enemy, Marker, Player, Shot, slide
from .commands import Aim, Fire, Hold, Move
from .crowd import E, chase, fly, separate
from .events import Fired, Hit, Hurt, Killed, Mutated, WaveBegan
from .forms import FORMS, STATS, Form, Stats, another_form
from .numbers import EDGE, SHOT_SPEED


@dataclass
class Arena(Match, Generic[E]):
    """One run. A mode says what its enemies are, and what a kill leads to."""

    rng: Rng
    player: Player = field(default_factory=Player)
    enemies: list[E] = field(default_factory=list)
    markers: list[Marker] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    clock: int = 0  # ticks of fighting
    wave: int = 1
    kills: int = 0
    score: int = 0
    spawn_interval: float = numbers.FIRST_INTERVAL
    spawn_in: int = seconds(numbers.FIRST_INTERVAL)
    born: int = 0  # enemies so far, which numbers them
    mutated_at: int = -1000  # the tick

    @abstractmethod
    def new_enemy(self, form: Form, x: float, y: float) -> E:
        """An enemy as strong as this wave makes it, numbered `self.born`."""

    @abstractmethod
    def after_kill(self, enemy: E) -> None:
        """Called once for each kill, after it was counted."""

    @abstractmethod
    def most_enemies(self) -> int:
        """How many may live at once."""

    @abstractmethod
    def wave_progress(self) -> float:
        """How near the next wave is, from 0 to 1."""

    @abstractmethod
    def mutation_count(self) -> tuple[int, int]:
        """The kills made toward the next mutation, and how many it takes."""

    def max_hp(self) -> float:
        return STATS[self.player.form].hp

    def handle(self, command: Command) -> None:
        player = self.player
        if isinstance(command, Move):
            if not (abs(command.x) <= 1 and abs(command.y) <= 1):
                return self.refuse(command, "bad_direction")
            player.heading = command.heading
        elif isinstance(command, Aim):
            x, y, length = direction(command.x, command.y)
            if not 1e-6 < length < 1e6:
                return self.refuse(command, "bad_direction")
            player.aim = (x, y)
        elif isinstance(command, Fire):
            player.trigger = True
        elif isinstance(command, Hold):
            player.holding = command.firing
        else:
            self.refuse(command, "not_in_this_mode")
        return None

    def update(self) -> None:
        player = self.player
        self.clock += 1
        player.dx = player.dy = 0
        if player.cooldown >= 1:
            player.cooldown -= 1
        player.grace = max(0, player.grace - 1)
        if (player.trigger or player.holding) and player.cooldown < 1:
            player.trigger = False
            self.shoot()
            self.emit(Fired())
        self.walk()
        self.move_enemies()
        if self.outcome is None:
            for shot, enemy in fly(self.shots, self.enemies):
                self.strike(shot, enemy)
            self.shots = [s for s in self.shots if s.life > 0 and len(s.struck) < s.pierce]
            self.spawn()

    def summary(self) -> dict[str, int | str]:
        return {"wave": self.wave, "kills": self.kills, "score": self.score}

    def invariants(self) -> dict[str, bool]:
        player = self.player
        return {
            "the player is inside the walls": abs(player.x) <= EDGE and abs(player.y) <= EDGE,
            "HP is from 0 to the maximum": 0 <= player.hp <= self.max_hp(),
            "the run ends with the last HP": (player.hp == 0) == (self.outcome == "loss"),
            "the cap on enemies holds": self.room() >= 0,
            "every enemy is alive": all(enemy.hp > 0 for enemy in self.enemies),
            "each kill scores 10": self.score == self.kills * numbers.SCORE_PER_KILL,
        }

    # The player.

    def walk(self, haste: float = 1) -> None:
        x, y = self.player.heading
        pace = STATS[self.player.form].speed * haste / TICKS_PER_SECOND
        slide(self.player, x * pace, y * pace)

    def shoot(self) -> None:
        self.player.cooldown = numbers.FIRE_COOLDOWN
        self.launch(*self.player.aim)

    def launch(self, x: float, y: float) -> Shot:
        """Send a shot from the player along a unit vector."""
        player = self.player
        damage = STATS[player.form].damage * numbers.SHOT_DAMAGE
        self.shots.append(Shot(player.x, player.y, x * SHOT_SPEED, y * SHOT_SPEED, damage))
        return self.shots[-1]

    def hurt(self, damage: float, from_x: float, from_y: float) -> None:
        """Damage the player and knock them back. The caller checks that `grace` has run out."""
        player = self.player
        player.hp = max(0, player.hp - damage)
        player.grace = numbers.GRACE
        x, y, _ = direction(player.x - from_x, player.y - from_y)
        slide(player, x * numbers.KNOCKBACK, y * numbers.KNOCKBACK)
        self.emit(Hurt(damage))
        if not player.hp:
            self.outcome = "loss"

    def heal(self, amount: float) -> None:
        self.player.hp = min(self.max_hp(), self.player.hp + amount)

    def mutate(self, form: Form) -> None:
        self.player.form, self.mutated_at = form, self.tick
        self.heal(numbers.MUTATION_HEAL)
        self.emit(Mutated(form))

    # The enemies.

    def move_enemies(self) -> None:
        separate(self.enemies, self.clock)
        attacker = chase(self.enemies, self.player)
        if attacker and not self.player.grace:
            self.hurt(attacker.damage * numbers.CONTACT_DAMAGE, attacker.x, attacker.y)

    def strike(self, shot: Shot, enemy: E) -> None:
        self.wound(enemy, shot.damage)
        self.push(shot, enemy)

    def push(self, shot: Shot, enemy: E) -> None:
        push = numbers.SHOT_PUSH / SHOT_SPEED
        enemy.x = clamp(enemy.x + shot.dx * push, -EDGE, EDGE)
        enemy.y = clamp(enemy.y + shot.dy * push, -EDGE, EDGE)

    def wound(self, enemy: E, damage: float) -> None:
        enemy.hp -= damage
        enemy.hit_at = self.clock
        self.emit(Hit(enemy.x, enemy.y, damage))
        if enemy.hp <= 0:
            # A new list, since a caller may be going through the old one.
            self.enemies = [other for other in self.enemies if other is not enemy]
            self.kills += 1
            self.score += numbers.SCORE_PER_KILL
            self.emit(Killed(enemy.x, enemy.y, enemy.form, enemy.radius))
            self.after_kill(enemy)

    def room(self) -> int:
        """How many more enemies may be added."""
        return self.most_enemies() - len(self.enemies) - len(self.markers)

    def add_enemy(self, form: Form, x: float, y: float) -> E:
        self.born += 1
        self.enemies.append(self.new_enemy(form, x, y))
        return self.enemies[-1]

    def spawn_point(self) -> tuple[float, float]:
        while True:
            x, y = self.rng.direction()
            distance = self.rng.uniform(*numbers.SPAWN_RING)
            x, y = x * distance, y * distance
            if direction(x - self.player.x, y - self.player.y)[2] >= numbers.SPAWN_CLEARANCE:
                return x, y

    def announce(self, count: int) -> None:
        """Mark the places of `count` random enemies, or of as many as there is room for."""
        for _ in range(min(count, self.room())):
            form, due = self.rng.choice(FORMS), self.clock + numbers.SPAWN_WARNING
            self.markers.append(Marker(form, *self.spawn_point(), due))

    def spawn(self) -> None:
        while self.markers and self.markers[0].due <= self.clock:
            marker = self.markers.pop(0)
            self.add_enemy(marker.form, marker.x, marker.y)
        self.spawn_in -= 1
        if self.spawn_in <= 0:
            self.spawn_in = seconds(self.spawn_interval)
            self.announce(1 + self.wave // 2)

    def next_wave(self) -> None:
        self.wave += 1
        shorter = self.spawn_interval * numbers.INTERVAL_FACTOR
        self.spawn_interval = max(numbers.SHORTEST_INTERVAL, shorter)


class Swarm(Arena[Enemy]):
    """Classic: every enemy comes straight at the player, and kills alone drive the waves."""

    def new_enemy(self, form: Form, x: float, y: float) -> Enemy:
        enemy, wave = Enemy(self.born, form, x, y), self.wave
        enemy.scale(Stats(hp=0.8 + wave * 0.15, speed=0.9 + wave * 0.05, damage=0.9 + wave * 0.08))
        return enemy

    def after_kill(self, enemy: Enemy) -> None:
        if self.kills % numbers.KILLS_PER_MUTATION == 0:
            self.mutate(another_form(self.player.form, self.rng))
        if self.kills % numbers.KILLS_PER_WAVE == 0:
            self.next_wave()
            self.emit(WaveBegan(self.wave))

    def most_enemies(self) -> int:
        return numbers.MOST_ENEMIES

    def wave_progress(self) -> float:
        return self.kills % numbers.KILLS_PER_WAVE / numbers.KILLS_PER_WAVE

    def mutation_count(self) -> tuple[int, int]:
        return self.kills % numbers.KILLS_PER_MUTATION, numbers.KILLS_PER_MUTATION


def start_classic(seed: int) -> Swarm:
    match = Swarm(Rng(seed))
    for _ in range(numbers.FIRST_ENEMIES):
        match.add_enemy(match.rng.choice(FORMS), *match.spawn_point())
    return match
