"""What the workshop costs: an edit, its download, a frame, and memory over many edits."""

import gzip
import json
import re
from collections.abc import Iterator
from statistics import fmean, median

from playwright.sync_api import Frame, Page

from ..figures import Figure, at_most
from .frames import TIME_CALLBACKS
from .lab import Lab

GAME, CARDS, TICK = "tower-clash", "game/rules/cards.py", 3600
PLAYING = "autoplay&debug&seed=1"
EDITS_A_ROUND, TURNS_A_ROUND, FRAMES = 3, 6, 30

# From the edit, through storing it, until the new code's first frame has been painted. How far
# troops see changes by a hair, so the same commands make a match that lasts as long.
EDIT = """async ([path, n]) => {
  const text = workshop.files()[path].replace(/SIGHT = [\\d.]+/, `SIGHT = ${90 + n / 1e6}`);
  const began = performance.now();
  await workshop.write(path, text);
  if (document.body.dataset.workshop !== "running") throw new Error("the edit failed");
  return performance.now() - began;
}"""
# The least that an edit could cost: every other module's bytecode is kept, as in `__pycache__`.
BARE = """
import gc, sys, time
from pentarcade.engine.simulate.table import Table
from pentarcade.workshop.bench import Bench

bench = next(each for each in gc.get_objects() if isinstance(each, Bench))

def bare(path):
    bench.time_limit.extend()
    played, folder = bench.stage.runtime.session.table, bench.folder
    last = folder._take_modules()
    began = time.perf_counter()
    del folder._code[path]
    import game
    table = Table(game.GAME, played.mode, played.seed)
    table.log = played.log
    while table.tick < played.tick and not table.match.outcome:
        table.play_logged()
    took = (time.perf_counter() - began) * 1000
    assert table.tick == played.tick
    folder._take_modules()
    sys.modules.update(last)
    return took
"""
# Every Python object is malloc's, and the eighth field of its mallinfo counts the bytes in use.
PYTHON_BYTES = """() => {
  const module = _pyodide._module, info = module._malloc(40);
  module._mallinfo(info);
  const used = module.HEAPU32[info / 4 + 7];
  module._free(info);
  return [used, module.HEAP8.length];
}"""
SETTLING = 2500  # milliseconds, for the work that follows the last edit


def figures(lab: Lab) -> Iterator[Figure]:
    if GAME in lab.games:
        yield from (_edit(lab), _download(lab), _frames(lab))
        yield from _memory(lab)


def _open(lab: Lab, page: Page, tick: int) -> Frame:
    page.goto(f"{lab.address}/arcade/make/?from={GAME}&{PLAYING}")
    page.wait_for_selector("body[data-workshop=running]", state="attached")
    game = page.frames[1]
    if tick:
        page.click("#toggle")  # holds the match
        page.wait_for_selector("body[data-held]")
        if game.evaluate("tick => arcade.advance(tick - arcade.tick())", tick) != tick:
            raise RuntimeError(f"the match ended before tick {tick}")
    return game


def _edit(lab: Lab) -> Figure:
    edits, bares = [], []
    with lab.visitor(False, False, workers=False) as page:
        game = _open(lab, page, TICK)
        game.evaluate("source => _pyodide.runPython(source)", BARE)
        for n in range(1 + lab.rounds * EDITS_A_ROUND):
            page.wait_for_timeout(SETTLING)
            bares.append(game.evaluate("path => _pyodide.globals.get('bare')(path)", CARDS))
            edits.append(page.evaluate(EDIT, [CARDS, n + 1]))
            if game.evaluate("arcade.tick()") != TICK:
                raise RuntimeError("an edit lost the place")
    edit, bare = median(edits[1:]), median(bares[1:])  # the first warms both up
    what = f"From an edit to its first frame at tick {TICK:,}, against a bare import and replay"
    return at_most(what, edit / bare, 1.5, "x", f"{edit:.0f} ms and {bare:.0f} ms")


def _download(lab: Lab) -> Figure:
    """All of its offline copy that the arcade's own does not have."""
    files = lab.network.files
    listing = re.search(rb"const FILES = (.*);", files["arcade/make/worker.js"])
    assert listing
    paths = [each["url"] for each in json.loads(listing[1]) if not each["url"].startswith("../")]
    size = sum(len(gzip.compress(files[f"arcade/make/{path}"])) for path in (*paths, "worker.js"))
    return at_most("Download beyond a game's own, with every start, gzip", size / 1e6, 1.5, " MB")


def _frames(lab: Lab) -> Figure:
    """The same ticks of the same match, at the same size, in turns."""
    with lab.visitor(False, False, workers=False) as page:
        page.context.add_init_script(
            f"if (!location.pathname.endsWith('/make/')) {{{TIME_CALLBACKS}}}"
        )
        inside = _open(lab, page, 0)
        page.wait_for_timeout(SETTLING)
        inside.evaluate("runFrames(1)")
        other = page.context.new_page()
        other.set_viewport_size(inside.evaluate("({width: innerWidth, height: innerHeight})"))
        lab.ready(other, f"arcade/{GAME}/?{PLAYING}")
        other.evaluate("runFrames(1)")
        costs: dict[Frame, list[float]] = {inside: [], other.main_frame: []}
        for frame in costs:
            frame.evaluate("tick => arcade.advance(tick - arcade.tick())", TICK)
        for turn in range(4 + lab.rounds * TURNS_A_ROUND):
            for frame, found in costs.items():
                frame.page.bring_to_front()
                samples = frame.evaluate("count => runFrames(count)", FRAMES)
                found += [cost for _, cost in samples] * (turn >= 4)
    within, without = map(_middle, costs.values())
    what = "Script time a frame, against the same game outside"
    return at_most(what, within / without, 1.25, "x", f"{within:.2f} ms and {without:.2f} ms")


def _middle(costs: list[float]) -> float:
    """The mean of the middle half, since the clock ticks too coarsely for a median."""
    return fmean(sorted(costs)[len(costs) // 4 : -len(costs) // 4])


def _memory(lab: Lab) -> Iterator[Figure]:
    weights = []
    with lab.visitor(False, False, workers=False) as page:
        game = _open(lab, page, 600)
        session = page.context.new_cdp_session(page)
        for n in range(1, 201):
            page.evaluate(EDIT, [CARDS, n])
            if n in (20, 200):
                page.wait_for_timeout(SETTLING)
                session.send("HeapProfiler.collectGarbage")
                script = session.send("Runtime.getHeapUsage")["usedSize"]
                weights.append([*game.evaluate(PYTHON_BYTES), script])
    names = ("Python memory", "WebAssembly heap", "JavaScript heap")
    for what, before, after in zip(names, *weights, strict=True):
        detail = f"{before / 1e6:.1f} to {after / 1e6:.1f} MB"
        yield at_most(
            f"{what} after 200 edits, against after 20", after / before, 1.25, "x", detail
        )
