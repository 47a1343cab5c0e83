"""What a battle shows, with no browser: the units' poses, and a draft's report."""

import pytest

from pentarcade.games.grid_clash import GAME, text
from pentarcade.games.grid_clash.view.art import tokens
from tests.games.grid_clash.test_screen import press, saved_run
from tests.support.headless import Headless


@pytest.mark.parametrize(
    ("calm", "winner", "loser"),
    [
        (False, ["STRIDE", "WIND_UP", "STRIKE", "RECOVER", "CHEER"], ["FLINCH", "FALLEN"]),
        (True, ["STAND"], ["STAND", "FALLEN"]),
    ],
)
def test_units_act_out_a_fight_unless_motion_is_reduced(monkeypatch, calm, winner, loser):
    seen, figure = {"blue": [], "red": []}, tokens.figure

    def noting(kind, side, pose):
        seen[side].append(pose.name)
        return figure(kind, side, pose)

    monkeypatch.setattr(tokens, "figure", noting)
    page = Headless(GAME, ["settings", None, calm, {}], seed="1")
    page.frame(press("swordman"), press("row", "blue:2"), press("baller"), press("row", "red:2"))
    for _ in range(5):  # until they have landed
        page.frame(elapsed=0.1)
    seen["blue"].clear()
    page.frame(press("start"))
    while not page.shows("report"):
        page.frame(elapsed=0.05)
    for side, poses in (("blue", winner), ("red", loser)):
        firsts = list(dict.fromkeys(seen[side]))
        assert [pose for pose in firsts if calm or pose in poses] == poses


def test_a_rounds_report_stays_until_the_player_moves_on_and_a_double_tap_starts_no_battle():
    save = saved_run(troops=[{"kind": "rocketeer", "rank": 5}], fighting=True)
    page = Headless(GAME, ["stored", save], mode="draft")
    page.frame(press("play"))
    match = page.screen.match
    assert (page.shows("whole_field"), page.shows("cards")) == (True, None)
    while match.phase == "battle":
        page.frame(elapsed=0.1)
    page.frame(press("start"))  # too soon: the report has yet to show
    for _ in range(100):
        page.frame(elapsed=0.1)
    assert page.screen.hud()["recap"] == text.ROUND_WON
    assert page.shows("roster")["blue"][0]["figure"] > 0
    for _ in range(5):
        page.frame(press("start"), elapsed=0.1)
    assert (match.phase, page.shows("recap"), len(page.shows("cards"))) == ("shop", None, 3)
    for _ in range(10):
        page.frame(elapsed=0.1)
    page.frame(press("start"), elapsed=0.1)
    assert match.phase == "battle"
