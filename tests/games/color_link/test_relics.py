import pytest

from pentarcade.games.color_link.rules.commands import Release
from pentarcade.games.color_link.rules.events import (
    Hurt,
    Landed,
)
from pentarcade.games.color_link.rules.expedition.relics import RELICS
from tests.games.color_link.positions import (
    SNAKE,
    SQUARE,
    damage,
    drag,
    holding,
    initials,
    link,
    only,
    refusals,
    then,
    ticks_until,
    wait,
)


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
        ("lance zigzag", [(0, 0), (1, 1), (2, 2), (3, 3)], 196),
        ("bridge", [(0, 0), (1, 1), (0, 2)], 41),
        ("bridge", SNAKE[:2], 16),
        ("bridge", SQUARE, 40),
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
    assert damage(run, *SQUARE) == 70
    assert initials(run) == ["BBBBB", "...BB", "...BB", "...BB"]


@pytest.mark.parametrize(("count", "rows"), [(2, "R..RR RRBRR RRRRR"), (3, "B..RR RB.RR RRRRR")])
def test_brush_paints_the_nodes_beside_the_start(count, rows):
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
    ("waited", "count", "dealt", "ticks"), [(405, 3, 57, 540), (404, 3, 38, 0), (405, 2, 28, 0)]
)
def test_parry_answers_a_blow_that_is_about_to_fall(waited, count, dealt, ticks):
    run = holding("parry", "R")
    wait(run, waited)
    events = link(run, *SNAKE[:count])
    assert only(Landed, events)[0].volley.damage == dealt
    assert (0 if only(Hurt, events) else 1 + ticks_until(Hurt, run)) == ticks


@pytest.mark.parametrize(
    ("relics", "places", "expected"),
    [
        ("zigzag bridge", [(0, 0), (1, 1), (0, 2)], 49 * 2),  # 26 and 90%
        ("zigzag knot", [(0, 0), (1, 1), (0, 1), (1, 0)], 92),  # two kinds only add up
        ("zigzag bridge lance", [(0, 0), (1, 1), (0, 2)], 49 * 2),  # Lance is held, and not lit
        ("lance horizon bridge", SNAKE[:5], 179 * 5),  # 58 and 210%
        ("lance horizon bridge zigzag", [*SNAKE[:3], (1, 3), (0, 4)], 139 * 12),  # 58 and 140%
    ],
)
def test_relics_of_one_kind_that_answer_one_link_multiply_it(relics, places, expected):
    assert damage(holding(relics, "B"), *places) == expected


def test_the_order_of_picks_is_no_matter():
    for relics in ("brush fuse comet loop", "loop comet fuse brush"):
        run = holding(relics, "RRRRR", "RBBRR", "RBBRR", "RRRRB")
        run.enemy_hp = 2000
        assert damage(run, *SQUARE) == 86 * 12  # 40, with 25% + 30% + 4 * 15%
        assert initials(run) == ["RBRRR", "...RR", "...RR", "...R."]


def test_comet_blasts_the_nodes_ahead():
    run = holding("comet", "B")
    assert damage(run, *SNAKE[:2]) == 16
    assert damage(then(run, "B"), *SNAKE[:3]) == 41
    assert initials(run)[:2] == [".....", "BBBBB"]


def test_every_card_states_its_relics_own_numbers():
    for relic in RELICS.values():
        for words in (relic.about.en, relic.about.ko):
            assert "{" not in words
            assert not relic.bonus or f"{relic.bonus}%" in words
            assert relic.nodes == 2 or str(relic.nodes) in words
