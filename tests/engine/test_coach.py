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


def test_each_lesson_shows_after_three_idle_seconds_and_goes_once_done():
    page = playing()
    assert idle(page, 2.9) is None
    assert idle(page, 0.2)["actions"] == ["up", "left", "down", "right"]
    page.frame(["action", "left", True])
    assert idle(page, 4) is None  # a held key is no idling
    page.frame(["action", "left", False])
    assert idle(page, 3.1)["stick"] == "left"
    page.frame(["action", "up", True], ["action", "up", False])
    assert idle(page, 2.9) is None
    assert idle(page, 0.2)["path"] == [[60, 100], [160, 100], "target"]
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
    assert (page.screen.match.tick, page.screen.coach._waiting) == (30, True)
    assert page.screen.time == pytest.approx(5)
    page.frame(first)
    idle(page, 1)
    assert (page.screen.match.tick, page.screen.coach._waiting) == (90, False)


@pytest.mark.parametrize(
    ("inputs", "query", "waits", "coached"),
    [
        ([], {"debug": ""}, False, True),
        ([], {"debug": "", "coach": ""}, True, True),
        ([], {"autoplay": "", "coach": ""}, False, False),
        ([VETERAN], {}, False, False),
        ([["lessons", ["move"]]], {}, False, True),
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
