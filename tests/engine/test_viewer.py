"""Watching, sharing and challenges, as the page's inputs and messages."""

import json
from dataclasses import replace

import pytest

from pentarcade import Sound
from pentarcade.engine.simulate.replay import decode, encode
from pentarcade.games import grid_clash
from tests.support import tag
from tests.support.climb import GAME, ClimbScreen
from tests.support.clubs import played
from tests.support.headless import Headless


class Noisy(ClimbScreen):
    def on_start(self, match):
        self.sound(Sound())

    def on_event(self, match, event):
        self.sound(Sound())

    def on_finish(self, match):
        self.progress.medals += 1


NOISY = replace(GAME, screen=Noisy)


def climbed(page, *floors):
    """Goes up by each of these, 30 ticks apart, and falls."""
    for action, value in [*(("up", str(n)) for n in floors), ("fall", "")]:
        page.frame(["press", action, value])
        page.runtime.debug("advance", 30)
    page.frame()
    return page


def friends_match(mode="daily"):
    page = Headless(NOISY, mode=mode)
    page.frame(["press", "play", ""])
    return climbed(page, 1, 2, 3)


def link(page, verb="share"):
    return page.frame(["replay", verb, ""])[0][1]


def watching(game=NOISY):
    page = Headless(game)
    page.frame(["replay", "open", link(friends_match())])
    while page.runtime.state == "loading":
        page.frame()
    return page


def tick(page, *steering, elapsed=0):
    page.frame(*(["replay", verb, str(value)] for verb, value in steering), elapsed=elapsed)
    return page.screen.match.tick


def test_the_viewer_plays_pauses_steps_and_changes_speed():
    page = watching()
    assert (page.said("source"), page.said("state")[-1]) == (["replay"], "playing")
    assert tick(page, elapsed=0.1) == 6
    assert tick(page, ("toggle", ""), elapsed=0.1) == 6
    assert [tick(page, ("step", n)) for n in (1, 1, -1)] == [7, 8, 7]
    assert tick(page, ("toggle", ""), *[("speed", 1)] * 9, elapsed=0.1) == 55
    assert tick(page, *[("speed", -1)] * 9, elapsed=1 / 15) == 56
    assert (tick(page, ("seek", 999)), page.said("state")[-1]) == (91, "over")
    assert (tick(page, ("toggle", "")), page.said("state")[-1]) == (0, "playing")
    assert page.shows("arcade_marks") == [0.011, 0.3407, 0.6703]


def test_a_seek_is_silent_and_what_follows_it_is_heard_again():
    page = watching()
    page.messages.clear()
    tick(page, ("seek", 80))
    tick(page, ("seek", 30))
    assert page.said("sound") == []
    tick(page, elapsed=0.05)
    assert len(page.said("sound")) == 1


def test_watching_changes_no_save_and_hears_no_button():
    page = watching()
    page.frame(["press", "up", "5"], ["action", "up", True], ["press", "play", ""])
    page.runtime.debug("advance", 999)
    assert (page.screen.match.floor, page.screen.presses) == (7, [])
    page.frame(["replay", "close", ""])
    assert (page.screen.match, page.screen.progress) == (None, GAME.progress())
    assert (page.said("store"), page.said("recorded"), page.said("source")[-1]) == ([], [], "live")


def test_closing_ones_own_replay_returns_to_its_end_screen():
    page = friends_match()
    ended = page.screen.match
    assert tick(page, ("watch", "")) == 0
    page.frame(["replay", "close", ""])
    assert (page.screen.match is ended, page.screen.progress.medals) == (True, 1)


def test_a_match_under_a_replay_waits_and_comes_back_paused():
    page = Headless(NOISY)
    page.frame(["press", "play", ""], elapsed=0.1)
    page.frame(["replay", "open", link(friends_match())], elapsed=0.1)
    assert ["pause"] in page.frame(["replay", "close", ""])
    assert page.screen.match.tick == 6


