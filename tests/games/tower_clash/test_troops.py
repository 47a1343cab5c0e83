"""Each troop's numbers, whom it attacks, and how it gets there."""

from math import hypot

import pytest

from pentarcade.games.tower_clash.rules import Deploy, Died, Fired, Kind, start, targeting
from tests.games.tower_clash.positions import (
    BLUE_KING,
    BLUE_LEFT,
    RED_KING,
    RED_LEFT,
    RED_RIGHT,
    dummy,
    losses,
    quiet_battle,
    run,
    topple,
)

TROOPS = [
    # kind, cost, count, HP, damage, ticks between attacks, pixels a second
    (Kind.MUDLING, 3, 1, 280, 45, 60, 34),
    (Kind.ARCHER, 3, 1, 120, 34, 66, 28),
    (Kind.BOULDER, 5, 1, 1300, 70, 84, 18),
    (Kind.BAT, 2, 1, 140, 30, 42, 62),
    (Kind.MITE, 3, 3, 90, 22, 48, 46),
    (Kind.SNAIL, 6, 1, 2200, 110, 96, 14),
    (Kind.FOX, 4, 1, 260, 50, 60, 26),
]


@pytest.mark.parametrize(("kind", "cost", "count", "hp", "damage", "interval", "speed"), TROOPS)
def test_a_troop_has_its_numbers(kind, cost, count, hp, damage, interval, speed):
    battle = quiet_battle()
    battle.players[0].hand[0] = kind
    battle.step([Deploy(0, 110, 500)])
    assert battle.players[0].elixir == 6 - cost
    assert [(troop.kind, troop.hp) for troop in battle.troops.values()] == [(kind, hp)] * count

    battle = quiet_battle()
    troop = battle.spawn(0, kind, 110, 500)
    run(battle, 12)
    before = troop.y
    run(battle, 60)
    assert before - troop.y == pytest.approx(speed)

    battle = quiet_battle()
    battle.spawn(0, kind, 110, 236)
    (first, one), (second, two), *_ = losses(battle, battle.towers[RED_LEFT], 200)
    assert (one, two, second - first) == (damage, damage, interval)


@pytest.mark.parametrize(("kind", "reach"), [(Kind.MUDLING, 14), (Kind.ARCHER, 120)])
@pytest.mark.parametrize(("beyond", "attacks"), [(0, True), (1, False)])
def test_reach_is_the_gap_between_edges(kind, reach, beyond, attacks):
    battle = quiet_battle()
    troop = battle.spawn(0, kind, 150, 470)
    dummy(battle, 1, 150 + troop.radius + reach + beyond + 19, 470)
    run(battle, 6)
    assert troop.fighting == attacks


def test_an_arrow_travels_at_300_pixels_a_second_and_follows_its_target():
    battle = quiet_battle()
    battle.spawn(0, Kind.ARCHER, 150, 470)
    target = dummy(battle, 1, 290, 470)
    assert [type(event) for event in run(battle, 6)] == [Fired]
    run(battle, 10)
    assert (battle.shots[0].x, target.hp) == (200, 2200)
    target.y = 520
    run(battle, 30)
    assert (battle.shots, target.hp) == ([], 2166)


@pytest.mark.parametrize(("gap", "chases"), [(90, True), (91, False)])
def test_a_troop_in_sight_comes_before_a_tower(gap, chases):
    battle = quiet_battle()
    troop = battle.spawn(0, Kind.MUDLING, 150, 470)
    enemy = dummy(battle, 1, 150 + 12 + gap + 19, 470)
    run(battle, 6)
    assert troop.target == (enemy.id if chases else RED_LEFT)


def test_a_troop_keeps_the_target_that_it_is_hitting():
    battle = quiet_battle()
    troop = battle.spawn(0, Kind.MUDLING, 110, 236)
    run(battle, 12)
    bystander = dummy(battle, 1, 145, 240)
    run(battle, 180)
    assert (troop.target, bystander.hp) == (RED_LEFT, 2200)


def test_the_fox_burns_every_enemy_within_22_pixels_and_no_friend():
    battle = quiet_battle()
    battle.spawn(0, Kind.FOX, 200, 470)
    target = dummy(battle, 1, 228, 470, Kind.MITE)  # its near edge is at x = 220
    near, far = (dummy(battle, 1, 220, y, Kind.MITE) for y in (500, 439))
    friend = dummy(battle, 0, 222, 490, Kind.MITE)
    run(battle, 6)
    assert [troop.hp for troop in (target, near, far, friend)] == [40, 40, 90, 90]


