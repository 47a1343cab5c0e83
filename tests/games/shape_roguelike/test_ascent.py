from math import hypot
from statistics import median

import pytest
from pytest import approx

from pentarcade import Refused, Skill, simulate
from pentarcade.engine.simulate.table import Table
from pentarcade.games.shape_roguelike import GAME
from pentarcade.games.shape_roguelike.rules.ascent.checkpoint import Checkpoint
from pentarcade.games.shape_roguelike.rules.ascent.match import start_ascent
from pentarcade.games.shape_roguelike.rules.ascent.upgrades import UPGRADES
from pentarcade.games.shape_roguelike.rules.commands import Dash, Fire, Move, Pick
from pentarcade.games.shape_roguelike.rules.events import (
    Cleared,
    Dashed,
    Hurt,
    Warned,
)
from pentarcade.games.shape_roguelike.rules.forms import Form
from pentarcade.games.shape_roguelike.rules.match import start_classic
from tests.games.shape_roguelike.positions import (
    armed,
    ascent,
    lost,
    of,
    post,
    quiet,
    run,
    shoot,
    shots_in,
    slay,
)

# The course of a run.


def test_twelve_kills_clear_the_first_wave_and_the_fight_waits_for_a_pick():
    match = armed()
    post(match, 9, 9)
    slay(match, 11)
    assert match.step() == []
    slay(match, 1)
    assert match.step() == [Cleared([(9, 9, "star")])]
    assert (match.wave, match.enemies, len(set(match.offer))) == (2, [], 3)
    assert run(match, 200, Move(1, 0), Fire(), Pick(3)) == [
        Refused("pick_first"),
        Refused("not_on_offer"),
    ]
    assert (match.clock, match.player.x) == (2, 0)
    wanted = match.offer[2]
    match.step([Pick(2)])
    assert (match.build, match.offer, len(match.markers), match.quota()) == ({wanted: 1}, [], 4, 14)


def test_upgrades_at_the_top_level_are_not_offered_and_a_full_build_skips_the_pick():
    full = dict.fromkeys(UPGRADES, 3)
    assert ascent(build=full | {"fan": 2}, choosing=True).offer == ["fan"]
    match = quiet(ascent(build=full))
    slay(match, 12)
    match.step()
    assert (match.wave, match.offer, len(match.markers)) == (2, [], 4)


@pytest.mark.parametrize(("wave", "cap"), [(1, 6), (8, 13)])
def test_at_most_5_plus_the_wave_live_at_once(wave, cap):
    match = ascent(wave=wave)
    match.player.grace = 10**6
    run(match, 600)
    assert len(match.enemies) + len(match.markers) == cap


