import pytest
from pytest import approx

from pentarcade.games.powerbound.rules import Acted, Hold, Hurt, RoundEnded
from tests.games.powerbound.ring import duel, press, reaches, run, until_hurt

SHIELD = Hold(shield=True, seat=1)


def test_an_attack_winds_up_then_deals_24_once():
    bout, _, p2 = duel()
    assert until_hurt(bout, press("attack")) == Hurt(1, 24, "attack", blocked=False)
    assert (bout.tick, p2.vx, p2.stun, p2.invulnerable) == (8, 460, 13, 30)
    run(bout, 60)
    assert p2.hp == 76 and p2.x > 740


@pytest.mark.parametrize(
    ("ahead", "above", "damage"),
    [(70, 0, 24), (71, 0, 0), (60, 50, 24), (60, 52, 0), (-45, 0, 0)],
)
def test_an_attack_reaches_70_ahead_and_50_up(ahead, above, damage):
    assert reaches("volt", "attack", ahead, above) == damage


def test_a_hit_stops_the_fighters_but_not_the_clock_nor_a_press():
    bout, _, p2 = duel()
    until_hurt(bout, press("attack"))
    run(bout, 4, press("attack", seat=1))
    assert (p2.x, bout.clock, p2.presses) == (660, 5388, {"attack": 6})
    run(bout, 1)
    assert p2.x > 660


def test_the_invulnerable_are_not_hit():
    bout, _, p2 = duel()
    p2.invulnerable = 30
    run(bout, 30, press("attack"))
    assert p2.hp == 100


def test_a_special_costs_35_and_deals_36():
    bout, p1, p2 = duel(gap=140, energy=35.0)
    run(bout, 1, press("special"))
    assert p1.energy == 0.2
    assert until_hurt(bout) == Hurt(1, 36, "special", blocked=False)
    assert (bout.tick, p2.hp, p2.vx) == (19, 64, 680)


def test_an_attack_cuts_a_specials_wind_up_short():
    bout, p1, p2 = duel(energy=35.0)
    run(bout, 60, press("special"), press("attack", seat=1))
    assert (p1.hp, p2.hp, bout.blasts) == (76, 100, [])


def test_energy_gains_12_a_second_up_to_100():
    bout, p1, _ = duel()
    run(bout, 175)
    assert p1.energy == 35
    run(bout, 400)
    assert p1.energy == 100


def test_the_shield_drains_22_a_second_and_moves_at_35_percent():
    bout, _, p2 = duel(energy=50.0)
    run(bout, 60, Hold(1, shield=True, seat=1))
    assert (p2.energy, p2.vx) == (approx(28, abs=0.001), approx(112))


def test_the_shield_needs_10_and_breaks_at_0():
    bout, _, p2 = duel()
    run(bout, 50, SHIELD)
    assert not p2.shield
    run(bout, 27)
    assert p2.shield
    assert run(bout, 1) == [Acted(1, "shield_break")]
    assert (p2.shield, p2.energy, p2.stun) == (False, 0, 24)


def test_a_blocked_attack_chips_1_and_can_be_punished():
    bout, p1, p2 = duel(energy=30.0)
    assert until_hurt(bout, press("attack"), SHIELD) == Hurt(1, 1, "attack", blocked=True)
    run(bout, 24, Hold(-1, shield=True))
    until_hurt(bout, press("attack", seat=1))
    assert (p1.hp, p2.hp) == (76, 99)


def test_a_blocked_special_chips_3_and_breaks_the_shield():
    bout, _, p2 = duel(energy=80.0)
    assert until_hurt(bout, press("special"), SHIELD) == Hurt(1, 3, "special", blocked=True)
    run(bout, 70)
    assert (p2.hp, p2.shield) == (97, False)
    run(bout, 10)
    assert p2.shield


def test_an_attacker_rebounds_from_someone_cornered():
    bout, p1, p2 = duel()
    p1.x, p2.x = 1195.0, 1240.0
    until_hurt(bout, press("attack"))
    run(bout, 17)
    run(bout, 30, press("attack", seat=1))
    assert p1.hp == 100


def test_a_knockout_ends_the_round_after_its_moment():
    bout, _, p2 = duel()
    p2.hp = 24
    assert RoundEnded(0, knockout=True) in run(bout, 8, press("attack"))
    run(bout, 71)
    assert bout.outcome is None and p2.x > 740
    run(bout, 1)
    assert bout.outcome == "win"


def test_a_double_knockout_is_a_draw():
    bout, p1, p2 = duel()
    p1.hp, p2.hp = 10, 20
    run(bout, 90, press("attack"), press("attack", seat=1))
    assert bout.outcome == "draw"


@pytest.mark.parametrize(
    ("hp", "winner", "outcome"), [(51, 0, "win"), (50, None, "draw"), (49, 1, "loss")]
)
def test_at_90_seconds_the_higher_health_wins(hp, winner, outcome):
    bout, p1, p2 = duel()
    p1.hp, p2.hp = hp, 50
    assert run(bout, 6000) == [RoundEnded(winner, knockout=False)]
    assert (bout.tick, bout.outcome) == (5400, outcome)