def test_a_match_stays_paused_when_a_replay_is_refused():
    page = Headless(NOISY)
    assert ["pause"] not in page.frame(["replay", "open", "PR1-"])
    page.frame(["press", "play", ""])
    assert ["pause"] in page.frame(["replay", "open", "PR1-"])


def test_a_challenge_in_play_waits_under_one_replay_after_another():
    page, code = Headless(NOISY), link(friends_match())
    page.frame(["replay", "open", link(friends_match(), "challenge")], ["replay", "start", ""])
    page.frame(["press", "up", "4"], elapsed=0.1)
    page.frame(["replay", "open", code], ["replay", "open", code], elapsed=0.1)
    assert ["pause"] in page.frame(["replay", "close", ""])
    assert (page.screen.match.floor, page.shows("arcade_replay")["stage"]) == (5, "challenged")


def test_no_replay_opens_during_a_duel():
    pages = [Headless(tag.GAME), Headless(tag.GAME)]
    pages[0].frame(["press", "play", ""], elapsed=0.1)
    code = link(pages[0])
    for stamp, page in enumerate(pages):
        page.frame(["room", "enter", "build made 0"], ["room", "stamp", str(stamp)])
    for _ in range(10):
        for stamp, page in enumerate(pages):
            said = [each[2] for each in page.messages if each[:2] == ["room", "say"]]
            page.messages.clear()
            pages[1 - stamp].frame(*(["room", "hear", f"{stamp} {text}"] for text in said))
            if not page.runtime.session.playing:
                page.frame(["room", "ready", ""])
    duel = pages[0].runtime.session
    assert (duel.controller.kind, duel.playing) == ("online", True)
    told = pages[0].frame(["replay", "open", code])
    assert ["notice", "This replay cannot be shown: a duel is going on."] in told
    assert (pages[0].runtime.session is duel, ["pause"] in told) == (True, False)


@pytest.mark.parametrize("hook", ["on_start", "control"])
def test_a_challenge_that_the_screen_cannot_play_leaves_the_match_under_it(hook):
    def needs_its_menu(screen, match):
        return screen.presses[0] and ()

    page = Headless(replace(GAME, screen=type("Fragile", (ClimbScreen,), {hook: needs_its_menu})))
    page.frame(["press", "hero", ""], ["press", "play", ""], elapsed=0.1)
    challenge = link(friends_match(), "challenge")
    page.frame(["replay", "open", challenge], ["replay", "start", ""], elapsed=1 / 60)
    assert page.said("notice") == ["This replay cannot be shown: the game could not draw it."]
    assert (["pause"] in page.messages, page.screen.mode) == (True, "classic")


def test_a_replay_that_proves_false_is_never_shown():
    cheat = replace(GAME.modes["daily"], reached=lambda match: match.floor * 2)
    page = watching(replace(NOISY, modes=GAME.modes | {"daily": cheat}))
    assert "playing" not in page.said("state")
    assert "the game has changed" in page.said("notice")[0]


def test_a_screen_that_cannot_draw_a_replay_closes_it_with_a_word():
    class Fragile(ClimbScreen):
        def on_start(self, match):
            self.set_by_a_menu  # noqa: B018

    page = watching(replace(GAME, screen=Fragile))
    assert page.said("notice") == ["This replay cannot be shown: the game could not draw it."]
    assert page.said("state")[-1] == "menu"


