"""Games that the last release wrote, taken from git history, work unedited: `make released`."""

import json
import re
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

import pytest

from pentarcade.tools.catalog import load
from tests.support.command import pentarcade

RELEASE = "c43cd1c"
COPIES = ["color-link", "grid-clash", "powerbound", "shape-roguelike", "tower-clash"]
# What is typed after `pentarcade new`. The dearest come first, so that the workers end together.
NEW = {
    **{name: [f"old-{name}", "--from", name] for name in reversed(COPIES)},
    "platformer": ["old-platformer", "--from", "platformer"],
    "starter": ["old-starter"],
    "one-file": ["old_one_file.py"],
}
ROOT = Path(__file__).parents[2]

# One process for all of a game's modes, since starting one costs more than most matches.
SIM_EVERY_MODE = """
import sys
from pentarcade.cli import app

game, *modes = sys.argv[1:]
for mode in modes:
    options = ["--mode", mode, "--bot", "novice", "--matches", "2", "--json"]
    assert not app(["sim", game, *options], standalone_mode=False)
"""


@pytest.fixture(scope="session")
def old_source(tmp_path_factory):
    """A folder in which `pentarcade` is that release's: Python looks first where it is run."""
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    where = [sys.executable, "-c", "import pentarcade; print(pentarcade.__file__)"]
    assert pentarcade(command=where, cwd=folder / "src").stdout.startswith(str(folder))
    return folder / "src"


@pytest.fixture(scope="session")
def names_new_to_screen(old_source):
    code = "from pentarcade import Screen; print(*dir(Screen), *Screen.__annotations__)"
    now, then = (output(command=[sys.executable, "-c", code], cwd=at) for at in (None, old_source))
    return set(now.split()) - set(then.split())


def names_on_self(screen):
    """What a game's screen defines, and what it sets on itself."""
    file = Path(sys.modules[screen.__module__].__file__)
    return {*vars(screen), *re.findall(r"\bself\.(\w+)", file.read_text("utf-8"))}


def output(*arguments, **options):
    result = pentarcade(*arguments, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def simulated(path, modes, **options):
    """Digests are left out, since they hold within one release only."""
    lines = output(path, *modes, command=[sys.executable, "-c", SIM_EVERY_MODE], **options)
    return [json.loads(line) | {"digest": None} for line in lines.splitlines()]


def run_and_jump_to_the_end(player):
    """A fox that stands still, or runs against a wall, would play for ever."""
    keyboard = player.page.keyboard
    keyboard.down("ArrowRight")
    for _ in range(100):
        for key_goes, jumping, ticks in ((keyboard.down, "true", 30), (keyboard.up, "false", 20)):
            key_goes("Space")
            player.step_until(f"arcade.state().outcome || arcade.state().jump == {jumping}")
            player.advance(ticks)
        if player.state()["outcome"]:
            return


@pytest.mark.parametrize("origin", NEW)
def test_it_checks_simulates_alike_builds_and_plays(
    old_source, names_new_to_screen, origin, tmp_path, visit, site
):
    name, *options = NEW[origin]
    path = tmp_path / name
    output("new", path, *options, cwd=old_source)
    output("check", path)

    game = load(str(path)).game
    assert names_on_self(game.screen) & names_new_to_screen == set()
    then = simulated(path, game.modes, cwd=old_source)
    assert len(then) == 2 * len(game.modes)
    assert simulated(path, game.modes) == then

    player = visit(site(str(path)), size=(640, 480), still=True).open(game.id, "seed=3").start()
    if origin == "platformer":
        run_and_jump_to_the_end(player)
    else:
        if origin == "one-file":  # which waits for a first key
            player.page.keyboard.press("Space")
        player.let_run().until("arcade.tick() > 5")
        player.advance(60 * 60 * 30)
    player.let_run().wait("over")
    player.page.locator("[data-primary]:visible").wait_for()
    stored = json.loads(player.page.evaluate(f"localStorage['pentarcade:game:{game.save_key}']"))
    assert stored["game"] == game.save_key
