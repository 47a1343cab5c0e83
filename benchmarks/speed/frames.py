"""Script time a frame with music and sound on, and the share of frames that come late."""

from collections.abc import Iterator
from contextlib import ExitStack
from importlib import import_module
from itertools import pairwise
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Page

from pentarcade.tools.catalog import load
from scripts.stage import expose_screen

from ..figures import Figure, at_most
from .lab import CONDITIONS, Lab

# A shared machine can be half as quick from one second to the next. So the pages all stay open and
# take many short turns, while the others stand still.
TURNS_A_ROUND, SLOW_TURNS_A_ROUND = 6, 3
WARM_UP, SETTLING, MEASURED = 150, 6, 30  # frames
LATE = 25  # milliseconds: at 60 Hz, a frame was missed

# Both engines do all of a frame's work in one animation callback, so that is what is timed.
# Its clock advances 1/60 s a frame however late that is, so that both do one tick a frame.
TIME_CALLBACKS = """
const schedule = requestAnimationFrame;
let [count, samples, wanted, done, waiting] = [0, [], Infinity, null, null];
const run = (callback) => schedule((now) => {
  if (samples.length >= wanted) return (waiting = callback), done(samples);
  if (count++ % 30 === 0) window.keepBusy?.();
  const began = performance.now();
  callback(count * 1000 / 60);
  samples.push([now, performance.now() - began]);
});
window.requestAnimationFrame = run;
window.runFrames = (frames) => new Promise((resolve) => {
  [samples, wanted, done] = [[], frames, resolve];
  if (waiting) run(waiting);
  waiting = null;
});
"""
# A page plays sound only during its turns, or mixing every page's music would affect the timing.
WATCH_SOUND = """
let speakers;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  speakers = this.context;
  window.hasMusic ||= this.loop;
  start.apply(this, when);
};
window.hear = (on) => (on ? speakers?.resume() : speakers?.suspend());
"""
KEEP_BUSY = """source => {
  _pyodide.globals.set("busy", source);
  window.keepBusy = _pyodide.runPython(
    "code = compile(busy, 'busy', 'exec'); lambda: exec(code, globals())");
}"""


class Sample(NamedTuple):
    """One frame, in milliseconds."""

    cost: float
    gap: float  # since the one before


class Timing(NamedTuple):
    median: float
    high: float  # the 95th percentile
    late: float

    @staticmethod
    def of(samples: list[Sample]) -> "Timing":
        costs = [sample.cost for sample in samples]
        late = sum(sample.gap > LATE for sample in samples) / len(samples)
        return Timing(median(costs), quantiles(costs, n=20)[-1], late)


class Contestant:
    """A page that runs only in its turns."""

    def __init__(self, lab: Lab, page: Page, path: str, busy: str) -> None:
        self.page, self.path = page, path
        self.session = page.context.new_cdp_session(page)
        assert page.context.browser
        self.browser = page.context.browser.new_browser_cdp_session()
        page.add_init_script(TIME_CALLBACKS + WATCH_SOUND)
        lab.ready(page, path)
        if busy:
            expose_screen(page)
            page.evaluate(KEEP_BUSY, busy)
            page.keyboard.press("F9")  # sound starts only inside a gesture
            page.wait_for_function("window.hasMusic", polling=100)
        self._run(WARM_UP, slow=False)

    def take_turn(self, slow: bool) -> list[Sample]:
        frames = self._run(SETTLING + MEASURED, slow)[SETTLING - 1 :]
        return [Sample(cost, now - before) for (before, _), (now, cost) in pairwise(frames)]

    def costs(self) -> dict[str, float]:
        """One turn's milliseconds a frame. The browser's include painting and sound."""
        began = self._processor_time()
        script = median(sample.cost for sample in self.take_turn(slow=False))
        whole = (self._processor_time() - began) * 1000 / (SETTLING + MEASURED)
        return {"Script time": script, "The browser's processor time": whole}

    def _processor_time(self) -> float:
        processes = self.browser.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(process["cpuTime"] for process in processes))

    def _run(self, frames: int, slow: bool) -> list[list[float]]:
        self._set(slowdown=4 if slow else 1, running=True)
        samples: list[list[float]] = self.page.evaluate(f"runFrames({frames})")
        self._set(slowdown=1, running=False)  # even an idle page spins a core while it is throttled
        if self.page.get_attribute("body", "data-state") != "playing":
            raise RuntimeError(f"{self.path} stopped playing while it was timed")
        return samples

    def _set(self, slowdown: int, running: bool) -> None:
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        self.session.send("Animation.setPlaybackRate", {"playbackRate": int(running)})
        self.page.evaluate("on => hear(on)", running)


