"""A project's zip goes to the terminal and comes back, and its playable zip plays."""

import urllib.request
from io import BytesIO
from zipfile import ZipFile

from pentarcade.builder.archives import files_of_solid, unzipped, zipped
from pentarcade.tools.catalog import PACKAGE
from scripts.stage import hosting_folder
from tests.support.command import pentarcade, serving
from tests.support.workshop import MAIN, Author

GAME = "color-link"
LONE = {MAIN: b"print('hi')\n"}


def choose(author, name, content):
    with author.page.expect_file_chooser() as chooser:
        author.page.get_by_role("button", name="Open a .zip or .py file").press("Enter")
    chooser.value.set_files({"name": name, "mimeType": "application/zip", "buffer": content})


def opened(author, name, content):
    choose(author.open("?debug"), name, content)
    author.page.wait_for_url("**/?project=*")
    return author.reach("running")


def download(author, button):
    with author.page.expect_download(timeout=120e3) as file:
        author.press(button)
    return file.value.path().read_bytes()


def test_a_project_goes_to_the_terminal_comes_back_and_is_published(visit, site, tmp_path):
    author = Author(visit(site(GAME))).open("?from=platformer&debug")
    author.write("game/메모.txt", "한글\n").press("Share")
    project, playable = (download(author, b) for b in ("Download", "Playable zip for itch.io"))
    files, folder = author.files(), tmp_path / "my-platformer"
    ZipFile(BytesIO(project)).extractall(folder)

    for command in (["check", folder], ["build", folder, "--zip", tmp_path / "built.zip"]):
        done = pentarcade(*command)
        assert done.returncode == 0, done.stdout + done.stderr
    with serving("dev", folder) as (url, _), urllib.request.urlopen(url) as answer:
        assert b"My Platformer" in answer.read()

    # Only the cut of the Korean font differs, and the game's own zip by how it was compressed.
    def alike(site):
        own = ("static/hangul.", "static/my-platformer.", "index.html")
        bundle = next(content for name, content in site.items() if name.startswith(own[1]))
        return {n: c for n, c in site.items() if not n.startswith(own)}, files_of_solid(bundle)

    assert alike(unzipped(playable)) == alike(unzipped((tmp_path / "built.zip").read_bytes()))

    # As a desktop zips the folder again.
    again = {f"copy/{name}": content for name, content in unzipped(project).items()}
    again |= {"__MACOSX/copy/._game": b"x", "copy/game/__pycache__/a.pyc": b"x"}
    again[f"copy/{MAIN}"] = b"\xef\xbb\xbf" + again[f"copy/{MAIN}"].replace(b"\n", b"\r\n")
    assert opened(author, "copy.ZIP", zipped(again)).files() == files
    assert author.page.input_value("#name") == "My Platformer 2"
    assert len(author.page.evaluate("workshop.link()")) < 300  # so it knows its base
    author.page.close()

    ZipFile(BytesIO(playable)).extractall(tmp_path / "site")
    with hosting_folder(tmp_path / "site") as address:
        player = visit(address, size=(480, 360))
        player.page.goto(f"{address}/?debug")
        player.ready().start()


def test_a_python_file_opens_and_bad_files_are_refused_by_name(visit, site):
    author = Author(visit(site(GAME))).open("")
    large = zipped(LONE | {"assets/zeros.bin": bytes(30_000_000)})
    understated = large.replace((30_000_000).to_bytes(4, "little"), (30).to_bytes(4, "little"))
    for name, content, words in [
        ("notes.txt", b"x", '"notes.txt" is not a .zip'),
        ("hop.py", b"", '"hop.py" is empty'),
        ("hop.py", "x = 1".encode("utf-16"), '"hop.py" is not UTF-8'),
        ("cut.zip", zipped(LONE)[:-30], '"cut.zip" is damaged'),
        ("large.zip", large, "up to 20 MB"),
        ("understated.zip", understated, '"understated.zip" is damaged'),
        ("many.zip", zipped(LONE | {f"{n}.txt": b"" for n in range(500)}), "500 files"),
        ("out.zip", zipped(LONE | {"../<b>.py": b""}), '"../<b>.py" cannot be'),
        ("long.zip", zipped(LONE | {"a" * 121: b""}), "120 letters"),
        ("site.zip", zipped({"index.html": b""}), "has no game/__init__.py"),
        ("two.zip", zipped({f"{n}/{MAIN}": b"" for n in "ab"}), "more than one game"),
        ("new.zip", zipped(LONE | {"workshop.json": b'{"version": 2}'}), "newer"),
    ]:
        choose(author, name, content)
        author.page.locator("#refusal").get_by_text(words).wait_for()
    assert author.page.locator("#projects .card").count() == 0

    code = (PACKAGE / "starter/one_file.py").read_bytes()
    assert opened(author, "hop.py", code).files() == {MAIN: code.decode()}
    opened(author, "mine.py", (PACKAGE / "starter/bots/color_link.py").read_bytes())
    assert "from game.agent import" in author.files()["bot.py"]
    author.game.wait_for_selector("body[data-state=playing]", state="attached")
