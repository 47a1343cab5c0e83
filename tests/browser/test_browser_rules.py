"""What other browsers insist on, played out in Chromium. `make browsers` tries the real ones."""

from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import load
from tests.support.command import edit

LIKE_SAFARI = """
window.given = [];
const withinClick = (way) => async (data) => {
  if (window.event?.type != "click") throw new DOMException("", "NotAllowedError");
  given.push([way, data.url ?? data]);
};
navigator.clipboard.writeText = withinClick("clipboard");
navigator.share = withinClick("sheet");
navigator.canShare = () => true;
delete Navigator.prototype.keyboard;
const { requestFullscreen } = Element.prototype;
Element.prototype.requestFullscreen = function (options) {
  window.lock = options?.keyboardLock;
  return requestFullscreen.call(this);
};
"""
PASSES_TEXT_ON = """
    def on_press(self, action, value):
        if action in ("copy", "share"):
            self._Screen__host.outbox.append((action, "{page}#a" if action == "copy" else "#a", ""))

    def draw("""


def test_copying_sharing_and_full_screen_by_safaris_rules(starter, visit, site):
    edit(starter / "game/screen.py", "\n    def draw(", PASSES_TEXT_ON)
    buttons = '<button data-action="copy">Copy</button><button data-action="share">Share</button>'
    edit(starter / "game/page.html", "</h1>", f"</h1>{buttons}")
    player = visit(site(str(starter)), script=LIKE_SAFARI, still=True).open("sky")
    page, text = player.page, f"{player.address}/sky/#a"
    page.click("[data-action=copy]")
    page.press("[data-action=share]", "Enter")
    page.evaluate("navigator.canShare = undefined")
    page.click("[data-action=share]")
    assert page.evaluate("given") == [["clipboard", text], ["sheet", text], ["clipboard", text]]

    player.start()
    page.keyboard.press("Escape")
    page.click("dialog[open] [data-host=fullscreen]")
    player.until("document.fullscreenElement")
    assert page.evaluate("lock") == "browser"
    player.primary()
    player.wait("playing")
    page.evaluate("document.exitFullscreen()")  # what Esc does, unseen by the page
    player.wait("paused")
    assert "-webkit-text-size-adjust: 100%" in page.content()


def test_a_site_opened_from_disk_says_so(starter, tmp_path, visit):
    write_folder(build_site([load(str(starter))], offline=True), tmp_path / "site")
    player = visit(tmp_path.as_uri())
    for page in ("index.html", "sky/index.html"):
        player.page.goto((tmp_path / "site" / page).as_uri())
        assert "cannot run this from a file" in player.text()
        assert "connection" not in player.text()
    assert player.status == "error"
    player.problems.clear()  # the scripts that were refused


def test_a_browser_that_is_too_old_is_told_so(starter, visit, site):
    for lack in ("WebAssembly", "OffscreenCanvas; delete HTMLDialogElement.prototype.showModal"):
        player = visit(site(str(starter)), script=f"delete window.{lack}")
        for path in ("/", "/sky/"):
            player.page.goto(player.address + path)
            player.frames()
            assert "too old" in player.text()
            assert "Safari 16.4" in player.text()
        assert player.status == "error"
        player.problems[:] = [each for each in player.problems if "WebAssembly is not" not in each]
