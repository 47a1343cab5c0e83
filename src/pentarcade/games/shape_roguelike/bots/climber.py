"""Ascent's bot. It knows no upgrade by name, and weighs each card by its numbers."""

from pentarcade import Command, Skill, total

from ..rules.ascent.builds import EVOLUTIONS, LEADS_TO, STEPS, steps_toward
from ..rules.ascent.foes import CHARGE_SPEED, CHARGE_TIME
from ..rules.ascent.match import Climb
from ..rules.ascent.perks import Perks
from ..rules.ascent.upgrades import UPGRADES
from ..rules.bodies import Enemy
from ..rules.commands import Aim, Dash, GoOn, Pick
from .kiter import FORESIGHT, RANGE, Kiter, Threat, danger_at, distance_to

ALARM = 0.22  # the danger at which a dash is worth using
TOO_CLOSE = 3.5
# What one unit of each perk is worth. One level of an average upgrade adds up to about 1.
WORTH = Perks(
    damage=4.5,
    rate=4,
    rush=1.8,
    volley=3.8,
    pierce=0.01,
    drill=3.5,
    bounce=0.3,
    homing=0.5,
    velocity=0.3,
    close=2.4,
    frost=6,
    kill_blast=0.6,
    shards=0.3,
    satellites=0.3,
    graze=0.4,
    parry=0.8,
    thorns=0.2,
    speed=4,
    recharge=1.5,
    dash_blast=0.2,
    hp=0.03,
    regain=0.4,
    leech=0.8,
    armour=6,
    shields=1.2,
    nova=0.25,
    flux=0.3,
)
RANDOMNESS = {
    Skill.NOVICE: 20.0,
    Skill.AVERAGE: 2.0,
    Skill.EXPERT: 0.0,
}  # added to a card at random


class Climber(Kiter[Climb]):
    """Also dodges warned attacks, dashes out of danger, and always goes on after the boss."""

    def act(self, match: Climb) -> list[Command]:
        if not match.resting:
            return super().act(match)
        self.sighting = None
        if match.tick % self.skill.reaction:
            return []
        return [GoOn() if match.at_summit else Pick(self.choose(match))]

    def choose(self, match: Climb) -> int:
        randomness = RANDOMNESS[self.skill]
        appeal = [card_worth(name, match) + self.rng.uniform(0, randomness) for name in match.offer]
        return appeal.index(max(appeal))

    def target(self, match: Climb, nearest: Enemy) -> Enemy:
        """Aim at the elite or boss once the wave's kills are made and no other enemy is close."""
        leader = match.leader
        free = match.wave_kills >= match.quota() and distance_to(nearest, match) > TOO_CLOSE
        return leader if leader and free and distance_to(leader, match) < RANGE else nearest

    def aim(self, x: float, y: float) -> Aim:
        return Aim(round(x * 100), round(y * 100))  # whole numbers keep the replay small

    def pulls_trigger(self, match: Climb) -> bool:
        return match.player.cooldown < 2  # as if it held the button, as people do in this mode

    def evade(self, match: Climb, threats: list[Threat]) -> list[Command]:
        for hazard in match.hazards:
            for ticks in (FORESIGHT / 2, FORESIGHT):
                x, y = hazard.x + hazard.dx * ticks, hazard.y + hazard.dy * ticks
                threats.append(Threat(x, y, hazard.radius))
        for foe in match.enemies:
            if foe.doing != "walk" and foe.attack and foe.attack.kind == "charge":
                for share in (0.25, 0.5, 0.75):
                    far = CHARGE_SPEED * CHARGE_TIME * share
                    x, y = foe.x + foe.aim[0] * far, foe.y + foe.aim[1] * far
                    threats.append(Threat(x, y, foe.radius))
        commands = super().evade(match, threats)
        pressed = danger_at(match.player.x, match.player.y, threats) > ALARM
        return [*commands, Dash()] if pressed and not match.dash_in else commands


def worth(perks: Perks) -> float:
    return total(amount * each for amount, each in zip(perks, WORTH, strict=True))


def card_worth(name: str, match: Climb) -> float:
    """What an upgrade is worth, plus its share of any evolution that it leads to."""
    own = worth(UPGRADES[name].gives)
    if name not in LEADS_TO:
        return own
    left = STEPS - steps_toward(LEADS_TO[name], match.build)
    return own + worth(EVOLUTIONS[LEADS_TO[name]].gives) / left
