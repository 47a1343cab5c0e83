from hashlib import sha256

import pytest

from pentarcade import simulate
from pentarcade.games.color_link import GAME
from pentarcade.games.color_link.rules.commands import Begin, Extend, Release
from pentarcade.games.color_link.rules.events import Attacked, Hurt, Refilled, WaveBegan
from pentarcade.games.color_link.rules.match import start_classic
from tests.games.color_link.positions import (
    SNAKE,
    battle_with,
    drag,
    initials,
    link,
    only,
    refusals,
    ticks_until,
    wait,
)


@pytest.mark.parametrize("seed", [0, 7])
def test_every_battle_opens_alike(seed):
    battle = start_classic(seed)
    assert initials(battle) == ["RRBYY", "GRBBY", "GYRBG", "GYYRG"]
    assert (battle.hp, battle.enemy_hp, battle.path, battle.wave) == (100, 100, [], 1)


@pytest.mark.parametrize(
    ("initial", "damages"),
    [
        ("B", [16, 26, 58, 136]),
        ("G", [16, 26, 58, 136]),
        ("R", [28, 38, 70, 148]),
        ("Y", [26, 41, 83, 176]),
    ],
)
def test_damage_for_2_3_5_and_8_nodes(initial, damages):
    for count, damage in zip((2, 3, 5, 8), damages, strict=True):
        battle = battle_with(initial)
        (hit,) = only(Attacked, link(battle, *SNAKE[:count]))
        assert (hit.damage, battle.enemy_hp, battle.path) == (damage, 1000 - damage, [])


@pytest.mark.parametrize(
    ("initial", "before", "after"), [("G", 50, 65), ("G", 91.7, 100), ("R", 50, 50)]
)
def test_green_heals_5_a_node_up_to_100(initial, before, after):
    battle = battle_with(initial)
    battle.hp = before
    link(battle, *SNAKE[:3])
    assert battle.hp == after


@pytest.mark.parametrize("place", [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)])
def test_a_link_runs_in_eight_directions(place):
    assert only(Attacked, link(battle_with("R"), (1, 1), place))


@pytest.mark.parametrize(
    ("places", "reason"),
    [
        ([(0, 0), (0, 2)], "not_adjacent"),
        ([(0, 4), (1, 0)], "not_adjacent"),
        ([(2, 0), (3, 0)], "wrong_color"),
        ([(0, 0), (0, 1), (1, 1), (0, 0)], "already_used"),
        ([(0, 0), (1, 1), (0, 1), (1, 0)], "crossing"),
        ([(1, 0), (0, 1), (1, 1), (0, 0)], "crossing"),
        ([(0, 4), (0, 5)], "off_the_board"),
    ],
)
def test_an_illegal_step_is_refused_and_the_path_stays(places, reason):
    battle = battle_with("RRRRR", "RRRRR", "RRRRR", "BRRRR")
    assert refusals(battle.step(drag(*places))) == [reason]
    assert len(battle.path) == len(places) - 1


def test_commands_out_of_turn_are_refused():
    events = start_classic(1).step([Extend(0, 0), Release(), Begin(0, 0), Begin(0, 1)])
    assert refusals(events) == ["no_path", "no_path", "already_linking"]


def test_dragging_back_takes_the_last_node_off():
    battle = battle_with("R")
    battle.step(drag((0, 0), (0, 1), (0, 2), (0, 1)))
    assert battle.path == [0, 1]


@pytest.mark.parametrize(("count", "attack"), [(1, True), (3, False)])
def test_one_node_or_a_cancelled_path_does_nothing(count, attack):
    battle = battle_with("R")
    battle.step([*drag(*SNAKE[:count]), Release(attack)])
    assert (battle.enemy_hp, battle.path, initials(battle)[0]) == (1000, [], "RRRRR")


