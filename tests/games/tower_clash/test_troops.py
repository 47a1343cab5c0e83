"""Each troop's numbers, whom it attacks, and how it gets there."""

from math import hypot

import pytest

from pentarcade.games.tower_clash.rules import Deploy, start, targeting
from pentarcade.games.tower_clash.rules.events import Died, Fired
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
    ("mudling", 3, 1, 280, 45, 60, 34),
    ("archer", 3, 1, 120, 34, 66, 28),
    ("boulder", 5, 1, 1300, 70, 84, 18),
    ("bat", 2, 1, 140, 30, 42, 62),
    ("mite", 3, 3, 90, 22, 48, 46),
    ("snail", 6, 1, 2200, 110, 96, 14),
    ("fox", 4, 1, 260, 50, 60, 26),
]


@pytest.mark.parametrize(("kind", "cost", "count", "hp", "damage", "interval", "speed"), TROOPS)
def test_a_troop_has_its_numbers(kind, cost, count, hp, damage, interval, speed):
    match = quiet_battle()
    match.players[0].hand[0] = kind
    match.step([Deploy(0, 110, 500)])
    assert match.players[0].elixir == 6 - cost
    assert [(troop.kind, troop.hp) for troop in match.troops.values()] == [(kind, hp)] * count

    match = quiet_battle()
    troop = match.spawn(0, kind, 110, 500)
    run(match, 12)
    before = troop.y
    run(match, 60)
    assert before - troop.y == pytest.approx(speed)

    match = quiet_battle()
    match.spawn(0, kind, 110, 236)
    (first, one), (second, two), *_ = losses(match, match.towers[RED_LEFT], 200)
    assert (one, two, second - first) == (damage, damage, interval)


@pytest.mark.parametrize(("kind", "reach"), [("mudling", 14), ("archer", 120)])
@pytest.mark.parametrize(("beyond", "attacks"), [(0, True), (1, False)])
def test_reach_is_the_gap_between_edges(kind, reach, beyond, attacks):
    match = quiet_battle()
    troop = match.spawn(0, kind, 150, 470)
    dummy(match, 1, 150 + troop.radius + reach + beyond + 19, 470)
    run(match, 6)
    assert troop.fighting == attacks


def test_an_arrow_travels_at_300_pixels_a_second_and_follows_its_target():
    match = quiet_battle()
    match.spawn(0, "archer", 150, 470)
    target = dummy(match, 1, 290, 470)
    assert [type(event) for event in run(match, 6)] == [Fired]
    run(match, 10)
    assert (match.shots[0].x, target.hp) == (200, 2200)
    target.y = 520
    run(match, 30)
    assert (match.shots, target.hp) == ([], 2166)


@pytest.mark.parametrize(("gap", "chases"), [(90, True), (91, False)])
def test_a_troop_in_sight_comes_before_a_tower(gap, chases):
    match = quiet_battle()
    troop = match.spawn(0, "mudling", 150, 470)
    enemy = dummy(match, 1, 150 + 12 + gap + 19, 470)
    run(match, 6)
    assert troop.target == (enemy.id if chases else RED_LEFT)


def test_a_troop_keeps_the_target_that_it_is_hitting():
    match = quiet_battle()
    troop = match.spawn(0, "mudling", 110, 236)
    run(match, 12)
    bystander = dummy(match, 1, 145, 240)
    run(match, 180)
    assert (troop.target, bystander.hp) == (RED_LEFT, 2200)


def test_the_fox_burns_every_enemy_within_22_pixels_and_no_friend():
    match = quiet_battle()
    match.spawn(0, "fox", 200, 470)
    target = dummy(match, 1, 228, 470, "mite")  # its near edge is at x = 220
    near, far = (dummy(match, 1, 220, y, "mite") for y in (500, 439))
    friend = dummy(match, 0, 222, 490, "mite")
    run(match, 6)
    assert [troop.hp for troop in (target, near, far, friend)] == [40, 40, 90, 90]


@pytest.mark.parametrize(
    ("tower", "fallen", "hp"),
    [(RED_LEFT, (), 1950), (RED_KING, (), 3400), (RED_KING, (RED_LEFT, RED_RIGHT), 3350)],
)
def test_splash_reaches_a_tower_unless_it_is_locked(tower, fallen, hp):
    match = quiet_battle()
    topple(match, *fallen)
    tower = match.towers[tower]
    wall = tower.y + tower.radius
    match.spawn(0, "fox", tower.x - 17, wall + 13)
    mite = dummy(match, 1, tower.x + 6, wall + 9, "mite")
    run(match, 6)
    assert (mite.hp, tower.hp) == (40, hp)


