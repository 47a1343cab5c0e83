"""Games that a release wrote, taken from git history, work unedited. `make released` runs this."""

import json
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

import pytest

from pentarcade.tools.catalog import load
from tests.support.command import pentarcade

RELEASES = ["2d5262a"]
ORIGINS = ["starter", "color-link", "grid-clash", "powerbound", "shape-roguelike", "tower-clash"]
ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session", params=RELEASES)
def old_pentarcade(request, tmp_path_factory):
    """Runs that release's command line, and returns what it printed."""
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.check_output(["git", "archive", request.param, "src"], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")

    # Python puts the working directory first on its path.
    where = [sys.executable, "-c", "import pentarcade; print(pentarcade.__file__)"]
    assert pentarcade(command=where, cwd=folder / "src").stdout.startswith(str(folder))

    def run(*arguments):
        result = pentarcade(*arguments, cwd=folder / "src")
        assert result.returncode == 0, result.stderr
        return result.stdout

    return run


def results(lines):
    """Digests hold within one release only."""
    return [json.loads(line) | {"digest": None} for line in lines.splitlines()]


@pytest.mark.parametrize("origin", ORIGINS)
def test_it_checks_simulates_alike_builds_and_plays(old_pentarcade, origin, tmp_path, visit, site):
    folder = tmp_path / f"old-{origin}"
    old_pentarcade("new", folder, *([] if origin == "starter" else ["--from", origin]))
    checked = pentarcade("check", folder)
    assert checked.returncode == 0, checked.stdout + checked.stderr

    game = load(str(folder)).game
    for mode in game.modes:
        arguments = ("sim", folder, "--mode", mode, "--bot", "novice", "--matches", 2, "--json")
        then = results(old_pentarcade(*arguments))
        assert len(then) == 2
        assert results(pentarcade(*arguments).stdout) == then

    player = visit(site(str(folder)), size=(640, 480)).open(game.id, "seed=3").start()
    player.until("arcade.tick() > 5")
    player.advance(60 * 60 * 30)
    player.wait("over")
    player.page.locator("[data-primary]:visible").wait_for()
    stored = json.loads(player.page.evaluate(f"localStorage['pentarcade:game:{game.id}']"))
    assert stored["game"] == game.id
