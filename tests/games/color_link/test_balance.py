"""Small samples of what benchmarks/balance/color_link.py measures in full."""

from functools import cache
from statistics import median

import pytest

from benchmarks.balance.color_link import FirstFive, play
from pentarcade import Skill, simulate
from pentarcade.games.color_link import GAME

SEEDS = range(10)


@cache
def runs(mode, skill):
    return [simulate(GAME, seed=seed, mode=mode, bot=skill) for seed in SEEDS]


def last_wave(mode, skill):
    return median(run.wave for run in runs(mode, skill))


@pytest.mark.parametrize("mode", ["classic", "expedition"])
@pytest.mark.many_matches
def test_skill_pays(mode):
    novice, average, expert = (last_wave(mode, skill) for skill in Skill)
    assert 4 < novice < average < expert


@pytest.mark.many_matches
def test_a_build_goes_a_quarter_further_than_the_first_five_in_sight():
    hasty = median(play(FirstFive, seed).wave for seed in SEEDS)
    assert last_wave("expedition", Skill.EXPERT) >= 1.25 * hasty


def test_the_expert_can_win_and_goes_on_to_a_loss_and_the_novice_cannot():
    assert any(run.won for run in runs("expedition", Skill.EXPERT))
    assert {run.outcome for run in runs("expedition", Skill.EXPERT)} == {"loss"}
    assert not any(run.won for run in runs("expedition", Skill.NOVICE))
