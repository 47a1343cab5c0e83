"""The player's side of Ascent: the dash, and what each of the perks does."""

from dataclasses import dataclass, field

from pentarcade import TICKS_PER_SECOND, Command, direction, seconds

from ..bodies import Shot, slide
from ..commands import Dash
from ..crowd import SLACK, WIDEST
from ..events import Blast, Blocked, Dashed
from ..forms import FORMS, STATS, Form, another_form
from ..match import Arena
from ..numbers import FIRE_COOLDOWN, GRACE, SHOT_DAMAGE, SHOT_SPEED
from .builds import Build, perks_of
from .checkpoint import KILLS_PER_MUTATION
from .compass import Vector, spokes, turned
from .foes import Foe, Hazard
from .perks import TRAITS, Perks, combined
from .upgrades import UPGRADES

DASH_SPEED = 24 / TICKS_PER_SECOND
DASH_TIME, DASH_GRACE, DASH_COOLDOWN = seconds(0.2), seconds(0.3), seconds(2.4)
DASH_BUFFER = seconds(0.2)  # a press this early waits for the dash to be ready

FAN_GAP = 0.11  # between two shots, for each unit of range
CLOSE_RANGE = 5
HOME_EVERY = 6  # ticks
FROST_TIME = RUSH_TIME = seconds(1.5)
SHIELD_TIME, SHARD_LIFE = seconds(12), seconds(0.4)
NOVA_SHOTS = 16
VOLATILE_RADIUS, WAKE_RADIUS, THORNS_RADIUS = 2.8, 4.0, 4.5
ORBIT_RADIUS, SATELLITE_RADIUS, GRAZE_TIME = 2.6, 0.4, seconds(0.4)
ORBIT_SPEED = 4  # degrees a tick


