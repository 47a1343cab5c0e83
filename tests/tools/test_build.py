import json
import re
from pathlib import Path

import pytest

from pentarcade.builder.archives import bytecode_key, precompiled, zipped
from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import UserError, load
from pentarcade.tools.packing import BUILT
from tests.support.command import edit, pentarcade


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    write_folder({"index.html": b"1", "static/old.js": b"1"}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "static/mine.js").write_text("mine")
    write_folder({"index.html": b"2", "static/new.js": b"2"}, tmp_path)
    left = {file.name for file in tmp_path.rglob("[!.]*") if file.is_file()}
    assert left == {"CNAME", "mine.js", "index.html", "new.js"}


def test_a_strangers_file_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    with pytest.raises(UserError, match=r"index\.html is in the way"):
        write_folder({"a.js": b"", "index.html": b"ours"}, tmp_path)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("index.html", "my blog")
    ]


def test_a_site_is_repeatable_installable_and_carries_its_licences(starter):
    files = build_site([load(str(starter))], offline=True)
    assert files == build_site([load(str(starter))], offline=True)
    manifest = json.loads(files["manifest.webmanifest"])
    assert manifest["display"] == "standalone"
    assert all(icon["src"] in files for icon in manifest["icons"])
    for name in ("Pyodide", "Mozilla Public License", "PYTHON SOFTWARE", "Three.js", "Open Font"):
        assert name in files["licenses.txt"].decode()


def test_a_site_of_one_game_has_that_games_name(starter):
    game = load(str(starter))
    for sources, name in (([game], game.game.title.en), ([game, load("color-link")], "Pentarcade")):
        files = build_site(sources, offline=False)
        page = files["index.html"].decode()
        assert json.loads(files["manifest.webmanifest"])["name"] == name
        assert f"<title>{name}</title>" in page and f'"og:title" content="{name}"' in page
        assert re.search(f"<h1>(<span[^>]*>)?{name}<", page)


def test_build_says_when_duels_are_left_out(tmp_path):
    def said(game, *more):
        return pentarcade("build", game, "--zip", tmp_path / f"{game}{len(more)}.zip", *more).stderr

    assert "online duels of tower-clash are left out" in said("tower-clash")
    assert said("tower-clash", "--relay", "https://duels.example.com") == ""


def test_every_library_in_the_wasm_has_its_notice():
    # The original, since trimming takes out the libraries' names, and leaves their code.
    wasm = (Path(__file__).parents[2] / "node_modules/pyodide/pyodide.asm.wasm").read_bytes()
    notices = (BUILT / "licenses.txt").read_text("utf-8")
    symbols = {
        **{"Emscripten": b"emscripten_", "Expat": b"expat_", "Zstandard": b"ZSTD_"},
        **{"libffi": b"ffi_call", "libmpdec": b"mpd_", "bzip2": b"BZ2_", "liblzma": b"lzma_"},
        **{"SQLite": b"sqlite3_", "HACL*": b"Hacl_", "mimalloc": b"mimalloc", "zlib": b"inflate"},
        **{"hiwire": b"hiwire_", "libc++": b"_ZNSt3__2", "OpenSSL": b"OpenSSL"},
    }
    held = [name for name, symbol in symbols.items() if symbol in wasm]
    assert [name for name in symbols if name in notices] == held
    assert len(held) == 13
    assert re.findall(r"<(?:year|copyright|related|owner)[\w ]*>|\[yyyy\]", notices) == []
    for holder in (
        "2001 Python Software Foundation",
        "Vinay Sajip",
        "Gustaebel",
        "eGenix",
        "Mojam",
    ):
        assert holder in notices


def test_bytecode_is_used_only_for_the_source_that_it_came_from():
    compiled = zipped({bytecode_key("a.py", b"x = 1"): b"bytecode"})
    assert precompiled({"a.py": b"x = 1"}, compiled) == {"a.pyc": b"bytecode"}
    assert precompiled({"a.py": b"x = 2"}, compiled) == {"a.py": b"x = 2"}
    assert precompiled({"b.py": b"x = 1"}, compiled) == {"b.py": b"x = 1"}


@pytest.mark.parametrize("module", ["jinja2", "curses"])
def test_an_import_that_cannot_work_in_the_browser_is_named(starter, module):
    edit(starter / "game/text.py", "\n", f"\nimport {module}\n")
    result = pentarcade("build", starter, "--out", starter / "site")
    assert result.returncode == 1
    assert f"text.py, line 2: {module} cannot work in the browser" in result.stderr


def test_a_mistake_in_the_page_is_placed(starter):
    edit(starter / "game/page.html", "text.ABOUT", "text.ABUOT")
    with pytest.raises(UserError, match=r"page\.html, line 9: .*ABUOT"):
        build_site([load(str(starter))], offline=False)
