from dataclasses import replace

import pytest

from pentarcade import Rng, Skill, simulate
from pentarcade.games.color_link import GAME, text
from pentarcade.games.color_link.bots import Explorer
from pentarcade.games.color_link.rules.commands import Begin, Pick, Release
from pentarcade.games.color_link.rules.events import Hurt, Landed, WaveBegan
from pentarcade.games.color_link.rules.expedition.bosses import BossId
from pentarcade.games.color_link.rules.expedition.checkpoint import Checkpoint
from pentarcade.games.color_link.rules.expedition.match import start_expedition
from pentarcade.games.color_link.rules.expedition.relics import RELICS
from pentarcade.games.color_link.view.art.bosses import BOSS_COLORS
from pentarcade.games.color_link.view.art.relics import ICONS
from tests.games.color_link.positions import (
    SNAKE,
    arranged,
    drag,
    initials,
    link,
    only,
    refusals,
    ticks_until,
    wait,
)

# Blue has no damage of its own: 16, 26, 40, 58 for 2, 3, 4, 5 nodes.
SQUARE = [(1, 1), (1, 2), (2, 2), (2, 1)]


def holding(relics, *rows):
    start = Checkpoint(relics=relics.split())
    return arranged(start_expedition(1, start), *rows)


def facing(boss):
    start = Checkpoint(wave=5, relics=["knot"])  # which no link here uses
    return next(run for seed in range(99) if (run := start_expedition(seed, start)).boss == boss)


def damage(run, *places):
    return only(Landed, link(run, *places))[0].volley.damage


def then(run, *rows):
    """Let the refill come, and put these nodes in its place."""
    wait(run, 25)
    return arranged(run, *rows)


def win_wave(run):
    arranged(run, "R").enemy_hp, run.locked = 1, []
    return link(run, *SNAKE[:4])


@pytest.mark.parametrize(("count", "ticks"), [(4, 128), (5, 228)])
def test_a_link_of_5_empties_the_gauge(count, ticks):
    run = holding("", "R")
    wait(run, 100)
    link(run, *SNAKE[:count])
    assert 1 + ticks_until(Hurt, run) == ticks


def test_relics_come_every_third_wave_and_each_boss_in_turn_every_fifth():
    run, offers, bosses = start_expedition(3, Checkpoint()), [], {}
    while run.wave < 50:
        win_wave(run)
        if run.offer:
            offers.append((run.wave - 1, len(run.offer)))
            run.step([Pick(0)])
        if run.boss:
            bosses[run.wave] = run.boss
    assert offers == [*((wave, 3) for wave in range(3, 37, 3)), (39, 2), (42, 1)]
    assert sorted(run.relics) == sorted(RELICS)
    assert list(bosses) == list(range(5, 51, 5))
    assert {bosses[wave] for wave in (5, 10, 15, 20)} == set(BossId)


def test_the_battle_waits_for_a_pick():
    run = start_expedition(1, Checkpoint(wave=4))
    offer = run.offer
    events = run.step([Begin(0, 0), Pick(3), Pick(-1)])
    assert refusals(events) == ["choosing", "not_on_offer", "not_on_offer"]
    assert wait(run, 600) == []
    run.step([Pick(2)])
    assert (run.relics, run.offer) == ([offer[2]], [])
    assert 1 + ticks_until(Hurt, run) == 210


def test_prism_leaves_a_wild_node_that_joins_any_colour_once():
    run = holding("prism", "B")
    link(run, *SNAKE[:3])
    assert run.wild is None
    link(then(run, "B"), *SNAKE[:4])
    then(run, "RRRGR", "BBBBB", "BBBBB", "BBBBB")
    assert refusals(run.step([*drag((0, 3), (0, 2), (1, 2)), Release(False)])) == ["wrong_color"]
    assert damage(run, (0, 2), (0, 3), (0, 4)) == 38
    assert run.wild is None