def test_the_king_is_locked_until_both_princesses_fall():
    match = quiet_battle()
    troop = match.spawn(0, "mudling", 235, 160)
    for princess in (RED_LEFT, RED_RIGHT):
        run(match, 6)
        assert (troop.target, match.towers[RED_KING].hp) == (princess, 3400)
        topple(match, princess)
    run(match, 60)
    assert match.towers[RED_KING].hp == 3355


def test_the_snail_ignores_troops_and_the_lock():
    match = quiet_battle()
    match.spawn(0, "snail", 240, 170)
    enemy = dummy(match, 1, 280, 175)
    run(match, 60)
    assert (match.towers[RED_KING].hp, enemy.hp) == (3290, 2200)


def test_the_bat_flies_over_the_water_and_can_be_hit_by_a_walker():
    match = quiet_battle()
    bat = match.spawn(0, "bat", 230, 410)
    run(match, 36)
    assert 358 < bat.y < 402 and 142 < bat.x < 338
    match.spawn(1, "boulder", 200, 320)
    assert [event.kind for event in run(match, 240) if isinstance(event, Died)] == ["bat"]
    assert bat.id not in match.troops


@pytest.mark.parametrize(
    "start_at", [(240, 410), (0, 406), (480, 716), (110, 570), (110, 620), (240, 700)]
)
@pytest.mark.parametrize("kind", ["mite", "boulder"])
def test_a_walker_finds_a_bridge_from_anywhere(kind, start_at):
    match = quiet_battle()
    troop = match.spawn(0, kind, *start_at)
    while not troop.fighting:
        match.step()
        assert not 358 < troop.y < 402 or min(abs(troop.x - 110), abs(troop.x - 370)) < 32
        assert match.tick < 40 * 60


def test_snails_that_meet_on_a_bridge_pass_each_other():
    match = quiet_battle()
    blue, red = match.spawn(0, "snail", 110, 420), match.spawn(1, "snail", 110, 340)
    run(match, 10 * 60)
    assert blue.y < 340 and red.y > 420


def test_troops_dropped_on_one_spot_spread_out():
    match = quiet_battle()
    one, two = (match.spawn(0, "mudling", 200, 520) for _ in range(2))
    run(match, 60)
    assert hypot(one.x - two.x, one.y - two.y) > 20


@pytest.mark.parametrize(
    ("tower", "damage", "interval"), [(BLUE_LEFT, 50, 48), (BLUE_KING, 60, 60)]
)
@pytest.mark.parametrize("gap", [130, 131])
def test_towers_shoot_as_far_as_130_pixels(tower, damage, interval, gap):
    match = quiet_battle()
    tower = match.towers[tower]
    tower.ready = 0
    enemy = dummy(match, 1, tower.x + tower.radius + gap + 19, tower.y)
    hits = losses(match, enemy, 120)
    if gap == 130:
        assert (hits[0][1], hits[1][0] - hits[0][0]) == (damage, interval)
    else:
        assert hits == []


def test_a_ruin_does_not_shoot():
    match = start(1)
    topple(match, BLUE_LEFT)
    assert losses(match, dummy(match, 1, 60, 500), 120) == []


def test_a_crowd_of_60_is_searched_in_part(monkeypatch):
    match, read = start(1), []
    for n in range(60):
        match.spawn(n % 2, "mudling", 80 + n % 6 * 60, 110 + n // 6 * 60)
    band = targeting.Sweep.band
    monkeypatch.setattr(
        targeting.Sweep, "band", lambda *args: read.extend(found := band(*args)) or found
    )
    run(match, 6)
    assert 0 < len(read) / 6 < 400  # every pair would be 3,540 a tick


def test_a_stream_of_quick_troops_does_not_keep_a_snail_off_the_bridge():
    match = quiet_battle()
    snail = match.spawn(0, "snail", 344, 410)
    for _ in range(8):
        match.spawn(0, "fox", 356, 410)
        run(match, 30)
    assert snail.y < 390
