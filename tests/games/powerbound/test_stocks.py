from collections import Counter

import pytest
from pytest import approx

from benchmarks.balance.powerbound.classic import Player
from benchmarks.balance.powerbound.stocks import NORMAL, TRICKS, brawl, case
from pentarcade import Refused, Rng, Skill, simulate
from pentarcade.games.powerbound import GAME
from pentarcade.games.powerbound.bots import Brawler
from pentarcade.games.powerbound.rules import HEROES, Hold, Stage
from pentarcade.games.powerbound.rules.events import Acted, Hurt, LifeLost, RoundEnded
from pentarcade.games.powerbound.rules.stocks import ISLANDS, StocksSetup, start_stocks
from tests.games.powerbound.ring import press, run, track, until_hurt


def tower(p1="volt", p2="volt", stage="crystal", at=(300, 360), hazard=False):
    """Crystal's ground runs from 230 to 1050, and its platform from 470 to 810."""
    match = start_stocks(1, StocksSetup(p1, p2, Stage(stage), None))
    if not hazard:
        match.hazard.age = -100_000
    for fighter, x in zip(match.fighters, at, strict=True):
        fighter.x = float(x)
    match.step()
    return match, *match.fighters


def throw(fighter, x, y):
    fighter.x, fighter.y = float(x), float(y)
    fighter.knock(0.0, 0.0)


def deeds(events):
    return [event.deed for event in events if isinstance(event, Acted)]


def test_it_opens_with_three_lives_no_damage_and_four_minutes():
    match = start_stocks(1, StocksSetup())
    assert (match.lives, match.damage, match.clock) == ([3, 3], [0, 0], 14400)
    assert len({arena.platforms for arena in ISLANDS.values()}) == 5


@pytest.mark.parametrize(
    ("before", "vx", "vy", "stun"), [(0, 527, 219, 15), (88, 1019, 508, 31), (188, 1577, 836, 49)]
)
def test_an_attack_adds_12_and_throws_further_the_more_there_is(before, vx, vy, stun):
    match, _, victim = tower()
    match.damage[1] = before
    assert until_hurt(match, press("attack")) == (1, 12, "attack", False)
    assert (match.damage, victim.hp, victim.stun) == ([0, before + 12], 100, stun)
    assert (victim.vx, victim.vy) == approx((vx, vy), abs=1)


@pytest.mark.parametrize(
    ("move", "shield", "damage"),
    [("special", False, 18), ("attack", True, 1), ("special", True, 2)],
)
def test_other_blows_deal_half_too_rounded_up(move, shield, damage):
    match, p1, p2 = tower()
    p1.energy = p2.energy = 50.0
    assert until_hurt(match, press(move), Hold(shield=shield, seat=1)) == (1, damage, move, shield)
    assert p2.grounded == shield


def test_stone_armor_halves_the_blow_but_not_what_damage_adds():
    match, _, terra = tower(p2="terra")
    match.damage[1] = 88
    until_hurt(match, press("attack"))
    assert terra.vx == approx(230 + 559, abs=1)


def test_a_second_jump_works_in_mid_air_and_a_third_does_not():
    match, p1, _ = tower(at=(300, 900))
    run(match, 21, press("jump"))
    _, heights = track(match, p1, 21, press("jump"))
    assert max(heights) == approx(245, abs=1)
    assert deeds(run(match, 40, press("jump"))) == ["land"]
    assert p1.spare == ("jump", "power_jump")


@pytest.mark.parametrize("last", ["jump", "power_jump"])
def test_off_the_stage_the_power_jump_is_free_and_is_the_way_back(last):
    match, p1, _ = tower("ember", at=(300, 900))
    throw(p1, -40, -150)
    events = run(match, 21, Hold(1), press("jump"))
    p1.energy = 0.0
    events += run(match, 70, press(last))
    assert deeds(events) == ["air_jump", "power_jump", "land"]
    assert (p1.y, match.lives) == (0, [3, 3])


def test_over_the_stage_a_power_jump_costs_as_ever():
    match, _, _ = tower(at=(300, 900))
    run(match, 10, press("jump"))
    assert run(match, 1, press("power_jump")) == [Refused("not_enough_energy")]


@pytest.mark.parametrize(("depth", "lives"), [(40, 3), (60, 2)])
def test_the_tower_is_a_wall_whose_top_50_can_be_climbed(depth, lives):
    match, p1, _ = tower(at=(300, 900))
    throw(p1, 211, -depth)
    xs, ys = track(match, p1, 50, Hold(1))
    assert all(x == 211 for x, y in zip(xs, ys, strict=True) if y < 0)
    assert match.lives[0] == lives


