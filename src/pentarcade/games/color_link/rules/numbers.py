"""Classic's numbers: what a link does, and how the enemy grows from wave to wave."""

from pentarcade import seconds

OPENING = ("RRBYY", "GRBBY", "GYRBG", "GYYRG")
MAX_HP = 100.0
REFILL_DELAY = seconds(0.42)

SHORTEST_LINK = 2
BASE_DAMAGE, DAMAGE_PER_SQUARE = 8, 2

RED_BONUS = 12
YELLOW_BONUS_PER_NODE = 5
GREEN_HEAL_PER_NODE = 5
BLUE_SLOW = seconds(3)

BASE_HP, HP_PER_WAVE = 100, 28
BASE_BLOW, BLOW_PER_WAVE = 7, 1.3
FIRST_INTERVAL, QUICKER_PER_WAVE, SHORTEST_INTERVAL = seconds(3.8), seconds(0.1), seconds(1.5)

# The gauge gains 2 a tick, so that half speed is still a whole number.
GAUGE_RATE, SLOWED_GAUGE_RATE = 2, 1
WARNING_FROM = 0.75  # the enemy looks angry once its gauge is this full


def enemy_hp(wave: int) -> int:
    return BASE_HP if wave == 1 else BASE_HP + wave * HP_PER_WAVE


def blow(wave: int) -> float:
    return round(BASE_BLOW + wave * BLOW_PER_WAVE, 1)


def interval(wave: int) -> int:
    return max(SHORTEST_INTERVAL, FIRST_INTERVAL - (wave - 1) * QUICKER_PER_WAVE)
