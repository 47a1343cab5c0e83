import pytest

from pentarcade.games.powerbound.rules import Hold, Stage
from pentarcade.games.powerbound.rules.events import HazardStirred, Hurt
from tests.games.powerbound.ring import duel, run, until_hurt


@pytest.mark.parametrize(
    ("stage", "damage", "period"),
    [("skyline", 14, 6), ("magma", 8, 6), ("crystal", 12, 5), ("jungle", 8, 5), ("moon", 10, 7)],
)
def test_a_hazard_warns_for_a_second_then_hits_once(stage, damage, period):
    match, p1, p2 = duel(stage=stage)
    log = []
    for _ in range((4 + period + 2) * 60):
        p1.x, p1.y, p2.x, p2.y = match.hazard.x, 0.0, 900.0, 145.0
        log += [
            (match.tick / 60, event.damage if isinstance(event, Hurt) else event.striking)
            for event in match.step()
            if isinstance(event, HazardStirred) or (isinstance(event, Hurt) and event.seat == 0)
        ]
    beat = [(-1, False), (0, True), (0, damage)]
    assert log == [(at + lead, event) for at in (4, 4 + period) for lead, event in beat]


@pytest.mark.parametrize("stage", Stage)
def test_a_shield_cuts_a_hazard_to_3(stage):
    match, p1, _ = duel(stage=stage, gap=600)
    run(match, 230)
    p1.x = match.hazard.x
    run(match, 90, Hold(shield=True))
    assert p1.hp == 97


@pytest.mark.parametrize(
    ("stage", "offset", "y", "hurt"),
    [
        ("skyline", 84, 0, True),
        ("skyline", 86, 0, False),
        ("magma", -590, 0, True),
        ("magma", -200, 95, False),
        ("crystal", -150, 0, True),
        ("crystal", -151, 0, False),
        ("crystal", -100, 95, False),
        ("jungle", -140, 95, True),
        ("jungle", 141, 0, False),
        ("moon", 170, 145, True),
        ("moon", -171, 0, False),
    ],
)
def test_zones(stage, offset, y, hurt):
    match, p1, p2 = duel(stage=stage)
    run(match, 230)
    p1.x, p1.y, p2.x = match.hazard.x + offset, float(y), 1240.0
    run(match, 90)
    assert (p1.hp < 100) == hurt


def test_the_vine_shoves_the_way_it_sweeps():
    match, p1, p2 = duel(stage="jungle")
    until_hurt(match)
    assert p1.vx == p2.vx == 620 * match.hazard.heading


def test_the_satellite_comes_down_near_either_fighter():
    spots = []
    for seed in range(12):
        match, _, _ = duel(stage="skyline", gap=400, seed=seed)
        run(match, 180)
        spots.append(match.hazard.x)
    assert {600 if abs(x - 600) <= 90 else 1000 if abs(x - 1000) <= 90 else x for x in spots} == {
        600,
        1000,
    }
    assert len(set(spots)) == 12
