import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from pentarcade.site import bundle
from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import UserError, load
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


def test_every_library_in_the_wasm_has_its_notice():
    wasm = (bundle.BUILT / "pyodide.wasm").read_bytes()
    notices = (bundle.BUILT / "licenses.txt").read_text("utf-8")
    symbols = {
        **{"Emscripten": b"emscripten_", "Expat": b"expat_", "Zstandard": b"ZSTD_"},
        **{"libffi": b"ffi_call", "libmpdec": b"mpd_", "bzip2": b"BZ2_", "liblzma": b"lzma_"},
        **{"SQLite": b"sqlite3_", "HACL*": b"Hacl_", "mimalloc": b"mimalloc", "zlib": b"inflate"},
        **{"hiwire": b"hiwire_", "libc++": b"_ZNSt3__2", "OpenSSL": b"OpenSSL"},
    }
    held = [name for name, symbol in symbols.items() if symbol in wasm]
    assert [name for name in symbols if name in notices] == held
    assert len(held) == 13
    assert "<year>" not in notices


def test_bytecode_is_used_only_for_the_source_that_it_came_from(tmp_path, monkeypatch):
    source = (bundle.PACKAGE / "games/__init__.py").read_bytes()
    copy = tmp_path / "pentarcade/games/__init__.py"
    copy.parent.mkdir(parents=True)
    monkeypatch.setattr(bundle, "PACKAGE", tmp_path / "pentarcade")
    for content, packed in ((source, "__init__.pyc"), (source + b"# edited\n", "__init__.py")):
        copy.write_bytes(content)
        archive = ZipFile(BytesIO(bundle._own_zip([copy], copy.parent, "game")))
        assert archive.namelist() == [f"game/{packed}"]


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
