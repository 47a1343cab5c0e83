"""A run is one thing, however often it is continued: its replay, its time and its challenge."""

import json
from dataclasses import replace

import pytest

from pentarcade.engine.simulate.replay import BadReplay, decode, encode, play_through
from tests.support.climb import GAME as CLIMB
from tests.support.headless import Headless

# Floor 5 is a card that waits, and the victory.
TOWER = replace(CLIMB.modes["tower"], waiting=lambda match: match.floor == 5, victory_at=5)
GAME = replace(CLIMB, modes={**CLIMB.modes, "tower": TOWER})


def tab(save=None, game=GAME):
    return Headless(game, *([["stored", save]] if save else []), mode="tower")


def play(page, *moves):
    """A number is so many ticks. Anything else is a press."""
    for move in moves:
        if isinstance(move, int):
            page.runtime.debug("advance", move)
        else:
            page.frame(["press", *move.partition("=")[::2]])
    page.frame()
    return page


def saved(page):
    return page.said("store")[-1]


def link(page, verb="share"):
    return page.frame(["replay", verb, ""])[0][1]


def verified(replay):
    table = replay.table(GAME)
    list(play_through(replay, table))
    return table


def continued_twice():
    first = play(tab(), "play", 119, "up=1", 500)  # what follows the last save is played again
    second = play(tab(saved(first)), "play", 59, "up=1", 60, "up=1", 9)
    return play(tab(saved(second)), "play", 59, "fall", 1)


def test_the_replay_of_a_continued_run_has_all_its_parts():
    page = continued_twice()
    replay = decode(link(page))
    assert (replay.setup, replay.continued_at) == ({"floor": 1}, [120, 240])
    assert (verified(replay).tick, page.said("recorded")[-1]["en"]) == (300, "Floor 4 (0:05)")
    assert "histories" not in json.loads(saved(page))
    challenge = decode(link(page, "challenge"))
    assert (challenge.setup, challenge.result.ticks) == ({"floor": 1}, 300)


@pytest.mark.parametrize("ticks", [[119, 240], [120, 300], [240, 120], [120, 120], [0], [301]])
def test_a_part_must_start_where_the_last_one_saved(ticks):
    replay = decode(link(continued_twice()))
    replay.continued_at = ticks
    with pytest.raises(BadReplay, match=r"where it was not saved|damaged"):
        verified(decode(encode(replay)))


def test_the_viewer_plays_and_seeks_across_the_parts():
    page = Headless(GAME)
    page.frame(["replay", "open", link(continued_twice())])
    while page.runtime.state == "loading":
        page.frame()
    for tick, floor in [(299, 4), (119, 1), (120, 2), (239, 3), (0, 1), (241, 4), (180, 3)]:
        page.frame(["replay", "seek", str(tick)])
        assert (page.shows("arcade_tick"), page.screen.match.floor) == (tick, floor)
    play(page, 999)
    assert (page.shows("arcade_tick"), page.screen.match.outcome) == (300, "loss")


@pytest.mark.parametrize(
    "change",
    [None, "x", {"moves": ["AAAA"]}, {"checkpoint": {"floor": 9}}, {"rules": 2}, {"ticks": -1}],
    ids=str,
)
def test_a_run_whose_earlier_parts_are_missing_or_wrong_says_where_it_began(change):
    save = json.loads(saved(play(tab(), "play", "up=2", 1)))
    history = save.pop("histories")["tower"]
    if change:
        save["histories"] = {"tower": history | change if isinstance(change, dict) else change}
    page = play(tab(json.dumps(save)), "play", "up=1", 1)
    page = play(tab(saved(page)), "play", 60, "fall", 1)
    assert page.said("recorded")[-1]["en"] == "Floor 4, from floor 3 (0:01)"
    assert verified(decode(link(page))).tick == 62


def test_a_victory_is_listed_at_once_and_a_card_takes_no_time():
    page = play(tab(), "play", 119, "up=4", 600)
    [won] = page.said("recorded")
    assert (won["en"], won["ko"], won["unfinished"]) == ("Victory (0:02)", "승리 (0:02)", True)
    assert verified(decode(won["code"])).match.floor == 5
    assert tab(saved(page)).shows("record") == "Victory"
    page = play(tab(saved(page)), "play", 600, "up=1", 60, "fall", 1)
    [ended] = page.said("recorded")
    assert (ended["en"], ended["run"]) == ("Victory, then floor 6 (0:03)", won["run"])


