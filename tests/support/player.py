"""Drives a game's page as a person would, with a real mouse, real keys and real touches."""

import contextlib
import tempfile
import time
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import load
from scripts import chromium
from scripts.stage import hosting_folder
from tests.support import today

DESKTOP = (1280, 720)
PHONE = (390, 844)
PATIENCE = 60_000  # milliseconds, for anything that a test waits for
FLING = 0.1  # seconds; a finger that lifts sooner after moving flings, and the next tap is lost

PAD_BUTTONS = "a b x y lb rb lt rt select start ls rs up down left right".split()  # noqa: SIM905
# Browsers offer no way to plug in a pad, so these stand in for the system's.
FAKE_PADS = """
window.pads = [null, null, null, null];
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
# Painting in software takes most of a core at 60 frames a second. So a page gets about 15 while
# a test only waits, and its next frame at once after an input or `askForFrame()`. A menu
# that an animation's end brings gets its frame at once too, as it would on a real display.
# While `standsStill` is set, frames come but no time passes between them.
FEW_FRAMES = """{
  const [realFrame, realTimeout, realClear] = [requestAnimationFrame, setTimeout, clearTimeout];
  const waiting = new Map();
  let [count, timer, asked, time, last] = [0, 0, false, 0, 0];
  window.afterTwoRealFrames = () => new Promise((go) => realFrame(() => realFrame(go)));
  const run = (now) => {
    if (!window.standsStill) time += now - last;
    [asked, last] = [false, now];
    for (const [id, callback] of [...waiting]) {
      try { if (waiting.delete(id)) callback(time) } catch (error) { reportError(error) }
    }
  };
  window.askForFrame = () => {
    realClear(timer);
    timer = 0;
    if (!asked) realFrame(run);
    asked = true;
  };
  window.requestAnimationFrame = (callback) => {
    if (!asked) timer ||= realTimeout(askForFrame, 55);
    waiting.set(++count, callback);
    return count;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  const types = "keydown keyup pointerdown pointermove pointerup resize animationend";
  for (const type of types.split(" ")) {
    addEventListener(type, askForFrame, true);
  }
}"""
# Notices pass, so they are kept here.
NOTE_NOTICES = """
window.notices = [];
new MutationObserver((changes) => {
  for (const {target, addedNodes} of changes) {
    if (target.id === "arcade-notice" && addedNodes.length) notices.push(addedNodes[0].data);
  }
}).observe(document, {subtree: true, childList: true});
"""
NEXT_NOTICE = """(words) => {
  const found = notices.findIndex((text) => words.some((word) => text.includes(word)));
  return found >= 0 && notices.splice(0, found + 1).pop();
}"""
FONTS = """async () => {
  document.body?.offsetWidth;  // laying the page out starts the fonts that it needs
  const coming = [...document.fonts].filter((font) => font.status == "loading");
  await Promise.allSettled(coming.map((font) => font.loaded));
}"""
FRAMES = f"""async (count) => {{
  while (count--) {{
    await new Promise((shown) => (requestAnimationFrame(shown), askForFrame()));
    await ({FONTS})();
  }}
}}"""
DEAL_SEEDS = """(seed) => {
  const session = window._pyodide?.pyimport("pentarcade.engine.host.session");
  if (session) session.getrandbits = () => seed++;
}"""
FREEZE = """() => new Promise((frozen) => {
  const next = requestAnimationFrame;
  window.requestAnimationFrame = () => {};
  next(() => (next(frozen), askForFrame()));
  askForFrame();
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


def touches_arrive(page):
    """The browser confirms a touch before the page has heard of it, or of the click it makes."""
    page.wait_for_function("() => afterTwoRealFrames()")


class Player:
    """One tab. `problems` gathers console errors, page errors and requests to other origins.

    With `still`, each page that it opens begins as after `hold_still`.
    """

    def __init__(
        self,
        browser,
        address,
        size=DESKTOP,
        touch=False,
        script="",
        music=False,
        still=False,
        **context,
    ):
        self.address = address
        self.problems = []
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            **context,
        )
        self.context.set_default_timeout(PATIENCE)
        scripts = [today.IN_A_PAGE, FAKE_PADS, FEW_FRAMES, NOTE_NOTICES]
        scripts += [NO_LOOPS] * (not music) + ["window.standsStill = true;"] * still
        self.context.add_init_script("".join(scripts) + script)
        self.context.on("request", self._on_request)
        self.page = self.context.new_page()
        self.page.on("console", lambda m: m.type == "error" and self.problems.append(m.text))
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.cdp = self.context.new_cdp_session(self.page)
        self._fingers, self._moved_at, self._visits = {}, 0, 0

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
        """Wait for Python and the fonts. With `?debug`, new seeds are then the same every run."""
        loaded = "body[data-state]:not([data-state=loading])"
        self.page.wait_for_selector(loaded, state="attached", timeout=120e3)
        self.check()
        self._visits += 1
        self.page.evaluate(DEAL_SEEDS, 100 * self._visits)
        self.page.evaluate(FONTS)
        return self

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

    def step_until(self, condition):
        """As `until`, in a match that is held still: a tick passes before each look."""
        self.until(f"arcade.advance(1), {condition}")

    def history_has(self, entries):
        """Wait until the history has followed the open pages, so that Back leaves the right one."""
        self.until(f"(history.state?.arcadePages ?? 0) == {entries}")

    def notice(self, *words):
        """Wait for the next notice with any of these words, which may have passed already."""
        return self.page.wait_for_function(NEXT_NOTICE, arg=words).json_value()

    def hold_back(self, pattern, **options):
        """Keep such requests waiting. The function that it returns gives the first one's route."""
        held = []
        self.page.route(pattern, lambda route: held.append(route), **options)

        def first():
            while not held:
                self.page.wait_for_timeout(10)
            return held[0]

        return first

    def frames(self, count=2):
        self.page.evaluate(FRAMES, count)

    def catch_up(self):
        """Have the game answer the input so far, in a frame that takes no time."""
        self.page.evaluate("document.body.dataset.state == 'error' || window.arcade?.tick()")

    def settle(self):
        """Wait until a menu that has just appeared takes presses."""
        self.frames()
        self.page.wait_for_selector("#arcade-shield", state="detached")

    def resize(self, width, height):
        """And wait until the page and the game have both been laid out again."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.frames()

    def hold_still(self):
        """From here only `advance` moves the match and `Screen.time`. Input and painting go on."""
        self.page.evaluate("window.standsStill = true")
        return self

    def let_run(self):
        self.page.evaluate("window.standsStill = false")
        return self

    def freeze(self):
        """Stop the page's own frames, so that only `advance` moves the picture on."""
        self.page.evaluate(FREEZE)

    def stop_clock(self):
        """Hold the clock that the host times presses by, so that a slow machine changes nothing."""
        self.catch_up()
        self.page.wait_for_selector("#arcade-shield", state="detached")
        self.page.evaluate(STOP_CLOCK)

    def pass_time(self, seconds):
        """Move the stopped clock on."""
        self.catch_up()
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
        self.catch_up()
        return self.page.inner_text("body")

    def picture(self):
        return Image.open(BytesIO(self.page.screenshot())).convert("RGB")

    def tap(self, x, y):
        self.page.touchscreen.tap(x, y)
        touches_arrive(self.page)

    def touch(self, phase, point=None, finger=0):
        """One finger goes "down", does a "move", comes "up", or all meet a "cancel"."""
        if phase == "up":
            time.sleep(max(0, self._moved_at + FLING - time.monotonic()))
            fingers = {finger: self._fingers.pop(finger)}
        elif phase == "cancel":
            fingers = self._fingers = {}
        else:
            self._fingers[finger] = point
            fingers = self._fingers
        kind = {"down": "Start", "move": "Move", "up": "End", "cancel": "Cancel"}[phase]
        points = [{"id": n, "x": x, "y": y} for n, (x, y) in fingers.items()]
        self.cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        if phase == "move":
            self._moved_at = time.monotonic()
        touches_arrive(self.page)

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
