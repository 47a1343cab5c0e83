"""The player's side of Ascent: the dash, each form's trait, and what the upgrades do."""

from dataclasses import dataclass, field

from pentarcade import TICKS_PER_SECOND, Command, direction, seconds

from ..bodies import Shot, slide
from ..commands import Dash
from ..events import Blast, Blocked, Dashed
from ..forms import STATS, Form, another_form
from ..match import Arena
from ..numbers import FIRE_COOLDOWN, GRACE, SHOT_DAMAGE, SHOT_SPEED
from .checkpoint import KILLS_PER_MUTATION
from .foes import RING_SIZE, RING_STEP, Foe, spokes
from .upgrades import PER_LEVEL, Upgrade

DASH_SPEED = 24 / TICKS_PER_SECOND
DASH_TIME, DASH_GRACE, DASH_COOLDOWN = seconds(0.2), seconds(0.3), seconds(2.4)

# The forms' traits.
CIRCLE_REGAIN = 2 / TICKS_PER_SECOND
TRIANGLE_DASH_WAIT = 0.5
SQUARE_DAMAGE_TAKEN = 0.7
PENTAGON_PIERCE = 2
STAR_FIRE_RATE = 0.25

FAN_GAP = 0.11  # between two shots, for each unit of range
CLOSE_RANGE = 5
FROST_TIME = RUSH_TIME = seconds(1.5)
SHIELD_TIME = seconds(12)
VOLATILE_RADIUS, WAKE_RADIUS, THORNS_RADIUS = 2.8, 4.0, 4.5
ORBIT_RADIUS, SATELLITE_RADIUS, GRAZE_TIME = 2.6, 0.4, seconds(0.4)
ORBIT_STEP = (0.9975, 0.07)
ORBIT_SPACING = {1: (-1.0, 0.0), 2: (-0.5, 0.866), 3: (0.0, 1.0)}  # by level


