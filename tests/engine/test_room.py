"""Duels with no browser and no socket."""

import json
from random import Random

import pytest

from pentarcade.engine.simulate.plain import digest
from pentarcade.engine.simulate.replay import Replay, play_through
from pentarcade.games import powerbound
from tests.support.duel import Network, Page, rough_duel
from tests.support.headless import Headless
from tests.support.mutate import mutate
from tests.support.tag import GAME, Struck, Swing


def met(first="a", second="b", seed=0, eager=True, **options):
    network = Network(seed, **options)
    pages = []
    for stamp in (first, second):
        pages.append(network.join(stamp, Page(GAME, "classic", network.now)))
        pages[-1].eager, pages[-1].room.seed = eager, seed
        network.run(1)
    return network, *(page.room for page in pages)


def playing(**options):
    network, one, two = met(**options)
    network.run(3)
    assert one.playing and two.playing and one.bout.table.match.tick > 60
    return network, one, two


@pytest.mark.parametrize("stamps", ["ab", "ba"])
def test_the_first_to_come_takes_seat_0_and_a_third_finds_it_full(stamps):
    network, first, second = met(*stamps, eager=False)
    third = network.join("c", Page(GAME, "classic", network.now)).room
    network.run(3)
    assert (first.me.seat, second.me.seat) == (0, 1)
    assert (first.me.partner, second.me.partner) == (stamps[1], stamps[0])
    assert (third.obstacle, third.friend, first.obstacle) == ("full", None, "")
    assert first.delay == pytest.approx(0.165, abs=0.03)


@pytest.mark.parametrize("seed", range(10))
def test_three_who_come_at_once_make_one_pair(seed):
    network = Network(seed, jitter=0.07)
    rooms = [network.join(s, Page(GAME, "classic")).room for s in Random(seed).sample("abc", 3)]
    network.run(8)
    assert sorted(room.me.seat for room in rooms if room.playing) == [0, 1]
    assert [room.obstacle for room in rooms if not room.playing] == ["full"]


def test_different_builds_are_told_before_they_start():
    network = Network()
    rooms = [network.join(s, Page(GAME, "classic", build=s)).room for s in "ab"]
    network.run(2)
    assert [(room.obstacle, room.bout) for room in rooms] == [("builds", None)] * 2


def test_each_picks_their_own_and_a_change_of_terms_needs_a_new_ready():
    network, one, two = met(eager=False)
    two.pick("classic", {"hat": "crown", "hp": "300"})
    two.get_ready()
    one.pick("classic", {"hat": "cap", "hp": "30"})
    one.get_ready()
    network.run(1)
    assert (one.bout, two.me.ready) == (None, "")
    two.get_ready()
    network.run(1)
    assert [(r.bout.table.match.hats, r.bout.table.match.hp) for r in (one, two)] == [
        (("cap", "crown"), [30, 30])
    ] * 2


def test_a_rematch_keeps_a_tally():
    network, one, two = met(eager=False)
    one.pick("classic", {"hat": "cap", "hp": "30"})
    one.seed = None
    for _ in range(3):
        network.run(0.5)
        one.get_ready()
        two.get_ready()
        network.run(12)
    assert len(one.me.results) == 3
    assert one.me.results == two.me.results


def test_a_press_shows_on_the_second_tick():
    _, one, _ = playing()
    table = one.bout.table
    table.bots.clear()
    before = table.match.tick
    one.tick([Swing(7)])
    one.tick([])
    one.update()
    assert (before + 5, 1, 1) in table.match.landing


def test_clocks_keep_together_and_share_the_rollbacks():
    network, one, two = met()
    network.run(1.7)
    pages = list(network.pages.values())
    before = [page.ticks for page in pages]
    network.run(10)
    assert all(page.ticks - then >= 590 for page, then in zip(pages, before, strict=True))
    assert abs(one.bout.rollback.now - two.bout.rollback.now) <= 2
    fewer, more = sorted(room.bout.rollback.rollbacks for room in (one, two))
    assert fewer > 20 and more <= 1.5 * fewer


