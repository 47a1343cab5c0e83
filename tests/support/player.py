"""Drives a game's page as a person would, with a real mouse, real keys and real touches."""

import contextlib
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import load
from scripts import chromium
from scripts.stage import hosting_folder

DESKTOP = (1280, 720)
PHONE = (390, 844)

PAD_BUTTONS = "a b x y lb rb lt rt select start ls rs up down left right".split()  # noqa: SIM905
# Browsers offer no way to plug in a pad, so these stand in for the system's.
FAKE_PADS = """
window.pads = [null, null];
navigator.getGamepads = () => pads;
window.plug = (index) => {
  const buttons = Array.from({length: 17}, () => ({pressed: false}));
  pads[index] = {index, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0]};
  dispatchEvent(new Event("gamepadconnected"));
};
"""
# Synthesising a loop takes a second or so, which only the tests that listen need spend.
NO_LOOPS = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (order, ...rest) {
    if (!order.loop) post.call(this, order, ...rest);
  };
}"""
FREEZE = """() => new Promise((frozen) => {
  const next = requestAnimationFrame;
  window.requestAnimationFrame = () => {};
  next(() => next(frozen));
})"""
STOP_CLOCK = """() => {
  const [realNow, realTimeout] = [performance.now.bind(performance), setTimeout];
  let now = realNow();
  performance.now = () => now;
  window.passTime = (time) => {
    now += time;
    for (const [id, [due, callback]] of timers) if (due <= now) timers.delete(id), callback();
  };
  const timers = new Map();
  let count = 1e6;
  window.setTimeout = (callback, wait = 0) => (timers.set(++count, [now + wait, callback]), count);
  const realClear = clearTimeout;
  window.clearTimeout = (id) => timers.delete(id) || realClear(id);
  window.runClock = () => {
    passTime(10_000);
    const ahead = now - realNow();
    performance.now = () => realNow() + ahead;
    window.setTimeout = realTimeout;
  };
}"""


class Player:
    """One tab. `problems` gathers console errors, page errors and requests to other origins."""

    def __init__(
        self, browser, address, size=DESKTOP, touch=False, script="", music=False, **context
    ):
        self.address = address
        self.problems = []
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            **context,
        )
        self.context.add_init_script(FAKE_PADS + ("" if music else NO_LOOPS) + script)
        self.context.on("request", self._on_request)
        self.page = self.context.new_page()
        self.page.on("console", lambda m: m.type == "error" and self.problems.append(m.text))
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.cdp = self.context.new_cdp_session(self.page)
        self._fingers = {}

    def _on_request(self, request):
        if not request.url.startswith((self.address, "data:", "blob:")):
            self.problems.append(f"request to {request.url}")

    def open(self, game, query=""):
        """Go to a game, with `?debug`, and wait until Python takes input."""
        self.page.goto(f"{self.address}/{game}/?debug&{query}")
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector(
            "body:not([data-state=loading])", state="attached", timeout=90e3
        )
        return self.check()

    def check(self):
        assert self.status != "error", self.page.inner_text("#arcade-error")
        return self

    @property
    def status(self):
        return self.page.get_attribute("body", "data-state")

    def wait(self, status):
        wanted = f"body:is([data-state={status}], [data-state=error])"
        self.page.wait_for_selector(wanted, state="attached")
        assert self.status == status, self.page.inner_text("#arcade-error")

    def until(self, condition):
        """Wait for JavaScript such as "arcade.state().wave == 2"."""
        self.page.wait_for_function(f"document.body.dataset.state == 'error' || ({condition})")
        self.check()

    def frames(self, count=2):
        self.page.evaluate(
            "async n => { while (n--) await new Promise(requestAnimationFrame) }", count
        )

    def freeze(self):
        """Stop the page's own frames, so that only `advance` moves the picture on."""
        self.page.evaluate(FREEZE)

    def stop_clock(self):
        """Hold the clock that the host times presses by, so that a slow machine changes nothing."""
        self.page.wait_for_selector("#arcade-shield", state="detached")
        self.page.evaluate(STOP_CLOCK)

    def pass_time(self, seconds):
        """Move the stopped clock on."""
        self.page.evaluate("seconds => passTime(seconds * 1000)", seconds)

    def run_clock(self):
        self.page.evaluate("runClock()")

    def centre(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def primary(self):
        """Press the one visible button that moves the screen on."""
        self.page.locator("[data-primary]:visible").click()
        self.frames()

    def start(self):
        """Press on through the menus until the match runs."""
        for _ in range(8):
            if self.status != "menu":
                break
            self.primary()
        self.wait("playing")
        return self

    def state(self):
        return self.page.evaluate("arcade.state()")

    def tick(self):
        return self.page.evaluate("arcade.tick()")

    def advance(self, ticks):
        return self.page.evaluate("ticks => arcade.advance(ticks)", ticks)

    def locate(self, name):
        point = self.page.evaluate("name => arcade.locate(name)", name)
        return point["x"], point["y"]

    def text(self):
        """All that the page's HTML shows now."""
        return self.page.inner_text("body")

    def picture(self):
        return Image.open(BytesIO(self.page.screenshot())).convert("RGB")

    def touch(self, phase, point=None, finger=0):
        """One finger goes "down", does a "move", comes "up", or all meet a "cancel"."""
        if phase == "up":
            fingers = {finger: self._fingers.pop(finger)}
        elif phase == "cancel":
            fingers = self._fingers = {}
        else:
            self._fingers[finger] = point
            fingers = self._fingers
        kind = {"down": "Start", "move": "Move", "up": "End", "cancel": "Cancel"}[phase]
        points = [{"id": n, "x": x, "y": y} for n, (x, y) in fingers.items()]
        self.cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def plug(self, pad=0):
        self.page.evaluate("index => plug(index)", pad)

    def pad_hold(self, button, down=True, pad=0):
        script = "([pad, n, down]) => { pads[pad].buttons[n].pressed = down }"
        self.page.evaluate(script, [pad, PAD_BUTTONS.index(button), down])
        self.frames()

    def pad_press(self, *buttons, pad=0):
        for button in buttons:
            self.pad_hold(button, True, pad)
            self.pad_hold(button, False, pad)

    def pad_tilt(self, left=(0, 0), right=(0, 0), pad=0):
        self.page.evaluate("([pad, axes]) => { pads[pad].axes = axes }", [pad, [*left, *right]])
        self.frames()


@contextlib.contextmanager
def session(*games):
    """For trying things by hand: yields a function that makes a `Player` on a fresh build."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_folder(build_site([load(game) for game in games], offline=False), Path(folder))
        with hosting_folder(Path(folder)) as address, chromium.launch(playwright) as browser:
            yield lambda **options: Player(browser, address, **options)
