"""How a duel feels, between two browsers whose round trip is 150 ms, give or take 30."""

from collections.abc import Iterator
from contextlib import ExitStack
from importlib import import_module
from statistics import median

from playwright.sync_api import Page

from ..figures import Figure, at_most
from .lab import Lab

GAMES = ("powerbound", "tower-clash")
LONGEST = 40_000  # milliseconds of each match
DEEP = 8  # ticks

# Python notes each frame's rollback, and whether the match runs, in a list that is read afterwards.
NOTE_ROLLBACKS = """
from pentarcade.engine.simulate.online.rollback import Rollback
depths, settle = [], Rollback.settle

def noted(self):
    depths.append((self.now, self.now - self.sure.tick if self._wrong else 0))
    return settle(self)

Rollback.settle = noted
depths
"""
TIME_FRAMES = """source => {
  const [depths, schedule] = [_pyodide.runPython(source), requestAnimationFrame];
  window.frames_ = [];
  window.requestAnimationFrame = (callback) => schedule((now) => {
    const [began, before] = [performance.now(), depths.length];
    callback(now);
    const cost = performance.now() - began;
    if (depths.length > before && document.body.dataset.room == "playing")
      frames_.push([now, cost, before]);
  });
  window.measured = () => {
    const all = depths.toJs();
    return frames_.map(([now, cost, n]) => [now, cost, ...all[n]]);
  };
}"""


def figures(lab: Lab) -> Iterator[Figure]:
    for game in (game for game in lab.games if game in GAMES):
        matches = [_duel(lab, game, seed) for seed in range(1, lab.rounds + 1)]
        sides = [[match[seat] for match in matches] for seat in (0, 1)]
        rates = [
            sum(run[-1][2] - run[0][2] for run in side)
            / sum(run[-1][0] - run[0][0] for run in side)
            * 1000
            for side in sides
        ]
        yield Figure(
            f"{game}: ticks a second",
            f"{rates[0]:.1f} and {rates[1]:.1f}",
            "≥ 59",
            min(rates) >= 59,
        )
        fewer, more = sorted(sum(f[3] > 0 for run in side for f in run) for side in sides)
        yield at_most(
            f"{game}: one side's rollbacks", more / fewer, 1.5, "x", f"{more} and {fewer}"
        )
        frames = [frame for side in sides for run in side for frame in run]
        deep = [cost for _, cost, _, depth in frames if depth >= DEEP]
        plain = median(cost for _, cost, _, depth in frames if not depth)
        detail = f"{len(deep)} frames; a plain one is {plain:.1f} ms"
        what = f"{game}: a frame with {DEEP} or more ticks of rollback"
        yield at_most(what, median(deep) / plain, 1.5, "x", detail)


def _duel(lab: Lab, game: str, seed: int) -> list[list[list[float]]]:
    """Each page's frames: the time, the cost, the tick and the rollback."""
    support = import_module("tests.support.relay")
    with ExitStack() as stack:
        site = stack.enter_context(support.RelayedSite(game))
        pages: list[Page] = []
        for seat in (0, 1):
            line = stack.enter_context(support.SlowLine(site.address, 0.075, 0.015, seat))
            page = stack.enter_context(lab.visitor(False, False, workers=False))
            page.goto(f"{line.address}{game}/?debug&autoplay&seed={seed}#room=benchmark{seed:03}")
            page.wait_for_selector("body[data-source=online]", state="attached")
            page.evaluate(TIME_FRAMES, NOTE_ROLLBACKS)
            pages.append(page)
        lasted = f"frames_.at(-1)?.[0] - frames_[0]?.[0] > {LONGEST}"
        pages[0].wait_for_function(f"{lasted} || document.body.dataset.room == 'over'", polling=500)
        return [page.evaluate("measured()") for page in pages]
