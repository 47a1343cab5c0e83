from dataclasses import replace

import pytest

from pentarcade import Rng, Skill, simulate
from pentarcade.games.color_link import GAME, text
from pentarcade.games.color_link.bots import Explorer
from pentarcade.games.color_link.rules.commands import Begin, Pick
from pentarcade.games.color_link.rules.events import (
    Hurt,
    Landed,
    WaveBegan,
)
from pentarcade.games.color_link.rules.expedition.bosses import BossId
from pentarcade.games.color_link.rules.expedition.checkpoint import Checkpoint
from pentarcade.games.color_link.rules.expedition.match import start_expedition
from pentarcade.games.color_link.rules.expedition.relics import RELICS
from pentarcade.games.color_link.view.art.bosses import BOSS_COLORS
from pentarcade.games.color_link.view.art.relics import ICONS
from tests.games.color_link.positions import (
    SNAKE,
    holding,
    link,
    only,
    refusals,
    then,
    ticks_until,
    wait,
    win_wave,
)


@pytest.mark.parametrize("wave", [1, 24])
def test_the_gauge_takes_9_seconds_on_every_wave(wave):
    run = start_expedition(1, Checkpoint(wave=wave, relics=list(RELICS)))
    assert ticks_until(Hurt, run) == 540


@pytest.mark.parametrize(("count", "ticks"), [(2, 260), (4, 260), (5, 540)])
def test_a_link_fills_a_third_of_the_gauge_and_one_of_5_empties_it(count, ticks):
    run = holding("", "R")
    wait(run, 100)
    link(run, *SNAKE[:count])
    assert 1 + ticks_until(Hurt, run) == ticks


def test_a_link_that_fills_the_gauge_brings_the_blow_unless_it_kills():
    for enemy_hp, blows in ((1000, [Hurt(8.3)]), (1, [])):
        run = holding("", "R")
        wait(run, 360)
        run.enemy_hp = enemy_hp
        assert only(Hurt, link(run, *SNAKE[:2])) == blows


def test_a_slowed_enemy_is_provoked_by_half_as_much():
    run = holding("", "B")
    link(run, *SNAKE[:2])
    before = then(run, "R").gauge
    link(run, *SNAKE[:2])
    assert (run.gauge - before, run.full_gauge) == (181, 1080)  # with one tick's own


def test_each_stagger_takes_one_more_node_until_the_next_enemy():
    run = holding("", "R")
    landed = [only(Landed, link(then(run, "R"), *SNAKE[:n]))[0] for n in (5, 5, 6, 6)]
    assert [each.volley.staggers for each in landed] == [True, False, True, False]
    win_wave(then(run, "R"))
    assert run.poise == 5


@pytest.mark.parametrize(("wave", "hp"), [(1, 100), (4, 212), (6, 276), (14, 1687), (24, 9132)])
def test_from_wave_6_enemies_outgrow_classics(wave, hp):
    assert start_expedition(1, Checkpoint(wave=wave)).enemy_hp == hp


def test_eight_relics_come_a_wave_in_three_and_a_boss_one_in_five():
    run, offers, bosses = start_expedition(3, Checkpoint(won=True)), [], {}
    while run.wave < 50:
        win_wave(run)
        if run.offer:
            offers.append((run.wave - 1, len({RELICS[relic].kind for relic in run.offer})))
            run.step([Pick(0)])
        if run.boss:
            bosses[run.wave] = run.boss
    assert offers == [(wave, 3) for wave in range(3, 25, 3)]
    assert list(bosses) == list(range(5, 51, 5))
    assert {bosses[wave] for wave in (5, 10, 15, 20)} == {"golem", "warden", "titan", "maw"}
    assert bosses[25] == bosses[50] == "queen"


def test_the_battle_waits_for_a_pick():
    run = start_expedition(1, Checkpoint(wave=4))
    offer = run.offer
    events = run.step([Begin(0, 0), Pick(3), Pick(-1)])
    assert refusals(events) == ["choosing", "not_on_offer", "not_on_offer"]
    assert wait(run, 600) == []
    run.step([Pick(2)])
    assert (run.relics, run.offer) == ([offer[2]], [])
    assert 1 + ticks_until(Hurt, run) == 540


def test_a_run_resumed_at_a_checkpoint_is_the_run_that_was_left():
    waves = []

    def compare(run, events):
        if only(WaveBegan, events):
            resumed = start_expedition(5, run.checkpoint(WaveBegan(run.wave)))
            resumed.step()
            assert replace(resumed, tick=run.tick) == run
            waves.append(run.wave)

    simulate(GAME, seed=5, mode="expedition", bot="expert", watch=compare)
    assert 16 in waves


@pytest.mark.parametrize("seed", range(5))
def test_every_relic_at_once_breaks_no_invariant_against_a_boss(seed):
    run = start_expedition(1, Checkpoint(wave=5 + 5 * seed, relics=list(RELICS)))
    run.enemy_hp = run.enemy_max_hp = 10**6
    bot = Explorer(0, Skill.AVERAGE, Rng(seed))
    for _ in range(3000):
        run.hp = 100
        if run.step(bot.act(run)):
            assert all(run.invariants().values())
    assert run.hardest > 100


@pytest.mark.parametrize(
    "setup",
    [
        {"wave": 0},
        {"wave": 10**9},
        {"hp": 0},
        {"hp": 101},
        {"relics": ["knot", "knot"]},
        {"relics": ["sword"]},
        {"longest": 21},
        {"hardest": -1},
        {"won": 1},
    ],
)
def test_a_bad_setup_names_its_field(setup):
    with pytest.raises(ValueError, match=next(iter(setup))):
        simulate(GAME, mode="expedition", setup=setup)


def test_every_relic_and_boss_has_words_and_art():
    assert list(ICONS) == list(RELICS)
    assert list(text.BOSS_NAMES) == list(BOSS_COLORS) == list(BossId)
