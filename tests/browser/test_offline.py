"""The offline copy, on hosts that misbehave and origins that are shared."""

from functools import partial
from http.server import SimpleHTTPRequestHandler
from urllib.parse import urlsplit

import pytest

from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import load
from scripts.stage import hosting, hosting_folder
from tests.support.command import edit, serving

READY, FAILED = "[data-offline=ready]", "[data-offline=failed]"
# Retries come at once, for as long as the page goes on making them.
HURRY = "const wait = setTimeout; setTimeout = (go, time) => wait(go, Math.min(time, 50));"


class Faulty(SimpleHTTPRequestHandler):
    """`faults` maps the end of a path to the status and body that it gets in place of its own."""

    def __init__(self, faults, *given, **options):
        self.faults = faults
        super().__init__(*given, **options)

    def do_GET(self):
        del self.headers["If-Modified-Since"]  # two releases may be written within one second
        for ending, (status, body) in list(self.faults.items()):
            if self.path.endswith(ending):
                self.send_response(status)
                self.send_header("cache-control", "max-age=600")
                self.end_headers()
                self.wfile.write(body)
                return
        super().do_GET()

    def log_message(self, *_):
        pass


def release(starter, folder):
    files = build_site([load(str(starter))], offline=True)
    write_folder(files, folder)
    return files


def test_a_release_with_a_stale_page_is_not_taken_until_the_host_recovers(starter, tmp_path, visit):
    faults, old = {}, release(starter, tmp_path / "site")
    with hosting(partial(Faulty, faults, directory=tmp_path / "site")) as address:
        player = visit(address, size=(480, 360), still=True)
        player.page.goto(address)
        player.page.wait_for_selector(READY)
        edit(starter / "game/rules.py", "LIVES = 3", "LIVES = 8")
        new = release(starter, tmp_path / "site")
        faults["sky/index.html"] = (200, old["sky/index.html"])
        ending = player.page.evaluate("""async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          return new Promise((ended) => {
            installing.addEventListener("statechange", () => ended(installing.state));
          });
        }""")
        assert ending == "redundant"
        with player.page.expect_navigation():  # an untouched page takes the release by itself
            faults["sky/index.html"] = (200, new["sky/index.html"] + b"<!-- the host's own -->")
    assert player.open("sky", "autoplay").state()["lives"] == 8


@pytest.mark.parametrize(
    ("file", "answer"),
    [(".wasm", (503, b"")), (".woff2", (200, b"<html>Welcome")), ("worker.js", (503, b""))],
)
def test_a_failed_copy_is_shown_and_tried_again(starter, tmp_path, visit, file, answer):
    faults = {file: answer}
    release(starter, tmp_path / "site")
    with hosting(partial(Faulty, faults, directory=tmp_path / "site")) as address:
        player = visit(address, script=HURRY)
        player.page.goto(address)
        player.page.wait_for_selector(FAILED)
        assert player.page.evaluate("navigator.serviceWorker.controller") is None
        faults.clear()
        player.page.evaluate("setInterval(() => dispatchEvent(new Event('online')), 200)")
        player.page.wait_for_selector(READY)
        player.problems[:] = [each for each in player.problems if "503" not in each]


def test_a_site_at_the_root_leaves_the_copy_of_one_below_it(starter, tmp_path, visit):
    for folder in ("site", "site/a"):
        release(starter, tmp_path / folder)
    with hosting_folder(tmp_path / "site") as address:
        player = visit(address)
        for path in ("/a/", "/"):
            player.page.goto(address + path)
            player.until("navigator.serviceWorker.controller?.state == 'activated'")
    player.cdp.send("Network.clearBrowserCache")
    assert player.open("a/sky").status == "menu"


@pytest.mark.parametrize("command", ["play", "dev"])
def test_a_previews_worker_gives_way_to_the_command(starter, tmp_path, visit, command):
    release(starter, tmp_path / "site")
    with hosting_folder(tmp_path / "site") as address:
        page = visit(address).page
        page.goto(address)
        page.wait_for_selector(READY)
    edit(starter / "game/text.py", "Catch the falling", "Dodge the falling")
    with serving(command, starter, port=urlsplit(address).port):
        page.reload()
        page.wait_for_selector("text=Dodge the falling")
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        assert page.evaluate("caches.keys()") == []
        page.goto("about:blank")
