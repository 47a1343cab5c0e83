"""A newcomer's route: install the package into a clean environment, outside the checkout."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from scripts.stage import hosting_folder
from tests.support.command import edit, pentarcade
from tests.support.games import GAMES
from tests.support.jam import play_hop, play_platformer

ROOT = Path(__file__).parents[2]


def without_node(tmp_path):
    """An environment whose own `node` and `npm` do not work."""
    for name in ("node", "npm"):
        (tmp_path / name).write_text("#!/bin/sh\nexit 127\n")
        (tmp_path / name).chmod(0o755)
    return os.environ | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}


@pytest.mark.timeout(900)  # it builds the package, beside other tests
def test_a_wheel_from_the_sdist_makes_remixes_and_builds_them(tmp_path, visit):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    scratch = tmp_path / "pentarcade-main (1)"  # the sdist is unpacked and built in here
    scratch.mkdir()
    awkward = {"TMPDIR": str(scratch), "NODE_ENV": "production"}
    subprocess.run(build, check=True, env=without_node(tmp_path) | awkward)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env")
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python"]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", wheel], check=True)

    def run(*arguments):
        result = pentarcade(*arguments, command=[tmp_path / "env/bin/pentarcade"], cwd=tmp_path)
        assert result.returncode == 0, result.stderr

    run("new", "sky")
    run("new", "hop.py")
    run("new", "fox", "--from", "platformer")
    run("check", "fox")
    remixes = [f"our-{game}" for game in GAMES]
    for game, remix in zip(GAMES, remixes, strict=True):
        run("new", remix, "--from", game)
    edit(tmp_path / "sky/game/rules.py", "LIVES = 3", "LIVES = 77")
    run("build", "sky", "hop.py", "fox", *remixes, "color-link", "--out", "site")
    shutil.rmtree(tmp_path / "env")

    with hosting_folder(tmp_path / "site") as address:
        player = visit(address, size=(480, 360), service_workers="block", still=True)
        assert "Lives 77" in player.open("sky").start().text()
        for game in [*remixes, "color-link"]:
            player.open(game, "autoplay&seed=1")
            assert player.advance(120) >= 120
        player.page.goto("about:blank")
        for touch, size in ((False, (640, 360)), (True, (390, 844))):
            player = visit(address, size=size, touch=touch, service_workers="block")
            play_hop(player, touch)
            play_platformer(player, touch)
            player.page.goto("about:blank")
