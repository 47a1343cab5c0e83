"""What a build takes from an author's folder, and what it may overwrite."""

import unicodedata
from pathlib import Path
from zipfile import ZipFile

import pytest

from pentarcade.builder.archives import INNER, opened
from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder, write_zip
from pentarcade.tools.catalog import UserError, load
from pentarcade.tools.static import static_problems
from tests.support.command import edit, pentarcade

OURS = {"index.html": b"1", "licenses.txt": b"==== Pentarcade ====\n"}


def built(project):
    return build_site([load(str(project))], offline=False, lobby=False)


def packed(files):
    (archive,) = (content for name, content in files.items() if name.startswith("static/sky."))
    return opened(opened(archive).read(INNER))


def test_stray_files_change_nothing(starter):
    (starter / "motto").mkdir()
    (starter / "motto/__init__.py").touch()
    edit(starter / "game/text.py", "\n", "\nimport motto\n")
    clean = built(starter)
    strays = [".env", ".rules.py.swp", ".git/config", "._style.css", "._rules.py", "rules.py~"]
    strays += ["#rules.py#", "rules.py.bak", "Thumbs.db", "Desktop.ini", "__MACOSX/a.py", "Icon\r"]
    for folder in ("game", "assets", "motto"):
        (starter / folder / ".#rules.py").symlink_to("me@laptop.123")
        for name in strays:
            (starter / folder / name).parent.mkdir(exist_ok=True)
            (starter / folder / name).write_bytes(b"\x00\xff secret")
    assert built(starter) == clean
    assert static_problems(load(str(starter))) == []


def test_files_saved_on_windows_give_the_same_page(starter):
    (starter / "game/more.html").write_text("<p>별</p>\n", "utf-8")
    edit(starter / "game/page.html", "\n", '\n{% include "more.html" %}\n')
    before = built(starter)["index.html"].decode().splitlines()
    for file in (starter / "game").iterdir():
        file.write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    after = built(starter)["index.html"].decode().split("\n")
    differing = [old for old, new in zip(before, after, strict=True) if old != new]
    # Both of these name the code's hash.
    assert len(differing) == 2 and "arcade-config" in differing[0] and "preload(" in differing[1]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["page.html", "style.css", "text.py", "unused.py"])
def test_a_file_in_another_encoding_is_named(starter, name, encoding):
    (starter / "game" / name).write_text('"café"\n', encoding)
    with pytest.raises(UserError, match=rf"(?i)game.{name}.*(utf-8|null bytes)"):
        built(starter)


def test_names_that_macos_stored_in_pieces_are_found(starter):
    for name in ("assets/별.png", "game/café.txt"):
        (starter / unicodedata.normalize("NFD", name)).write_bytes(b"a\r\n")
    edit(starter / "game/page.html", "\n", '\n<img src="{{ asset("별.png") }}">\n')
    files = built(starter)
    assert b'<img src="static/asset.' in files["index.html"]
    assert packed(files).read("game/café.txt") == b"a\r\n"


def test_only_our_own_zip_is_replaced(tmp_path, starter):
    file = tmp_path / "game.zip"
    write_zip(built(starter), file)
    write_zip(OURS, file)
    with ZipFile(file, "a") as archive:
        assert archive.read("index.html") == b"1"
        archive.writestr("my notes.txt", "mine")
    with ZipFile(tmp_path / "photos.zip", "w") as archive:
        archive.writestr("cat.jpg", "mine")
    (tmp_path / "essay.zip").write_text("mine")
    for name in ("game.zip", "photos.zip", "essay.zip"):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(UserError, match=f"{name} is in the way"):
            write_zip(OURS, tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize("write", [write_zip, write_folder])
def test_a_build_that_is_cut_short_spoils_nothing(tmp_path, monkeypatch, write):
    def contents():
        return {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}

    def half(path, content):
        with path.open("wb") as file:
            file.write(content[: len(content) // 2])
        raise KeyboardInterrupt

    write(OURS, tmp_path / "out")
    before, changed = contents(), OURS | {"index.html": b"22"}
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "write_bytes", half)
        write(changed, tmp_path / "out")
    assert contents() == before
    write(changed, tmp_path / "out")
    assert contents() != before


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("--out test_game.py", "test_game.py is a file, where a folder is needed"),
        ("--zip test_game.py/a.zip", "test_game.py is a file, where a folder is needed"),
        ("--zip ..", "is in the way"),
        ("--out assets/site", "gets published"),
    ],
)
def test_an_impossible_target_gets_one_clear_line(starter, target, cause):
    (line,) = pentarcade("build", ".", *target.split(), cwd=starter).stderr.splitlines()
    assert cause in line
