"""`sim`, `tournament` and `bot` with bots in files, the faulty ones above all."""

import shlex

import pytest

from pentarcade.tools import workers
from pentarcade.tools.botfiles import entrant
from pentarcade.tools.catalog import UserError
from pentarcade.tools.new import new_game
from pentarcade.tools.new_bot import write_bot
from pentarcade.tools.sim import Plan, play_all
from pentarcade.tools.standings import student, wilson
from pentarcade.tools.tournament import Tournament
from tests.support.bots import bot, lines
from tests.support.command import pentarcade


@pytest.mark.parametrize(
    "body, line, words",
    [
        ("return [1 / 0]", 6, "ZeroDivisionError: division by zero"),
        ("yield Hold()\nraise ValueError('a\\nb')", 7, "ValueError: a b"),
        ("sys.exit(3)", 6, "SystemExit: 3"),
        ("picture.me.hp = 999", 6, "AttributeError"),
        ("import json\njson.loads('{')", 7, "JSONDecodeError"),
        ("while True: pass", 6, "it has not answered in 0.5 s"),
        ("time.sleep(1000)", 6, "it has not answered in 0.5 s"),
        ("pass", 5, "act must return a list of commands, not None"),
        ("return Hold(1)", 5, "act must return a list of commands, not Hold("),
        ("return ['left']", 6, "'left' is not one of powerbound's commands: Hold, Press,"),
        ("return [Hold('left')]", 6, 'Hold.steer must be a whole number, not "left"'),
        ("return [Press('kick')]", 6, "Press.move must be one of"),
        (
            "from pentarcade.games.shape_roguelike.agent import Hold\nreturn [Hold(True)]",
            7,
            "this Hold is not powerbound's. Import it from pentarcade.games.powerbound.agent",
        ),
        ("return itertools.repeat(Hold())", 5, "it sent more than 100 commands in one tick"),
    ],
)
def test_a_fault_is_named_with_its_file_line_and_seed(tmp_path, body, line, words):
    limit = 0.5 if "answered" in words else 60
    plan = Plan("powerbound", opponent=entrant(bot(tmp_path, body)), patience=limit)
    with pytest.raises(UserError) as caught:
        plan.play(7)
    assert str(caught.value).startswith(f"{tmp_path / 'mine.py'}, line {line}: {words}")
    assert str(caught.value).endswith("(Mine, on seed 7 at tick 0)")


def test_a_loop_that_catches_everything_is_ended(tmp_path):
    body = "while True:\n    try: time.sleep(1)\n    except BaseException: pass"
    with pytest.raises(UserError, match=r"line [678]: it has not answered"):
        Plan("powerbound", bot=entrant(bot(tmp_path, body)), patience=0.5).play(0)


def test_a_models_numbers_are_taken_and_nan_is_not(tmp_path):
    body = "import numpy\nreturn [Deploy(numpy.int64(0), numpy.float32({}), 500)]"
    body += " * (picture.tick == 0)"
    good, bad = (bot(tmp_path, body.format(x), x.strip("'"), "tower_clash") for x in ("9", "'nan'"))
    assert Plan("tower-clash", bot=entrant(good)).play(0)["spent"] > 0
    with pytest.raises(UserError, match="has a number that is not finite"):
        Plan("tower-clash", bot=entrant(bad)).play(0)


