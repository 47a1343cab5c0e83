"""`build` records what it released, and `check` and `build` say what a change would strand."""

import json
from dataclasses import dataclass, field, make_dataclass, replace
from functools import partial
from textwrap import dedent
from typing import Literal

import pytest

from pentarcade import Command, Game, Match, Mode, Run, Text, Vec
from pentarcade.starter.game import GAME
from pentarcade.tools.catalog import UserError, load
from pentarcade.tools.check import check_game
from pentarcade.tools.new import new_game
from pentarcade.tools.release import Release, losses_since, read_release, write_release
from tests.support.command import edit, pentarcade


@dataclass
class Range(Match):
    speed: float
    bullet: Vec = field(default_factory=Vec)

    def handle(self, command):
        pass

    def update(self):
        self.bullet += (self.speed, 0)


def start(seed, speed=5.0):
    return Range(speed)


def game_with(progress=None, fire=(("power", int),), **changes):
    fields = {"coins": (int, 0), "hat": (Literal["red", "blue"], "red")} | (progress or {})
    kept = [(name, *each) for name, each in fields.items() if each]
    game = Game(
        id="range",
        title=Text("Range"),
        screen=GAME.screen,
        modes={"classic": Mode(start=start), "zen": Mode(start=start)},
        commands=[make_dataclass("Fire", fire, bases=(Command,))],
        progress=make_dataclass("Progress", kept),
    )
    return replace(game, **changes)


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    file = tmp_path_factory.mktemp("range") / "released.json"
    write_release(Release.of(game_with()), file)
    return read_release(file)


RENAMED = {"coins": None, "gold": (int, 0)}
FASTER = Mode(start=partial(start, speed=6.0))


@pytest.mark.parametrize(
    "game",
    [
        game_with(),
        game_with({"gems": (int, 0), "coins": (float | None, 0), "hat": (str, "")}),
        game_with(fire=[("strength", float), ("spin", int, 0)]),
        game_with(RENAMED, migrations=[lambda old: {"gold": old["coins"], "hat": old["hat"]}]),
        game_with(modes=dict.fromkeys(("classic", "zen"), Mode(start=start, earlier=[start]))),
    ],
)
def test_a_safe_change_strands_nothing(released, game):
    assert losses_since(game, released) == ([], [])


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (game_with(RENAMED), "progress.coins is gone"),
        (game_with(RENAMED, migrations=[lambda old: old]), "Fix the last function"),
        (game_with(RENAMED, migrations=[lambda old: old["typo"]]), "KeyError: 'typo'"),
        (game_with(RENAMED, migrations=[lambda old: None]), "must return the new progress"),
        (game_with({"coins": (str, "")}), "progress.coins has another type"),
        (game_with({"hat": (Literal["red"], "red")}), 'progress.hat can no longer be "blue"'),
        (game_with(save_key="range-2"), 'save_key="range"'),
    ],
)
def test_a_change_that_would_lose_progress_is_named(released, game, words):
    (lost,), others = losses_since(game, released)
    assert (words in lost, others) == (True, []), lost


def test_the_migration_that_it_suggests_for_a_rename_works(released):
    (lost,), _ = losses_since(game_with(RENAMED), released)
    exec(dedent(lost.partition("\n")[2]), names := {})
    assert names["upgrade"]({"coins": 5}) == {"gold": 5}
    assert losses_since(game_with(RENAMED, migrations=[names["upgrade"]]), released) == ([], [])


def test_a_saved_runs_fields_and_a_dropped_migration_count_too():
    def with_runs(name):
        setup = make_dataclass("Setup", [(name, int, 1)])
        return game_with({"runs": (dict[str, Run[setup]], field(default_factory=dict))})

    (lost,), _ = losses_since(with_runs("floor"), Release.of(with_runs("wave")))
    assert "progress.runs[].checkpoint.wave is gone" in lost
    (lost,), _ = losses_since(game_with(), Release.of(game_with(migrations=[dict])))
    assert "could no longer save" in lost


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (game_with(modes={"classic": FASTER, "zen": Mode(start=start)}), "in speed, bullet.x"),
        (game_with(modes={"classic": Mode(start=start)}), 'runs or replays of "zen"'),
        (game_with(fire=[("power", int), ("spin", int)]), "Fire.spin has no default"),
        (game_with(fire=[("spin", int, 0), ("power", int, 0)]), "keep its fields power first"),
        (game_with(commands=[]), "keep a class of that name"),
        (game_with(id="shoot"), 'name the game "range"'),
    ],
)
def test_a_change_that_would_strand_replays_is_named(released, game, words):
    lost, (warning,) = losses_since(game, released)
    assert (lost, words in warning) == ([], True), warning


@pytest.mark.parametrize("text", ["", "<<<<<<< HEAD", "[]", '{"format": "pentarcade-release"}'])
def test_a_damaged_record_is_refused_by_name(tmp_path, text):
    (file := tmp_path / "released.json").write_text(text)
    with pytest.raises(UserError, match=r"released\.json cannot be read"):
        read_release(file)


def test_an_update_from_the_command_line(tmp_path):
    new_game(hop := tmp_path / "hop.py", None)
    edit(hop, "MODE =", "@dataclass\nclass Progress:\n    coins: int = 0\nMODE =")
    edit(hop, "wait_at=0,", "wait_at=0, progress=Progress,")
    build, record = ("build", hop, "--zip", tmp_path / "hop.zip"), tmp_path / "hop.released.json"
    first = pentarcade(*build)
    assert (first.returncode, first.stderr, record.name in first.stdout) == (0, "", True)
    released = record.read_text(), (tmp_path / "hop.zip").read_bytes()
    assert len(released[0]) < 2000

    edit(hop, "coins", "gold")
    edit(hop, "self.x + 2.5", "self.x + 3")
    _, problems, (warning,) = check_game(str(hop))
    assert "progress.coins is gone" in problems[0]
    assert "Mode(earlier=[...])" in warning
    stopped = pentarcade(*build)
    assert (stopped.returncode, "--unreleased" in stopped.stderr) == (1, True)
    assert (record.read_text(), (tmp_path / "hop.zip").read_bytes()) == released

    new_game(tmp_path / "big", str(hop))
    assert (tmp_path / "big/released.json").read_text() == released[0]

    edit(hop, f'save_key="{load(str(hop)).game.save_key}",', "")
    keyless = pentarcade(*build, "--unreleased")
    assert (keyless.returncode, "with no save_key" in keyless.stderr) == (0, True)
    assert json.loads(record.read_text())["new_progress"] == {"gold": 0}
