from hashlib import sha256
from itertools import pairwise
from math import hypot, inf, nan
from statistics import median

import pytest
from pytest import approx

from pentarcade import Refused, Skill, simulate
from pentarcade.games.shape_roguelike import GAME
from pentarcade.games.shape_roguelike.rules.bodies import Shot
from pentarcade.games.shape_roguelike.rules.commands import Aim, Fire, Hold, Move
from pentarcade.games.shape_roguelike.rules.events import Fired, Hit, Hurt, Mutated, WaveBegan
from pentarcade.games.shape_roguelike.rules.forms import Form
from pentarcade.games.shape_roguelike.rules.match import start_classic
from tests.games.shape_roguelike.positions import dummy, kill, of, quiet, run, shoot


@pytest.mark.parametrize(
    ("form", "speed", "hp", "shot"),
    [
        ("circle", 5.5, 100, 14.4),
        ("triangle", 7, 70, 21.6),
        ("square", 4.2, 140, 10.8),
        ("pentagon", 5, 110, 16.8),
        ("star", 6, 80, 19.2),
    ],
)
def test_each_form_has_its_speed_hp_and_damage(form, speed, hp, shot):
    match = quiet(form=form)
    target = dummy(match, 5, 0)
    run(match, 60, Move(0, 1), Aim(1, 0), Fire())
    assert (match.player.y, match.player.hp, 1000 - target.hp) == approx((speed, hp, shot))


def test_a_run_opens_with_a_circle_at_the_centre_and_four_enemies_at_the_edge():
    match = start_classic(5)
    player = match.player
    assert (player.form, player.hp, player.x, player.y) == ("circle", 100, 0, 0)
    assert (match.wave, match.score, match.kills) == (1, 0, 0)
    assert [18 <= hypot(enemy.x, enemy.y) <= 22 for enemy in match.enemies] == [True] * 4


def test_diagonals_are_no_faster_and_walls_stop_the_player():
    match = quiet()
    run(match, 60, Move(1, -1))
    assert hypot(match.player.x, match.player.y) == approx(5.5)
    run(match, 400)
    assert (match.player.x, match.player.y) == (22, -22)


@pytest.mark.parametrize("command", [Move(2, 0), Move(nan, 0), Aim(0, 0), Aim(inf, 1), Aim(nan, 1)])
def test_a_senseless_direction_is_refused(command):
    assert quiet().step([command]) == [Refused("bad_direction")]


def test_a_click_fires_once_and_the_shot_flies_18_a_second_for_1_2_seconds():
    match = quiet()
    run(match, 60, Aim(3, 4), Fire())
    assert [(shot.x, shot.y) for shot in match.shots] == [approx((10.8, 14.4))]
    run(match, 11)
    assert len(match.shots) == 1
    assert run(match, 1) == match.shots == []


def test_a_click_during_the_cooldown_waits_for_it():
    match = quiet()
    fired = [tick for tick in range(60) if of(Fired, match.step([Fire()] if tick < 4 else []))]
    assert fired == [0, 11]


def test_a_held_trigger_fires_each_11_ticks_and_letting_go_leaves_no_shot_waiting():
    match, holds = quiet(), {0: [Hold(True)], 25: [Hold(False)]}
    assert [tick for tick in range(60) if of(Fired, match.step(holds.get(tick, [])))] == [0, 11, 22]


def test_a_shot_hits_three_enemies_once_each_and_pushes_them():
    match = quiet()
    row = [dummy(match, x, 0) for x in (3, 6, 9, 12)]
    shoot(match, 72)
    assert [enemy.hp for enemy in row] == approx([985.6, 985.6, 985.6, 1000])
    assert [enemy.x for enemy in row] == approx([3.5, 6.5, 9.5, 12])


@pytest.mark.parametrize(("aside", "hits"), [(0.84, 1), (0.86, 0)])
def test_a_shot_never_tunnels(aside, hits):
    match = quiet()
    dummy(match, 5, aside)
    match.shots.append(Shot(0, 0, 10, 0, damage=1))
    assert len(of(Hit, match.step())) == hits


@pytest.mark.parametrize(
    ("wave", "form", "hp", "speed", "damage"),
    [
        (1, "circle", 95, 5.225, 11.76),
        (4, "triangle", 98, 7.7, 21.96),
        (10, "square", 322, 5.88, 15.3),
    ],
)
def test_enemies_scale_with_the_wave_they_were_born_in(wave, form, hp, speed, damage):
    match = quiet()
    match.wave = wave
    enemy = match.add_enemy(Form(form), 12, 16)
    match.wave += 5
    run(match, 60)
    assert (enemy.hp, enemy.damage) == approx((hp, damage))
    assert (enemy.x, enemy.y) == approx((0.6 * (20 - speed), 0.8 * (20 - speed)))


