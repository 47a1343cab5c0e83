from math import hypot
from statistics import median

import pytest
from pytest import approx

from pentarcade import Refused, Skill, simulate
from pentarcade.engine.simulate.table import Table
from pentarcade.games.shape_roguelike import GAME
from pentarcade.games.shape_roguelike.rules import (
    Blast,
    Cue,
    Dash,
    Fire,
    Fired,
    Form,
    Hurt,
    Move,
    Pick,
    Setup,
    Upgrade,
    start_ascent,
    start_classic,
)
from tests.games.shape_roguelike.positions import dummy, of, quiet, run, shoot


def ascent(seed=1, **setup):
    return start_ascent(seed, Setup(**setup))


def fighter(form="circle", **levels):
    """An empty arena. As a circle, the player's shot deals 14.4."""
    return quiet(ascent(build={Upgrade(name): level for name, level in levels.items()}), form)


def post(arena, x, y, hp=1000.0, form="star"):
    """A foe that stands still, and neither attacks nor splits."""
    foe = dummy(arena, x, y, hp, form)
    foe.pace, foe.timer = 0, 10**6
    return foe


def lost(*foes):
    return approx([foe.max_hp - foe.hp for foe in foes])


def shots_in(ticks, arena, *first):
    events = arena.step([*first, Fire()])
    for _ in range(ticks - 1):
        events += arena.step([Fire()])
    return len(of(Fired, events))


def slay(arena, count):
    for _ in range(count):
        arena.wound(post(arena, 15, 15, hp=1), 1)


# The course of a run.


def test_twelve_kills_clear_the_first_wave_and_the_fight_waits_for_a_pick():
    arena = fighter()
    post(arena, 9, 9)
    slay(arena, 11)
    assert arena.step() == []
    slay(arena, 1)
    assert arena.step() == [Cue("cleared")]
    assert (arena.wave, arena.enemies, len(set(arena.offer))) == (2, [], 3)
    assert run(arena, 200, Move(1, 0), Fire(), Pick(3)) == [
        Refused("pick_first"),
        Refused("not_on_offer"),
    ]
    assert (arena.clock, arena.player.x) == (2, 0)
    wanted = arena.offer[2]
    arena.step([Pick(2)])
    assert (arena.build, arena.offer, len(arena.markers), arena.quota()) == ({wanted: 1}, [], 4, 14)


def test_upgrades_at_the_top_level_are_not_offered_and_a_full_build_skips_the_pick():
    full = dict.fromkeys(Upgrade, 3)
    assert ascent(build=full | {Upgrade.FAN: 2}, choosing=True).offer == ["fan"]
    arena = quiet(ascent(build=full))
    slay(arena, 12)
    arena.step()
    assert (arena.wave, arena.offer, len(arena.markers)) == (2, [], 4)