def test_keystone_frees_a_corner_start():
    run = holding("keystone", "GGRRR", "BRRRR", "BBBBB", "BBBBB")
    assert refusals(run.step([*drag((0, 1), (0, 2)), Release(False)])) == ["wrong_color"]
    assert refusals(run.step([*drag((0, 0), (1, 1), (0, 1)), Release(False)])) == ["wrong_color"]
    assert damage(run, (0, 0), (1, 1), (1, 2)) == 38


def test_vault_leaps_another_colour_once():
    run = holding("vault", "BRBRB", "GGGGG", "GGGGG", "GGGGG")
    assert refusals(run.step([*drag((1, 0), (1, 2)), Release(False)])) == ["not_adjacent"]
    assert refusals(run.step(drag((0, 0), (0, 2), (0, 4)))) == ["not_adjacent"]
    run.step([Release()])
    assert initials(run)[0] == ".R.RB"


@pytest.mark.parametrize(
    ("relic", "places", "expected"),
    [
        ("knot", [(0, 0), (1, 1), (0, 1), (1, 0)], 80),
        ("knot", SQUARE, 40),
        ("lance", SNAKE[:4], 80),
        ("lance", [(0, 0), (1, 1), (2, 2)], 39),
        ("lance", SQUARE, 40),
        ("zigzag", [(0, 0), (1, 1), (0, 2), (0, 3)], 52),
        ("zigzag", SQUARE, 40),
        ("lance zigzag", [(0, 0), (1, 1), (2, 2), (3, 3)], 98),
    ],
)
def test_relics_that_reward_a_shape(relic, places, expected):
    assert damage(holding(relic, "B"), *places) == expected


def test_loop_takes_every_node_of_its_colour():
    rows = ("BRRRB", "RBBRR", "RBBRR", "RRRRR")
    assert damage(holding("loop", *rows), (0, 0), (1, 1), (2, 2)) == 26
    run = holding("loop", *rows)
    assert damage(run, *SQUARE) == 60
    assert initials(run) == [".RRR.", "R..RR", "R..RR", "RRRRR"]


def test_fuse_blows_up_the_nodes_around_the_end():
    assert damage(holding("fuse", "B"), *SQUARE[:3]) == 26
    run = holding("fuse", "B")
    assert damage(run, *SQUARE) == 60
    assert initials(run) == ["BBBBB", "...BB", "...BB", "...BB"]


@pytest.mark.parametrize(("count", "rows"), [(2, "R..RR RRBRR RRRRR"), (3, "R..RR RB.BR RRBRR")])
def test_brush_paints_the_nodes_beside_the_end(count, rows):
    run = holding("brush", "RRRRR", "RBBRR", "RRBRR", "RRRRR")
    link(run, *SQUARE[:count])
    assert " ".join(initials(run)[1:]) == rows


@pytest.mark.parametrize(
    ("places", "hp"), [(SNAKE[:5], 58), ([(row, 1) for row in range(4)], 58), (SNAKE[:4], 50)]
)
def test_horizon_heals_from_edge_to_edge(places, hp):
    run = holding("horizon", "B")
    run.hp = 50
    link(run, *places)
    assert run.hp == hp


def test_rainbow_rewards_a_colour_that_the_last_two_links_did_not_use():
    run = holding("rainbow", "B")
    assert [damage(then(run, color), *SNAKE[:2]) for color in "BGBRG"] == [16, 24, 16, 42, 24]


def test_stairs_reward_a_longer_link():
    run = holding("stairs", "B")
    assert [damage(then(run, "B"), *SNAKE[:count]) for count in (2, 4, 4, 2)] == [16, 64, 40, 16]


def test_relay_rewards_starting_where_the_last_link_ended():
    run = holding("relay", "B")
    assert [damage(then(run, "B"), *path) for path in (SQUARE, SQUARE, SQUARE[::-1])] == [
        40,
        40,
        88,
    ]


