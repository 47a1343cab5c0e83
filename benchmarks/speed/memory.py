"""Whether memory stays flat over 30 game-minutes and 50 restarts."""

from collections.abc import Iterator

from playwright.sync_api import Page

from scripts.stage import expose_screen

from ..figures import Figure, at_most
from .lab import Lab

RESTARTS, WARM_UP = 50, 10
TICKS_A_ROUND = 30 * 60 * 60 // RESTARTS
FLAT = 5  # per cent of growth that counts as flat

# A frame is drawn after every `advance`, so this draws twice a game-second.
PLAY_A_ROUND = """ticks => {
  _pyodide.runPython("screen.restart()");
  for (let played = 0; played < ticks; played += 30) {
    arcade.advance(30);
    if (document.body.dataset.state === "over") _pyodide.runPython("screen.restart()");
  }
}"""
# Pyodide has no pymalloc, so sys.getallocatedblocks() is always 0 there. Every Python object is
# malloc's, and the eighth field of its mallinfo counts the bytes in use.
PYTHON_BYTES = """() => {
  _pyodide.runPython("screen.restart(); import gc; gc.collect()");
  const module = _pyodide._module;
  const info = module._malloc(40);
  module._mallinfo(info);
  const used = module.HEAPU32[info / 4 + 7];
  module._free(info);
  return used;
}"""


def weigh(page: Page) -> tuple[int, int]:
    """The bytes that Python and JavaScript have in use, at the start of a match."""
    python = page.evaluate(PYTHON_BYTES)
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    return python, session.send("Runtime.getHeapUsage")["usedSize"]


def figures(lab: Lab) -> Iterator[Figure]:
    for game in lab.games:
        with lab.visitor(False, False, workers=False) as page:
            page.set_viewport_size({"width": 400, "height": 300})  # quick to rasterise
            lab.ready(page, f"arcade/{game}/?autoplay&debug")
            expose_screen(page)
            weights = []
            for rounds in (WARM_UP, RESTARTS):
                for _ in range(rounds):
                    page.evaluate(PLAY_A_ROUND, TICKS_A_ROUND)
                weights.append(weigh(page))
            heap = page.evaluate("_pyodide._module.HEAP8.length") / 1e6
        yield at_most(f"WebAssembly heap, {game}", heap, 64, " MB")
        for what, before, after in zip(("Python memory", "JavaScript heap"), *weights, strict=True):
            growth = (after / before - 1) * 100
            yield at_most(
                f"{what} growth, {game}",
                growth,
                FLAT,
                "%",
                f"{before / 1e6:.2f} to {after / 1e6:.2f} MB",
            )
