"""One product: every game is built alike, and is sent more only for what it uses."""

import gzip
import pickle
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest

from pentarcade.builder.archives import files_of_solid
from pentarcade.builder.bundle import bundle_files
from pentarcade.builder.library import Library
from pentarcade.builder.project import Project
from pentarcade.builder.scan import scan
from pentarcade.builder.site import Site
from pentarcade.site.build import build_site
from pentarcade.tools.catalog import Source, load
from pentarcade.tools.packing import engine_files, read_parts, read_project
from tests.support.games import GAMES

# In a process of its own, since an audit hook cannot be taken off.
WITHOUT_DISK_OR_THREADS = """
import pickle, sys
from pentarcade.builder.project import Project
from pentarcade.builder.site import Site

parts, files = pickle.load(sys.stdin.buffer)
sys.path.insert(0, sys.argv[1])
import game

def build():
    site = Site(parts, offline=True)
    built = site.add_game(Project(game.GAME, vars(game), files))
    return built.page, built.bundle, site.finish()

def refuse(event, arguments):
    if event.startswith(("open", "os.", "_thread.", "subprocess.", "socket.", "pathlib.")):
        frame = sys._getframe()
        while frame and "importlib" not in frame.f_code.co_filename:
            frame = frame.f_back
        if not frame:  # an import may read its module
            raise SystemExit(f"the builder used {event} {arguments}")

sys.addaudithook(refuse)
page, bundle, site = build()
assert "<canvas" in page and bundle in site.values() and "worker.js" in site
print(*sorted({name.split(".")[0] for name in sys.modules} - set(sys.stdlib_module_names)))
"""


@pytest.fixture(scope="module")
def parts():
    return read_parts()


def added(project, parts):
    names = bundle_files(project, parts, {})
    return {name.removeprefix("_added/").split(".")[0] for name in names if "_added/" in name}


def with_code(hop, code):
    return Project(load(str(hop)).game, {}, {"game.py": code.encode()})


def test_the_builder_needs_no_disk_no_thread_and_only_jinja(starter, parts):
    given = pickle.dumps((parts, read_project(load(str(starter))).files))
    command = [sys.executable, "-c", WITHOUT_DISK_OR_THREADS, str(starter)]
    result = subprocess.run(command, input=given, capture_output=True, check=False)
    assert result.returncode == 0, result.stderr.decode()
    outside = {name for name in result.stdout.decode().split() if not name.startswith("_")}
    assert outside - {"sitecustomize"} == {"game", "jinja2", "markupsafe", "pentarcade"}


def test_all_games_share_one_host_engine_and_interpreter_and_a_starter_is_the_lightest(starter):
    @cache
    def gzipped(content):
        return len(gzip.compress(content, 1))

    sources = [load(game) for game in (*GAMES, str(starter))]
    files = build_site(sources, offline=False)
    kinds = [name.split(".")[0] + name[name.rindex(".") :] for name in files]
    for kind in ("host.js", "pyodide.js", "pyodide.wasm", "stdlib.zip", "engine.zip"):
        assert kinds.count(f"static/{kind}") == 1

    def weight(source):
        page = files[f"{source.game.id}/index.html"]
        named = set(re.findall(r"static/[\w.-]+", page.decode()))
        return gzipped(page) + sum(gzipped(files[name]) for name in named)

    *bundled, own = map(weight, sources)
    assert own < min(bundled)


def test_the_engine_imports_only_what_every_page_has(parts):
    scans = [scan(source, name, name) for name, source in engine_files().items()]
    imports = [each._replace(words=set(), strings=set()) for each in scans]
    assert len(imports) > 30
    assert Library(parts).needed_by(imports) == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_bundled_game_needs_nothing_added(game, parts):
    assert added(read_project(load(game)), parts) == set()


@pytest.mark.parametrize(
    ("code", "sent", "not_sent"),
    [
        ("import pentarcade as pa; pa.TileMap", "pentarcade/kit/tiles", "pentarcade/kit/tiled"),
        ("from pentarcade import *", "pentarcade/kit/sheet", "asyncio/__init__"),
        ("def later():\n import statistics", "fractions", "pentarcade/kit/tiles"),
        ("from pathlib import Path", "pathlib/__init__", "urllib/request"),
        ("from pathlib import Path; Path().as_uri()", "urllib/request", "sqlite3/__init__"),
        ("import datetime; datetime.datetime.strptime", "_strptime", "inspect"),
        ("''.encode('EUC-KR')", "_codecs_kr", "_codecs_jp"),
        ("# coding: sjis", "_codecs_jp", "_codecs_kr"),
        ("open('a', encoding=chosen)", "_codecs_tw", "csv"),
        ("import pickle; pickle.loads(data)", "fractions", "tkinter"),
        ("import importlib; importlib.import_module(name)", "tomllib/__init__", "tkinter"),
    ],
)
def test_a_game_is_sent_what_it_uses(code, sent, not_sent, hop, parts):
    names = added(with_code(hop, code), parts)
    assert sent in names
    assert not_sent not in names


def test_a_module_beside_the_game_hides_the_standard_one(hop, parts):
    files = {"game.py": b"import csv", "csv.py": b"import queue", "unused.py": b"import uuid"}
    project = replace(with_code(hop, ""), files=files)
    assert {"queue", "csv", "uuid"} & added(project, parts) == {"queue"}
    assert set(files) & set(bundle_files(project, parts, {})) == {"game.py", "csv.py"}


def test_a_bundled_game_has_its_assets_inside_its_package(hop, tmp_path, parts):
    folder = tmp_path / "pentarcade/games/hop"
    (folder / "assets").mkdir(parents=True)
    (folder / "assets/level.txt").write_text("##")
    (folder / "assets/hero.png").write_bytes(b"picture")
    code = "from pentarcade import read_asset\nLEVEL = read_asset('level.txt')"
    names = {"__package__": "pentarcade.games.hop.rules", "__file__": str(folder / "rules/a.py")}
    exec(code, names)
    assert names["LEVEL"] == "##"

    own = load(str(hop))
    project = read_project(Source(own.game, own.package, folder, None))
    site = Site(parts)
    assert set(files_of_solid(site.add_game(project).bundle)) == {"assets/level.txt"}
    assert b"picture" in site.finish().values()
