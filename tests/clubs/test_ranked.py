"""What counts, in the five games."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from pentarcade import Bot, Mode, Ranked, Skill
from pentarcade.engine.simulate.replay import BadReplay, Replay, decode, encode, play_through
from pentarcade.engine.simulate.replay.ranked import board_version, judge
from pentarcade.engine.simulate.table import Table
from pentarcade.games.grid_clash.rules.daily import daily_puzzle
from pentarcade.tools.catalog import bundled_names, load
from tests.support import tally
from tests.support.clubs import code, played, scoring
from tests.support.command import pentarcade
from tests.support.headless import Headless

GAMES = {name: load(name).game for name in bundled_names()}
RANKED = [(name, m) for name, game in GAMES.items() for m in game.modes if game.modes[m].ranked]
SAMPLES = Path(__file__).parent / "rivals"


def entry(replay):
    return judge(decode(encode(replay)), GAMES.get(replay.game, tally.GAME))[1]


def test_only_sandboxes_practice_and_duels_have_no_board():
    assert {(name, m) for name, game in GAMES.items() for m in game.modes} - set(RANKED) == {
        ("grid-clash", "classic"),
        ("grid-clash", "duel"),
        ("powerbound", "practice"),
        ("tower-clash", "duel"),
    }


@pytest.mark.many_matches
@pytest.mark.parametrize(("game", "mode"), RANKED)
def test_a_bots_match_counts_in_every_ranked_mode(game, mode):
    rules = GAMES[game].modes[mode]
    replay = played(game, mode, 20_000, skill="novice", ticks=900 if rules.checkpoint else None)
    found = entry(replay)
    assert found.day == (20_000 if rules.daily else None)
    if rules.ranked.figure:
        assert (found.figure > 0) == (replay.result.outcome == "win")
    else:
        assert found.figure == replay.result.figure


@pytest.mark.parametrize(("game", "mode"), [(g, m) for g, m in RANKED if GAMES[g].modes[m].rival])
def test_a_rival_that_changes_has_a_new_revision(game, mode):
    """After a change to a rival, add 1 to `Ranked.revision` and record its sample afresh."""
    version = board_version(GAMES[game].modes[mode])
    samples = list(SAMPLES.glob(f"{game}-{mode}-{version}-*.replay"))
    assert samples
    for sample in samples:
        assert entry(decode(sample.read_text())).version == version


def test_a_win_over_an_expert_that_never_moves_is_refused():
    class Statue(Bot):
        def act(self, match):
            return []

    game = GAMES["powerbound"]
    table = Table(game, "classic", 1, {"cpu": "expert"}).seat_bots(Skill.EXPERT)
    table.bots[1] = Statue(1, Skill.EXPERT, None)
    while table.running:
        table.step()
    replay = Replay.of(table)
    assert replay.result.outcome == "win" and list(play_through(replay, replay.table(game)))
    with pytest.raises(BadReplay, match="its rival does not play as the game's own does"):
        entry(replay)


@pytest.mark.parametrize(
    ("game", "mode", "setup", "cause"),
    [
        ("color-link", "daily", {"wave": 500}, "its setup is not one"),
        ("shape-roguelike", "daily", {"wave": 500}, "its setup is not one"),
        ("shape-roguelike", "daily", {"form": "square", "origin": "square"}, "its setup is not"),
        ("shape-roguelike", "ascent", {"hp": 9999}, "its setup is not one"),
        ("grid-clash", "draft", {"wins": 9}, "the start of its run is missing"),
        ("powerbound", "classic", {"cpu": None}, "a duel between two people"),
        ("powerbound", "practice", None, "the mode practice has no board"),
        ("tower-clash", "classic", None, "not finished"),
    ],
)
def test_a_match_from_an_illegal_start_is_refused(game, mode, setup, cause):
    with pytest.raises(BadReplay, match=cause):
        entry(played(game, mode, setup=setup, ticks=20))


def test_a_player_brings_their_own_army_and_starting_form():
    form = {"form": "square", "origin": "square"}
    assert entry(played("shape-roguelike", "ascent", setup=form, ticks=20)).figure == 1
    army = {"blue": [kind and kind.value for kind in daily_puzzle(20_000)[1]]}
    assert entry(played("grid-clash", "daily", 20_000, army)).figure == 3


def test_a_continued_run_meets_a_fresh_rival_in_each_part():
    first = Table(tally.GAME, "run", 1).seat_bots()
    first.step()
    first.step([tally.Say("save", 5)])
    second = Table(tally.GAME, "run", 1, tally.Start(5)).seat_bots()
    second.continue_run(first.setup, first.log, [2], 0)
    second.step()
    second.step([tally.Say("win", 2)])
    assert entry(Replay.of(second)).figure == 7


def test_another_seat_or_earlier_rules_are_refused():
    with pytest.raises(BadReplay, match="not played from the first seat"):
        entry(replace(played("tower-clash", ticks=5), seat=1))
    classic = tally.GAME.modes["classic"]
    newer = replace(tally.GAME, modes={"classic": replace(classic, earlier=[classic.start])})
    with pytest.raises(BadReplay, match="an earlier version of the game"):
        judge(decode(scoring(1)), newer)


def test_a_ranked_mode_needs_a_figure():
    with pytest.raises(ValueError, match="classic is ranked, so it needs a figure"):
        replace(tally.GAME, modes={"classic": Mode(start=tally.Tally, ranked=Ranked())})


def test_verify_ranked_makes_the_same_checks(tmp_path):
    files = {
        "fair": code("color-link", "daily", 20_000, ticks=20),
        "late": code("color-link", "daily", 19_998, ticks=20),
        "cheat": encode(played("color-link", "daily", 20_000, {"wave": 500}, ticks=20)),
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    run = pentarcade("verify", *files, "--ranked", "--day", "2024-10-05", cwd=tmp_path)
    late, cheat = run.stderr.splitlines()
    assert (run.returncode, json.loads(run.stdout)["figure"]) == (1, 1)
    assert "late: its seed is not today's" in late and "cheat: its setup is not one" in cheat
    assert "fair: its seed" in pentarcade("verify", "fair", "--ranked", cwd=tmp_path).stderr


def offered(page, word="win", points=3):
    """Ends the match that is showing, and returns what the page is told for its clubs."""
    page.runtime.sessions.top.send(tally.Say(word, points))
    for _ in range(6):
        page.frame(elapsed=1 / 60)
    return page.said("recorded")[-1]["ranked"]


@pytest.mark.parametrize(
    ("query", "word", "figure"),
    [
        ({"mode": "classic"}, "loss", 3),
        ({"mode": "pentathlon"}, "win", 3),
        ({"mode": "pentathlon", "seed": "5"}, "win", None),
        ({"mode": "sandbox"}, "win", None),
        ({"mode": "race"}, "loss", None),
    ],
)
def test_a_page_offers_a_club_no_practice_sandbox_or_untimed_race(query, word, figure):
    page = Headless(tally.GAME, **query)
    page.frame(["press", "play", ""])
    ranked = offered(page, word)
    assert (ranked and ranked["figure"]) == figure


def test_a_page_offers_a_challenge_that_builds_only_with_an_answer_of_its_own():
    page = Headless(tally.GAME)
    challenge = encode(decode(scoring(3, "puzzle")).as_challenge())
    for points, expected in ((3, None), (4, {"figure": 4, "day": None})):
        page.frame(["replay", "open", challenge], ["replay", "start", ""])
        assert offered(page, points=points) == expected
