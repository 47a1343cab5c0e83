import json

import pytest

from pentarcade import Box, Camera
from pentarcade.tools.catalog import load
from tests.support.games import SHOWCASE
from tests.support.headless import Headless

PLAY = ["press", "play", ""]
SAVE = {"format": "pentarcade-save", "version": 1, "game": "showcase", "progress_version": 1}
VETERAN = ["stored", json.dumps({**SAVE, "records": {"deep": 1}, "progress": {}})]


def playing(*inputs, **query):
    page = Headless(load(SHOWCASE).game, *inputs, **query)
    if "autoplay" not in query:
        page.frame(PLAY)
    return page


def idle(page, seconds):
    """Returns the gesture that is then showing."""
    for _ in range(round(seconds * 10)):
        page.frame(elapsed=0.1)
    return [None, *page.said("coach")][-1]


def test_each_lesson_shows_after_three_seconds_or_a_failed_try_and_goes_once_done():
    page = playing()
    assert idle(page, 2.9) is None
    assert idle(page, 0.2)["actions"] == ["up", "left", "down", "right"]
    page.frame(["action", "left", True])
    assert idle(page, 4)["stick"] == "left"  # a key that does not do it changes nothing
    page.frame(["action", "left", False])
    page.frame(["action", "up", True], ["action", "up", False])
    assert idle(page, 2.9) is None
    assert idle(page, 0.2)["path"] == [[60, 100], [160, 100], "target"]
    page.frame(["pointer", "down", 1, 0, 0, False, ""])
    assert (bool(idle(page, 0.3)), idle(page, 0.3)) == (True, None)  # a drag is left in peace
    page.frame(["pointer", "up", 1, 0, 0, False, ""])
    assert idle(page, 9) is None
    assert page.said("learned") == ["move", "drag"]


@pytest.mark.parametrize(
    "first",
    [
        ["action", "left", True],
        ["stick", "left", 1, 0],
        ["pointer", "down", 1, 5, 5, True, ""],
        ["press", "buy", "1"],
    ],
)
def test_a_first_match_waits_for_the_first_input(first):
    page = playing()
    page.frame(["pointer", "move", 1, 5, 5, False, ""], ["press", "restart", ""])
    idle(page, 5)
    assert (page.screen.match.tick, page.screen.coach.waiting) == (30, True)
    assert page.screen.time == pytest.approx(5)
    page.frame(first)
    idle(page, 1)
    assert (page.screen.match.tick, page.screen.coach.waiting) == (90, False)


@pytest.mark.parametrize(
    ("inputs", "query", "waits", "coached"),
    [
        ([], {"debug": ""}, False, True),
        ([], {"debug": "", "coach": ""}, True, True),
        ([], {"autoplay": "", "coach": ""}, False, False),
        ([VETERAN], {}, False, False),
        ([["lessons", ["move"]]], {}, False, True),
        ([VETERAN, ["lessons", ["move"]]], {}, False, True),
        ([["lessons", ["move", "drag"]]], {}, False, False),
    ],
)
def test_who_is_waited_for_and_coached(inputs, query, waits, coached):
    page = playing(*inputs, **query)
    assert bool(idle(page, 4)) == coached
    assert page.screen.match.tick == (30 if waits else 240)


@pytest.mark.parametrize(("calm", "first", "scale"), [(False, (10, 10), 2), (True, (200, 100), 1)])
def test_an_ending_closes_in_unless_motion_is_reduced(calm, first, scale):
    page = playing(["settings", None, calm, {}])

    def camera():
        return page.screen.effects.close_in(Camera(), 10, 10, Box(0, 0, 400, 200), zoom=2)

    assert camera().to_screen(10, 10) == first
    idle(page, 1)
    assert (camera().to_screen(10, 10), camera().scale) == ((200, 100), scale)


def test_coaching_goes_on_after_a_replay():
    page = playing()
    gesture = idle(page, 3.1)
    page.frame(["replay", "watch", ""])
    assert idle(page, 3.1) is None
    page.frame(["replay", "close", ""])
    assert idle(page, 3.1) == gesture is not None


@pytest.mark.parametrize("reloads", [False, True])
def test_who_taps_single_circles_in_color_link_is_shown_the_hand_until_they_link(reloads):
    game = load("color-link").game
    page = Headless(game)
    page.frame(PLAY)
    x, y = page.screen.locate("node:0:0")
    for phase in ("down", "up"):
        page.frame(["pointer", phase, 1, x, y, True, ""], elapsed=0.05)
    assert len(idle(page, 0.3)["path"]) > 1
    page.runtime.debug("advance", 99_999)
    page.frame()
    assert (page.screen.match.outcome, page.shows("record")) == ("loss", 1)
    if reloads:
        page = Headless(game, ["stored", page.said("store")[-1]])
    page.frame(PLAY if reloads else ["press", "restart", ""])
    assert idle(page, 3.1 if reloads else 0.1)