def test_contact_deals_60_percent_and_knocks_back_but_does_not_hurt_the_enemy():
    match = quiet()
    enemy = dummy(match, 1.31, 0)
    assert match.step() == []
    enemy.x = 1.29
    match.step()
    assert (match.player.hp, match.player.x, enemy.hp) == approx((92.944, -0.8, 1000))


def test_a_crowd_shares_one_hit_each_0_6_seconds():
    match = quiet()
    for x, y in ((1, 0), (-1, 0), (0, 1)):
        match.add_enemy(Form.CIRCLE, x, y)
    assert [tick for tick in range(100) if of(Hurt, match.step())] == [0, 36, 72]


def test_the_last_hit_leaves_0_hp_and_ends_the_run():
    match = quiet()
    match.player.hp = 1
    dummy(match, 1, 0)
    match.step()
    assert (match.player.hp, match.outcome, match.summary()["wave"]) == (0, "loss", 1)


def test_enemies_on_one_spot_part():
    match = quiet()
    first, second = dummy(match, 10, 10), dummy(match, 10, 10)
    run(match, 60)
    assert 1 < hypot(first.x - second.x, first.y - second.y) < 5


@pytest.mark.parametrize(("wave", "count"), [(1, 1), (2, 2), (3, 2), (4, 3), (9, 5)])
def test_each_1_2_seconds_marks_some_places_which_fill_0_7_seconds_later(wave, count):
    match = start_classic(1)
    match.wave = wave
    match.enemies.clear()
    seen = []
    for _ in range(144):
        match.step()
        seen.append((len(match.markers), len(match.enemies)))
    assert seen == [(0, 0)] * 71 + [(count, 0)] * 42 + [(0, count)] * 30 + [(count, count)]


def test_spawns_come_in_all_forms_on_the_ring_clear_of_the_player_and_stop_at_300():
    match = quiet()
    match.player.x = 20
    match.announce(400)
    assert len(match.markers) == 300
    assert len({marker.form for marker in match.markers}) == 5
    for marker in match.markers:
        assert 18 <= hypot(marker.x, marker.y) <= 22
        assert hypot(marker.x - 20, marker.y) >= 8


@pytest.mark.parametrize("seed", range(12))
def test_the_sixth_kill_mutates_in_place_and_heals_25_up_to_the_new_maximum(seed):
    match = quiet(start_classic(seed))
    player = match.player
    player.x, player.hp = 3, 60
    kill(match, 5)
    assert (player.form, player.hp, match.score) == ("circle", 60, 50)
    kill(match)
    assert player.hp == {"triangle": 70, "square": 85, "pentagon": 85, "star": 80}[player.form]
    assert (player.x, match.wave) == (3, 1)


def test_every_twelfth_kill_shortens_the_interval_down_to_0_6_seconds():
    match = quiet()
    intervals = []
    for _ in range(6):
        kill(match, 12)
        intervals.append(match.spawn_interval)
    assert intervals == approx([1.02, 0.867, 0.73695, 0.6264075, 0.6, 0.6])
    assert match.wave == 7


def test_kills_on_one_tick_count_one_at_a_time():
    match = quiet()
    kill(match, 10)
    for x in (3, 6, 9):
        dummy(match, x, 0, hp=1)
    match.shots.append(Shot(0, 0, 10, 0, damage=1))
    events = match.step()
    assert (match.kills, len(of(Mutated, events)), of(WaveBegan, events)) == (13, 1, [WaveBegan(2)])


@pytest.mark.many_matches
def test_skill_pays():
    lives = [median(simulate(GAME, seed=n, bot=bot).tick for n in range(15)) for bot in Skill]
    assert all(worse < better for worse, better in pairwise(lives))
    assert lives[1] >= 30 * 60


@pytest.mark.parametrize(
    ("seed", "ticks", "fingerprint"),
    [(1, 2112, "fc4d376f47b6"), (2, 2509, "0c1068edd484"), (3, 2386, "b47bba416d47")],
)
def test_classic_is_pinned(seed, ticks, fingerprint):
    story = sha256()
    match = simulate(GAME, seed=seed, watch=lambda _, events: story.update(repr(events).encode()))
    assert (match.outcome, match.tick, story.hexdigest()[:12]) == ("loss", ticks, fingerprint)
