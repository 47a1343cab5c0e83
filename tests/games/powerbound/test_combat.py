import pytest
from pytest import approx

from pentarcade.games.powerbound.rules import Hold
from pentarcade.games.powerbound.rules.events import Acted, RoundEnded
from tests.games.powerbound.ring import duel, press, reaches, run, until_hurt

SHIELD = Hold(shield=True, seat=1)


def test_an_attack_winds_up_then_deals_24_once():
    match, _, p2 = duel()
    assert until_hurt(match, press("attack")) == (1, 24, "attack", False)
    assert (match.tick, p2.vx, p2.stun, p2.invulnerable) == (8, 460, 13, 30)
    run(match, 60)
    assert p2.hp == 76 and p2.x > 740


@pytest.mark.parametrize(
    ("ahead", "above", "damage"),
    [(70, 0, 24), (71, 0, 0), (60, 50, 24), (60, 52, 0), (-45, 0, 0)],
)
def test_an_attack_reaches_70_ahead_and_50_up(ahead, above, damage):
    assert reaches("volt", "attack", ahead, above) == damage


def test_a_hit_stops_the_fighters_but_not_the_clock_nor_a_press():
    match, _, p2 = duel()
    until_hurt(match, press("attack"))
    run(match, 4, press("attack", seat=1))
    assert (p2.x, match.clock, p2.presses) == (660, 5388, {"attack": 6})
    run(match, 1)
    assert p2.x > 660


def test_the_invulnerable_are_not_hit():
    match, _, p2 = duel()
    p2.invulnerable = 30
    run(match, 30, press("attack"))
    assert p2.hp == 100


def test_a_special_costs_35_and_deals_36():
    match, p1, p2 = duel(gap=140, energy=35.0)
    run(match, 1, press("special"))
    assert p1.energy == 0.2
    assert until_hurt(match) == (1, 36, "special", False)
    assert (match.tick, p2.hp, p2.vx) == (19, 64, 680)


def test_an_attack_cuts_a_specials_wind_up_short():
    match, p1, p2 = duel(energy=35.0)
    run(match, 60, press("special"), press("attack", seat=1))
    assert (p1.hp, p2.hp, match.blasts) == (76, 100, [])


def test_energy_gains_12_a_second_up_to_100():
    match, p1, _ = duel()
    run(match, 175)
    assert p1.energy == 35
    run(match, 400)
    assert p1.energy == 100


def test_the_shield_drains_22_a_second_and_moves_at_35_percent():
    match, _, p2 = duel(energy=50.0)
    run(match, 60, Hold(1, shield=True, seat=1))
    assert (p2.energy, p2.vx) == (approx(28, abs=0.001), approx(112))


def test_the_shield_needs_10_and_breaks_at_0():
    match, _, p2 = duel()
    run(match, 50, SHIELD)
    assert not p2.shield
    run(match, 27)
    assert p2.shield
    assert run(match, 1) == [Acted(1, "shield_break", 660, 0, "volt")]
    assert (p2.shield, p2.energy, p2.stun) == (False, 0, 24)


def test_a_blocked_attack_chips_1_and_can_be_punished():
    match, p1, p2 = duel(energy=30.0)
    assert until_hurt(match, press("attack"), SHIELD) == (1, 1, "attack", True)
    run(match, 24, Hold(-1, shield=True))
    until_hurt(match, press("attack", seat=1))
    assert (p1.hp, p2.hp) == (76, 99)


def test_a_blocked_special_chips_3_and_breaks_the_shield():
    match, _, p2 = duel(energy=80.0)
    assert until_hurt(match, press("special"), SHIELD) == (1, 3, "special", True)
    run(match, 70)
    assert (p2.hp, p2.shield) == (97, False)
    run(match, 10)
    assert p2.shield


def test_an_attacker_rebounds_from_someone_cornered():
    match, p1, p2 = duel()
    p1.x, p2.x = 1195.0, 1240.0
    until_hurt(match, press("attack"))
    run(match, 17)
    run(match, 30, press("attack", seat=1))
    assert p1.hp == 100


def test_a_knockout_ends_the_round_after_its_moment():
    match, _, p2 = duel()
    p2.hp = 24
    assert RoundEnded(0, knockout=True) in run(match, 8, press("attack"))
    run(match, 71)
    assert match.outcome is None and p2.x > 740
    run(match, 1)
    assert match.outcome == "win"


def test_a_double_knockout_is_a_draw():
    match, p1, p2 = duel()
    p1.hp, p2.hp = 10, 20
    run(match, 90, press("attack"), press("attack", seat=1))
    assert match.outcome == "draw"


@pytest.mark.parametrize(
    ("hp", "winner", "outcome"), [(51, 0, "win"), (50, None, "draw"), (49, 1, "loss")]
)
def test_at_90_seconds_the_higher_health_wins(hp, winner, outcome):
    match, p1, p2 = duel()
    p1.hp, p2.hp = hp, 50
    assert run(match, 6000) == [RoundEnded(winner, knockout=False)]
    assert (match.tick, match.outcome) == (5400, outcome)
