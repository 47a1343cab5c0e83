"""The workshop in a browser: editing, keeping one's work, and fitting the screen."""

import json
import re

import pytest
from playwright.sync_api import Error

from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import load
from scripts.stage import hosting_folder
from tests.support.layout import axe_findings
from tests.support.workshop import MAIN, Author

CHROMEBOOK = (1366, 650)
GAME = "color-link"
WEIGHTLESS = ("self.fall + 0.35", "0")


@pytest.fixture
def author(visit, site):
    return Author(visit(site(GAME), size=CHROMEBOOK))


def test_from_a_title_to_a_changed_number_in_the_same_match(author):
    page = author.player.open(GAME).page
    assert not page.evaluate("performance.getEntries().some((e) => e.name.includes('/make/'))")
    page.get_by_role("link", name="직접 만들기").click()
    author.reach("running")
    assert re.search(r"\?project=\w+$", page.url)
    assert page.inner_text("#path") == "game/rules/numbers.py"
    assert "BASE_DAMAGE" in page.inner_text(".cm-activeLine")
    code, game = (page.locator(each).bounding_box() for each in ("#code", "iframe"))
    assert code["x"] + code["width"] < game["x"] and game["height"] > 340

    author.open(f"?{page.url.partition('?')[2]}&debug&seed=1").play()
    author.game.evaluate("window.python = _pyodide, arcade.advance(30)")
    page.keyboard.press("Control+Enter")
    page.wait_for_selector("body[data-held]")
    tick = author.game.evaluate("arcade.tick()")
    page.keyboard.press("Control+Shift+F")
    page.keyboard.insert_text("max_hp = 100")
    page.locator(".hits button", has_text="MAX_HP = 100").first.click()
    page.keyboard.type("MAX_HP = 777")
    author.until("JSON.stringify(arcade.state()).includes('777')")
    assert author.game.evaluate("[arcade.tick(), python === _pyodide]") == [tick, True]
    assert page.evaluate("document.activeElement.className") == "cm-content cm-lineWrapping"

    page.keyboard.insert_text(" +* ")  # at once, so that one undo takes it all
    problem = page.wait_for_selector("[data-problem]").inner_text()
    assert re.search(r"numbers.py, line \d+\s+SyntaxError", problem)
    assert page.locator(".cm-lintRange-error").count()
    assert author.game.get_attribute("body", "data-state") == "playing"
    assert axe_findings(author.player) == []
    page.keyboard.press("Control+z")
    page.wait_for_selector("body[data-workshop=running]")

    # A new page has a new host, in the same Python and the same match.
    style = author.files()["game/page/style.css"]
    author.write("game/page/style.css", style + "main { --probe: 1; }").reach("running")
    probe = "getComputedStyle(document.querySelector('main')).getPropertyValue('--probe')"
    assert author.game.evaluate(f"[{probe}, arcade.tick(), python === _pyodide]") == [
        "1",
        tick,
        True,
    ]
    page.locator("#moment").fill("10")
    author.until("arcade.tick() == 10")
    author.press("Play on from here")
    author.until("arcade.tick() > 12")


def test_loops_are_stopped_prints_are_text_and_a_hung_project_waits(author):
    page = author.open("?from=starter&debug").replace(*WEIGHTLESS).page
    page.focus("[data-host=wide]")
    while page.evaluate("document.activeElement.id") != "tab-problems":  # through the game
        page.keyboard.press("Tab")
    page.keyboard.press("Control+Enter")
    author.until("document.activeElement.matches('[data-primary]')")
    author.play()
    author.replace("TUNE =", "import fractions\nprint('<b>', fractions.Fraction(1, 3))\nTUNE =")
    page.get_by_text("<b> 1/3").wait_for()
    author.replace('"#ff7a45"', '"#ff7a4"')
    page.wait_for_selector("[data-problem=mistake]:has-text('colour')", state="attached")
    author.replace('"#ff7a4"', "(255, 0, 0)")
    page.get_by_text("No problems").wait_for(state="attached")
    author.replace("(255, 0, 0)", "(256, 0, 0)")
    page.wait_for_selector("[data-problem=mistake]:has-text('256')", state="attached")
    author.write("game/page.html", '{{ arcade.canvas() }}<i data-hold="flop"></i>')
    page.wait_for_selector("[data-problem][data-file$=html]:has-text('flap')", state="attached")
    good, address = author.files()[MAIN], page.url
    for before in ("        frame.music(TUNE)", "        past = ", "TUNE ="):
        indent = " " * (len(before) - len(before.lstrip()))
        author.write(MAIN, good.replace(before, f"{indent}while True: pass\n{before}", 1))
        page.wait_for_selector("body[data-workshop=error]")
        line = good.partition(before)[0].count("\n") + 1
        assert f"line {line}this looks like an endless loop" in author.problems()[0]
    page.reload()
    author.reach("error")
    assert "got stuck last time" in author.problems()[0]
    assert not page.locator("iframe").count()
    author.write(MAIN, good).reach("running")

    # Inside one long call Python cannot be interrupted, and the frame just falls silent.
    author.game.evaluate("void (MessagePort.prototype.postMessage = () => {})")
    page.wait_for_selector("[data-problem]:has-text('stopped answering')")
    assert not page.locator("iframe").count()
    author.press("Run")
    author.reach("running").write("last.txt", "words")

    with page.expect_event("crash"), pytest.raises(Error):
        page.goto("chrome://crash")
    again = Author(author.player, author.player.context.new_page())
    assert again.open(f"?{address.partition('?')[2]}", "error").files()["last.txt"] == "words"