@pytest.mark.parametrize(
    ("waited", "count", "dealt", "ticks"), [(171, 3, 57, 228), (170, 3, 38, 58), (171, 2, 28, 57)]
)
def test_parry_answers_a_blow_that_is_about_to_fall(waited, count, dealt, ticks):
    run = holding("parry", "R")
    wait(run, waited)
    assert damage(run, *SNAKE[:count]) == dealt
    assert 1 + ticks_until(Hurt, run) == ticks


def test_a_boss_is_tougher_waits_to_be_read_and_gives_health():
    run = facing("maw")
    assert run.enemy_hp == 360
    assert ticks_until(Hurt, run) == 240 + 204
    run.hp = 50
    win_wave(run)
    assert (run.hp, run.boss) == (80, None)


def test_the_golem_wears_the_commonest_colour_and_takes_a_quarter_from_it():
    run = arranged(facing("golem"), "GGGGB", "BBBBB", "BBBBB", "BBBBB")
    run.armor = None
    link(run, *SNAKE[:2])
    wait(run, 25)
    assert run.armor == "blue"
    assert damage(run, *SQUARE) == 10
    assert damage(then(run, "G"), *SQUARE) == 40


def test_the_warden_locks_nodes_and_a_link_ending_beside_them_breaks_them():
    run = arranged(facing("warden"), "B")
    assert len(run.locked) == 4
    run.locked = [2, 7, 19]
    assert refusals(run.step([Begin(0, 2), *drag((0, 1), (0, 2)), Release()])) == ["locked"] * 2
    link(run, (0, 0), (0, 1))
    kept, added = run.locked
    assert kept == 19 and added not in (0, 1, 2, 7)


def test_the_titan_charges_every_other_blow():
    run = facing("titan")
    assert [blow.damage for blow in only(Hurt, wait(run, 240 + 3 * 204))] == [40.5, 13.5, 40.5]


@pytest.mark.parametrize(("count", "blow"), [(3, 40.5), (4, 13.5)])
def test_a_link_of_4_interrupts_the_titan(count, blow):
    run = arranged(facing("titan"), "R")
    link(run, *SNAKE[:count])
    assert only(Hurt, wait(run, 204)) == [Hurt(blow)]


def test_the_maw_swallows_links_under_4():
    run = facing("maw")
    assert [damage(then(run, "B"), *SNAKE[:count]) for count in (3, 4)] == [0, 40]


def test_a_run_resumed_at_a_checkpoint_is_the_run_that_was_left():
    waves = []

    def compare(run, events):
        if only(WaveBegan, events):
            resumed = start_expedition(5, run.checkpoint(WaveBegan(run.wave)))
            resumed.step()
            assert replace(resumed, tick=run.tick) == run
            waves.append(run.wave)

    simulate(GAME, seed=5, mode="expedition", bot="expert", watch=compare)
    assert 20 in waves


@pytest.mark.parametrize("seed", range(4))
def test_every_relic_at_once_breaks_no_invariant_against_a_boss(seed):
    run = start_expedition(1, Checkpoint(wave=5 + 5 * seed, relics=list(RELICS)))
    run.enemy_hp = run.enemy_max_hp = 10**6
    bot = Explorer(0, Skill.AVERAGE, Rng(seed))
    for _ in range(3000):
        run.hp = 100
        if run.step(bot.act(run)):
            assert all(run.invariants().values())
    assert run.hardest > 100


@pytest.mark.parametrize(
    "setup",
    [
        {"wave": 0},
        {"wave": 10**9},
        {"hp": 0},
        {"hp": 101},
        {"relics": ["knot", "knot"]},
        {"relics": ["sword"]},
        {"longest": 21},
        {"hardest": -1},
    ],
)
def test_a_bad_setup_names_its_field(setup):
    with pytest.raises(ValueError, match=next(iter(setup))):
        simulate(GAME, mode="expedition", setup=setup)


def test_every_relic_and_boss_has_words_and_art():
    assert list(ICONS) == list(RELICS)
    assert list(text.BOSSES) == list(BOSS_COLORS) == list(BossId)
