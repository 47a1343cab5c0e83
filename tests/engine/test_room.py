"""Duels with no browser and no socket."""

import json
from random import Random

import pytest

from pentarcade.engine.simulate.online.phases import Finished
from pentarcade.engine.simulate.plain import digest
from pentarcade.engine.simulate.replay import Replay, play_through
from tests.support.duel import Network, Page, rough_duel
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
    assert one.playing and two.playing and one.current.table.match.tick > 60
    return network, one, two


@pytest.mark.parametrize("stamps", ["ab", "ba"])
def test_the_first_to_come_takes_seat_0_and_a_third_finds_it_full(stamps):
    network, first, second = met(*stamps, eager=False)
    third = network.join("c", Page(GAME, "classic", network.now)).room
    network.run(3)
    assert (first.me.seat, second.me.seat) == (0, 1)
    assert (first.me.partner, second.me.partner) == (stamps[1], stamps[0])
    assert (third.obstacle, third.friend, first.obstacle) == ("full", None, "")
    assert first.contact.delay == pytest.approx(0.165, abs=0.03)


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
    assert [(room.obstacle, room.current) for room in rooms] == [("builds", None)] * 2


def test_each_picks_their_own_and_a_change_of_terms_needs_a_new_ready():
    network, one, two = met(eager=False)
    two.pick("classic", {"hat": "crown", "hp": "300"})
    two.get_ready()
    one.pick("classic", {"hat": "cap", "hp": "30"})
    one.get_ready()
    network.run(1)
    assert (one.current, two.me.ready) == (None, False)
    two.get_ready()
    network.run(1)
    assert [(r.current.table.match.hats, r.current.table.match.hp) for r in (one, two)] == [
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
    assert one.me.tally.played == 3
    assert one.me.tally == two.me.tally


def test_a_press_shows_on_the_second_tick():
    _, one, _ = playing()
    table = one.current.table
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
    assert abs(one.current.rollback.now - two.current.rollback.now) <= 2
    fewer, more = sorted(room.current.rollback.rollbacks for room in (one, two))
    assert fewer > 20 and more <= 1.5 * fewer


def test_no_cue_shows_twice_and_no_result_on_a_guess():
    network, one, two = playing()
    while one.playing or two.playing:
        network.frame()
        for room in (one, two):
            assert room.current.table.match.outcome in (None, room.current.rollback.sure.outcome)
    replay = Replay.of(one.current.table)
    truth = [event for events in play_through(replay, replay.table(GAME)) for event in events]
    for page in network.pages.values():
        for seat in (0, 1):
            shown, real = ([e for e in each if e.seat == seat] for each in (page.events, truth))
            assert len(real) > 20 and isinstance(real[0], Struck)
            assert 0 <= len(shown) - len(real) <= 1  # a last blow may be guessed past the end


@pytest.mark.parametrize("seed", range(20))
def test_a_rough_duel_ends_alike_for_both_and_as_its_replay(seed):
    pages, rollbacks = rough_duel(GAME, "classic", seed)
    tables = [page.room.current.table for page in pages]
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


def test_a_difference_stops_both():
    network, one, two = playing()
    two.current.rollback.sure.hp[0] += 1
    network.run(2.5)
    assert (one.me.broken, two.me.broken) == ("different", "different")
    assert Replay.of(one.current.table).moves.groups


def moves_of(room, *commands):
    after = room.current.rollback.known[1]
    said = [[after + 1, command] for command in commands]
    return json.dumps(["one", [room.current.deal.token, after, after + 1, said, 0, 0]])


def test_a_peer_speaks_for_its_own_seat_and_a_stranger_for_none():
    _, one, _ = playing()
    tick = one.current.rollback.known[1] + 1
    one.hear("c", moves_of(one, ["Swing", 8]))
    one.hear("b", moves_of(one, ["Swing", 9]))
    assert [each for each in one.current.table.log[tick] if each[2] > 5] == [(1, "Swing", 9)]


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
    assert one.me.tally.played == two.me.tally.played == 1
    return network, one, two


def test_a_reload_does_not_miss_the_rematch_that_it_was_ready_for():
    network, one, two = finished()
    two.get_ready()
    network.run(0.5)
    two = reloaded(network, "b")
    one.get_ready()
    network.run(3)
    assert two.current.deal == one.current.deal and one.current.table.match.tick > 30


def test_a_reload_waits_for_no_friend_who_left_a_finished_match():
    network, _, two = finished()
    two.leave()
    network.run(0.5)
    again = reloaded(network, "a")
    assert isinstance(again.phase, Finished) and again.seating.deserted
    assert again.current.table.match.outcome
    assert digest(again.current.table.match) == digest(two.current.table.match)


def test_what_a_player_brings_may_be_any_plain_data():
    network, one, two = met(eager=False)
    for room in (one, two):
        room.pick("classic", room.me.picks | {"deck": ("fox", "bat"), "levels": {1: 2}})
        room.get_ready()
    network.run(4)
    assert two.playing and two.current.deal == one.current.deal


def test_a_double_tap_on_ready_that_crosses_the_deal_still_starts_the_match():
    network, one, two = met(eager=False)
    two.get_ready()
    network.run(0.5)
    one.get_ready()
    network.frame()
    two.get_ready(False)
    two.get_ready()
    network.run(3)
    assert two.playing and two.current.deal == one.current.deal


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


@pytest.mark.parametrize("trouble", ["sleep", "drop", "outage"])
def test_the_tally_outlasts_any_absence(trouble):
    network, one, two = finished()
    if trouble == "sleep":
        network.asleep["b"] = network.now + 35
    for stamp in {"sleep": "", "drop": "b", "outage": "ab"}[trouble]:
        network.drop(stamp, 35)
    network.run(36)
    one.get_ready()
    two.get_ready()
    network.run(12)
    assert one.me.tally == two.me.tally and one.me.tally.played == 2


@pytest.mark.parametrize("stamps", ["ab", "ba"])
def test_a_host_whose_tab_was_discarded_is_still_the_host(stamps):
    network, (mine, theirs) = Network(), stamps
    network.join(mine, Page(GAME, "classic")).room.pick("classic", {"hat": "crown", "hp": "30"})
    network.run(1)
    journal = network.close(mine).journal
    guest = network.join(theirs, Page(GAME, "classic", network.now, invited=True)).room
    network.run(40)
    host = network.join(mine, Page(GAME, "classic", network.now, journal=journal)).room
    network.run(2)
    assert (host.me.seat, guest.me.seat) == (0, 1)
    assert (guest.current.table.match.hats, guest.current.table.match.hp) == (
        ("crown", "cap"),
        [30, 30],
    )


def test_a_newcomer_gets_a_seat_only_after_thirty_silent_seconds():
    network, one, two = met(eager=False)
    network.asleep["b"] = network.now + 40
    newcomer = network.join("c", Page(GAME, "classic", network.now)).room
    network.run(29)
    assert (newcomer.obstacle, one.me.partner) == ("full", "b")
    network.run(13)
    assert (one.me.partner, one.me.seat, one.me.tally.played) == ("c", 0, 0)
    assert (two.obstacle, two.me.partner) == ("full", None)


def test_a_newcomer_ends_a_tally_only_if_the_player_who_stayed_agrees():
    network, one, two = finished()
    newcomer = network.join("c", Page(GAME, "classic", network.now)).room
    for _ in range(2):
        one.free_the_seat()  # too early to count
        network.asleep["b"] = network.now + 40
        network.run(42)
        assert (newcomer.obstacle, one.me.tally.played, two.me.tally.played) == ("full", 1, 1)
    network.asleep["b"] = network.now + 40
    network.run(31)
    one.free_the_seat()
    network.run(5)
    assert (one.me.partner, one.me.tally.played) == ("c", 0)


def test_a_page_that_was_cut_off_at_the_last_blow_gets_the_result():
    network, one, two = met(eager=False)
    one.pick("classic", {"hat": "cap", "hp": "30"})
    network.run(0.5)
    one.get_ready()
    two.get_ready()
    while not (one.me.finished or two.me.finished):
        network.frame()
    late, stamp = (two, "b") if one.me.finished else (one, "a")
    network.drop(stamp, 40)
    network.run(35)
    assert late.me.broken == "cut_off"
    network.run(7)
    assert one.me.finished and two.me.finished and one.me.tally == two.me.tally


def test_commands_past_sixteen_wait_for_the_next_tick():
    network, one, two = playing()
    one.tick([Swing(100 + n) for n in range(40)])
    network.run(1)
    log = two.current.table.log
    ticks = [[power for _, _, power in log[tick] if power >= 100] for tick in sorted(log)]
    assert [len(each) for each in ticks if each] == [16, 16, 8]
    assert [power for each in ticks for power in each] == list(range(100, 140))


def test_a_damaged_journal_makes_a_newcomer_who_gets_the_seat_and_tally_back():
    network, one, _ = finished()
    journal, dice = network.pages["b"].journal, Random(1)
    for _ in range(60):
        damaged = [json.dumps(mutate(json.loads(line), dice)) for line in journal[-3:]]
        Page(GAME, "classic", network.now, journal=journal[:-3] + damaged).frame(network.now)
    two = network.join("b", Page(GAME, "classic", network.now, journal=["{"])).room
    network.run(1)
    assert (two.me.seat, two.me.tally) == (1, one.me.tally)