def busy_moments(lab: Lab, every_mode: bool = False) -> dict[tuple[str, str], str]:
    """The Python that keeps a game's mode busy."""
    scenes = {game: import_module(f"scripts.scenes.{game.replace('-', '_')}") for game in lab.games}
    return {
        (game, mode): busy
        for game, scene in scenes.items()
        for mode, busy in (scene.BUSY | (scene.ALSO_BUSY if every_mode else {})).items()
    }


def time_pages(lab: Lab) -> dict[str, dict[str, Timing]]:
    """By condition, and then by page."""
    pages = {
        "phaser": ("peers/phaser.html", ""),
        "webgl": ("peers/phaser.html?webgl", ""),
        "scene": ("scene/reference/?autoplay", ""),
        "crowd": ("scene/reference/?autoplay&mode=crowd", ""),
    }
    for (game, mode), busy in busy_moments(lab, every_mode=True).items():
        pages[f"{game} {mode}"] = (f"arcade/{game}/?autoplay&debug&seed=1&mode={mode}", busy)
    timings = {}
    with ExitStack() as browsers:
        contestants = {}
        for name, (path, busy) in pages.items():
            page = browsers.enter_context(lab.visitor(False, False, workers=False))
            contestants[name] = Contestant(lab, page, path, busy)
        for condition, slow in CONDITIONS.items():
            samples: dict[str, list[Sample]] = {name: [] for name in pages}
            for _ in range(lab.rounds * (SLOW_TURNS_A_ROUND if slow else TURNS_A_ROUND)):
                for name, contestant in contestants.items():
                    samples[name] += contestant.take_turn(slow)
            timings[condition] = {name: Timing.of(each) for name, each in samples.items()}
    return timings


def figures(lab: Lab) -> Iterator[Figure]:
    for condition, timings in time_pages(lab).items():
        phaser, webgl, scene, crowd = map(timings.pop, ("phaser", "webgl", "scene", "crowd"))
        for renderer, timing in (("canvas", phaser), ("WebGL", webgl)):
            yield Figure(
                f"Phaser's scene on {renderer}, {condition}",
                f"{timing.median:.2f} ms, 95th {timing.high:.2f} ms, {timing.late:.0%} late",
            )
        rows = [
            ("Reference scene", scene.median, phaser.median, 0.4),
            ("Ten times the scene", crowd.median, scene.median, 12),
        ]
        for name, timing in timings.items():
            rows.append((f"Median frame, {name}", timing.median, phaser.median, 1))
            rows.append((f"95th percentile, {name}", timing.high, phaser.high, 1))
        for what, own, peer, limit in rows:
            yield at_most(f"{what}, {condition}", own / peer, limit, "x", f"{own:.2f} ms")
        for game, mode in busy_moments(lab, every_mode=True):
            # Software WebGL makes frames late by itself, so compare with Phaser on the same
            # renderer.
            alike = webgl if load(game).game.renderer == "three" else phaser
            late, limit = round(timings[f"{game} {mode}"].late * 100), round(alike.late * 100)
            what = f"Late frames, {game} {mode}, {condition}"
            yield Figure(what, f"{late}%", f"≤ {limit}%", late <= limit)
