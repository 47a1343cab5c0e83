import pytest
from pytest import approx

from pentarcade import Refused
from pentarcade.games.powerbound.rules import Hold, Setup, start
from tests.games.powerbound.ring import duel, press, run, track


def test_a_round_opens_with_full_health_no_energy_and_90_seconds():
    match = start(1, Setup())
    opening = [(each.x, each.facing, each.hp, each.energy) for each in match.fighters]
    assert opening == [(320, 1, 100, 0), (960, -1, 100, 0)]
    assert match.clock == 5400


def test_a_fighter_accelerates_to_320_and_slides_to_a_stop():
    match, p1, _ = duel(gap=600)
    run(match, 1, Hold(1))
    assert p1.vx == approx(40)
    run(match, 20)
    assert p1.vx == approx(320)
    run(match, 1, Hold(0))
    assert p1.vx == approx(290)
    run(match, 10)
    assert p1.vx == 0


def test_the_walls_hold_fighters_in():
    match, p1, p2 = duel()
    run(match, 200, Hold(-1), Hold(1, seat=1))
    assert (p1.x, p2.x) == (40, 1240)


def test_fighters_turn_to_face_each_other_except_in_an_attack():
    match, p1, p2 = duel(gap=200)
    run(match, 1, press("attack"))
    p2.x = 400.0
    run(match, 29)
    assert (p1.facing, p2.facing) == (1, 1)
    run(match, 1)
    assert p1.facing == -1


def test_nobody_walks_through_a_body():
    match, p1, p2 = duel()
    run(match, 120, Hold(1), Hold(-1, seat=1))
    assert p2.x - p1.x == approx(38)


@pytest.mark.parametrize(("move", "apex", "cost"), [("jump", 122.5, 0), ("power_jump", 220.9, 20)])
def test_jumps(move, apex, cost):
    match, p1, _ = duel("ember", gap=500, energy=20.0)
    _, heights = track(match, p1, 60, press(move))
    assert max(heights) == approx(apex, abs=0.1)
    assert (p1.y, p1.energy) == (0, 20 - cost + 12)


@pytest.mark.parametrize(
    ("x", "move", "height"),
    [
        *[(x, "jump", 95) for x in (215, 400, 580)],
        *[(x, "jump", 0) for x in (205, 590, 900)],
        *[(x, "power_jump", 145) for x in (752, 1118)],
        *[(x, "power_jump", 0) for x in (745, 1125)],
    ],
)
def test_platforms_let_a_fighter_up_through_and_then_hold(x, move, height):
    match, p1, _ = duel("ember", gap=-550, energy=20.0)
    p1.x = float(x)
    run(match, 90, press(move))
    assert (p1.y, p1.grounded) == (height, True)


@pytest.mark.parametrize(("late", "jumps"), [(5, True), (7, False)])
def test_a_jump_counts_just_after_leaving_a_ledge(late, jumps):
    match, p1, _ = duel(gap=500)
    p1.y = 95.0
    run(match, late)
    run(match, 1, press("jump"))
    assert (p1.vy > 0) == jumps


@pytest.mark.parametrize(("early", "attacks"), [(6, True), (7, False)])
def test_a_press_is_buffered_for_a_tenth_of_a_second(early, attacks):
    match, p1, _ = duel(gap=500)
    run(match, 30 - early, press("attack"))
    run(match, early + 1, press("attack"))
    assert (p1.move == "attack") == attacks


def test_a_special_pressed_a_tenth_of_a_second_before_it_is_paid_for_comes_when_it_is():
    match, p1, _ = duel(gap=500, energy=33.8)
    run(match, 6, press("special"))
    assert (p1.move, p1.energy) == (None, 35)
    run(match, 1)
    assert p1.move == "special"


def test_a_jump_and_an_attack_on_one_tick_both_happen():
    match, p1, _ = duel(gap=500)
    run(match, 1, press("attack"), press("jump"))
    assert p1.move == "attack" and p1.y > 0


@pytest.mark.parametrize(
    ("command", "energy", "reason"),
    [
        (press("power_jump"), 18.7, "not_enough_energy"),
        (press("special"), 33.7, "not_enough_energy"),
        (Hold(2), 0, "no_such_direction"),
    ],
)
def test_refusals(command, energy, reason):
    match, p1, _ = duel(energy=energy)
    assert run(match, 10, command) == [Refused(reason)]
    assert (p1.x, p1.y, p1.move) == (600, 0, None)
