"""What a game's page is told of a try at its event, from which it keeps the pentathlon's card."""

import pytest

from tests.support.event_game import GAME
from tests.support.headless import Headless

TODAY = 20_813
PLAY = ["press", "play", ""]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [TODAY * 86_400 + 86_399]
    monkeypatch.setattr("time.time", lambda: now[0])
    return now


def press(page, *actions):
    for action in actions:
        page.frame(["action", action, True], ["action", action, False], elapsed=0.05)


def told(page):
    return [tuple(result.values()) for result in page.said("event")]


def test_points_are_told_as_they_change_and_count_for_the_day_that_the_try_began(clock):
    page = Headless(GAME, mode="pentathlon")
    page.frame(PLAY)
    press(page, "earn")
    clock[0] += 2
    press(page, "earn", "stop")
    page.frame(["press", "restart", ""])
    assert told(page) == [
        (TODAY, 0, True, False),
        (TODAY, 100, True, False),
        (TODAY, 200, True, False),
        (TODAY, 200, True, True),
        (TODAY + 1, 0, True, False),
    ]


@pytest.mark.parametrize(("age", "counts"), [(0, True), (1, False), (-1, False)])
def test_a_try_at_another_days_event_is_practice(age, counts):
    page = Headless(GAME, mode="pentathlon", seed=str(TODAY - age))
    page.frame(PLAY)
    press(page, "stop")
    assert told(page)[-1] == (TODAY - age, 0, counts, True)


def test_another_mode_and_a_replay_tell_nothing():
    classic = Headless(GAME)
    classic.frame(PLAY)
    press(classic, "earn", "stop")
    assert told(classic) == []

    page = Headless(GAME, mode="pentathlon")
    page.frame(PLAY)
    press(page, "earn", "stop")
    before = told(page)
    page.frame(["replay", "watch", ""])
    for _ in range(20):
        page.frame(elapsed=0.05)
    assert page.shows("arcade_points") == "100"
    assert told(page) == before