def test_no_cue_shows_twice_and_no_result_on_a_guess():
    network, one, two = playing()
    while one.playing or two.playing:
        network.frame()
        for room in (one, two):
            assert room.bout.table.match.outcome in (None, room.bout.rollback.sure.outcome)
    replay = Replay.of(one.bout.table)
    truth = [event for events in play_through(replay, replay.table(GAME)) for event in events]
    for page in network.pages.values():
        for seat in (0, 1):
            shown, real = ([e for e in each if e.seat == seat] for each in (page.events, truth))
            assert len(real) > 20 and isinstance(real[0], Struck)
            assert 0 <= len(shown) - len(real) <= 1  # a last blow may be guessed past the end


@pytest.mark.parametrize("seed", range(20))
def test_a_rough_duel_ends_alike_for_both_and_as_its_replay(seed):
    pages, rollbacks = rough_duel(GAME, "classic", seed)
    tables = [page.room.bout.table for page in pages]
    assert [page.room.me.broken for page in pages] == [None, None]
    replay = Replay.of(tables[seed % 2])
    again = replay.table(GAME)
    list(play_through(replay, again))
    assert {digest(table.match) for table in tables} == {digest(again.match)}
    assert again.match.outcome and rollbacks > 10


@pytest.mark.parametrize(("trouble", "reason"), [("sleep", "away"), ("drop", "cut_off")])
@pytest.mark.parametrize("seconds", [28, 33])
def test_the_match_waits_thirty_seconds(trouble, reason, seconds):
    network, one, two = playing()
    if trouble == "sleep":
        network.asleep["b"] = network.now + seconds
    else:
        network.drop("b", seconds)
    network.run(20)
    assert 19 < one.waited < 20
    network.run(seconds - 18)
    expected = ("silence", reason) if seconds > 30 else (None, None)
    assert (one.me.broken, two.me.broken) == expected
    assert one.waited < 0.1


def test_leaving_ends_the_match_and_frees_the_seat():
    network, one, two = playing()
    two.leave()
    network.run(1)
    assert (one.me.broken, one.me.partner) == ("left", None)
    newcomer = network.join("c", Page(GAME, "classic", network.now)).room
    network.run(1)
    one.get_ready()
    network.run(3)
    assert one.playing and newcomer.playing


def test_a_copy_of_a_tab_does_not_disturb_the_match():
    network, one, two = playing()
    journal = network.pages["b"].journal
    copy = network.join("b2", Page(GAME, "classic", network.now, journal=journal)).room
    network.run(3)
    assert (one.playing, two.playing, copy.playing, copy.obstacle) == (True, True, False, "full")
    copy.leave()
    network.run(1)
    assert one.playing and two.playing


def test_a_difference_stops_both():
    network, one, two = playing()
    two.bout.rollback.sure.hp[0] += 1
    network.run(2.5)
    assert (one.me.broken, two.me.broken) == ("different", "different")
    assert Replay.of(one.bout.table).moves.voices


def moves_of(room, *commands):
    after = room.bout.rollback.known[1]
    said = [[after + 1, command] for command in commands]
    return json.dumps(["one", [room.bout.deal.token, after, after + 1, said, 0, 0]])


def test_a_peer_speaks_for_its_own_seat_and_a_stranger_for_none():
    _, one, _ = playing()
    tick = one.bout.rollback.known[1] + 1
    one.hear("c", moves_of(one, ["Swing", 8]))
    one.hear("b", moves_of(one, ["Swing", 9]))
    assert [each for each in one.bout.table.log[tick] if each[2] > 5] == [(1, "Swing", 9)]


@pytest.mark.parametrize(
    "commands",
    [[["Swing", 1, 0]], [["Swing", "hard"]], [["exec", 1]], [["Swing", 1]] * 17, [["Swing", 0]]],
    ids=["a seat", "a type", "a name", "a flood", "one that the rules raise on"],
)
def test_nonsense_ends_the_duel_on_both_sides(commands):
    network, one, two = playing()
    one.hear("b", moves_of(one, *commands))
    network.run(1)
    assert (one.me.broken, two.me.broken) == ("nonsense", "nonsense")