def test_work_survives_a_reload_a_second_tab_deleting_and_a_move(author, visit, site, tmp_path):
    page = author.open("?from=platformer&debug").page
    first, address = author.files()[MAIN], page.url
    author.press("New file")
    page.keyboard.type("notes\n")
    page.click(".cm-content")
    page.keyboard.type("x = 1")
    author.saved()
    other = Author(author.player, author.player.context.new_page())
    other.page.goto(address)
    other.reach("running").replace("GRAVITY = 1.7", "GRAVITY = 3.3")
    page.wait_for_function("workshop.files()['game/__init__.py'].includes('3.3')")
    # At the same moment in one file: one text wins, and the other is in the history.
    write = "text => { setTimeout(() => workshop.write('a.txt', text), 500 - Date.now() % 500) }"
    for tab, text in ((page, "one"), (other.page, "two")):
        tab.evaluate(write, text)
    other.page.wait_for_function("workshop.files()['a.txt']")
    other.saved().page.close()

    author.press("Rename this file")
    page.locator("dialog input").fill("../x.py")
    page.keyboard.press("Enter")
    assert "cannot be a file's name" in page.inner_text(".refusal")
    page.locator("dialog input").fill("game/kept.py")
    page.keyboard.press("Enter")
    author.press("Delete this file")
    assert "game/kept.py" not in author.files()
    page.locator("#toast button").click()
    latest = author.saved().files()
    assert (latest["game/kept.py"], "game/notes.py" in latest) == ("x = 1", False)
    page.get_by_role("tab", name="History").click()
    page.locator(".versions button").last.click()
    assert (author.files()[MAIN], "game/kept.py" in author.files()) == (first, False)
    page.locator("#toast button").click()
    author.saved().open("")

    author.press("Delete My Platformer")
    page.locator("#projects").wait_for(state="hidden")
    page.reload()
    page.get_by_text("Deleted projects").click()
    author.press("Restore")
    page.locator("#projects .card").wait_for()
    assert axe_findings(author.player) == []

    page.goto(author.player.address)
    page.click("[data-host=backup]")
    with page.expect_download() as download:
        page.locator("#arcade-backup [data-primary]").click()
    download.value.save_as(tmp_path / "all.json")
    assert json.loads((tmp_path / "all.json").read_text("utf-8"))["parts"]["projects"]
    elsewhere = Author(visit(site(GAME)))
    elsewhere.page.goto(elsewhere.player.address)
    elsewhere.page.click("[data-host=backup]")
    elsewhere.page.set_input_files("input[type=file]", tmp_path / "all.json")
    elsewhere.page.wait_for_selector("#arcade-backup [role=status]:not(:empty)")
    assert elsewhere.open(f"?{address.partition('?')[2]}").files() == latest
    elsewhere.page.get_by_role("tab", name="History").click()
    elsewhere.page.locator(".versions button").last.click()
    assert elsewhere.files()[MAIN] == first


def test_storage_that_is_blocked_or_full_is_said_at_once_with_a_download(visit, site):
    script = """if (window === top) {
      const put = IDBObjectStore.prototype.put;
      window.fault = "SecurityError";
      IDBObjectStore.prototype.put = function (...given) {
        if (fault) throw new DOMException("", fault);
        return put.apply(this, given);
      };
    }"""
    author = Author(visit(site(GAME), script=script)).open("?from=starter&debug")
    page = author.page
    assert "will not store your work" in page.inner_text("#warning")
    page.evaluate("fault = 'QuotaExceededError'")
    author.replace("-6.5", "-7.5").reach("running")
    assert "storage is full" in page.inner_text("#warning")
    with page.expect_download() as download:
        page.locator("#warning button").click()
    assert download.value.suggested_filename == "hop.zip"
    page.evaluate("fault = ''")
    author.write("a.txt", "room again").saved()
    assert page.locator("#warning").is_hidden()
    page.reload()
    page.wait_for_function("window.workshop?.files()['game/__init__.py'].includes('-7.5')")


def test_a_player_is_sent_none_of_it_and_once_opened_it_works_offline(visit, tmp_path):
    files = build_site([load(GAME)], offline=True)
    assert b"make/" not in files["worker.js"]
    write_folder(files, tmp_path)
    with hosting_folder(tmp_path) as address:
        author = Author(visit(address)).open("")
        author.page.wait_for_selector("[data-offline=ready]:not([hidden])", timeout=90e3)
    author.open("?from=platformer&debug").replace("GRAVITY = 1.7", "GRAVITY = 2").reach("running")
