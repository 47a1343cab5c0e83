"""One result for a match: each seat's outcome, whose it is, and whether it counted."""

from dataclasses import dataclass, replace
from typing import ClassVar

import pytest

from pentarcade import Duel, Game, Match, Mode, Screen, Text, simulate
from pentarcade.engine.simulate.result import Result
from pentarcade.engine.simulate.table import Table
from tests.support.duel import Screens
from tests.support.headless import Headless

PLAY = ["press", "play", ""]


class Blank(Screen):
    def draw(self, frame):
        frame.clear("#000")


def game_of(seat_count, together, ending="win", **mode):
    """It ends on its fifth tick."""

    @dataclass
    class Short(Match):
        seats: ClassVar[int] = seat_count
        cooperative: ClassVar[bool] = together

        def handle(self, command):
            pass

        def update(self):
            self.outcome = ending if self.tick == 5 else None

        def __deepcopy__(self, memo):  # a class inside a function cannot be pickled
            return replace(self)

    modes = {"classic": Mode(start=lambda seed: Short(), **mode)}
    return Game(id="short", title=Text("Short"), modes=modes, commands=[], screen=Blank)


@pytest.mark.parametrize(
    ("seats", "together", "ending", "outcomes"),
    [
        (1, False, "loss", ("loss",)),
        (2, False, "win", ("win", "loss")),
        (2, False, "loss", ("loss", "win")),
        (2, False, "draw", ("draw", "draw")),
        (2, True, "win", ("win", "win")),
        (4, True, "loss", ("loss", "loss", "loss", "loss")),
        (3, False, "win", ("win", "loss", "loss")),
        (3, False, "loss", ("loss", None, None)),
    ],
)
def test_each_seat_has_an_outcome(seats, together, ending, outcomes):
    table = Table(game_of(seats, together, ending), "classic", 1)
    while table.running:
        table.step()
    assert Result.of(table).outcomes == outcomes


def test_a_result_says_whose_it_is_and_whether_it_counted():
    game = game_of(1, False)
    mine, bots = Headless(game), Headless(game, autoplay="")
    mine.frame(PLAY, elapsed=0.1)
    bots.frame(elapsed=0.1)
    won = {"outcome": "win", "victory": True}
    assert mine.shows("arcade_result") == won | {"whose": "player", "counted": True}
    assert bots.shows("arcade_result") == won | {"whose": "bot", "counted": False}
    mine.frame(["replay", "watch", ""])
    assert mine.shows("arcade_result") is None
    mine.frame(elapsed=0.1)
    assert mine.shows("arcade_result") == won | {"whose": "recording", "counted": False}


@pytest.mark.parametrize(
    ("together", "outcomes", "tallies"),
    [
        (True, ["win", "win"], ["Together: 1 won, 0 lost"] * 2),
        (False, ["loss", "win"], ["You 0 : 1 Friend", "You 1 : 0 Friend"]),
    ],
)
def test_partners_online_share_the_win(monkeypatch, together, outcomes, tallies):
    screens = Screens(game_of(2, together, duel=Duel()), monkeypatch)
    screens.begin()
    screens.run(2)
    pages = screens.pages
    assert sorted(page.shows("arcade_result")["outcome"] for page in pages) == outcomes
    assert sorted(page.shows("arcade_room")["tally"] for page in pages) == tallies


@pytest.mark.parametrize("seats", [1, 4])
def test_a_duel_needs_two_seats(seats):
    with pytest.raises(ValueError, match=f"has a Duel, so its match needs 2 seats, not {seats}"):
        simulate(game_of(seats, False, duel=Duel()))