@dataclass
class PoweredArena(Arena[Foe]):
    """An arena whose player has a build."""

    build: dict[Upgrade, int] = field(default_factory=dict)  # levels, in the order first picked
    next_form: Form = Form.TRIANGLE
    charge: int = 0  # kills since the last mutation
    dashed_at: int = -1000
    dash_way: tuple[float, float] = (1, 0)
    dash_in: int = 0
    shield_in: int = 0
    orbit: tuple[float, float] = (1, 0)  # the way to the first satellite

    def level(self, upgrade: Upgrade) -> int:
        return self.build.get(upgrade, 0)

    def power(self, upgrade: Upgrade) -> float:
        return PER_LEVEL[upgrade] * self.build.get(upgrade, 0)

    def max_hp(self) -> float:
        return super().max_hp() + self.power(Upgrade.VIGOR)

    def shot_damage(self) -> float:
        return STATS[self.player.form].damage * SHOT_DAMAGE * (1 + self.power(Upgrade.HEAVY))

    def kills_to_mutate(self) -> int:
        return KILLS_PER_MUTATION - int(self.power(Upgrade.FLUX))

    def dash_cooldown(self) -> int:
        trait = TRIANGLE_DASH_WAIT if self.player.form is Form.TRIANGLE else 1
        return round(DASH_COOLDOWN * trait / (1 + 2 * self.power(Upgrade.SPRINT)))

    @property
    def dashing(self) -> bool:
        return self.clock - self.dashed_at <= DASH_TIME

    @property
    def shielded(self) -> bool:
        return Upgrade.SHIELD in self.build and not self.shield_in

    def satellites(self) -> list[tuple[float, float]]:
        """Where each is, from the player."""
        level, (x, y) = self.level(Upgrade.ORBIT), self.orbit
        first = (x * ORBIT_RADIUS, y * ORBIT_RADIUS)
        return spokes(first, ORBIT_SPACING[level], level + 1) if level else []

    def handle(self, command: Command) -> None:
        if not isinstance(command, Dash):
            super().handle(command)
        elif self.dash_in:
            self.refuse(command, "dash_not_ready")
        else:
            player = self.player
            x, y, length = direction(*player.heading)
            self.dash_way = (x, y) if length else player.aim
            self.dashed_at, self.dash_in = self.clock, self.dash_cooldown()
            player.grace = max(player.grace, DASH_GRACE)
            self.emit(Dashed())
            self.blast(Upgrade.WAKE, player.x, player.y, WAKE_RADIUS)

    def update(self) -> None:
        self.dash_in = max(0, self.dash_in - 1)
        self.shield_in = max(0, self.shield_in - 1)
        if self.player.form is Form.CIRCLE:
            self.heal(CIRCLE_REGAIN)
        if Upgrade.ORBIT in self.build:
            self.swing_satellites()
        super().update()

    def walk(self, haste: float = 1) -> None:
        if self.dashing:
            slide(self.player, self.dash_way[0] * DASH_SPEED, self.dash_way[1] * DASH_SPEED)
        else:
            super().walk(haste + self.power(Upgrade.SPRINT))

    def shoot(self) -> None:
        rate = 1 + self.power(Upgrade.RAPID)
        if self.player.form is Form.STAR:
            rate += STAR_FIRE_RATE
        if self.clock - self.dashed_at <= RUSH_TIME:
            rate += self.power(Upgrade.RUSH)
        self.player.cooldown = round(FIRE_COOLDOWN / rate)
        count, (x, y) = 1 + self.level(Upgrade.FAN), self.player.aim
        for n in range(count):
            aside = (n - (count - 1) / 2) * FAN_GAP
            way_x, way_y, _ = direction(x - y * aside, y + x * aside)
            self.launch(way_x, way_y).damage *= (1 + self.power(Upgrade.FAN)) / count

    def launch(self, x: float, y: float) -> Shot:
        shot = super().launch(x, y)
        shot.damage = self.shot_damage()
        shot.pierce += self.level(Upgrade.DRILL)
        if self.player.form is Form.PENTAGON:
            shot.pierce += PENTAGON_PIERCE
        return shot

    def strike(self, shot: Shot, enemy: Foe) -> None:
        damage = shot.damage * (1 + self.power(Upgrade.DRILL) * (len(shot.struck) - 1))
        if direction(enemy.x - self.player.x, enemy.y - self.player.y)[2] <= CLOSE_RANGE:
            damage *= 1 + self.power(Upgrade.CLOSE)
        self.wound(enemy, damage)
        if enemy.form is Form.SQUARE and Upgrade.DRILL not in self.build:
            shot.pierce = 0
        if enemy.form is not Form.SQUARE and enemy.rank != "elite" and enemy.doing == "walk":
            self.push(shot, enemy)
        if Upgrade.RICOCHET in self.build:
            self.ricochet(shot)

    def ricochet(self, shot: Shot) -> None:
        nearest = self.power(Upgrade.RICOCHET) + 1  # the shot is still about 1 short of its victim
        for foe in self.enemies:
            x, y, distance = direction(foe.x - shot.x, foe.y - shot.y)
            if 0 < distance < nearest and foe.id not in shot.struck:
                shot.dx, shot.dy, nearest = x * SHOT_SPEED, y * SHOT_SPEED, distance

    def pace_share(self, foe: Foe) -> float:
        """The share of its pace that Frost leaves a foe now."""
        return 1 - self.power(Upgrade.FROST) if self.clock - foe.hit_at < FROST_TIME else 1

    def hurt(self, damage: float, from_x: float, from_y: float) -> None:
        player = self.player
        if self.shielded:
            self.shield_in = round(SHIELD_TIME / self.power(Upgrade.SHIELD))
            player.grace = GRACE
            self.emit(Blocked())
        else:
            trait = SQUARE_DAMAGE_TAKEN if player.form is Form.SQUARE else 1
            super().hurt(damage * trait, from_x, from_y)
        if player.hp:
            self.blast(Upgrade.THORNS, player.x, player.y, THORNS_RADIUS)

    def after_kill(self, enemy: Foe) -> None:
        self.heal(self.power(Upgrade.LEECH))
        self.charge += 1
        if self.charge >= self.kills_to_mutate():
            self.charge = 0
            self.mutate(self.next_form)
            self.next_form = another_form(self.next_form, self.rng)
            if Upgrade.NOVA in self.build:
                for way in spokes(self.player.aim, RING_STEP, RING_SIZE):
                    self.launch(*way).damage *= self.power(Upgrade.NOVA)
        self.blast(Upgrade.VOLATILE, enemy.x, enemy.y, VOLATILE_RADIUS)

    def blast(self, upgrade: Upgrade, x: float, y: float, radius: float) -> None:
        """Set off this upgrade's explosion, if the build has it."""
        if upgrade in self.build:
            self.emit(Blast(x, y, radius))
            damage = self.shot_damage() * self.power(upgrade)
            for foe in self.foes_within(x, y, radius):
                if foe.hp > 0:  # a chain of blasts may have got there first
                    self.wound(foe, damage)

    def swing_satellites(self) -> None:
        x, y, _ = direction(*spokes(self.orbit, ORBIT_STEP, 2)[1])
        self.orbit = (x, y)
        for x, y in self.satellites():
            for foe in self.foes_within(self.player.x + x, self.player.y + y, SATELLITE_RADIUS):
                if foe.hp > 0 and self.clock - foe.grazed_at >= GRAZE_TIME:
                    foe.grazed_at = self.clock
                    self.wound(foe, self.shot_damage() * self.power(Upgrade.ORBIT))

    def foes_within(self, x: float, y: float, radius: float) -> list[Foe]:
        return [
            foe
            for foe in self.enemies
            if abs(foe.x - x) < radius + foe.radius  # spares most of them the square root
            and direction(foe.x - x, foe.y - y)[2] < radius + foe.radius
        ]
