"""Script time a frame, and the share of frames that come late."""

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
TURNS_A_ROUND = 14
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
        page.add_init_script(TIME_CALLBACKS)
        lab.ready(page, path)
        if busy:
            expose_screen(page)
            page.evaluate(KEEP_BUSY, busy)
        self._run(WARM_UP, slow=False)

    def take_turn(self, slow: bool) -> list[Sample]:
        frames = self._run(SETTLING + MEASURED, slow)[SETTLING - 1 :]
        return [Sample(cost, now - before) for (before, _), (now, cost) in pairwise(frames)]

    def _run(self, frames: int, slow: bool) -> list[list[float]]:
        self._set(slowdown=4 if slow else 1, animations=1)
        samples: list[list[float]] = self.page.evaluate(f"runFrames({frames})")
        self._set(slowdown=1, animations=0)  # even an idle page spins a core while it is throttled
        if self.page.get_attribute("body", "data-state") != "playing":
            raise RuntimeError(f"{self.path} stopped playing while it was timed")
        return samples

    def _set(self, slowdown: int, animations: int) -> None:
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        self.session.send("Animation.setPlaybackRate", {"playbackRate": animations})


def time_pages(lab: Lab, slow: bool) -> dict[str, Timing]:
    pages = {
        "phaser": ("peers/phaser.html", ""),
        "webgl": ("peers/phaser.html?webgl", ""),
        "scene": ("scene/reference/?autoplay", ""),
        "crowd": ("scene/reference/?autoplay&mode=crowd", ""),
    }
    for game in lab.games:
        busy = import_module(f"scripts.scenes.{game.replace('-', '_')}").BUSY
        pages[game] = (f"arcade/{game}/?autoplay&debug&seed=1", busy)
    samples: dict[str, list[Sample]] = {name: [] for name in pages}
    for _ in range(lab.rounds):
        with ExitStack() as browsers:
            trials = {}
            for name, (path, busy) in pages.items():
                page = browsers.enter_context(lab.visitor(False, False, workers=False))
                trials[name] = Contestant(lab, page, path, busy)
            for _ in range(TURNS_A_ROUND):
                for name, contestant in trials.items():
                    samples[name] += contestant.take_turn(slow)
    return {name: Timing.of(each) for name, each in samples.items()}


def figures(lab: Lab) -> Iterator[Figure]:
    for condition, slow in CONDITIONS.items():
        timings = time_pages(lab, slow)
        phaser, scene, crowd = (timings[name] for name in ("phaser", "scene", "crowd"))
        for renderer, timing in (("canvas", phaser), ("WebGL", timings["webgl"])):
            yield Figure(
                f"Phaser's scene on {renderer}, {condition}",
                f"{timing.median:.2f} ms, 95th {timing.high:.2f} ms, {timing.late:.0%} late",
            )
        rows = [
            ("Reference scene", scene.median, phaser.median, 0.8),
            ("Ten times the scene", crowd.median, scene.median, 12),
        ]
        for game in lab.games:
            rows.append((f"Median frame, {game}", timings[game].median, phaser.median, 1))
            rows.append((f"95th percentile, {game}", timings[game].high, phaser.high, 1))
        for what, own, peer, limit in rows:
            yield at_most(f"{what}, {condition}", own / peer, limit, "x", f"{own:.2f} ms")
        for game in lab.games:
            # Software WebGL makes frames late by itself, so like is set against like.
            alike = timings["webgl"] if load(game).game.renderer == "three" else phaser
            late, limit = round(timings[game].late * 100), round(alike.late * 100)
            yield Figure(
                f"Late frames, {game}, {condition}", f"{late}%", f"≤ {limit}%", late <= limit
            )