def test_a_replay_cannot_claim_less_time_in_play():
    replay = decode(link(play(tab(), "play", 119, "up=4", 600, "fall", 1)))
    assert (replay.result.ticks, replay.result.play_ticks) == (720, 120)
    replay.result.play_ticks = 119
    with pytest.raises(BadReplay, match="ends differently"):
        verified(replay)


@pytest.mark.parametrize(("game", "beaten"), [(GAME, True), (CLIMB, False)], ids=["new", "old"])
def test_a_challenge_compares_time_in_play_unless_it_has_none(game, beaten):
    code = link(play(tab(game=game), "play", 300, "up=4", 1, "fall", 1), "challenge")
    assert code.startswith("#beat=PR2-" if game is GAME else "#beat=PR1-")
    page = Headless(GAME)
    page.frame(["replay", "open", code], ["replay", "start", ""])
    play(page, 120, "up=4", 600, "fall", 1)
    assert page.shows("arcade_replay")["beaten"] is beaten


def test_a_challenge_from_part_way_up_says_that_it_does_not_count():
    friend = Headless(GAME, mode="daily")
    friend.screen.play({"floor": 3})
    page = Headless(GAME)
    page.frame(["replay", "open", link(play(friend, "fall", 1), "challenge")])
    page.frame(["replay", "start", ""])
    play(page, "up=1", 1, "fall", 1)
    assert page.shows("arcade_replay")["about"].endswith("Does not count for your records")
    assert page.shows("arcade_daily") == "2024-10-04 · Does not count for your streak"
    assert page.said("store") == []


def test_a_challenge_on_another_days_daily_is_practice():
    friend = play(Headless(GAME, mode="daily", seed="19999"), "play", "fall", 1)
    page = Headless(GAME)
    page.frame(["replay", "open", link(friend, "challenge")], ["replay", "start", ""])
    play(page, "fall", 1)
    assert page.shows("arcade_daily") == "Seed 19999 · Practice, not today's"
    assert page.screen.progress.streak.days == 0


@pytest.mark.parametrize("move", ["up=1", "fall"])
def test_a_run_that_goes_on_or_ends_in_one_tab_closes_in_the_other(move):
    save = saved(play(tab(), "play", "up=1", 1))
    one, other = play(tab(save), "play"), play(tab(save), "play")
    other.frame(["stored", save])
    assert other.screen.match
    other.frame(["stored", saved(play(one, move, 1))], ["press", "up", "1"], elapsed=0.1)
    assert (other.screen.match, other.said("store")) == (None, [])
    assert "another tab" in other.said("notice")[0]
    assert ["resume"] in other.messages


def test_the_run_that_an_import_loses_leaves_the_screen():
    page, empty = play(tab(), "play", "up=1", 1), saved(play(tab(), "play", "fall", 1))
    page.frame(["import", "new.json", empty], ["answer", False])
    assert page.screen.match.floor == 2
    page.frame(["import", "new.json", empty], ["answer", True])
    assert (page.screen.match, page.screen.progress.runs) == (None, {})


def test_restoring_asks_in_its_own_words():
    page, other = play(tab(), "play", "up=1", 1), saved(play(tab(), "play", "fall", 1))
    [(_, question, _, *choices)] = page.frame(["import", "The replaced save", other, True])
    assert question == "Go back to the save that was replaced?"
    assert choices == ["Restore", "Keep my save"]


def test_many_runs_cost_the_title_nothing_and_none_is_dropped():
    starts = []

    def start(seed, setup):
        starts.append(seed)
        return TOWER.start(seed, setup)

    game = replace(GAME, modes={**GAME.modes, "tower": replace(TOWER, start=start)})
    save = json.loads(saved(play(tab(), "play", "up=1", 1)))
    runs = {f"tower {n}": {"seed": n, "checkpoint": {"floor": 10 + n}} for n in range(2, 2002)}
    save["progress"]["runs"] = runs
    page = tab(json.dumps(save), game)
    play(page, "leave")
    starts.clear()
    play(page, "mode=classic", "mode=tower")
    assert (starts, page.shows("arcade_run")["words"]) == ([], "Continue · Floor 2011")
    play(page, "play", "up=1", 1)
    assert len(starts) < 10
    assert len(json.loads(saved(page))["progress"]["runs"]) == 2000
