"""Who may import what, and who may know what."""

import sys
from dataclasses import replace
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from pentarcade.tools.catalog import PACKAGE, bundled_names
from pentarcade.tools.imports import imports_of

ROOT = Path(__file__).parent.parent
FLOORS = ["simulate", "present", "host"]
SHAPE = """
__init__.py screen.py controls.py hud.py progress.py text.py sounds.py
rules/match.py rules/commands.py rules/events.py bots/__init__.py
view/scene.py view/cues.py view/art/__init__.py page/page.html page/style.css
"""


@pytest.mark.parametrize("floor", FLOORS)
def test_a_floor_imports_only_those_below_and_the_standard_library(floor):
    files = list((PACKAGE / "engine" / floor).rglob("*.py"))
    imports = [each for file in files for each in imports_of(file, PACKAGE.parent)]
    outside = {each.module for each in imports if each.top not in sys.stdlib_module_names}
    reached = {".".join(module.split(".")[:3]) for module in outside}
    assert reached == {f"pentarcade.engine.{name}" for name in FLOORS[: FLOORS.index(floor) + 1]}


def test_all_of_the_engine_is_on_a_floor():
    parts = {
        file.relative_to(PACKAGE / "engine").parts[0] for file in PACKAGE.glob("engine/**/*.py")
    }
    assert parts == {"__init__.py", *FLOORS}


@pytest.mark.parametrize("game", bundled_names())
def test_a_game_has_the_one_shape_and_no_import_cycle(game):
    folder = PACKAGE / "games" / game.replace("-", "_")
    assert [part for part in SHAPE.split() if not (folder / part).is_file()] == []

    def needs(file):
        """`from . import hud` needs hud.py alone; a name that is no module needs the package."""
        for each in imports_of(file, PACKAGE.parent):
            for name in each.names:
                yield from replace(each, names=(name,)).files(PACKAGE.parent)[-1:]

    graph = {file: set(needs(file)) for file in folder.rglob("*.py")}
    assert graph[folder / "screen.py"] & {folder / "modes.py", folder / "modes/__init__.py"}
    TopologicalSorter(graph).prepare()  # raises CycleError, which names the files


def test_only_games_know_their_names():
    files = [*ROOT.glob("web/**/*.ts"), PACKAGE / "cli.py"]
    for folder in ("engine", "site", "tools"):
        files += [f for f in (PACKAGE / folder).rglob("*") if f.suffix in (".py", ".html", ".css")]
    words = [name.replace("-", gap) for name in bundled_names() for gap in ("-", "_", " ")]
    assert len(words) == 15
    assert [(f, w) for f in files for w in words if w in f.read_text("utf-8").lower()] == []
