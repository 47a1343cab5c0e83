"""Upgrades, their evolutions and the offer."""

from copy import deepcopy
from itertools import pairwise

import pytest
from pytest import approx

from pentarcade.games.shape_roguelike.rules.ascent.builds import offer_before
from pentarcade.games.shape_roguelike.rules.ascent.foes import Hazard
from pentarcade.games.shape_roguelike.rules.ascent.upgrades import UPGRADES
from pentarcade.games.shape_roguelike.rules.commands import Dash, Move, Pick
from pentarcade.games.shape_roguelike.rules.events import Blast, Blocked, Evolved
from pentarcade.games.shape_roguelike.rules.forms import FORMS, Form
from tests.games.shape_roguelike.positions import (
    armed,
    ascent,
    lost,
    of,
    post,
    run,
    shoot,
    shots_in,
    slay,
)


def test_heavy():
    match = armed(heavy=2)
    foe = post(match, 8, 0)
    shoot(match)
    assert lost(foe) == [21.6]


def test_rapid():
    assert shots_in(70, armed(rapid=2)) == 10


def test_fan():
    match = armed(fan=2)
    shoot(match, 1)
    assert [shot.damage for shot in match.shots] == approx([7.68] * 3)
    assert [shot.dy / shot.dx for shot in match.shots] == approx([-0.11, 0, 0.11])


def test_drill():
    match = armed(drill=1)
    row = [post(match, x, 0, form="square") for x in range(3, 18, 3)]
    shoot(match, 72)
    assert lost(*row) == [14.4, 20.16, 25.92, 31.68, 0]


@pytest.mark.parametrize(("level", "second"), [(1, 0), (2, 14.4)])
def test_ricochet(level, second):
    match = armed(ricochet=level)
    foes = post(match, 6, 0), post(match, 6, 6)
    shoot(match, 72)
    assert lost(*foes) == [14.4, second]


def test_close():
    match = armed(close=1)
    foes = post(match, 4, 0), post(match, 8, 0)
    shoot(match)
    assert lost(*foes) == [20.88, 14.4]


def test_frost():
    match = armed(frost=2)
    foe = post(match, 20, 0, form="circle")
    foe.pace = 0.1
    match.wound(foe, 1)
    run(match, 60)
    assert foe.dx == approx(-0.06)
    run(match, 32)
    assert foe.dx == approx(-0.1)


def test_volatile_chains():
    match = armed(volatile=1)
    weak, strong, far = post(match, 13, 0, hp=20), post(match, 16, 0), post(match, 20, 0)
    match.wound(post(match, 10, 0, hp=1), 1)
    assert (match.kills, lost(weak, strong, far)) == (2, [21.6] * 2 + [0])


def test_orbit():
    match = armed(orbit=1)
    near, far = post(match, 0, 2.6), post(match, 0, -4.2)
    run(match, 90)  # one turn, of two satellites
    assert lost(near, far) == [43.2, 0]


def test_thorns():
    match = armed(thorns=1)
    foes = post(match, 1, 0), post(match, 9, 0)
    match.step()
    assert lost(*foes) == [72, 0]


def test_sprint():
    match = armed(sprint=1)
    run(match, 60, Move(1, 0))
    assert (match.player.x, match.dash_cooldown()) == (approx(6.16), 116)


def test_wake():
    match = armed(wake=1)
    behind = post(match, -3, 0)
    assert Blast(0, 0, 4) in match.step([Dash()])
    assert lost(behind) == [57.6]


def test_rush():
    match = armed(rush=1)
    assert (shots_in(91, match, Dash()), shots_in(88, match)) == (14, 8)


def test_vigor():
    match = ascent(hp=40)
    match.take("vigor")
    assert (match.player.hp, match.max_hp()) == (70, 130)


def test_leech():
    match = armed(leech=2)
    match.player.hp = 50
    slay(match, 3)
    assert match.player.hp == 56


def test_shield():
    match = armed("star", shield=2)
    match.hurt(10, 1, 0)
    run(match, 359)
    match.hurt(10, 1, 0)
    run(match, 1)
    match.hurt(10, 1, 0)
    assert match.player.hp == 70


def test_nova():
    match = armed(nova=1)
    match.next_form = Form.STAR
    slay(match, 12)
    assert [shot.damage for shot in match.shots] == approx([38.4] * 16)


def test_flux():
    match = armed(flux=2)
    slay(match, 7)
    assert match.player.form == "circle"
    slay(match, 1)
    assert match.player.form != "circle"


# Every level does what its card says, in every form.


def dealt(*places, act=shoot):
    def measure(match):
        foes = [post(match, x, y, hp=10**4) for x, y in places]
        act(match)
        return sum(foe.max_hp - foe.hp for foe in foes)

    return measure


