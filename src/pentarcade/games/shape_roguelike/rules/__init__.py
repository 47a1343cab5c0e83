"""The rules know no pixel, key or clock. Lengths are in arena units, and timers in ticks."""

from .arena import SHOT_SPEED, SPAWN_WARNING, Arena
from .bodies import EDGE, ENEMY_RADIUS, PLAYER_RADIUS, SHOT_RADIUS, Enemy, Player, Shot
from .classic import Classic, start_classic
from .commands import Aim, Fire, Move
from .events import Fired, Hit, Hurt, Killed, Mutated, WaveBegan
from .forms import FORMS, STATS, Form

__all__ = [
    "EDGE",
    "ENEMY_RADIUS",
    "FORMS",
    "PLAYER_RADIUS",
    "SHOT_RADIUS",
    "SHOT_SPEED",
    "SPAWN_WARNING",
    "STATS",
    "Aim",
    "Arena",
    "Classic",
    "Enemy",
    "Fire",
    "Fired",
    "Form",
    "Hit",
    "Hurt",
    "Killed",
    "Move",
    "Mutated",
    "Player",
    "Shot",
    "WaveBegan",
    "start_classic",
]
