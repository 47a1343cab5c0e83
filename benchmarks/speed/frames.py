"""Script time a frame, and the share of frames that come late."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from itertools import pairwise
from statistics import median, quantiles
from typing import NamedTuple

from scripts.stage import expose_screen

from ..figures import Figure, at_most
from .lab import CONDITIONS, Lab

WARM_UP, MEASURED = 2.5, 4.0  # seconds
LATE = 25  # milliseconds: at 60 Hz, a frame was missed

# Both engines do all of a frame's work in one animation callback, so that is what is timed.
# Its clock advances 1/60 s a frame however late that is, so that both do one tick a frame.
TIME_CALLBACKS = """
window.samples = [];
const schedule = requestAnimationFrame;
let clock = 0;
window.requestAnimationFrame = (callback) => schedule((now) => {
  if (samples.length % 30 === 0) window.keepBusy?.();
  const began = performance.now();
  callback((clock += 1000 / 60));
  samples.push([now, performance.now() - began]);
});
"""


class Timing(NamedTuple):
    median: float
    high: float  # the 95th percentile
    late: float


def time_frames(lab: Lab, slow: bool, path: str, busy: str = "") -> Timing:
    with lab.visitor(slow, False, workers=False) as page:
        page.add_init_script(TIME_CALLBACKS)
        lab.ready(page, path)
        if busy:
            expose_screen(page)
            page.evaluate(
                """source => {
                  _pyodide.globals.set("busy", source);
                  window.keepBusy = _pyodide.runPython(
                    "code = compile(busy, 'busy', 'exec'); lambda: exec(code, globals())");
                }""",
                busy,
            )
        page.wait_for_timeout(WARM_UP * 1000 * (2 if slow else 1))
        page.evaluate("samples.length = 0")
        page.wait_for_timeout(MEASURED * 1000)
        samples = page.evaluate("samples")
        if page.get_attribute("body", "data-state") != "playing":
            raise RuntimeError(f"{path} stopped playing while it was timed")
    costs = [cost for _, cost in samples]
    gaps = [after[0] - before[0] for before, after in pairwise(samples)]
    late = sum(gap > LATE for gap in gaps) / len(gaps)
    return Timing(median(costs), quantiles(costs, n=20)[-1], late)


def figures(lab: Lab) -> Iterator[Figure]:
    for condition, slow in CONDITIONS.items():
        trial = partial(time_frames, lab, slow)
        trials = {
            "phaser": partial(trial, "peers/phaser.html"),
            "scene": partial(trial, "scene/reference/?autoplay"),
            "crowd": partial(trial, "scene/reference/?autoplay&mode=crowd"),
        }
        for game in lab.games:
            busy = import_module(f"scripts.scenes.{game.replace('-', '_')}").BUSY
            trials[game] = partial(trial, f"arcade/{game}/?autoplay&debug&seed=1", busy)
        runs = lab.interleaved(trials)
        timings = {
            name: Timing(*map(median, zip(*each, strict=True))) for name, each in runs.items()
        }
        phaser, scene, crowd = (timings[name] for name in ("phaser", "scene", "crowd"))
        yield Figure(
            f"Phaser's scene, {condition}",
            f"{phaser.median:.2f} ms, 95th {phaser.high:.2f} ms, {phaser.late:.0%} late",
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
            late, limit = round(timings[game].late * 100), round(phaser.late * 100)
            yield Figure(
                f"Late frames, {game}, {condition}", f"{late}%", f"≤ {limit}%", late <= limit
            )
