"""Each mode's own part of the screen."""

from dataclasses import dataclass

import pytest

from pentarcade import Event, Flow, FlowScreen, Game, Match, Mode, Screen, Text
from tests.support.headless import Headless


@dataclass(frozen=True)
class Laps:
    count: int = 2


@dataclass
class Lapped(Event):
    pass


@dataclass(kw_only=True)
class Race(Match):
    laps: int

    def handle(self, command):
        pass

    def update(self):
        self.emit(Lapped())
        if self.tick == self.laps:
            self.outcome = "win"


class Classic(Flow):
    presses = 0

    def menus(self):
        return {"line": f"pressed {self.presses}"}

    def hud(self, match):
        return {"line": f"of {match.laps}"}

    def on_press(self, action, value):
        self.presses += action == "horn"


class Marathon(Classic):
    def play(self, setup=None, seed=None):
        super().play(setup or Laps(3), seed)

    def restart(self):
        self.screen.ask("Again?", super().restart)

    def leave(self):
        self.screen.ask("Stop?", super().leave)

    def on_start(self, match):
        self.heard = ["start"]

    def on_event(self, match, event):
        self.heard.append("lap")

    def on_finish(self, match):
        self.heard.append("finish")

    def score(self, match, record):
        return 42


class View(FlowScreen):
    def __init__(self):
        pass  # it need not call its parent's

    def draw(self, frame):
        pass


class PlainView(Screen):
    flow = "the game's own name"

    def draw(self, frame):
        pass

    def hud(self):
        return {"line": self.flow}


def game(screen=View, **flows):
    modes = {
        name: Mode(start=lambda seed, laps: Race(laps=laps.count), setup=Laps, flow=flow)
        for name, flow in flows.items()
    }
    return Game(id="race", title=Text("Race"), modes=modes, commands=[], screen=screen)


def press(page, action, value=""):
    page.frame(["press", action, value])
    return page.shows("line")


def finish(page):
    page.frame(elapsed=0.1)
    return page.shows("record")


def test_a_mode_brings_its_setup_values_hooks_and_score():
    page = Headless(game(classic=Classic, marathon=Marathon))
    assert (page.shows("line"), press(page, "play"), finish(page)) == ("pressed 0", "of 2", 1)
    press(page, "mode", "marathon")
    assert (press(page, "play"), finish(page)) == ("of 3", 42)
    assert page.screen.flow.heard == ["start", "lap", "lap", "lap", "finish"]


@pytest.mark.parametrize(("action", "question"), [("restart", "Again?"), ("leave", "Stop?")])
def test_a_mode_may_ask_before_its_match_is_dropped(action, question):
    page = Headless(game(classic=Marathon))
    press(page, "play")
    match = page.screen.match
    press(page, action)
    assert page.said("ask") == [question] and page.screen.match is match
    page.frame(["answer", True])
    assert page.screen.match is not match
    assert (page.screen.match is None) == (action == "leave")


def test_each_mode_keeps_its_own_flow_which_is_like_classics_unless_given():
    page = Headless(game(classic=Classic, other=None))
    assert press(page, "horn") == "pressed 1"
    assert press(page, "mode", "other") == "pressed 0"
    assert press(page, "mode", "classic") == "pressed 1"


def test_a_game_with_no_flows_plays_on_either_screen():
    for screen, line in ((View, None), (PlainView, "the game's own name")):
        page = Headless(game(screen, classic=None))
        assert (press(page, "play"), finish(page)) == (line, 1)


def test_two_games_may_share_a_screen():
    games = game(classic=Classic), game(classic=Marathon)
    assert [press(Headless(each), "play") for each in games] == ["of 2", "of 3"]


@pytest.mark.parametrize(("flow", "merit"), [(Classic, 0), (Marathon, 42)])
def test_only_a_flows_own_score_ranks_its_replays(flow, merit):
    page = Headless(game(classic=flow))
    press(page, "play")
    for _ in range(5):
        finish(page)
    assert page.said("recorded")[-1]["merit"][0] == merit


def test_a_flow_that_could_not_work_is_refused():
    with pytest.raises(ValueError, match="classic has a flow, so the game's screen must be a Flow"):
        game(PlainView, classic=Classic)
    with pytest.raises(ValueError, match="classic's flow must be a subclass of Flow"):
        game(classic=Classic(None))