@pytest.mark.parametrize(
    "name, code, words",
    [
        ("master", "", "'master' is not one of novice, average, expert, or a bot's FILE.py"),
        ("gone.py:Mine", "", "gone.py: there is no such file"),
        ("a.py:Mine", "\ndef (", "a.py, line 2: SyntaxError"),
        ("a.py:Mine", "import nowhere", "a.py, line 1: ModuleNotFoundError"),
        ("a.py:Mine", "while True: pass", "a.py, line 1: it has not answered in 0.6 s"),
        ("a.py:Mine", "class Mine: ...", "no subclass of Bot named Mine; it has none"),
        ("a.py", "from pentarcade import Bot\nclass A(Bot): ...", "A needs a method act"),
    ],
)
def test_a_file_that_holds_no_bot_is_refused(tmp_path, monkeypatch, name, code, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.py").write_text(code)
    with pytest.raises(UserError, match=words):
        Plan("powerbound", bot=entrant(name), patience=0.05 if "while" in code else 5).check(0)


def test_refusals_are_counted_and_a_replay_needs_no_bot(tmp_path):
    mine = bot(tmp_path, "print('hello')\nreturn [Hold(5)] if picture.tick < 3 else []")
    (line,) = lines(pentarcade("sim", "powerbound", "--bot", mine, "--json", "--record", tmp_path))
    assert line["refused"] == {"no_such_direction": 3}
    assert "refused: no_such_direction 3" in pentarcade("sim", "powerbound", "--bot", mine).stdout
    (tmp_path / "mine.py").unlink()
    assert lines(pentarcade("verify", tmp_path / "0.replay")) == [line]


def test_workers_keep_two_bots_helpers_apart(tmp_path, monkeypatch):
    players = []
    for steer in (-1, 1):
        folder = tmp_path / f"team{steer}"
        players.append(bot(folder, "return [Hold(helper.STEER)]"))
        (folder / "helper.py").write_text(f"STEER = {steer}")
        with (folder / "mine.py").open("a") as file:
            file.write("import helper\n")
    plan = Plan("powerbound", "classic", None, *map(entrant, players))
    first = plan.run(table := plan.table(0))
    assert table.match.held == [(-1, False), (1, False)]
    monkeypatch.setattr(workers, "WORTH_SHARING", 0)
    assert list(play_all(plan, [0, 0, 0])) == [first] * 3


@pytest.mark.parametrize("helper, patience", [("kit.late", 5), ("late", 0), ("kit.late", 0)])
def test_helpers_imported_in_mid_match_stay_apart_with_their_state(tmp_path, helper, patience):
    players = []
    for steer in (-1, 1):
        folder = tmp_path / f"team{steer}"
        body = f"import {helper} as it\nassert it.ticks == picture.tick\nit.ticks += 1\n"
        players.append(bot(folder, body + "return [Hold(it.STEER)]"))
        (folder / "kit").mkdir()
        (folder / "kit/__init__.py").touch()
        (folder / f"{helper.replace('.', '/')}.py").write_text(f"STEER, ticks = {steer}, 0")
    plan = Plan("powerbound", "classic", None, *map(entrant, players), patience=patience)
    plan.run(table := plan.table(0))
    assert table.match.held == [(-1, False), (1, False)]


def test_a_wrong_init_is_named_at_its_own_line(tmp_path):
    mine = bot(tmp_path, "return []")
    with (tmp_path / "mine.py").open("a") as file:
        file.write("    def __init__(self): pass\n")
    with pytest.raises(UserError, match="line 7: __init__ must take seat, skill and rng"):
        Plan("powerbound", bot=entrant(mine)).play(0)


def test_sims_table_is_whole_in_80_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    table = pentarcade("sim", "tower-clash").stdout
    assert "median spent" in table and "…" not in table


def test_a_faulty_bot_forfeits_and_the_rest_go_on(tmp_path):
    crash = bot(tmp_path, "assert self.seat == 0\nreturn [Hold(5)] if picture.tick < 2 else []")
    hang = bot(tmp_path, "time.sleep(1000)", "hang")
    options = ("--matches", 1, "--seed", 4, "--patience", 1, "--json")
    result = pentarcade("tournament", "powerbound", hang, crash, "expert", *options)
    figures = [[e[k] for k in ("bot", "wins", "losses", "forfeits")] for e in lines(result)]
    assert figures == [["expert", 4, 0, 0], [crash, 2, 2, 1], [hang, 0, 4, 4]]
    assert lines(result)[1]["refused"] == {"no_such_direction": 2}
    assert "mine.py, line 6: AssertionError (Mine, on seed 4 at tick 0)" in result.stderr
    assert "hang.py, line 6: it has not answered in 1 s (Mine, on seed 4" in result.stderr
    assert "Played 6 of 6" in result.stderr


def test_with_one_seat_bots_rank_by_score(tmp_path):
    idle, crash = (
        bot(tmp_path, f"return {x}", n, "color_link") for n, x in (("a", "[]"), ("b", "x"))
    )
    contest = Tournament(Plan("color-link"), [crash, idle, "novice"], range(2))
    standings = contest.standings(contest.play())
    waves = [Plan("color-link", bot=entrant("novice")).play(seed)["wave"] for seed in range(2)]
    assert [(each.bot, each.scores, each.wins, each.losses) for each in standings] == [
        ("novice", waves, 4, 0),
        (idle, [1, 1], 2, 2),
        (crash, [0, 0], 0, 4),
    ]
    table = pentarcade("tournament", "color-link", idle, "novice", "--matches", 2).stdout
    assert "mean score" in table and "1.0 to 1.0" in table


def test_a_tournament_refuses_what_it_cannot_rank():
    for game, names, by, words in (
        ("powerbound", ["novice"], None, "two bots or more"),
        ("powerbound", ["novice", "novice"], None, "entered twice"),
        ("powerbound", ["novice", "expert"], "p1_hp", "one seat"),
        ("color-link", ["novice", "expert"], "style", "one of wave, longest, ticks"),
    ):
        with pytest.raises(UserError, match=words):
            Tournament(Plan(game), names, range(1), by)


def test_a_tournament_says_when_it_tells_nothing(hop, capsys):
    Tournament(Plan(str(hop)), ["novice", "expert"], range(1))
    assert "classic has no bot" in capsys.readouterr().err
    contest = Tournament(Plan("grid-clash"), ["novice", "expert"], range(1))
    contest.standings(contest.play())
    assert "tied on every seed. --mode also takes puzzles," in capsys.readouterr().err


def test_intervals_are_the_textbooks():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)
    assert student([1, 2, 3, 4, 5]) == pytest.approx((1.037, 4.963), abs=0.01)
    assert student([7]) is None


def test_an_authors_game_gets_a_starter_that_is_handed_the_match(starter):
    made = pentarcade("bot", starter, starter / "catcher.py")
    command = shlex.split(made.stdout.partition("Next: pentarcade ")[2])
    assert len(lines(pentarcade(*command, "--json"))) == 20
    assert "exists" in pentarcade("bot", starter, starter / "catcher.py").stderr
    own = Plan(str(starter), bot=entrant(f"{starter}/game/bots.py:Chaser"))
    assert own.play(0) == Plan(str(starter)).play(0)


def test_a_copy_has_an_agent_of_its_own(tmp_path):
    new_game(tmp_path / "copy", "powerbound")
    write_bot(str(tmp_path / "copy"), tmp_path / "mine.py")
    write_bot("powerbound", tmp_path / "other.py")
    assert "from game.agent import" in (tmp_path / "mine.py").read_text()
    copy = Plan(str(tmp_path / "copy"), bot=entrant(f"{tmp_path}/mine.py"))
    assert copy.play(2) == Plan("powerbound", bot=entrant(f"{tmp_path}/other.py")).play(2)