def test_a_checkpoint_opens_on_the_same_pick_with_the_same_player():
    table = Table(GAME, "ascent", 4).seat_bots(Skill.EXPERT)
    first = table.match
    while not (first.offer and first.wave == 3):
        table.step()
    second = start_ascent(4, first.checkpoint())
    for name in ("wave", "offer", "build", "kills", "score", "clock", "next_form", "charge"):
        assert getattr(second, name) == getattr(first, name)
    assert (second.player.form, second.player.hp) == (first.player.form, first.player.hp)
    assert second.spawn_interval == approx(0.867)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"wave": 0}, "wave must be from 1 to 999"),
        ({"hp": 0}, "hp must be"),
        ({"build": {"fan": 4}}, "build.fan must be from 1 to 3"),
        ({"build": {"laser": 1}}, "laser"),
        ({"at_summit": True}, "at_summit needs a victory"),
        ({"next_form": "circle"}, "must differ"),
    ],
)
def test_a_bad_setup_is_named(setup, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(GAME, mode="ascent", setup=setup)


def test_the_twelfth_kill_gives_the_form_that_was_previewed():
    match = quiet(ascent(wave=2, next_form=Form.SQUARE))
    slay(match, 11)
    assert match.player.form == "circle"
    slay(match, 1)
    assert (match.player.form, match.player.hp) == ("square", 125)
    assert match.next_form != "square"


def test_a_dash_crosses_an_enemy_unhurt_and_recharges_in_2_4_seconds():
    match = armed()
    post(match, 0, 2.5)
    events = run(match, 12, Move(0, 1), Dash())
    assert (match.player.y, of(Hurt, events)) == (approx(4.8), [])
    run(match, 119)
    assert match.step([Dash()]) == [Refused("dash_not_ready")]
    assert run(match, 12, Dash()) == []  # a press up to 0.2 s early waits
    assert match.step() == [Dashed()]


def test_classic_has_no_dash_and_no_picks():
    assert quiet(start_classic(1)).step([Dash(), Pick(0)]) == [Refused("not_in_this_mode")] * 2


@pytest.mark.many_matches
def test_skill_pays():
    def wave(bot):
        late = Checkpoint(wave=9, build={"heavy": 2, "rapid": 2, "vigor": 1})
        runs = (simulate(GAME, seed=n, mode="ascent", setup=late, bot=bot) for n in range(5))
        return median(match.wave for match in runs)

    assert wave(Skill.NOVICE) < wave(Skill.EXPERT)


# Traits.


def test_a_circle_regains_2_hp_a_second():
    match = armed("circle")
    match.player.hp = 50
    run(match, 60)
    assert match.player.hp == approx(52)


def test_a_triangle_dashes_twice_as_often():
    match = armed("triangle")
    run(match, 72, Dash())
    assert match.step([Dash()]) == [Dashed()]


def test_a_square_takes_30_percent_less():
    match = armed("square")
    match.hurt(10, 1, 0)
    assert match.player.hp == 133


def test_a_pentagon_pierces_five():
    match = armed("pentagon")
    row = [post(match, x, 0) for x in range(3, 21, 3)]
    shoot(match, 72)
    assert lost(*row) == [16.8] * 5 + [0]


def test_a_star_fires_faster():
    assert (shots_in(99, armed("circle")), shots_in(99, armed("star"))) == (9, 12)


def test_the_starting_form_s_trait_lasts_beside_the_present_form_s():
    match = quiet(ascent(form=Form.SQUARE, origin=Form.SQUARE, next_form=Form.STAR, wave=2))
    slay(match, 12)
    match.hurt(10, 1, 0)
    assert (match.player.form, match.player.hp, shots_in(99, match)) == ("star", 73, 12)


# Enemies.


def test_a_circle_splits_once():
    match = armed()
    match.wound(post(match, 9, 0, hp=40, form="circle"), 40)
    assert [(half.hp, half.radius) for half in match.enemies] == [approx((11.45, 0.38))] * 2
    match.wound(match.enemies[0], 12)
    assert len(match.enemies) == 1


def test_a_triangle_stands_for_0_7_seconds_then_charges_where_the_player_was():
    match = armed()
    foe = match.add_enemy(Form.TRIANGLE, 7, 0)
    foe.speed = 0
    match.step()
    run(match, 42, Move(0, 1))
    assert (foe.x, foe.y) == (7, 0)
    events = run(match, 33)
    assert (foe.x, foe.y, events) == (approx(-4), 0, [])


def test_a_square_stops_a_shot_and_is_not_pushed():
    match = armed()
    square, behind = post(match, 4, 0, form="square"), post(match, 8, 0)
    shoot(match)
    assert (lost(square, behind), square.x) == ([14.4, 0], 4)


def test_a_pentagon_keeps_its_distance_and_shoots():
    match = armed()
    foe = match.add_enemy(Form.PENTAGON, 12, 0)
    hurts = of(Hurt, run(match, 180))
    assert [hurt.damage for hurt in hurts] == approx([14 * 0.974 / 2])
    assert foe.x - match.player.x > 7.8


def test_a_star_spirals_in():
    match = armed()
    foe = match.add_enemy(Form.STAR, 12, 0)
    run(match, 60)
    assert (hypot(foe.x, foe.y), abs(foe.y) > 3) == (approx(9.55, abs=0.1), True)


def test_after_90_seconds_of_a_wave_enemies_gain_their_pace_again_each_40():
    match = armed()
    foe = post(match, 20, 0, form="circle")
    foe.pace, steps = 0.1, []
    for second in (89, 130, 170):
        match.clock = second * 60 - 1
        run(match, 2)
        steps.append(foe.dx)
    assert steps == approx([-0.1, -0.2, -0.3])


def duel(wave):
    """The elite of this wave alone, 9 units from the player, on the tick of its warning."""
    match = ascent(wave=wave, form=Form.STAR)
    elite = match.leader
    quiet(match).enemies.append(elite)
    elite.x, elite.y, elite.speed = 9, 0, 0
    assert match.step() == [Warned()]
    return match


def test_every_third_wave_has_an_elite_which_must_die():
    elites = [ascent(wave=wave).leader for wave in range(1, 13)]
    assert [elite and elite.form for elite in elites] == [
        *(None, None, "square", None, None, "triangle"),
        *(None, None, "pentagon", None, None, "square"),
    ]
    match = duel(3)
    slay(match, 30)
    match.step()
    assert match.wave == 3
    match.wound(match.leader, 512)
    assert of(Cleared, match.step())


@pytest.mark.parametrize(("wave", "warning", "until"), [(3, 72, 73), (6, 54, 87), (9, 54, 125)])
def test_an_elite_s_attack_lands_on_a_player_who_ignores_the_warning(wave, warning, until):
    idle, alert = duel(wave), duel(wave)
    assert run(idle, warning - 1) == []
    assert len(of(Hurt, run(idle, until - warning + 1))) == 1
    assert of(Hurt, run(alert, until, Move(-0.6, 0.8))) == []