def test_walking_off_costs_a_life_and_the_next_drops_in_sheltered():
    match, _, _ = tower(at=(240, 900))
    match.damage[0] = 50
    (lost,) = run(match, 60, Hold(-1))
    assert isinstance(lost, LifeLost) and -390 <= lost.y < -380
    assert (match.lives, match.damage) == ([2, 3], [0, 0])
    while match.fighters[0].out:
        match.step()
    new = match.fighters[0]
    assert (new.x, new.y, new.invulnerable, new.steer) == (590, 330, 120, -1)


@pytest.mark.parametrize(
    ("x", "y", "stun", "lives"),
    [(1399, 100, 0, 3), (1401, 100, 0, 2), (-121, 100, 0, 2), (640, 710, 9, 2), (640, 710, 0, 3)],
)
def test_the_bounds(x, y, stun, lives):
    match, p1, _ = tower()
    throw(p1, x, y)
    p1.stun = stun
    match.step()
    assert match.lives == [lives, 3]


@pytest.mark.parametrize(("out", "outcome"), [((1,), "win"), ((0,), "loss"), ((0, 1), "draw")])
def test_the_last_life_ends_it(out, outcome):
    match, *fighters = tower()
    match.lives = [1, 1]
    for seat in out:
        throw(fighters[seat], 1500, 0)
    run(match, 73)
    assert (match.outcome, match.verdict.knockout) == (outcome, True)


@pytest.mark.parametrize(
    ("lives", "damage", "winner"),
    [([2, 1], [150, 0], 0), ([2, 2], [13, 12], 1), ([1, 1], [5, 5], None)],
)
def test_at_time_more_lives_win_and_then_less_damage(lives, damage, winner):
    match, _, _ = tower()
    match.lives, match.damage, match.clock = lives, damage, 1
    assert match.step() == [RoundEnded(winner, knockout=False)]


@pytest.mark.parametrize(("stage", "damage"), list(zip(Stage, (7, 4, 6, 4, 5), strict=True)))
def test_every_hazard_strikes_at_half_its_damage(stage, damage):
    match, p1, _ = tower(stage=stage, at=(640, 700), hazard=True)
    run(match, 230)
    p1.x = match.hazard.x
    run(match, 20)
    assert match.damage[0] == damage


@pytest.mark.parametrize("hero", HEROES)
def test_every_special_can_take_a_life(hero):
    match, p1, _ = tower(hero, at=(900, 960))
    p1.energy, match.damage[1] = 35.0, 220
    run(match, 120, press("special"))
    assert match.lives == [3, 2]


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("stage", Stage)
def test_the_cpu_comes_back_from_either_side_and_reaches_every_platform(stage, skill):
    for n, (left, right, top) in enumerate(ISLANDS[stage].platforms):
        match, camper, cpu = tower(p2="terra", stage=stage)
        throw(camper, (left + right) / 2, top)
        throw(cpu, 40 if n % 2 else 1240, 60)
        bot = Brawler(1, skill, Rng(n))
        while not match.damage[0] and match.tick < 1500:
            match.step(bot.act(match))
        assert (match.lives, match.damage[0] > 0) == ([3, 3], True)


@pytest.mark.many_matches
def test_normal_beats_the_one_trick_players_and_seldom_falls():
    cases = [case(23 * n, Player(kind), NORMAL) for n, kind in enumerate([*TRICKS.values()] * 5)]
    results = [brawl(each) for each in cases]
    assert sum(result.winner == 0 for result in results) < 0.35 * len(results)
    assert sum(result.falls for result in results) < 0.15 * sum(result.lives for result in results)


PINS = [
    (1, "volt", "ember", "skyline", ("win", 3756, 2, 0, 1, 0)),
    (2, "terra", "nova", "magma", ("loss", 6460, 0, 1, 0, 65)),
    (3, "bramble", "frost", "crystal", ("loss", 5932, 0, 1, 0, 99)),
    (4, "aero", "pulse", "jungle", ("loss", 6092, 0, 1, 0, 74)),
    (5, "mimic", "lumen", "moon", ("loss", 6123, 0, 1, 0, 129)),
]


@pytest.mark.parametrize(("seed", "p1", "p2", "stage", "expected"), PINS)
def test_stocks_is_pinned_and_its_figures_add_up(seed, p1, p2, stage, expected):
    seen = Counter()

    def watch(match, events):
        for event in events:
            if isinstance(event, LifeLost):
                seen["lives", event.seat] += 1
            elif isinstance(event, Hurt) and (event.blocked or event.cause != "hazard"):
                seen[event.blocked, event.seat] += 1

    setup = {"p1": p1, "p2": p2, "stage": stage}
    match = simulate(GAME, seed=seed, mode="stocks", setup=setup, watch=watch)
    assert (match.outcome, match.tick, *match.summary().values()) == expected
    assert match.lives == [3 - seen["lives", seat] for seat in (0, 1)]
    assert match.hits + match.blocks == [
        seen[False, 1],
        seen[False, 0],
        seen[True, 0],
        seen[True, 1],
    ]