def volley(match):
    shoot(match, 1)
    return len(match.shots), sum(shot.damage for shot in match.shots)


def chill(match):
    foe = post(match, 20, 0, form="circle")
    foe.pace = 0.1
    match.wound(foe, 1)
    run(match, 2)
    return foe.dx


def sprint(match):
    run(match, 30, Move(1, 0))
    return match.player.x, -match.dash_cooldown()


def healed(match):
    match.player.hp = 1
    slay(match, 1)
    return match.player.hp


def blocks(match):
    everywhere = post(match, 0, 0)
    everywhere.damage, everywhere.radius = 0, 50
    return len(of(Blocked, run(match, 760)))


def mutations(match):
    kills = 0
    while match.player.form is match.origin:
        slay(match, 1)
        kills += 1
    return -kills


def nova(match):
    match.mutate(match.next_form)
    return sum(shot.damage for shot in match.shots)


def bounces(match):
    """To how many of three distances a shot turns aside."""
    return sum(
        dealt((3, 0), (3, far))(deepcopy(match)) > match.shot_damage() * 1.5 for far in (3, 6, 8)
    )


CARDS = {
    "heavy": dealt((8, 0)),
    "rapid": lambda match: shots_in(240, match),
    "fan": volley,
    "drill": dealt((3, 0), (6, 0)),
    "ricochet": bounces,
    "close": dealt((3, 0)),
    "frost": chill,
    "volatile": dealt((15, 13), act=lambda match: slay(match, 1)),
    "orbit": lambda match: (len(match.satellites()), dealt((2.6, 0))(match)),
    "thorns": dealt((3, 0), act=lambda match: match.hurt(1, 1, 0)),
    "sprint": sprint,
    "wake": dealt((-3, 0), act=lambda match: match.step([Dash()])),
    "rush": lambda match: shots_in(90, match, Dash()),
    "vigor": lambda match: match.player.hp,
    "leech": healed,
    "shield": blocks,
    "nova": nova,
    "flux": mutations,
}


@pytest.mark.parametrize("name", UPGRADES)
def test_every_level_raises_all_that_its_card_names_in_every_form(name):
    for form in FORMS:
        levels = [CARDS[name](armed(form, **({name: n} if n else {}))) for n in range(4)]
        for figures in zip(*levels, strict=True) if isinstance(levels[0], tuple) else [levels]:
            assert all(less < more for less, more in pairwise(figures)), (form, levels)


def test_a_star_with_every_source_of_speed_still_gains_from_each_level():
    counts = [shots_in(90, armed("star", rush=3, rapid=n), Dash()) for n in (1, 2, 3)]
    assert counts == [27, 30, 32]


# Evolutions.


def test_the_pick_that_tops_a_pair_evolves_it():
    match = ascent(wave=7, build={"heavy": 3, "drill": 2}, choosing=True)
    assert match.summary()["evolutions"] == ""
    events = match.step([Pick(match.offer.index("drill"))])
    assert (of(Evolved, events), match.summary()["evolutions"]) == ([Evolved("railgun")], "railgun")


def test_railgun():
    match = armed(heavy=3, drill=3)
    row = [post(match, x, 0, form="square") for x in range(6, 22, 2)]
    shoot(match, 34)
    assert lost(*row) == [32.4, 71.28, 110.16, 149.04, 187.92, 226.8, 265.68, 304.56]


@pytest.mark.parametrize(("fan", "damage"), [(2, 0), (3, 13.68)])
def test_hydra(fan, damage):
    match = armed(rapid=3, fan=fan)
    foe = post(match, 10, 4)
    shoot(match, 72)
    assert lost(foe) == [damage]


def test_shatter():
    match = armed(frost=3, volatile=3)
    beyond_the_blast = post(match, 16, 0)
    match.wound(post(match, 10, 0, hp=1), 1)
    assert len(match.shots) == 6
    run(match, 24)
    assert (lost(beyond_the_blast), match.shots) == ([14.4], [])


@pytest.mark.parametrize(("orbit", "satellites", "blocked"), [(2, 3, 1), (3, 8, 0)])
def test_halo(orbit, satellites, blocked):
    match = armed(orbit=orbit, shield=3)
    match.hazards.append(Hazard("bolt", 8, 0, -0.13, 0, radius=0.3, damage=5, life=180))
    events = run(match, 70)
    assert (len(match.satellites()), len(of(Blocked, events))) == (satellites, blocked)
    assert match.hazards == []


@pytest.mark.parametrize("seed", range(10))
def test_one_card_leads_on_toward_an_evolution_that_was_begun(seed):
    offer = offer_before(5, seed, {"frost": 1, "nova": 2})
    assert len(set(offer)) == 3
    assert {"frost", "volatile"} & set(offer)
