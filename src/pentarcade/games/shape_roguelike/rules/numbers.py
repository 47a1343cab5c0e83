"""The basic numbers. Lengths are in arena units, speeds in units a tick, and timers in ticks."""

from pentarcade import TICKS_PER_SECOND, seconds

EDGE = 22.0  # x and y stay within this of the centre
PLAYER_RADIUS, ENEMY_RADIUS, SHOT_RADIUS = 0.7, 0.6, 0.25

FIRE_COOLDOWN = seconds(0.18)
SHOT_SPEED, SHOT_LIFE = 18 / TICKS_PER_SECOND, seconds(1.2)
SHOT_DAMAGE = 1.2  # times the form's damage
SHOT_PIERCE, SHOT_PUSH = 3, 0.5

CONTACT_DAMAGE = 0.6  # times the enemy's damage
GRACE, KNOCKBACK = seconds(0.6), 0.8

FIRST_ENEMIES, MOST_ENEMIES = 4, 300
SPAWN_RING = (18, 22)  # from the centre
SPAWN_CLEARANCE = 8  # from the player
SPAWN_WARNING = seconds(0.7)
FIRST_INTERVAL, INTERVAL_FACTOR, SHORTEST_INTERVAL = 1.2, 0.85, 0.6  # seconds

SCORE_PER_KILL, KILLS_PER_MUTATION, KILLS_PER_WAVE = 10, 6, 12
MUTATION_HEAL = 25
