import shutil
import time
from itertools import takewhile
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from watchfiles import Change

from pentarcade.site.dev import DevSite
from tests.support.command import edit, serving


def test_dev_watches_no_stray_file(starter):
    site = DevSite(str(starter))
    names = ["game/rules.py", "assets/a.png", "game/.env", "game/#rules.py#", "assets/.git/HEAD"]
    watched = [name for name in names if site.matters(Change.modified, str(starter / name))]
    assert watched == ["game/rules.py", "assets/a.png"]


def test_dev_follows_a_folder_that_is_deleted_and_put_back(starter, tmp_path_factory):
    copy = shutil.copytree(starter, tmp_path_factory.mktemp("kept") / "copy")

    def wait_for(words, nudge=lambda: None):
        deadline = time.monotonic() + 60
        while words not in urlopen(url).read().decode():
            assert time.monotonic() < deadline, words
            nudge()
            time.sleep(0.5)

    with serving("dev", starter) as (url, _):
        page = starter / "game/page.html"
        wait_for("watched", lambda: page.write_text(page.read_text("utf-8") + "watched", "utf-8"))
        shutil.rmtree(starter)
        wait_for("is not a game")
        shutil.copytree(copy, starter)
        wait_for("arcade-config")
        page.write_text(page.read_text("utf-8") + "saved again", "utf-8")
        wait_for("saved again")


def test_dev_follows_saves_and_places_errors(starter, visit):
    rules = starter / "game/rules.py"
    (starter / "game/.#rules.py").symlink_to("me@laptop.123")
    with serving("dev", starter) as (url, process):
        player = visit(url, size=(480, 360))
        page = player.page
        page.goto(f"{url}?autoplay&seed=1")
        page.wait_for_selector("[data-text=lives]:text('3')")

        edit(rules, "LIVES = 3", "LIVES = = 3")
        page.wait_for_selector("pre:has-text('rules.py, line 8: SyntaxError')")
        assert f"{rules}, line 8: SyntaxError" in process.stderr.readline()

        edit(rules, "LIVES = = 3", "LIVES = 9")
        page.wait_for_selector("[data-text=lives]:text('9')")

        edit(rules, "self.basket += self.moved", "self.basket /= 0")
        page.wait_for_selector("""pre:has-text('game/rules.py", line 55')""")
        assert "ZeroDivisionError" in player.text()
        assert any(f'{rules}", line 55' in line for line in process.stderr)

        edit(rules, "self.basket /= 0", "self.basket += self.moved")
        page.wait_for_selector("body[data-state=playing]", state="attached")
        page.goto("about:blank")
        # A page that was still loading when a save replaced its files may have missed one.
        player.problems[:] = [each for each in player.problems if "404" not in each]


def test_dev_watches_only_a_files_own_neighbours(hop):
    (hop.parent / "assets/maps").mkdir(parents=True)
    (hop.parent / "assets/maps/a.txt").touch()
    (hop.parent / "Photos").mkdir()
    site = DevSite(str(hop))
    assert site.watched() == {hop.parent, hop.parent / "assets", hop.parent / "assets/maps"}
    names = ["hop.py", "helper.py", "assets", "assets/a.png", "hop.zip", "Photos"]
    watched = [name for name in names if site.matters(Change.modified, str(hop.parent / name))]
    assert watched == names[:4]


def test_dev_passes_prints_on_shows_mistakes_and_outlives_an_endless_loop(hop, visit):
    flap = "self.fall = -6.5"
    edit(hop, "#8fd8f5", "ligthblue")
    edit(hop, flap, 'print("flap", self.x < 999); breakpoint()')
    # Only the page loops, or the search for mistakes would have named it first.
    loop = 'while __import__("sys").platform == "emscripten" and self.y > 500: pass'
    edit(hop, "        past =", f"        {loop}\n        past =")
    with serving("dev", hop) as (url, process):
        player = visit(url, size=(480, 360))
        page = player.page
        page.goto(url)
        page.wait_for_selector("""#arcade-dev:has-text('line 40: "ligthblue" is not a colour')""")
        page.click("#arcade-dev button")
        player.ready().start()
        page.keyboard.press("Space")
        assert process.stdout.readline() == "flap True\n"

        named = f"{hop}, line 26: this looks like an endless loop"
        page.wait_for_selector(f"#arcade-error pre:has-text('{named}')")
        said = "".join(takewhile(lambda line: named not in line, process.stderr))
        assert said.count(f"{hop}, line 22: breakpoint() cannot stop a page") == 2

        edit(hop, loop, "pass")
        page.wait_for_selector("body[data-state=menu]", state="attached", timeout=90e3)
        page.goto("about:blank")


def test_the_game_is_served_only_under_this_computers_own_name(hop):
    with serving("dev", hop) as (url, _):
        assert urlopen(Request(url, headers={"Host": "localhost:8000"})).status == 200
        with pytest.raises(HTTPError, match="400"):
            urlopen(Request(url, headers={"Host": "other.example"}))
