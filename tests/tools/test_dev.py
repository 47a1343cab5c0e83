from watchfiles import Change

from pentarcade.site.dev import DevSite
from tests.support.command import edit, serving


def test_dev_watches_no_stray_file(starter):
    site = DevSite(str(starter))
    names = ["game/rules.py", "assets/a.png", "game/.env", "game/#rules.py#", "assets/.git/HEAD"]
    watched = [name for name in names if site.matters(Change.modified, str(starter / name))]
    assert watched == ["game/rules.py", "assets/a.png"]


def test_dev_follows_saves_and_places_errors(starter, visit):
    rules = starter / "game/rules.py"
    (starter / "game/.#rules.py").symlink_to("me@laptop.123")
    with serving("dev", starter) as (url, process):
        player = visit(url, size=(480, 360))
        page = player.page
        page.goto(f"{url}?autoplay")
        page.wait_for_selector("[data-text=lives]:text('3')")

        edit(rules, "LIVES = 3", "LIVES = = 3")
        page.wait_for_selector("pre:has-text('rules.py, line 8: SyntaxError')")
        assert f"{rules}, line 8: SyntaxError" in process.stderr.readline()

        edit(rules, "LIVES = = 3", "LIVES = 9")
        page.wait_for_selector("[data-text=lives]:text('9')")

        edit(rules, "self.basket += self.moved", "self.basket /= 0")
        page.wait_for_selector("""pre:has-text('game/rules.py", line 49')""")
        assert "ZeroDivisionError" in player.text()
        assert any(f'{rules}", line 49' in line for line in process.stderr)

        edit(rules, "self.basket /= 0", "self.basket += self.moved")
        page.wait_for_selector("body[data-state=playing]", state="attached")
        page.goto("about:blank")
        # A page that was still loading when a save replaced its files may have missed one.
        player.problems[:] = [each for each in player.problems if "404" not in each]
