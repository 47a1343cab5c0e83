"""Strokes and key presses that meet a refill, with no browser."""

import pytest

from pentarcade.games.color_link import GAME
from tests.support.headless import Headless


@pytest.fixture
def page():
    """Two reds have just been linked, so the refill is 25 ticks away."""
    page = Headless(GAME, seed="1", debug="")
    page.frame(["press", "play", ""])
    stroke(page, ("down", 0, 0), ("up", 0, 1))
    advance(page, 1)
    return page


def stroke(page, *steps):
    for phase, row, column in steps:
        page.frame(["pointer", phase, 1, *page.screen.locate(f"node:{row}:{column}"), True, ""])


def advance(page, ticks):
    page.runtime.debug("advance", ticks)
    return page.screen.match.path.copy()


def test_a_stroke_that_ends_within_the_refill_does_nothing(page):
    stroke(page, ("down", 2, 1), ("up", 3, 1))
    assert (advance(page, 30), page.screen.match.enemy_hp) == ([], 72)


def test_a_press_on_an_empty_socket_takes_the_node_that_comes(page):
    stroke(page, ("down", 0, 0))
    assert (advance(page, 25), advance(page, 1)) == ([], [0])


def test_a_stroke_from_an_empty_socket_begins_at_the_first_node_that_it_saw(page):
    stroke(page, ("down", 0, 0), ("move", 1, 0), ("move", 3, 0))
    assert advance(page, 26) == [5, 10, 15]


def test_two_strokes_in_one_slow_frame_both_count(page):
    advance(page, 25)
    stroke(page, ("down", 2, 1), ("up", 3, 1), ("down", 1, 0), ("move", 2, 0))
    assert (advance(page, 27), page.screen.match.enemy_hp) == ([5, 10], 46)


def test_the_link_key_waits_for_the_refill_with_the_moves_behind_it(page):
    for action in ("down", "link", "down"):
        page.frame(["action", action, True], ["action", action, False])
        advance(page, 1)
    assert advance(page, 24) == [5, 10]
