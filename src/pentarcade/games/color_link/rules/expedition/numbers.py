"""An expedition's numbers. Its enemies are slower than classic's, and far tougher.

That leaves time to plan a link, and makes the size of a hit matter more than the speed of a hand.
"""

from pentarcade import clamp, seconds

from .. import numbers as classic

INTERVAL = seconds(9)  # between blows, on every wave
GAUGE_PER_LINK = seconds(3)  # what each link adds to the gauge, unless it staggers
TOUGHER_FROM, TOUGHEST_WAVE = 5, 100  # between these waves, health grows faster than in classic
TOUGHER_PERCENT = 3

NODES_TO_STAGGER = 5  # and one more after each time, until the next enemy
RESONANCE = (1, 1, 2, 5, 12)  # the multiplier when a link uses 0, 1, 2, 3 or 4 relics of one kind

WAVES_PER_RELIC, RELICS_OFFERED = 3, 3
MOST_PICKS = 8  # so that even a long run cannot collect every relic
WAVES_PER_BOSS = 5
BOSS_HP_PERCENT, MASK_HP_PERCENT = 140, 75  # of the wave's health; the Queen has four masks
BOSS_GRACE = seconds(4)  # to read its trick; the first link ends it early
BOSS_REWARD = 30  # the health that beating a boss restores


def enemy_hp(wave: int) -> int:
    past = clamp(wave, TOUGHER_FROM, TOUGHEST_WAVE) - TOUGHER_FROM
    return classic.enemy_hp(wave) * (100 + TOUGHER_PERCENT * past * past) // 100


def resonance(relics: int) -> int:
    return RESONANCE[min(relics, len(RESONANCE) - 1)]
