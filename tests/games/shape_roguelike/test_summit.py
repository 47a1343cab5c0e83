"""Proteus, the victory, and what may follow it."""

import pytest
from pytest import approx

from pentarcade import Refused, Skill, simulate
from pentarcade.games.shape_roguelike import GAME
from pentarcade.games.shape_roguelike.rules.ascent.match import start_ascent
from pentarcade.games.shape_roguelike.rules.commands import Fire, GoOn, Pick, Retire
from pentarcade.games.shape_roguelike.rules.events import BossCame, Warned, Won
from pentarcade.games.shape_roguelike.rules.forms import Form
from tests.games.shape_roguelike.positions import ascent, of, quiet, run


def duel(fifths=5):
    """Proteus alone with so much HP, 9 units from a safe player, on the tick of its warning."""
    match = ascent(wave=15)
    boss = match.leader
    quiet(match).enemies.append(boss)
    match.wound(boss, boss.max_hp * (5.1 - fifths) / 5)
    boss.x, boss.y, boss.speed, boss.pace, boss.timer = 9, 0, 0, 0, 0
    match.player.grace = 10**6
    assert match.step() == [Warned()]
    return match


def summit(**setup):
    match = ascent(wave=15, **setup)
    match.wound(match.leader, 10**6)
    return match, match.step()


def test_proteus_comes_on_wave_15_with_at_most_14_others():
    match = ascent(wave=15, choosing=True)
    assert BossCame() in match.step([Pick(0)])
    boss = match.leader
    assert (boss.rank, boss.hp, boss.damage, boss.radius) == (
        "boss",
        approx(12120),
        approx(89.1),
        2.2,
    )
    match.player.grace = 10**6
    run(match, 300)
    assert (match.wave, len(match.enemies) + len(match.markers)) == (15, 15)


def test_proteus_takes_a_new_form_at_each_fifth_of_its_hp():
    match, forms = ascent(wave=15), []
    for _ in range(9):
        match.wound(match.leader, 1213)
        forms.append(match.leader.form)
    assert forms == ["square", *["triangle"] * 2, *["circle"] * 2, *["pentagon"] * 2, *["star"] * 2]


def test_as_a_square_it_slams_three_circles_in_a_row():
    assert [(each.x, each.y) for each in duel(5).hazards] == [(0, 6), (0, 0), (0, -6)]


def test_as_a_triangle_it_charges_11_units():
    match = duel(4)
    run(match, 54 + 33)
    assert match.leader.x == approx(-2)


def test_as_a_circle_it_sheds_four_small_ones():
    match = duel(3)
    run(match, 53)
    assert len(match.enemies) == 1
    run(match, 1)
    assert [foe.radius for foe in match.enemies] == [2.2] + [0.38] * 4


@pytest.mark.parametrize(("fifths", "ticks", "bolts"), [(2, 48, 20), (1, 54 + 144, 75)])
def test_as_a_pentagon_it_fires_a_ring_and_as_a_star_a_whirl(fifths, ticks, bolts):
    match = duel(fifths)
    run(match, ticks)
    assert [bolt.damage for bolt in match.hazards] == approx([44.55] * bolts)


def test_its_fall_is_a_victory_and_the_run_waits():
    match, events = summit(origin=Form.STAR)
    assert of(Won, events) == [Won("star")]
    assert (match.outcome, match.wave, match.summary()["victory"]) == (None, 16, 1)
    refusals = [Refused("not_on_offer"), Refused("pick_first")]
    assert (run(match, 100, Pick(0), Fire()), match.enemies) == (refusals, [])


def test_one_may_go_on_even_after_a_reload():
    match = start_ascent(1, summit()[0].checkpoint())
    assert (match.victory, match.at_summit) == (True, True)
    match.step([GoOn(), Pick(0)])
    assert (match.wave, len(match.build), len(match.markers)) == (16, 1, 4)
    assert match.step([GoOn(), Retire()]) == [Refused("not_at_the_summit")] * 2


def test_one_may_finish_with_a_win():
    match, _ = summit()
    match.step([Retire()])
    assert match.outcome == "win"


def test_proteus_returns_on_wave_30_for_no_second_victory():
    match = ascent(wave=30, victory=True)
    assert match.leader.hp == approx(2400 * 17.8 * 6.625)
    match.wound(match.leader, 10**6)
    assert (of(Won, match.step()), match.wave, match.at_summit) == ([], 31, False)


def test_a_bot_that_wins_climbs_on_to_a_loss():
    build = dict.fromkeys(("heavy", "drill", "rapid", "fan", "shield", "vigor"), 3)
    setup = {"wave": 15, "build": build}
    match = simulate(GAME, seed=1, mode="ascent", setup=setup, bot=Skill.EXPERT)
    assert (match.outcome, match.summary()["victory"], match.wave > 15) == ("loss", 1, True)
    assert ascent().summary()["victory"] == 0
