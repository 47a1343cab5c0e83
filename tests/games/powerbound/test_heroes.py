import pytest
from pytest import approx

from pentarcade.games.powerbound.rules import HEROES, Hold
from tests.games.powerbound.ring import duel, press, reaches, run, track, until_hurt

NINE = {"volt", "ember", "terra", "nova", "bramble", "frost", "aero", "pulse", "lumen"}


@pytest.mark.parametrize("hero", HEROES)
def test_everyone_deals_24_and_36(hero):
    assert (reaches(hero, "attack", 60), reaches(hero, "special", 50)) == (24, 36)


@pytest.mark.parametrize(
    ("p1", "p2", "move", "thrown"),
    [
        ("ember", "volt", "attack", (460, 600)),
        ("volt", "terra", "attack", (230, 90)),
        ("volt", "terra", "special", (340, 130)),
        ("aero", "volt", "attack", (320, 180)),
        ("pulse", "volt", "attack", (640, 180)),
        ("aero", "volt", "special", (220, 680)),
    ],
)
def test_knockback(p1, p2, move, thrown):
    match, _, victim = duel(p1, p2, energy=35.0)
    until_hurt(match, press(move))
    assert (victim.vx, victim.vy) == thrown


def test_volts_power_jump_dashes():
    match, volt, _ = duel("volt", gap=600, energy=20.0)
    run(match, 30, press("power_jump"))
    assert volt.x > 850


def test_novas_power_jump_falls_upward_from_its_top():
    match, nova, _ = duel("nova", gap=600, energy=20.0)
    _, heights = track(match, nova, 100, press("power_jump"))
    assert max(heights) == approx(291, abs=1)
    assert nova.y == 0


@pytest.mark.parametrize(("hero", "speed", "slide"), [("terra", 270, 18), ("frost", 400, 63)])
def test_terra_plods_and_frost_slides(hero, speed, slide):
    match, fighter, _ = duel(hero, gap=600)
    run(match, 20, Hold(1))
    assert fighter.vx == approx(speed)
    before = fighter.x
    run(match, 40, Hold(0))
    assert fighter.x - before == approx(slide, abs=1)


@pytest.mark.parametrize(
    ("hero", "move", "ticks"), [("bramble", "attack", 90), ("frost", "special", 120)]
)
def test_thorns_and_ice_halve_speed_for_a_while(hero, move, ticks):
    match, _, victim = duel(hero, energy=35.0)
    until_hurt(match, press(move))
    run(match, ticks, Hold(1, seat=1))
    assert victim.vx == approx(160)
    run(match, 15)
    assert victim.vx == approx(320)


def test_the_lash_pulls_in():
    match, bramble, victim = duel("bramble", gap=190, energy=35.0)
    run(match, 60, press("special"))
    assert 0 < victim.x - bramble.x < 60


@pytest.mark.parametrize(
    ("hero", "move", "hits", "misses"),
    [
        ("aero", "attack", [(80, 0), (80, 50)], [(81, 0)]),
        ("lumen", "attack", [(85, 0), (85, 16)], [(86, 0), (60, 20)]),
        ("volt", "special", [(150, 0), (-150, 0)], [(151, 0), (60, 90)]),
        ("ember", "special", [(230, 0), (120, 75)], [(120, 80), (-60, 0)]),
        ("terra", "special", [(95, 100), (190, 0)], [(95, 0), (-60, 0)]),
        ("nova", "special", [(240, 0), (100, 145)], [(241, 0)]),
        ("bramble", "special", [(200, 0)], [(201, 0), (100, 50)]),
        ("frost", "special", [(220, 0)], [(221, 0), (100, 62)]),
        ("aero", "special", [(160, 0), (100, 70)], [(170, 0), (100, 80)]),
        ("pulse", "special", [(-150, 0), (0, 100)], [(151, 0), (0, 110)]),
        ("lumen", "special", [(150, 0), (150, 110)], [(151, 0), (50, 110)]),
    ],
)
def test_shapes(hero, move, hits, misses):
    assert [spot for spot in hits + misses if reaches(hero, move, *spot)] == hits


@pytest.mark.parametrize("hero", HEROES)
def test_no_special_reaches_past_240(hero):
    assert reaches(hero, "special", 241) == reaches(hero, "special", -241) == 0


def test_the_wave_pours_off_a_platform():
    match, ember, victim = duel("ember", gap=120, energy=35.0)
    ember.x, ember.y = 550.0, 95.0
    run(match, 60, press("special"))
    assert victim.hp == 64


def test_stars_fall_on_the_mark_and_not_on_someone_who_left_it():
    match, _, victim = duel("nova", gap=100, energy=35.0)
    run(match, 60, press("special"), Hold(1, seat=1))
    assert victim.hp == 100


@pytest.mark.parametrize(("gap", "tick"), [(100, 19), (130, 34)])
def test_the_echo_comes_late_and_wider(gap, tick):
    match, _, _ = duel("pulse", gap=gap, energy=35.0)
    until_hurt(match, press("special"))
    assert match.tick == tick


def test_the_echo_spares_someone_whose_shield_the_ring_broke():
    match, _, victim = duel("pulse", energy=60.0)
    run(match, 70, press("special"), Hold(shield=True, seat=1))
    assert victim.hp == 97


def test_mimic_has_the_opponents_power():
    match, _, mimic = duel("terra", "mimic")
    until_hurt(match, press("attack"))
    assert mimic.vx == 230


def test_mimic_draws_from_the_other_nine():
    powers, specials = set(), set()
    for seed in range(60):
        match, mimic, _ = duel("mimic", "mimic", energy=35.0, seed=seed)
        run(match, 1, press("special"))
        powers.add(mimic.power)
        specials.add(match.blasts[0].kind)
    assert powers == specials == NINE