@dataclass
class PoweredArena(Arena[Foe]):
    """An arena whose player has a build."""

    build: Build = field(default_factory=dict)
    origin: Form = Form.CIRCLE
    perks: Perks = field(default_factory=Perks)  # of the build, the origin and the present form
    next_form: Form = Form.TRIANGLE
    charge: int = 0  # kills since the last mutation
    dash_asked: bool = False
    dashed_at: int = -1000
    dash_way: Vector = (1, 0)
    dash_in: int = 0
    shield_in: int = 0

    def add_up_perks(self) -> None:
        """Call when the build or the form has changed. A form that is the origin counts once."""
        traits = [TRAITS[form] for form in FORMS if form in (self.origin, self.player.form)]
        self.perks = combined([*traits, *perks_of(self.build)])

    def level(self, upgrade: str) -> int:
        return self.build.get(upgrade, 0)

    def max_hp(self) -> float:
        return super().max_hp() + self.perks.hp

    def shot_damage(self) -> float:
        return STATS[self.player.form].damage * SHOT_DAMAGE * (1 + self.perks.damage)

    def mutation_count(self) -> tuple[int, int]:
        needed = max(1, KILLS_PER_MUTATION - int(self.perks.flux))
        return min(self.charge, needed - 1), needed

    def dash_cooldown(self) -> int:
        return round(DASH_COOLDOWN / (1 + self.perks.recharge))

    @property
    def dashing(self) -> bool:
        return self.clock - self.dashed_at <= DASH_TIME

    @property
    def shielded(self) -> bool:
        return self.perks.shields > 0 and not self.shield_in

    def satellites(self) -> list[Vector]:
        """Each satellite's position, relative to the player."""
        if not self.perks.satellites:
            return []
        first = turned((ORBIT_RADIUS, 0), self.clock * ORBIT_SPEED)
        return spokes(first, 1 + int(self.perks.satellites))

    def handle(self, command: Command) -> None:
        if not isinstance(command, Dash):
            super().handle(command)
        elif self.dash_in > DASH_BUFFER:
            self.refuse(command, "dash_not_ready")
        else:
            self.dash_asked = True

    def update(self) -> None:
        if self.dash_asked and not self.dash_in:
            self.dash()
        self.dash_in = max(0, self.dash_in - 1)
        self.shield_in = max(0, self.shield_in - 1)
        self.heal(self.perks.regain / TICKS_PER_SECOND)
        self.swing_satellites()
        if self.perks.homing and self.clock % HOME_EVERY == 0:
            for shot in self.shots:
                if not shot.struck:
                    self.turn_on_nearest(shot, self.perks.homing)
        super().update()

    # Moving.

    def dash(self) -> None:
        player = self.player
        x, y, length = direction(*player.heading)
        self.dash_way = (x, y) if length else player.aim
        self.dash_asked, self.dashed_at, self.dash_in = False, self.clock, self.dash_cooldown()
        player.grace = max(player.grace, DASH_GRACE)
        self.emit(Dashed())
        self.blast(player.x, player.y, WAKE_RADIUS, shots=self.perks.dash_blast)

    def walk(self, haste: float = 1) -> None:
        if self.dashing:
            slide(self.player, self.dash_way[0] * DASH_SPEED, self.dash_way[1] * DASH_SPEED)
        else:
            super().walk(haste + self.perks.speed)

    # Shooting.

    def shoot(self) -> None:
        perks, (x, y) = self.perks, self.player.aim
        rush = perks.rush if self.clock - self.dashed_at <= RUSH_TIME else 0
        self.player.cooldown += FIRE_COOLDOWN / (1 + perks.rate + rush)
        count = 1 + int(perks.shots)
        for n in range(count):
            aside = (n - (count - 1) / 2) * FAN_GAP
            way_x, way_y, _ = direction(x - y * aside, y + x * aside)
            self.launch(way_x, way_y).damage *= (1 + perks.volley) / count

    def launch(self, x: float, y: float) -> Shot:
        haste = 1 + self.perks.velocity
        shot = super().launch(x * haste, y * haste)
        shot.damage = self.shot_damage()
        shot.pierce += int(self.perks.pierce)
        return shot

    def strike(self, shot: Shot, enemy: Foe) -> None:
        perks = self.perks
        damage = shot.damage * (1 + perks.drill * (len(shot.struck) - 1))
        if direction(enemy.x - self.player.x, enemy.y - self.player.y)[2] <= CLOSE_RANGE:
            damage *= 1 + perks.close
        self.wound(enemy, damage)
        if enemy.form is Form.SQUARE and not perks.drill:
            shot.pierce = 0
        if enemy.form is not Form.SQUARE and not enemy.leads and enemy.doing == "walk":
            self.push(shot, enemy)
        if perks.bounce:
            self.turn_on_nearest(shot, perks.bounce + 1)  # it is still about 1 short of its victim

    def turn_on_nearest(self, shot: Shot, reach: float) -> None:
        speed = direction(shot.dx, shot.dy)[2]
        for foe in self.enemies:
            x, y = foe.x - shot.x, foe.y - shot.y
            if -reach < x < reach and -reach < y < reach and foe.id not in shot.struck:
                x, y, distance = direction(x, y)
                if 0 < distance < reach:
                    shot.dx, shot.dy, reach = x * speed, y * speed, distance

    def pace_share(self, foe: Foe) -> float:
        """The share of its pace that frost leaves a foe now."""
        return max(0, 1 - self.perks.frost) if self.clock - foe.hit_at < FROST_TIME else 1

    # Hits and kills.

    def hurt(self, damage: float, from_x: float, from_y: float) -> None:
        player = self.player
        if self.shielded:
            self.shield_in = round(SHIELD_TIME / self.perks.shields)
            player.grace = GRACE
            self.emit(Blocked())
        else:
            super().hurt(damage * max(0, 1 - self.perks.armour), from_x, from_y)
        if player.hp:
            self.blast(player.x, player.y, THORNS_RADIUS, shots=self.perks.thorns)

    def after_kill(self, enemy: Foe) -> None:
        self.heal(self.perks.leech)
        self.charge += 1
        if self.charge >= self.mutation_count()[1]:
            self.mutate(self.next_form)
        for x, y in spokes(self.player.aim, int(self.perks.shards)):
            shard = Shot(enemy.x, enemy.y, x * SHOT_SPEED, y * SHOT_SPEED, self.shot_damage())
            shard.life, shard.shard = SHARD_LIFE, True
            self.shots.append(shard)
        self.blast(enemy.x, enemy.y, VOLATILE_RADIUS, shots=self.perks.kill_blast)
        for name, level in self.build.items():
            if on_kill := UPGRADES[name].on_kill:
                for _ in range(level):
                    on_kill(self, enemy)

    def mutate(self, form: Form) -> None:
        super().mutate(form)
        self.add_up_perks()
        self.charge, self.next_form = 0, another_form(form, self.rng)
        if self.perks.nova:
            for way in spokes(self.player.aim, NOVA_SHOTS):
                self.launch(*way).damage *= self.perks.nova

    def blast(self, x: float, y: float, radius: float, shots: float) -> None:
        """Hurt every enemy within `radius` by the damage of `shots` shots. Zero does nothing."""
        if shots:
            self.emit(Blast(x, y, radius))
            damage = self.shot_damage() * shots
            for foe in self.foes_within(x, y, radius):
                if foe.hp > 0:  # a chain of blasts may have got there first
                    self.wound(foe, damage)

    def swing_satellites(self) -> None:
        for x, y in self.satellites():
            for foe in self.foes_within(self.player.x + x, self.player.y + y, SATELLITE_RADIUS):
                if foe.hp > 0 and self.clock - foe.grazed_at >= GRAZE_TIME:
                    foe.grazed_at = self.clock
                    self.wound(foe, self.shot_damage() * self.perks.graze)

    def parries(self, bolt: Hazard) -> bool:
        reach, x, y = self.perks.parry, bolt.x - self.player.x, bolt.y - self.player.y
        if not reach or direction(x, y)[2] > ORBIT_RADIUS + reach:
            return False
        return any(direction(x - at_x, y - at_y)[2] < reach for at_x, at_y in self.satellites())

    def foes_within(self, x: float, y: float, radius: float) -> list[Foe]:
        left, right = x - radius - WIDEST - SLACK, x + radius + WIDEST + SLACK
        return [
            foe
            for foe in self.enemies
            if left < foe.x < right  # these rough tests spare most foes the square root
            and -(near := radius + foe.radius) < foe.x - x < near
            and -near < foe.y - y < near
            and direction(foe.x - x, foe.y - y)[2] < near
        ]
