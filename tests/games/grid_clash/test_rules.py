from hashlib import sha256

import pytest

from pentarcade import Refused, simulate
from pentarcade.games.grid_clash import GAME
from pentarcade.games.grid_clash.rules.commands import Deploy
from pentarcade.games.grid_clash.rules.events import Attacked, Died, Exploded, Hit
from pentarcade.games.grid_clash.rules.match import Setup, start
from pentarcade.games.grid_clash.rules.plan import Plan
from pentarcade.games.grid_clash.rules.units import Kind, Side
from tests.games.grid_clash.field import (
    BALLER,
    BOMBER,
    FOR_EVER,
    PAINTER,
    ROCKETEER,
    SLING,
    SWORDMAN,
    against_dummies,
    battle_of,
    run,
)


def damages(kind, ticks, seeds=1):
    battles = [against_dummies(kind, (140, 100), hp=FOR_EVER, seed=seed) for seed in range(seeds)]
    return [hit.damage for battle in battles for _, hit in run(battle, ticks, Hit)]


def test_hit_points():
    battle = start(1, Setup(tuple(Kind), ()))
    assert [unit.hp for unit in battle.units] == [100, 75, 105, 100, 100, 100]


@pytest.mark.parametrize(
    ("kind", "reach", "ticks"),
    [
        (BALLER, 34 + 18, 45),
        (SWORDMAN, 28 + 18, 54),
        (ROCKETEER, 155, 93),
        (PAINTER, 125, 120),
        (SLING, 220, 11),
    ],
)
def test_range_and_cooldown(kind, reach, ticks):
    battle = against_dummies(kind, (100 + reach, 100), hp=FOR_EVER)
    assert [tick for tick, _ in run(battle, 2 * ticks + 1, Attacked)] == [
        1,
        1 + ticks,
        1 + 2 * ticks,
    ]
    assert battle.units[0].x == 100
    assert run(against_dummies(kind, (101 + reach, 100)), 1, Attacked) == []


@pytest.mark.parametrize("kind", Kind)
def test_units_march_sideways_at_25_and_slingshootters_at_36(kind):
    battle = battle_of([(kind, 40, 30)], [(SWORDMAN, 560, 330)])
    run(battle, 60)
    blue, red = battle.units
    assert (blue.x, blue.y) == (pytest.approx(76 if kind is SLING else 65), 30)
    assert (red.x, red.y) == (pytest.approx(535), 330)


@pytest.mark.parametrize(
    ("enemy", "steers"),
    [((219, 126), True), ((221, 300), False), ((219, 125), False), ((20, 101), True)],
)
def test_a_unit_steers_only_at_an_enemy_behind_it_or_near_and_out_of_line(enemy, steers):
    battle = against_dummies(SWORDMAN, enemy)
    battle.step()
    assert (battle.units[0].y > 100) == steers


def test_the_nearest_enemy_is_the_target():
    battle = against_dummies(SLING, (200, 100), (170, 175), (160, 160))
    assert [event.target[3:] for event in battle.step()] == [(160, 160)]


def test_a_baller_deals_10_or_22_times_in_100_35():
    dealt = damages(BALLER, 45 * 100, seeds=10)
    assert set(dealt) == {10, 35}
    assert dealt.count(35) / len(dealt) == pytest.approx(0.22, abs=0.03)


def test_a_swordman_deals_40_to_100_at_once():
    assert set(damages(SWORDMAN, 54 * 100, seeds=6)) == set(range(40, 101))
    assert len(damages(SWORDMAN, 1)) == 1


def test_a_slingshootter_deals_1_to_4():
    assert set(damages(SLING, 600)) == {1, 2, 3, 4}


def test_a_bomber_goes_off_within_22_of_an_edge_and_reaches_44():
    assert run(against_dummies(BOMBER, (141, 100)), 1) == []
    battle = against_dummies(BOMBER, (140, 100), (100, 161), (100, 37), hp=1500)
    assert [event.unit.kind for _, event in run(battle, 1, Died)] == [BOMBER]
    assert [unit.hp for unit in battle.units] == [0, 500, 500, 1500]


def test_a_stunned_bomber_does_not_explode():
    battle = against_dummies(BOMBER, (130, 100))
    battle.units[0].stun = 30
    assert [tick for tick, _ in run(battle, 40, Exploded)] == [31]


def test_a_rocket_deals_500_and_another_500_to_other_enemies_within_48():
    battle = against_dummies(ROCKETEER, (250, 100), (298, 100), (250, 149), hp=600)
    run(battle, 60)
    assert [unit.hp for unit in battle.units] == [100, 100, 100, 600]


@pytest.mark.parametrize("kind", [BOMBER, ROCKETEER])
def test_blasts_spare_friends(kind):
    battle = battle_of([(kind, 100, 100), (PAINTER, 130, 110)], [(PAINTER, 130, 100)])
    run(battle, 30)
    assert (battle.outcome, battle.units[1].hp) == ("win", 100)


@pytest.mark.parametrize(("kind", "speed"), [(ROCKETEER, 200), (SLING, 320), (PAINTER, 320)])
def test_shots_home_at_their_speed(kind, speed):
    battle = against_dummies(kind, (220, 100))
    battle.step()
    shot = battle.shots[0]
    battle.units[1].x, battle.units[1].y = shot.x, 300
    run(battle, 6)
    assert (shot.x, shot.y) == pytest.approx((100 + speed / 60, 100 + speed / 10))


