"""Who may import what, and who may know what."""

import re
import sys
from dataclasses import replace
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from pentarcade.tools.catalog import PACKAGE, bundled_names
from pentarcade.tools.imports import imports_of

ROOT = Path(__file__).parent.parent
FLOORS = ["simulate", "present", "host"]
BELOW = {
    "kit": {"engine"},
    "relay": set(),
    "builder": {"engine", "kit"},
    "lint": {"engine", "kit"},
    "tools": {"engine", "kit", "builder", "lint"},
    "workshop": {"engine", "kit", "builder", "lint"},
    "clubs": {"engine", "tools", "relay"},
    "site": {"engine", "kit", "builder", "lint", "tools", "relay", "clubs", "workshop"},
}
SHAPE = """
__init__.py screen.py controls.py hud.py progress.py text.py sounds.py music.py
rules/match.py rules/commands.py rules/events.py bots/__init__.py
view/scene.py view/cues.py view/coaching.py view/art/__init__.py page/page.html page/style.css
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
def test_a_game_has_the_one_shape(game):
    folder = PACKAGE / "games" / game.replace("-", "_")
    assert [part for part in SHAPE.split() if not (folder / part).is_file()] == []
    assert python_graph()[folder / "screen.py"] & {
        folder / "modes.py",
        folder / "modes/__init__.py",
    }


@cache
def python_graph():
    """Each file, and those that it imports, be it in a function or only for annotations."""

    def needs(file):
        """`from . import hud` needs hud.py alone; a name that is no module needs the package."""
        for each in imports_of(file, PACKAGE.parent):
            for names in [(name,) for name in each.names] or [()]:
                yield from replace(each, names=names).files(PACKAGE.parent)[-1:]

    return {file: set(needs(file)) for file in PACKAGE.rglob("*.py")}


def test_no_python_files_import_each_other_in_a_cycle():
    graph = python_graph()
    assert PACKAGE / "kit/tiled.py" in graph[PACKAGE / "kit/tiles.py"]  # from inside a function
    TopologicalSorter(graph).prepare()  # raises CycleError, which names the files


def test_no_typescript_files_import_each_other_in_a_cycle():
    def needs(file):
        paths = re.findall(r'(?:from|import)\s*\(?"(\.[^"]+)"', file.read_text("utf-8"))
        return {(file.parent / f"{path}.ts").resolve() for path in paths}

    graph = {file.resolve(): needs(file) for file in ROOT.glob("web/**/*.ts")}
    assert len(graph[ROOT.resolve() / "web/main.ts"]) > 20
    assert set().union(*graph.values()) <= graph.keys()
    TopologicalSorter(graph).prepare()


@pytest.mark.parametrize(("part", "below"), BELOW.items())
def test_a_part_imports_only_those_below_it(part, below):
    graph = python_graph()
    files = [file for file in graph if file.is_relative_to(PACKAGE / part)]
    reached = {each.relative_to(PACKAGE).parts[0] for file in files for each in graph[file]}
    assert files
    assert reached - {part, "errors.py", "__init__.py"} <= below


def test_only_games_know_their_names():
    files = [*ROOT.glob("web/**/*.ts"), *PACKAGE.glob("cli/*.py")]
    for folder in ("clubs", "engine", "kit", "builder", "lint", "site", "tools", "workshop"):
        files += [f for f in (PACKAGE / folder).rglob("*") if f.suffix in (".py", ".html", ".css")]
    words = [name.replace("-", gap) for name in bundled_names() for gap in ("-", "_", " ")]
    assert len(words) == 15
    assert [(f, w) for f in files for w in words if w in f.read_text("utf-8").lower()] == []