@pytest.mark.parametrize("through", ["share", "challenge"])
def test_a_challenge_is_the_same_match_and_counts_like_any_other(through):
    mine = Headless(NOISY, mode="daily")
    mine.frame(["press", "play", ""], ["press", "up", "9"], elapsed=0.1)
    page = Headless(NOISY, ["stored", mine.said("store")[-1]])
    page.frame(["replay", "open", link(friends_match(), through)])
    page.frame(["replay", "beat" if through == "share" else "start", ""])
    assert (page.screen.mode, page.screen.seed, page.screen.match.floor) == ("daily", 20_000, 1)
    assert page.shows("arcade_replay")["about"] == "To beat: Floor 7 (0:01)"
    climbed(page, 2)
    assert page.shows("arcade_replay")["about"] == "Floor 3 (0:00) falls short of Floor 7 (0:01)"
    page.frame(["press", "restart", ""])
    climbed(page, 20)
    assert page.shows("arcade_replay")["beaten"]
    answer = decode(link(page))
    assert (answer.result.figure, answer.answers.figure) == (21, 7)
    page.frame(["press", "leave", ""], ["export"])
    assert page.said("ask") == []
    exported = next(message[2] for message in page.messages if message[0] == "download")
    before, after = json.loads(mine.said("store")[-1]), json.loads(exported)
    assert (after["records"], after["progress"]["streak"]["days"]) == ({"daily": 21}, 1)
    assert after["progress"]["runs"] == before["progress"]["runs"]
    assert [match["merit"][1] for match in page.said("recorded")] == [3, 21]


def test_where_the_setup_is_the_game_a_challenge_lets_it_change():
    game = replace(NOISY, modes=GAME.modes | {"daily": replace(GAME.modes["daily"], builds=True)})
    page = Headless(game)
    page.frame(["replay", "open", link(friends_match(), "challenge")], ["replay", "start", ""])
    page.frame(["press", "leave", ""])
    page.screen.play({"floor": 50})
    assert climbed(page).shows("arcade_replay")["beaten"]
    assert page.said("store") == []
    page.screen.play(seed=3)
    assert climbed(page).shows("arcade_replay") is None
    assert json.loads(page.said("store")[-1])["records"] == {"daily": 1}


def test_a_replay_too_long_for_a_link_is_offered_as_a_file():
    page = Headless(NOISY)
    page.frame(["press", "play", ""])
    climbed(page, *(n**7 % 1_000_003 for n in range(2500)))
    [[_, tail, _, instead]] = page.frame(["replay", "share", ""])
    assert len(instead["challenge"][0]) < 250 < 8000 < len(tail)
    assert instead["file"].endswith(".replay")
    [[_, name, code]] = page.frame(["replay", "file", ""])
    assert (name.endswith(".replay"), decode(code).result.ticks) == (True, 75_001)


@pytest.mark.parametrize("mode", ["classic", "puzzles", "daily"])
def test_a_challenge_in_grid_clash_is_answered_with_another_army(mode):
    def fought(page, *presses):
        for action in presses:
            page.frame(["press", action, ""])
        while not page.screen.match:  # the daily is searched for over many frames
            page.frame()
        page.runtime.debug("advance", 10**6)
        page.frame()
        return decode(link(page))

    friend, page = Headless(grid_clash.GAME, mode=mode, seed="3"), Headless(grid_clash.GAME)
    theirs = fought(friend, "random", "start")
    page.frame(["replay", "open", link(friend, "challenge")], ["replay", "start", ""])
    fought(page)
    mine = fought(page, "leave", "random", "random", "start")
    assert (mine.mode, mine.seed, mine.answers) == (mode, theirs.seed, theirs.result)
    assert (mine.setup != theirs.setup, page.said("store")) == (True, [])


@pytest.mark.parametrize("mode", ["puzzles", "daily"])
def test_a_bots_challenge_in_grid_clash_begins_with_building_an_army(mode):
    theirs, page = played(grid_clash.GAME, mode, seed=3, skill="novice"), Headless(grid_clash.GAME)
    page.frame(
        ["replay", "open", f"#beat={encode(theirs.as_challenge())}"], ["replay", "start", ""]
    )
    page.frame()
    assert page.screen.match is None
    page.frame(["press", "random", ""], ["press", "start", ""])
    page.runtime.debug("advance", 10**6)
    page.frame()
    mine = decode(link(page))
    assert (mine.mode, mine.seed, mine.answers) == (mode, 3, theirs.result)


def test_title_screen_in_a_replay_goes_to_the_title():
    page = friends_match()
    page.frame(["replay", "watch", ""])
    page.frame(["press", "leave", ""])
    assert (page.runtime.state, page.shows("arcade_replay")) == ("menu", None)
