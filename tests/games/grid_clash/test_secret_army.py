import pytest

from pentarcade import Refused
from pentarcade.engine.simulate.replay import decode
from pentarcade.games.grid_clash import GAME
from pentarcade.games.grid_clash.rules import duel
from pentarcade.games.grid_clash.rules.commands import Lock, Reveal, Seal
from pentarcade.games.grid_clash.rules.units import Kind
from tests.support.duel import Network, Page, Screens

ARMY = (Kind.BALLER, None, None, None, None, None)
TOO_DEAR = (Kind.ROCKETEER,) * 6


def seal(army, seat):
    return Seal(duel.fingerprint(army, "salt", seat), seat=seat)


def sealed(blue=ARMY):
    match = duel.start(1, duel.DuelSetup(sealed=True))
    match.step([seal(blue, 0), seal(ARMY, 1)])
    return match


def test_two_true_reveals_start_the_battle_and_a_seal_cannot_be_taken_back_then():
    match = sealed()
    assert match.step([Lock(False), Reveal(ARMY, "salt", seat=1)]) == [Refused("battle_running", 0)]
    assert (match.phase, match.units) == ("reveal", [])
    match.step([Reveal(ARMY, "salt")])
    assert (match.phase, len(match.units)) == ("battle", 2)


@pytest.mark.parametrize(
    ("promised", "shown"),
    [
        (ARMY, Reveal(ARMY[::-1], "salt")),
        (ARMY, Reveal(ARMY, "")),
        (TOO_DEAR, Reveal(TOO_DEAR, "salt")),
    ],
    ids=["another army", "another salt", "over the budget"],
)
def test_a_false_reveal_loses_the_round(promised, shown):
    match = sealed(promised)
    match.step([shown, Reveal(ARMY, "salt", seat=1)])
    assert match.wins == [0, 1]


def test_a_reveal_that_does_not_come_in_thirty_seconds_loses_the_round():
    match = sealed()
    match.step([Reveal(ARMY, "salt")])
    for _ in range(1798):
        match.step()
    assert match.wins == [0, 0]
    match.step()
    assert match.wins == [1, 0]


def test_a_seat_that_never_seals_loses_the_round():
    match = duel.start(1, duel.DuelSetup(sealed=True))
    match.step([seal(ARMY, 1)])
    for _ in range(5399):
        match.step()
    assert match.wins == [0, 1]


def place(screens, seat, kind, row):
    side = ("blue", "red")[seat]
    screens.frame(seat, ["press", kind, ""], ["press", "row", f"{side}:{row}"])
    screens.run(0.2)


def test_an_army_stays_on_its_page_through_a_reload_until_both_are_ready(monkeypatch):
    screens = Screens(GAME, monkeypatch)
    screens.begin()
    place(screens, 1, "rocketeer", 2)
    place(screens, 1, "swordman", 3)
    screens.frame(1, ["press", "undo", ""])
    screens.run(0.2)
    screens.frame(1, ["press", "start", ""])
    screens.run(0.5)
    screens.open(1)
    place(screens, 0, "baller", 0)
    screens.run(1.5)
    blue, red = (page.screen for page in screens.pages)
    assert [(unit.kind, unit.row) for unit in red.shown().units] == [("rocketeer", 2)]
    assert (blue.match.locked, any(blue.match.plans[1])) == ([False, True], False)
    assert "rocketeer" not in "".join(screens.sent[1]) and "baller" not in "".join(screens.sent[0])
    replay = decode(screens.pages[0].runtime.debug("replay").strip('"'))
    assert [each[1] for said in replay.table(GAME).log.values() for each in said] == ["Seal"]

    screens.frame(0, ["press", "start", ""])
    screens.run(1)
    for screen in (blue, red):
        assert [unit.kind for unit in screen.match.units] == ["baller", "rocketeer"]
    assert "rocketeer" in "".join(screens.sent[1])


def test_an_army_that_was_never_locked_fights_when_time_is_up():
    network = Network(frame=0.05)
    pages = [network.join(stamp, Page(GAME, "duel")) for stamp in "ab"]
    pages[0].has_bot = False
    network.run(4)
    pages[0].room.tick([duel.Place(4, Kind.BALLER)])
    while not pages[1].room.current.table.match.units:
        assert network.now < 65
        network.frame()
    assert network.now > 60
    assert pages[1].room.current.table.match.plans[0] == [None] * 4 + ["baller", None]
