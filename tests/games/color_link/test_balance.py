"""Small samples of what benchmarks/balance/color_link.py measures in full."""

from functools import cache
from statistics import median

import pytest

from benchmarks.balance.color_link import pairs_in_both_modes
from pentarcade import Skill, simulate
from pentarcade.games.color_link import GAME

SEEDS = range(8)


@cache
def last_wave(mode, skill):
    return median(simulate(GAME, seed=seed, mode=mode, bot=skill).wave for seed in SEEDS)


@pytest.mark.parametrize("mode", ["classic", "expedition"])
def test_skill_pays(mode):
    novice, average, expert = (last_wave(mode, skill) for skill in Skill)
    assert 4 < novice < average < expert


def test_long_links_beat_pairs_on_an_expedition():
    pairs = median(pairs_in_both_modes(seed)[1] for seed in SEEDS)
    assert last_wave("expedition", Skill.EXPERT) > pairs + 5