@pytest.mark.parametrize(
    ("tower", "fallen", "hp"),
    [(RED_LEFT, (), 1950), (RED_KING, (), 3400), (RED_KING, (RED_LEFT, RED_RIGHT), 3350)],
)
def test_splash_reaches_a_tower_unless_it_is_locked(tower, fallen, hp):
    battle = quiet_battle()
    topple(battle, *fallen)
    tower = battle.towers[tower]
    wall = tower.y + tower.radius
    battle.spawn(0, Kind.FOX, tower.x - 17, wall + 13)
    mite = dummy(battle, 1, tower.x + 6, wall + 9, Kind.MITE)
    run(battle, 6)
    assert (mite.hp, tower.hp) == (40, hp)


def test_the_king_is_locked_until_both_princesses_fall():
    battle = quiet_battle()
    troop = battle.spawn(0, Kind.MUDLING, 235, 160)
    for princess in (RED_LEFT, RED_RIGHT):
        run(battle, 6)
        assert (troop.target, battle.towers[RED_KING].hp) == (princess, 3400)
        topple(battle, princess)
    run(battle, 60)
    assert battle.towers[RED_KING].hp == 3355


def test_the_snail_ignores_troops_and_the_lock():
    battle = quiet_battle()
    battle.spawn(0, Kind.SNAIL, 240, 170)
    enemy = dummy(battle, 1, 280, 175)
    run(battle, 60)
    assert (battle.towers[RED_KING].hp, enemy.hp) == (3290, 2200)


def test_the_bat_flies_over_the_water_and_can_be_hit_by_a_walker():
    battle = quiet_battle()
    bat = battle.spawn(0, Kind.BAT, 230, 410)
    run(battle, 36)
    assert 358 < bat.y < 402 and 142 < bat.x < 338
    battle.spawn(1, Kind.BOULDER, 200, 320)
    assert [event.kind for event in run(battle, 240) if isinstance(event, Died)] == [Kind.BAT]
    assert bat.id not in battle.troops


@pytest.mark.parametrize(
    "start_at", [(240, 410), (0, 406), (480, 716), (110, 570), (110, 620), (240, 700)]
)
@pytest.mark.parametrize("kind", [Kind.MITE, Kind.BOULDER])
def test_a_walker_finds_a_bridge_from_anywhere(kind, start_at):
    battle = quiet_battle()
    troop = battle.spawn(0, kind, *start_at)
    while not troop.fighting:
        battle.step()
        assert not 358 < troop.y < 402 or min(abs(troop.x - 110), abs(troop.x - 370)) < 32
        assert battle.tick < 40 * 60


def test_snails_that_meet_on_a_bridge_pass_each_other():
    battle = quiet_battle()
    blue, red = battle.spawn(0, Kind.SNAIL, 110, 420), battle.spawn(1, Kind.SNAIL, 110, 340)
    run(battle, 10 * 60)
    assert blue.y < 340 and red.y > 420


def test_troops_dropped_on_one_spot_spread_out():
    battle = quiet_battle()
    one, two = (battle.spawn(0, Kind.MUDLING, 200, 520) for _ in range(2))
    run(battle, 60)
    assert hypot(one.x - two.x, one.y - two.y) > 20


@pytest.mark.parametrize(
    ("tower", "damage", "interval"), [(BLUE_LEFT, 50, 48), (BLUE_KING, 60, 60)]
)
@pytest.mark.parametrize("gap", [130, 131])
def test_towers_shoot_as_far_as_130_pixels(tower, damage, interval, gap):
    battle = quiet_battle()
    tower = battle.towers[tower]
    tower.ready = 0
    enemy = dummy(battle, 1, tower.x + tower.radius + gap + 19, tower.y)
    hits = losses(battle, enemy, 120)
    if gap == 130:
        assert (hits[0][1], hits[1][0] - hits[0][0]) == (damage, interval)
    else:
        assert hits == []


def test_a_ruin_does_not_shoot():
    battle = start(1)
    topple(battle, BLUE_LEFT)
    assert losses(battle, dummy(battle, 1, 60, 500), 120) == []


def test_a_crowd_of_60_is_searched_in_part(monkeypatch):
    battle, read = start(1), []
    for n in range(60):
        battle.spawn(n % 2, Kind.MUDLING, 80 + n % 6 * 60, 110 + n // 6 * 60)
    band = targeting.Sweep.band
    monkeypatch.setattr(
        targeting.Sweep, "band", lambda *args: read.extend(found := band(*args)) or found
    )
    run(battle, 6)
    assert 0 < len(read) / 6 < 400  # every pair would be 3,540 a tick


def test_a_stream_of_quick_troops_does_not_keep_a_snail_off_the_bridge():
    battle = quiet_battle()
    snail = battle.spawn(0, Kind.SNAIL, 344, 410)
    for _ in range(8):
        battle.spawn(0, Kind.FOX, 356, 410)
        run(battle, 30)
    assert snail.y < 390
