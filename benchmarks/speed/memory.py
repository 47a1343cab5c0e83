"""Whether memory stays flat over 30 game-minutes of recorded matches and 50 restarts."""

from collections.abc import Iterator

from playwright.sync_api import Page

from ..figures import Figure, at_most
from .frames import busy_moments
from .lab import Lab
from .stand_in import seat_stand_in

MINUTE = 60 * 60  # ticks
WARM_UP, MEASURED = (6 * MINUTE, 10), (30 * MINUTE, 50)  # ticks of whole matches, and restarts
FLAT = 5  # per cent of growth that counts as flat

# A frame is drawn after every `advance`, so this draws once a game-second.
PLAY_A_MATCH = """() => {
  _pyodide.runPython("screen.restart()");
  do arcade.advance(60); while (document.body.dataset.state === "playing");
  return arcade.tick();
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


def play(page: Page, ticks: int, restarts: int) -> None:
    while ticks > 0:
        ticks -= page.evaluate(PLAY_A_MATCH)
    for _ in range(restarts):
        page.evaluate("_pyodide.runPython('screen.restart()'), arcade.advance(30)")
    if not page.evaluate("Object.keys(localStorage).some((key) => key.includes(':replays:'))"):
        raise RuntimeError(f"{page.url} kept no replay")


def weigh(page: Page) -> tuple[int, int]:
    """The bytes that Python and JavaScript have in use, at the start of a match."""
    python = page.evaluate(PYTHON_BYTES)
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    return python, session.send("Runtime.getHeapUsage")["usedSize"]


def figures(lab: Lab) -> Iterator[Figure]:
    deepest = dict(busy_moments(lab).keys())  # each game's last
    for game, mode in deepest.items():
        with lab.visitor(False, False, workers=False) as page:
            page.set_viewport_size({"width": 400, "height": 300})  # quick to rasterise
            lab.ready(page, f"arcade/{game}/?debug&mode={mode}")
            seat_stand_in(page)
            page.evaluate("_pyodide.runPython('session.play(None, screen.next_seed())')")
            weights = []
            for ticks, restarts in (WARM_UP, MEASURED):
                play(page, ticks, restarts)
                weights.append(weigh(page))
            heap = page.evaluate("_pyodide._module.HEAP8.length") / 1e6
        yield at_most(f"WebAssembly heap, {game} {mode}", heap, 64, " MB")
        for what, before, after in zip(("Python memory", "JavaScript heap"), *weights, strict=True):
            growth = (after / before - 1) * 100
            yield at_most(
                f"{what} growth, {game} {mode}",
                growth,
                FLAT,
                "%",
                f"{before / 1e6:.2f} to {after / 1e6:.2f} MB",
            )