@pytest.mark.parametrize(("kind", "left"), [(ROCKETEER, 0), (SLING, 100)])
def test_only_a_rocket_outlives_its_target(kind, left):
    battle = against_dummies(kind, (250, 100), (280, 100))
    battle.step()
    battle.units[0].stun, battle.units[1].hp = FOR_EVER, 0
    run(battle, 60)
    assert (battle.units[2].hp, battle.shots) == (left, [])


def test_paint_stuns_for_78_ticks_and_does_no_harm():
    battle = battle_of([(PAINTER, 100, 100)], [(SWORDMAN, 220, 100)])
    victim = battle.units[1]
    while not victim.stun:
        battle.step()
    stopped_at = victim.x
    run(battle, 78)
    assert (victim.x, victim.hp) == (stopped_at, 105)
    battle.step()
    assert victim.x < stopped_at


def test_a_second_stun_refreshes_the_first():
    battle = battle_of([(PAINTER, 100, 100), (PAINTER, 160, 100)], [(SWORDMAN, 220, 100)])
    hits = []
    while len(hits) < 2:
        hits += run(battle, 1, Hit)
    assert battle.units[2].stun == 78


def test_blows_on_one_tick_all_land_so_both_sides_can_fall():
    battle = battle_of([(SWORDMAN, 100, 100)], [(SWORDMAN, 140, 100)])
    for unit in battle.units:
        unit.hp = 40
    battle.step()
    assert battle.outcome == "draw"


def test_overkill_is_not_credited():
    battle = against_dummies(ROCKETEER, (200, 100), (210, 100))
    run(battle, 60)
    assert battle.units[0].dealt == 200


@pytest.mark.parametrize(
    ("blue", "red", "outcome"),
    [
        ((BALLER,), (), "win"),
        ((), (BALLER,), "loss"),
        ((PAINTER, PAINTER), (PAINTER,), "win"),
        ((PAINTER,), (PAINTER,), "draw"),
    ],
)
def test_a_battle_with_nothing_to_fight_ends_at_once(blue, red, outcome):
    battle = start(1, Setup(blue, red))
    battle.step()
    assert battle.outcome == outcome


def test_after_five_still_seconds_more_hp_wins():
    battle = battle_of([(PAINTER, 100, 100)], [(SWORDMAN, 140, 100)])
    battle.units[0].cooldown = battle.units[1].stun = FOR_EVER
    run(battle, 600)
    assert (battle.tick, battle.outcome) == (300, "loss")


def test_after_two_minutes_more_hp_wins():
    battle = start(1, Setup((None, None, BALLER), (PAINTER,) * 4))
    run(battle, 8000)
    blue, red = (sum(unit.hp for unit in battle.living(side)) for side in Side)
    assert (battle.tick, battle.outcome, blue, red) == (7200, "loss", 100, 145)


def test_units_start_30_to_50_from_their_edge_in_the_middle_of_their_row():
    units = [u for seed in range(20) for u in start(seed, Setup(tuple(Kind), tuple(Kind))).units]
    insets = [unit.x if unit.side is Side.BLUE else 600 - unit.x for unit in units]
    assert 30 <= min(insets) < 31
    assert 49 < max(insets) <= 50
    assert [unit.y for unit in units[:6]] == [30, 90, 150, 210, 270, 330]


def test_no_army_joins_a_running_battle():
    assert start(1, Setup()).step([Deploy((ROCKETEER,))]) == [Refused("battle_running")]


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (Setup((), (None,)), "at least one unit"),
        (Setup((BALLER,) * 7), "at most 6 rows"),
        (Setup(width=10**9), "width"),
        (Setup(height=311), "height"),
    ],
)
def test_a_bad_setup_is_refused_by_name(setup, cause):
    with pytest.raises(ValueError, match=cause):
        start(1, setup)


def test_a_plan_holds_one_unit_a_row_and_side_and_undoes_the_last():
    plan = Plan(1)
    assert plan.place(None, Side.RED, 2) == "no_selection"
    assert plan.place(BOMBER, Side.RED, 2) is None
    assert plan.place(BALLER, Side.BLUE, 2) is None
    assert plan.place(SLING, Side.RED, 2) == "occupied"
    plan.adopt(start(1, plan.setup((600, 360))), 1)
    plan.undo()
    assert plan.now.placed == {(Side.RED, 2): BOMBER}


def test_undo_brings_back_cleared_or_replaced_armies_and_thins_out_random_ones():
    plan = Plan(1)
    plan.fill((BALLER, BOMBER), (SLING,))
    built = plan.now
    for lose_them in (lambda: plan.clear(2), lambda: plan.fill((PAINTER,), ())):
        lose_them()
        plan.undo()
        assert plan.now == built
    assert [(plan.undo(), len(plan.now.placed)) for _ in range(4)] == [
        (None, 2),
        (None, 1),
        (None, 0),
        ("nothing_to_undo", 0),
    ]


@pytest.mark.parametrize(
    ("panel", "size"),
    [
        ((1000, 600), (600, 360)),
        ((360, 600), (360, 600)),
        ((1200, 400), (936, 312)),
        ((9000, 10), (1200, 312)),
        ((0, 500), (280, 780)),
    ],
)
def test_the_arena_takes_the_panels_shape_within_limits(panel, size):
    assert Plan(1).size(panel) == size


def test_classic_is_pinned():
    def played(seed):
        log = []
        battle = simulate(GAME, seed=seed, watch=lambda _, events: log.append(events))
        return battle.outcome, battle.tick, sha256(repr(log).encode()).hexdigest()[:12]

    assert [played(seed) for seed in range(4)] == [
        ("win", 1148, "5cee58bae428"),
        ("loss", 692, "c0a0fa52b1c4"),
        ("win", 1153, "f3661355e79e"),
        ("win", 800, "f1ca0af6c8bb"),
    ]
