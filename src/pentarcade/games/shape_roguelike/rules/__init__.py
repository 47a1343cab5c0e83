"""The rules know no pixel, key or clock. Lengths are in arena units, and timers in ticks."""

from .arena import SHOT_SPEED, SPAWN_WARNING, Arena
from .ascent.fighter import SATELLITE_RADIUS
from .ascent.foes import CHARGE_SPEED, CHARGE_TIME, ELITE_ATTACKS, Foe
from .ascent.run import Ascent, start_ascent
from .ascent.setup import Setup
from .ascent.upgrades import OFFERED, TOP_LEVEL, Upgrade
from .bodies import EDGE, ENEMY_RADIUS, PLAYER_RADIUS, SHOT_RADIUS, Enemy, Player, Shot
from .classic import Classic, start_classic
from .commands import Aim, Dash, Fire, Move, Pick
from .events import Blast, Cue, Fired, Hit, Hurt, Killed, Mutated, WaveBegan
from .forms import FORMS, STATS, Form

__all__ = [
    "CHARGE_SPEED",
    "CHARGE_TIME",
    "EDGE",
    "ELITE_ATTACKS",
    "ENEMY_RADIUS",
    "FORMS",
    "OFFERED",
    "PLAYER_RADIUS",
    "SATELLITE_RADIUS",
    "SHOT_RADIUS",
    "SHOT_SPEED",
    "SPAWN_WARNING",
    "STATS",
    "TOP_LEVEL",
    "Aim",
    "Arena",
    "Ascent",
    "Blast",
    "Classic",
    "Cue",
    "Dash",
    "Enemy",
    "Fire",
    "Fired",
    "Foe",
    "Form",
    "Hit",
    "Hurt",
    "Killed",
    "Move",
    "Mutated",
    "Pick",
    "Player",
    "Setup",
    "Shot",
    "Upgrade",
    "WaveBegan",
    "start_ascent",
    "start_classic",
]