def test_fuzzed_messages_never_raise():
    dice, stopped = Random(1), set()
    for seed in range(40):
        network, one, _ = met(seed=seed)
        post = network.post

        def garble(stamp, text, post=post):
            post(
                stamp, json.dumps(mutate(json.loads(text), dice)) if dice.random() < 0.05 else text
            )

        network.post = garble
        network.run(4)
        stopped.add(one.me.broken)
    assert "nonsense" in stopped


def reloaded(network, stamp):
    page = Page(GAME, "classic", network.now, journal=network.pages[stamp].journal)
    page.eager = False
    return network.join(stamp, page).room


def finished():
    network, one, two = met(eager=False)
    one.pick("classic", {"hat": "cap", "hp": "30"})
    network.run(0.5)
    one.get_ready()
    two.get_ready()
    network.run(12)
    assert len(one.me.results) == len(two.me.results) == 1
    return network, one, two


def test_a_reload_does_not_miss_the_rematch_that_it_was_ready_for():
    network, one, two = finished()
    two.get_ready()
    network.run(0.5)
    two = reloaded(network, "b")
    one.get_ready()
    network.run(3)
    assert two.bout.deal == one.bout.deal and one.bout.table.match.tick > 30


def test_a_reload_waits_for_no_friend_who_left_a_finished_match():
    network, _, two = finished()
    two.leave()
    network.run(0.5)
    assert not reloaded(network, "a").playing


def test_what_a_player_brings_may_be_any_plain_data():
    network, one, two = met(eager=False)
    for room in (one, two):
        room.pick("classic", room.me.picks | {"deck": ("fox", "bat"), "levels": {1: 2}})
        room.get_ready()
    network.run(4)
    assert two.playing and two.bout.deal == one.bout.deal


def test_a_double_tap_on_ready_that_crosses_the_deal_still_starts_the_match():
    network, one, two = met(eager=False)
    two.get_ready()
    network.run(0.5)
    one.get_ready()
    network.frame()
    two.get_ready(False)
    two.get_ready()
    network.run(3)
    assert two.playing and two.bout.deal == one.bout.deal


def test_only_a_shared_pick_changes_the_terms_of_a_rematch():
    network, one, two = finished()
    for picks, changed in (({"hat": "crown"}, False), ({"hp": "another"}, True)):
        one.pick("classic", one.me.picks | picks)
        network.run(0.5)
        assert (one.terms_changed, two.terms_changed) == (False, changed)


def test_both_may_reload_after_a_match():
    network, _, two = finished()
    two.get_ready()
    network.run(0.5)
    rooms = [reloaded(network, stamp) for stamp in "ab"]
    network.run(3)
    assert [(room.playing, room.me.broken) for room in rooms] == [(False, None)] * 2


def test_a_hidden_tab_gives_way_to_a_copy_that_has_played_on():
    network, one, two = playing()
    network.asleep["b"] = network.now + 5
    journal = network.pages["b"].journal
    copy = network.join("b2", Page(GAME, "classic", network.now, journal=journal)).room
    network.run(8)
    assert (one.playing, copy.playing, two.bout, two.me.left) == (True, True, None, True)


def test_a_copy_of_a_tab_shows_the_room_and_not_a_frozen_match():
    network = Network()
    first, _ = (network.join(stamp, Page(powerbound.GAME, "classic")) for stamp in "ab")
    network.run(3)
    copy = Headless(powerbound.GAME)
    copy.frame(["room", "enter", "\n".join(["one", *first.journal])], ["room", "stamp", "a"])
    assert copy.runtime.session.state == "playing"
    copy.frame(*(["room", "hear", f"a {text}"] for text in first.frame(network.now + 1)))
    shown = copy.runtime.values["arcade_room"]
    assert shown["stage"] == "room"
    assert str(shown["status"]).startswith("This room is full.")
