"""Cards asked for before their elixir has come."""

import pytest

from pentarcade.games.tower_clash import GAME
from tests.support.headless import Headless

CARD, FIELD = (100, 660), (200, 450)  # on a canvas 400 px wide, so the second is (240, 540)


@pytest.fixture
def page():
    """With 4 elixir and a Snail in slot 0: its sixth point comes on tick 62."""
    page = Headless(GAME, debug="", seed="1")
    page.frame(["press", "play", ""])
    player = page.screen.match.players[0]
    player.hand, player.elixir = ["snail", "bat", "snail", "snail"], 4
    return page


def finger(page, phase, at, source="card1"):
    page.frame(["pointer", phase, 1, *at, True, source])


def run_to(page, tick):
    page.runtime.debug("advance", tick - page.screen.match.tick)
    page.frame()


def played(page):
    log = page.runtime.session.table.log
    return [(tick, *command[2:]) for tick in log for command in log[tick] if command[0] == 0]


def test_a_card_dragged_early_is_selected_as_soon_as_it_can_be_paid_for(page):
    finger(page, "down", CARD)
    finger(page, "move", FIELD)
    run_to(page, 62)
    assert page.shows("selected") is None
    run_to(page, 63)
    assert page.shows("selected") == 0
    run_to(page, 200)
    finger(page, "up", FIELD)
    run_to(page, 201)
    assert played(page) == [(201, 0, 240, 540)]


@pytest.mark.parametrize(("let_go", "plays"), [(56, [(63, 0, 240, 540)]), (45, [])])
def test_a_card_let_go_a_moment_early_lands_and_one_long_before_does_not(page, let_go, plays):
    finger(page, "down", CARD)
    run_to(page, let_go)
    finger(page, "up", FIELD)
    run_to(page, 100)
    assert (played(page), page.shows("selected")) == (plays, None)


@pytest.mark.parametrize(("tapped", "selected"), [(56, 0), (45, None)])
def test_so_with_a_tap_on_the_card(page, tapped, selected):
    run_to(page, tapped)
    finger(page, "down", CARD)
    finger(page, "up", CARD)
    run_to(page, 100)
    assert page.shows("selected") == selected


def test_a_key_held_early_selects_and_deploy_may_be_early_too(page):
    page.frame(["action", "card1", True])
    run_to(page, 56)
    page.frame(["action", "deploy", True])
    run_to(page, 100)
    assert played(page) == [(63, 0, 110, 460)]


def test_an_early_drag_never_plays_the_card_that_was_selected_before(page):
    page.frame(["press", "card2", ""])
    finger(page, "down", CARD)
    finger(page, "up", FIELD)
    run_to(page, 100)
    assert (played(page), page.shows("selected")) == ([], 1)


def test_a_cancelled_drag_asks_for_nothing(page):
    finger(page, "down", CARD)
    run_to(page, 58)
    finger(page, "cancel", FIELD)
    run_to(page, 100)
    assert (played(page), page.shows("selected")) == ([], None)


def test_a_drag_goes_on_when_another_finger_taps_the_field(page):
    run_to(page, 100)
    finger(page, "down", CARD)
    finger(page, "move", FIELD)
    page.frame(*(["pointer", phase, 2, 100, 400, True, ""] for phase in ("down", "up")))
    run_to(page, 110)
    finger(page, "up", FIELD)
    run_to(page, 111)
    assert played(page) == [(111, 0, 240, 540)]
