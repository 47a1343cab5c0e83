from pentarcade import Refused
from pentarcade.games.grid_clash import GAME
from pentarcade.games.grid_clash.rules import duel
from pentarcade.games.grid_clash.rules.commands import Lock, Place
from pentarcade.games.grid_clash.rules.units import Kind
from tests.support.headless import Headless


def fight(match):
    match.step([Lock(True), Lock(True, seat=1)])
    while match.phase != "build" and not match.outcome:
        match.step()


def test_each_seat_has_ten_coins_of_its_own():
    match = duel.start(1)
    for seat in (0, 1):
        army = [Kind.ROCKETEER, Kind.SWORDMAN, Kind.BALLER, Kind.BALLER]
        events = match.step([Place(row, kind, seat=seat) for row, kind in enumerate(army)])
        assert (events, match.spent(seat)) == ([Refused("over_budget", seat)], 10)
    assert match.step([Lock(True), Place(0, None)]) == [Refused("locked_in", 0)]
    assert (match.phase, match.units) == ("build", [])


def test_two_wins_of_three_take_the_match_and_armies_carry_over():
    match = duel.start(1)
    strong = [Place(row, Kind.SWORDMAN) for row in range(5)]
    match.step([*strong, Place(0, Kind.BALLER, seat=1)])
    fight(match)
    assert (match.wins, match.round, match.spent(0)) == ([1, 0], 2, 10)
    match.step([Place(row, None) for row in range(1, 5)])
    match.step([Place(row, Kind.SWORDMAN, seat=1) for row in range(5)])
    fight(match)
    assert (match.wins, match.outcome) == ([1, 1], None)
    fight(match)
    assert (match.wins, match.outcome) == ([1, 2], "loss")


def test_whoever_has_not_built_in_a_minute_loses_the_round():
    match = duel.start(1)
    match.step([Place(0, Kind.BALLER, seat=1)])
    for _ in range(3598):
        match.step()
    assert match.phase == "build"
    match.step()
    match.step()
    assert match.wins == [0, 1]


def test_a_page_shows_its_own_army_alone_until_the_battle():
    page = Headless(GAME, debug="", seat="1", mode="duel", seed="1")
    page.screen.play()
    page.frame(["press", "baller", ""], ["press", "row", "red:2"], ["press", "row", "blue:2"])
    assert page.shows("hint") == "That side is your friend's."
    page.runtime.debug("advance", 300)
    assert any(page.screen.match.plans[0])
    assert [(unit.side, unit.row) for unit in page.screen.shown().units] == [("red", 2)]
    page.frame(["press", "start", ""], elapsed=0.1)
    assert {unit.side for unit in page.screen.shown().units} == {"blue", "red"}


def test_a_double_tap_on_ready_stays_ready_and_the_friends_readiness_shows():
    page = Headless(GAME, mode="duel", seed="1")
    page.screen.play()
    page.screen._Screen__host.table.bots.clear()
    match, ready = page.screen.match, ["press", "start", ""]
    page.frame(["press", "baller", ""], ["press", "row", "blue:2"], elapsed=0.1)
    page.frame(ready, elapsed=0.1)
    page.frame(ready, elapsed=0.1)
    for _ in range(5):
        page.frame(elapsed=0.1)
    assert match.locked == [True, False]
    page.frame(ready, elapsed=0.1)
    match.step([Place(0, Kind.BALLER, seat=1), Lock(True, seat=1)])
    page.frame(elapsed=0.1)
    assert (match.locked, page.shows("hint")) == ([False, True], "Your friend's army is ready.")
