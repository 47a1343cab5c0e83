"""Who may import what, and who may know what."""

import sys
from pathlib import Path

import pentarcade
from pentarcade.tools.catalog import PACKAGE, bundled_names
from pentarcade.tools.imports import imports_of

ROOT = Path(__file__).parent.parent


def test_the_engine_imports_only_itself_and_the_standard_library():
    imports = [i for file in PACKAGE.glob("engine/*.py") for i in imports_of(file, PACKAGE.parent)]
    outside = {i.module for i in imports if i.top not in sys.stdlib_module_names}
    assert outside
    assert {module.rpartition(".")[0] for module in outside} == {"pentarcade.engine"}


def test_only_games_know_their_names():
    files = [*ROOT.glob("web/**/*.ts"), PACKAGE / "cli.py"]
    for folder in ("engine", "site", "tools"):
        files += [f for f in (PACKAGE / folder).rglob("*") if f.suffix in (".py", ".html", ".css")]
    words = [name.replace("-", gap) for name in bundled_names() for gap in ("-", "_", " ")]
    assert len(words) == 15
    assert [(f, w) for f in files for w in words if w in f.read_text("utf-8").lower()] == []


def test_every_public_name_is_documented():
    reference = (ROOT / "docs/api.md").read_text("utf-8")
    assert [name for name in pentarcade.__all__ if f"`{name}`" not in reference] == []
