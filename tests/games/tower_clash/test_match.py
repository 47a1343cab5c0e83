"""Elixir, cards, deploying, and the ways that a match ends."""

import pickle
from collections import Counter
from copy import deepcopy
from hashlib import sha256
from math import inf, nan

import pytest

from pentarcade import Refused, Rng
from pentarcade.engine.simulate.plain import to_plain
from pentarcade.games.tower_clash.bots import Dabbler
from pentarcade.games.tower_clash.rules import CARDS, Deploy, start
from tests.games.tower_clash.positions import (
    BLUE_KING,
    RED_KING,
    RED_RIGHT,
    quiet_battle,
    run,
    topple,
)


def test_six_towers_stand_in_their_places():
    assert [(tower.seat, tower.x, tower.y, tower.hp) for tower in start(1).towers] == [
        (0, 110, 570, 2000),
        (0, 370, 570, 2000),
        (0, 240, 650, 3400),
        (1, 110, 190, 2000),
        (1, 370, 190, 2000),
        (1, 240, 110, 3400),
    ]


@pytest.mark.parametrize(("tick", "a_point"), [(0, 31), (3600, 21)])
def test_elixir_starts_at_6_and_stops_at_10(tick, a_point):
    match = start(1)
    match.tick = tick
    run(match, a_point - 1)
    assert [player.elixir for player in match.players] == [6, 6]
    run(match, 1)
    assert [player.elixir for player in match.players] == [7, 7]
    run(match, a_point * 5)
    assert [(player.elixir, player.wasted) for player in match.players] == [(10, 2), (10, 2)]


def test_the_deck_is_two_of_each_shuffled_by_the_seed():
    decks = [player.hand + player.deck for seed in (1, 2) for player in start(seed).players]
    assert all(Counter(deck) == dict.fromkeys(CARDS, 2) and len(deck) == 14 for deck in decks)
    assert len({tuple(deck) for deck in decks}) == 4


def test_a_played_card_goes_to_the_back_and_its_slot_refills():
    match = start(1)
    player = match.players[0]
    (a, b, c, d), (coming, *rest) = player.hand, player.deck
    match.step([Deploy(2, 200, 500)])
    assert (player.hand, player.deck) == ([a, b, coming, d], [*rest, c])


@pytest.mark.parametrize(
    ("deploy", "reason"),
    [
        (Deploy(0, 200, 500), "not_enough_elixir"),
        (Deploy(4, 200, 500), "no_such_card"),
        (Deploy(-1, 200, 500), "no_such_card"),
        *((Deploy(1, 200, y), "not_your_half") for y in (200, 380, 405, 717, nan, inf)),
        *((Deploy(1, x, 500), "not_your_half") for x in (-1, 481, nan)),
        (Deploy(1, 200, 500, seat=1), "not_your_half"),
    ],
)
def test_an_illegal_deploy_costs_nothing(deploy, reason):
    match = start(1)
    for player in match.players:
        player.hand, player.elixir = ["snail", "bat", "bat", "fox"], 5
    untouched = deepcopy(match)
    assert match.step([deploy]) == [Refused(reason, deploy.seat)]
    untouched.step()
    assert match == untouched


def test_a_copy_is_whole_and_shares_nothing_that_changes():
    match = start(1)
    bots = [Dabbler(seat, Rng(1, f"bot {seat}")) for seat in (0, 1)]

    def play(ticks):
        for _ in range(ticks):
            match.step([command for bot in bots for command in bot.act(match)])

    while not (match.shots and match.players[0].damage):
        play(1)
    copy, pickled = deepcopy(match), pickle.dumps(match)
    play(600)
    assert copy == pickle.loads(pickled) != match


@pytest.mark.parametrize(
    ("kings", "outcome", "crowns"),
    [((RED_KING,), "win", 3), ((BLUE_KING,), "loss", 0), ((RED_KING, BLUE_KING), "draw", 3)],
)
def test_a_fallen_king_ends_the_match_at_once(kings, outcome, crowns):
    match = start(1)
    topple(match, *kings)
    assert (match.outcome, match.tick, match.crowns(0)) == (outcome, 1, crowns)


@pytest.mark.parametrize(
    ("hp", "outcome"),
    [
        ((1, 1, 1, 0, 2000, 3400), "win"),  # towers count before HP
        ((0, 2000, 3400, 1, 1, 1), "loss"),
        ((2000, 0, 3400, 0, 2000, 3399), "win"),
        ((1999, 2000, 3400, 2000, 2000, 3400), "loss"),
        ((1000, 2000, 3400, 2000, 2000, 2400), "draw"),
    ],
)
def test_the_bell_at_120_seconds_compares_towers_and_then_hp(hp, outcome):
    match = start(1)
    match.tick = 7198
    for tower, left in zip(match.towers, hp, strict=True):
        tower.hp = left
    match.step()
    assert match.outcome is None
    match.step()
    assert match.outcome == outcome


def test_the_summary_names_the_troop_that_dealt_most_and_counts_no_overkill():
    match = quiet_battle()
    match.towers[RED_RIGHT].hp = 10
    match.spawn(0, "bat", 110, 236)
    match.spawn(0, "snail", 370, 236)
    run(match, 12)
    assert match.players[0].damage == {"bat": 30, "snail": 10}
    assert (match.summary()["best_troop"], match.summary()["crowns"]) == ("bat", 1)


@pytest.mark.parametrize(
    ("seed", "pinned"),
    [
        (1, ("win", 7200, "a32e05d355cb")),
        (2, ("loss", 7200, "5bb44d42a162")),
        (3, ("loss", 7200, "95e3b9acc530")),
    ],
)
def test_classic_is_pinned(seed, pinned):
    # The classic opponent takes both seats, so tuning the other bots does not move the pin.
    match, story = start(seed), sha256()
    bots = [Dabbler(seat, Rng(seed, f"bot {seat}")) for seat in (0, 1)]
    while match.outcome is None:
        for event in match.step([command for bot in bots for command in bot.act(match)]):
            story.update(f"{match.tick} {type(event).__name__} {to_plain(event)}".encode())
    assert (match.outcome, match.tick, story.hexdigest()[:12]) == pinned