def test_nodes_refill_after_25_ticks_and_no_path_begins_before():
    battle = start_classic(1)
    link(battle, (0, 0), (0, 1), (1, 1))
    assert initials(battle) == ["..BYY", "G.BBY", "GYRBG", "GYYRG"]
    wait(battle, 23)
    assert refusals(battle.step([Begin(3, 0)])) == ["refilling"]
    assert battle.step() == [Refilled([0, 1, 6])]
    assert refusals(battle.step([Begin(3, 0)])) == []


def test_a_refill_always_leaves_a_link_and_uses_every_colour():
    seen = set()
    for seed in range(60):
        battle = start_classic(seed)
        battle.board = battle_with("RRRBR", "GYGYG", "RBRBR", "GYGYG").board
        link(battle, (0, 0), (0, 1))
        wait(battle, 25)
        assert initials(battle)[0][:2] not in ("RB", "..")  # RB would leave no link
        seen.add(initials(battle)[0][0])
    assert seen == set("RBGY")


@pytest.mark.parametrize(
    ("wave", "ticks", "damage"),
    [(1, 228, 8.3), (2, 222, 9.6), (10, 174, 20), (24, 90, 38.2), (40, 90, 59)],
)
def test_the_enemy_hits_sooner_and_harder(wave, ticks, damage):
    battle = start_classic(1)
    battle.wave = wave
    assert ticks_until(Hurt, battle) == ticks
    assert battle.hp == pytest.approx(100 - damage)
    assert ticks_until(Hurt, battle) == ticks


def test_blue_halves_the_gauge_for_3_seconds():
    battle = battle_with("B")
    link(battle, *SNAKE[:2])
    assert 1 + ticks_until(Hurt, battle) == 228 + 90


def test_a_second_slow_refreshes_and_does_not_stack():
    battle = battle_with("B")
    link(battle, *SNAKE[:2])
    wait(battle, 59)
    link(battle, (3, 0), (3, 1))
    assert 61 + ticks_until(Hurt, battle) == 228 + 120


def test_a_kill_brings_a_fresh_wave_and_keeps_the_players_health():
    battle = battle_with("Y")
    battle.enemy_hp, battle.hp = 1, 42
    wait(battle, 100)
    assert only(WaveBegan, link(battle, *SNAKE)) == [WaveBegan(2)]
    assert (battle.enemy_hp, battle.enemy_max_hp, battle.hp) == (156, 156, 42)
    fresh = initials(battle)
    assert "." not in "".join(fresh) and fresh[3] != "YYYYY"
    assert 1 + ticks_until(Hurt, battle) == 222
    assert initials(battle) == fresh
    battle.board = battle_with("Y").board
    link(battle, *SNAKE)
    assert (battle.wave, battle.enemy_hp) == (3, 184)


def test_a_kill_comes_before_an_attack_on_the_same_tick():
    battle = battle_with("R")
    battle.enemy_hp, battle.hp = 1, 1
    wait(battle, 227)
    assert not only(Hurt, link(battle, *SNAKE[:2]))
    assert (battle.wave, battle.outcome) == (2, None)


def test_an_idle_player_falls_to_the_13th_blow():
    battle = start_classic(1)
    wait(battle, 12 * 228)
    assert battle.hp == 0.4
    wait(battle, 999)
    assert (battle.outcome, battle.tick, battle.hp) == ("loss", 13 * 228, 0)
    assert battle.summary()["wave"] == 1


def pin(seed, skill):
    events = []
    match = simulate(
        GAME, seed=seed, bot=skill, watch=lambda m, new: events.extend((m.tick, e) for e in new)
    )
    return match.outcome, match.wave, match.tick, sha256(repr(events).encode()).hexdigest()[:12]


def test_classic_is_pinned():
    assert [pin(1, "novice"), pin(2, "average"), pin(3, "expert")] == [
        ("loss", 6, 5435, "24ebde61233e"),
        ("loss", 10, 6606, "07a6cc8f0535"),
        ("loss", 15, 6371, "497b21bbecbd"),
    ]