@pytest.mark.parametrize(("wave", "cap"), [(1, 6), (8, 13)])
def test_at_most_5_plus_the_wave_live_at_once(wave, cap):
    arena = ascent(wave=wave)
    arena.player.grace = 10**6
    run(arena, 600)
    assert len(arena.enemies) + len(arena.markers) == cap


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
        ({"next_form": "circle"}, "must differ"),
    ],
)
def test_a_bad_setup_is_named(setup, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(GAME, mode="ascent", setup=setup)


def test_the_twelfth_kill_gives_the_form_that_was_previewed():
    arena = quiet(ascent(wave=2, next_form=Form.SQUARE))
    slay(arena, 11)
    assert arena.player.form == "circle"
    slay(arena, 1)
    assert (arena.player.form, arena.player.hp) == ("square", 125)
    assert arena.next_form != "square"


def test_a_dash_crosses_an_enemy_unhurt_and_recharges_in_2_4_seconds():
    arena = fighter()
    post(arena, 0, 2.5)
    events = run(arena, 12, Move(0, 1), Dash())
    assert (arena.player.y, of(Hurt, events)) == (approx(4.8), [])
    run(arena, 131)
    assert arena.step([Dash()]) == [Refused("dash_not_ready")]
    assert arena.step([Dash()]) == [Cue("dashed")]


def test_classic_has_no_dash_and_no_picks():
    assert quiet(start_classic(1)).step([Dash(), Pick(0)]) == [Refused("not_in_this_mode")] * 2


def test_skill_pays():
    def wave(bot):
        late = Setup(wave=10, build={Upgrade.HEAVY: 2, Upgrade.RAPID: 2})
        runs = (simulate(GAME, seed=n, mode="ascent", setup=late, bot=bot) for n in range(5))
        return median(match.wave for match in runs)

    assert wave(Skill.NOVICE) < wave(Skill.EXPERT)


# Traits.


def test_a_circle_regains_2_hp_a_second():
    arena = fighter("circle")
    arena.player.hp = 50
    run(arena, 60)
    assert arena.player.hp == approx(52)


def test_a_triangle_dashes_twice_as_often():
    arena = fighter("triangle")
    run(arena, 72, Dash())
    assert arena.step([Dash()]) == [Cue("dashed")]


def test_a_square_takes_30_percent_less():
    arena = fighter("square")
    arena.hurt(10, 1, 0)
    assert arena.player.hp == 133


def test_a_pentagon_pierces_five():
    arena = fighter("pentagon")
    row = [post(arena, x, 0) for x in range(3, 21, 3)]
    shoot(arena, 72)
    assert lost(*row) == [16.8] * 5 + [0]


def test_a_star_fires_faster():
    assert (shots_in(99, fighter("circle")), shots_in(99, fighter("star"))) == (9, 11)


# Enemies.


def test_a_circle_splits_once():
    arena = fighter()
    arena.wound(post(arena, 9, 0, hp=40, form="circle"), 40)
    assert [(half.hp, half.radius) for half in arena.enemies] == [(10, 0.38)] * 2
    arena.wound(arena.enemies[0], 10)
    assert len(arena.enemies) == 1


def test_a_triangle_stands_for_0_7_seconds_then_charges_where_the_player_was():
    arena = fighter()
    foe = arena.add_enemy(Form.TRIANGLE, 7, 0)
    foe.speed = 0
    arena.step()
    run(arena, 42, Move(0, 1))
    assert (foe.x, foe.y) == (7, 0)
    events = run(arena, 33)
    assert (foe.x, foe.y, events) == (approx(-4), 0, [])


def test_a_square_stops_a_shot_and_is_not_pushed():
    arena = fighter()
    square, behind = post(arena, 4, 0, form="square"), post(arena, 8, 0)
    shoot(arena)
    assert (lost(square, behind), square.x) == ([14.4, 0], 4)


def test_a_pentagon_keeps_its_distance_and_shoots():
    arena = fighter()
    foe = arena.add_enemy(Form.PENTAGON, 12, 0)
    hurts = of(Hurt, run(arena, 180))
    assert [hurt.damage for hurt in hurts] == approx([14 * 0.974 / 2])
    assert foe.x - arena.player.x > 7.8


def test_a_star_spirals_in():
    arena = fighter()
    foe = arena.add_enemy(Form.STAR, 12, 0)
    run(arena, 60)
    assert (hypot(foe.x, foe.y), abs(foe.y) > 3) == (approx(9.55, abs=0.1), True)


def duel(wave):
    """The elite of this wave alone, 9 units from the player, on the tick of its warning."""
    arena = ascent(wave=wave, form=Form.STAR)
    elite = arena.elite
    quiet(arena).enemies.append(elite)
    elite.x, elite.y, elite.speed = 9, 0, 0
    assert arena.step() == [Cue("warned")]
    return arena


def test_every_third_wave_has_an_elite_which_must_die():
    elites = [ascent(wave=wave).elite for wave in range(1, 13)]
    assert [elite and elite.form for elite in elites] == [
        *(None, None, "square", None, None, "triangle"),
        *(None, None, "pentagon", None, None, "square"),
    ]
    arena = duel(3)
    slay(arena, 30)
    arena.step()
    assert arena.wave == 3
    arena.wound(arena.elite, 512)
    assert Cue("cleared") in arena.step()


@pytest.mark.parametrize(("wave", "warning", "until"), [(3, 72, 73), (6, 54, 87), (9, 54, 125)])
def test_an_elite_s_attack_lands_on_a_player_who_ignores_the_warning(wave, warning, until):
    idle, alert = duel(wave), duel(wave)
    assert run(idle, warning - 1) == []
    assert len(of(Hurt, run(idle, until - warning + 1))) == 1
    assert of(Hurt, run(alert, until, Move(-0.6, 0.8))) == []


# Upgrades.


def test_heavy():
    arena = fighter(heavy=2)
    foe = post(arena, 8, 0)
    shoot(arena)
    assert lost(foe) == [21.6]


def test_rapid():
    assert shots_in(70, fighter(rapid=2)) == 10


def test_fan():
    arena = fighter(fan=2)
    shoot(arena, 1)
    assert [shot.damage for shot in arena.shots] == approx([7.68] * 3)
    assert [shot.dy / shot.dx for shot in arena.shots] == approx([-0.11, 0, 0.11])


def test_drill():
    arena = fighter(drill=1)
    row = [post(arena, x, 0, form="square") for x in range(3, 18, 3)]
    shoot(arena, 72)
    assert lost(*row) == [14.4, 20.16, 25.92, 31.68, 0]


@pytest.mark.parametrize(("level", "second"), [(1, 0), (2, 14.4)])
def test_ricochet(level, second):
    arena = fighter(ricochet=level)
    foes = post(arena, 6, 0), post(arena, 6, 6)
    shoot(arena, 72)
    assert lost(*foes) == [14.4, second]


def test_close():
    arena = fighter(close=1)
    foes = post(arena, 4, 0), post(arena, 8, 0)
    shoot(arena)
    assert lost(*foes) == [20.88, 14.4]


def test_frost():
    arena = fighter(frost=2)
    foe = post(arena, 20, 0, form="circle")
    foe.pace = 0.1
    arena.wound(foe, 1)
    run(arena, 60)
    assert foe.dx == approx(-0.06)
    run(arena, 32)
    assert foe.dx == approx(-0.1)


def test_volatile_chains():
    arena = fighter(volatile=1)
    weak, strong, far = post(arena, 13, 0, hp=20), post(arena, 16, 0), post(arena, 20, 0)
    arena.wound(post(arena, 10, 0, hp=1), 1)
    assert (arena.kills, lost(weak, strong, far)) == (2, [21.6] * 2 + [0])


def test_orbit():
    arena = fighter(orbit=1)
    near, far = post(arena, 0, 2.6), post(arena, 0, -4.2)
    run(arena, 90)  # one turn, of two satellites
    assert lost(near, far) == [43.2, 0]


def test_thorns():
    arena = fighter(thorns=1)
    foes = post(arena, 1, 0), post(arena, 9, 0)
    arena.step()
    assert lost(*foes) == [72, 0]


def test_sprint():
    arena = fighter(sprint=1)
    run(arena, 60, Move(1, 0))
    assert (arena.player.x, arena.dash_cooldown()) == (approx(6.16), 116)


def test_wake():
    arena = fighter(wake=1)
    behind = post(arena, -3, 0)
    assert Blast(0, 0, 4) in arena.step([Dash()])
    assert lost(behind) == [57.6]


def test_rush():
    arena = fighter(rush=1)
    assert (shots_in(91, arena, Dash()), shots_in(88, arena)) == (13, 8)


def test_vigor():
    arena = ascent(hp=40)
    arena.take(Upgrade.VIGOR)
    assert (arena.player.hp, arena.max_hp()) == (70, 130)


def test_leech():
    arena = fighter(leech=2)
    arena.player.hp = 50
    slay(arena, 3)
    assert arena.player.hp == 56


def test_shield():
    arena = fighter("star", shield=2)
    arena.hurt(10, 1, 0)
    run(arena, 359)
    arena.hurt(10, 1, 0)
    run(arena, 1)
    arena.hurt(10, 1, 0)
    assert arena.player.hp == 70


def test_nova():
    arena = fighter(nova=1)
    arena.next_form = Form.STAR
    slay(arena, 12)
    assert [shot.damage for shot in arena.shots] == approx([38.4] * 16)


def test_flux():
    arena = fighter(flux=2)
    slay(arena, 7)
    assert arena.player.form == "circle"
    slay(arena, 1)
    assert arena.player.form != "circle"
