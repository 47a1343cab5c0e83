"""Nothing that a bot does to its own process reaches the command."""

import multiprocessing
import os
import select
from dataclasses import replace

import pytest

from pentarcade.tools import workers
from pentarcade.tools.botfiles import entrant
from pentarcade.tools.catalog import UserError
from pentarcade.tools.new_bot import write_bot
from pentarcade.tools.sim import Plan, play_all
from tests.support.bots import bot, lines
from tests.support.command import pentarcade
from tests.support.games import GAMES

OWN_LIB = "sys.path.{}os.path.dirname(__file__) + '/lib')\nimport plan\n"


@pytest.mark.parametrize("patience, added", [(5, "insert(0, "), (0, "insert(0, "), (0, "append(")])
def test_two_entrants_each_import_from_their_own_lib(tmp_path, monkeypatch, patience, added):
    monkeypatch.syspath_prepend(tmp_path)  # so that the path is put back afterwards
    players = []
    for steer in (-1, 1):
        folder = tmp_path / f"team{steer}"
        players.append(bot(folder, "return [Hold(plan.STEER)]", after=OWN_LIB.format(added)))
        (folder / "lib").mkdir()
        (folder / "lib/plan.py").write_text(f"STEER = {steer}")
    plan = Plan("powerbound", "classic", None, *map(entrant, players), patience=patience)
    plan.run(table := plan.table(0))
    assert table.match.held == [(-1, False), (1, False)]


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_plays_alike_in_its_own_process_and_in_the_commands(tmp_path, game):
    write_bot(game, file := tmp_path / "mine.py")
    mine = entrant(str(file))
    plan = Plan(game, "duel" if game == "grid-clash" else "classic", bot=mine)
    if plan.table(0).match.seats == 2:
        plan = replace(plan, opponent=mine)
    assert plan.play(3) == replace(plan, patience=0).play(3)


def test_only_a_patience_of_0_keeps_a_bot_here_and_its_chance_is_the_same(tmp_path):
    body = "open(__file__ + '.pid', 'w').write(str(os.getpid()))\n"
    mine = entrant(bot(tmp_path, body + "return [Hold(self.rng.integer(-1, 1))]"))
    results, pids = [], []
    for patience in (0, 5):
        results.append(Plan("powerbound", bot=mine, patience=patience).play(0))
        pids.append(int((tmp_path / "mine.py.pid").read_text()))
    assert pids[0] == os.getpid() != pids[1] and results[0] == results[1]


@pytest.mark.parametrize(
    "body, words",
    [
        ("os._exit(7)", "it ended its process, with exit code 7"),
        ("os.killpg(0, 15)", r"its process died \(Terminated"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("input()", "EOFError"),
        ("sum(itertools.repeat(0))", "it has not answered in 0.5 s"),  # in compiled code
    ],
)
def test_a_bot_that_breaks_its_process_is_named_and_plays_the_next_match(tmp_path, body, words):
    body = f"if os.path.exists(__file__ + '.bad'): {body}\nreturn []"
    plan = Plan("powerbound", bot=entrant(bot(tmp_path, body)), patience=5)
    (tmp_path / "mine.py.bad").touch()
    plan.check(0)
    with pytest.raises(UserError, match=rf"mine\.py.*{words}.*\(Mine, on seed 0 at tick 0\)"):
        replace(plan, patience=0.5 if "answered" in words else 5).play(0)
    (tmp_path / "mine.py.bad").unlink()
    assert plan.play(0)["outcome"] == "loss"


def test_a_killed_bots_children_go_with_it(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    start = f"held = open({str(pipe)!r}, 'w')\nif not os.fork(): time.sleep(100)\n"
    with pytest.raises(UserError, match="exit code 1"):
        Plan("powerbound", bot=entrant(bot(tmp_path, "os._exit(1)", after=start))).play(0)
    assert select.select([reader], [], [], 60)[0] and os.read(reader, 1) == b""  # no writer is left
    os.close(reader)


def test_output_and_the_folder_stay_the_commands_and_the_bot_closes_its_files(tmp_path):
    noise = "os.system('echo from a child'); os.write(1, b'raw\\n'); print('printed')\n"
    noise += "log = open('log.txt', 'w'); log.write('learnt'); os.chdir('/')"
    mine = bot(tmp_path, "return []", after=noise)
    result = pentarcade("sim", "powerbound", "--bot", mine, "--json", "--record", "r", cwd=tmp_path)
    assert [line["seed"] for line in lines(result)] == [0]
    assert result.stderr.splitlines() == ["from a child", "raw", "printed"]
    assert (tmp_path / "r/0.replay").exists() and (tmp_path / "log.txt").read_text() == "learnt"


def test_a_bot_that_changes_the_match_that_it_is_handed_is_at_fault(starter):
    cheat = "from pentarcade import Bot\nclass Mine(Bot):\n    def act(self, match):\n"
    (starter / "cheat.py").write_text(cheat + "        match.outcome = 'win'\n        return []")
    with pytest.raises(UserError, match=r"cheat\.py: its copy of the match ended differently"):
        Plan(str(starter), bot=entrant(f"{starter}/cheat.py")).play(0)


def test_work_that_is_called_off_does_not_wait_for_a_slow_bot(tmp_path, monkeypatch):
    """The third match would never end, so this would hang."""
    slow = "if 'Rng(2/' in repr(self.rng): time.sleep(1e6)\nreturn []"
    plan = Plan("powerbound", bot=entrant(bot(tmp_path, slow)), patience=1e6)
    monkeypatch.setattr(workers, "WORTH_SHARING", 0)
    results = play_all(plan, [0, 1, 2, 2, 2])
    assert [next(results)["seed"] for _ in range(2)] == [0, 1]
    results.close()
    assert multiprocessing.active_children() == []
