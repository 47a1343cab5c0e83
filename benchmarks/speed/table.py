"""Times a rollback, and a seek in a replay, in the browser."""

from collections.abc import Iterator
from statistics import median

from pentarcade import Skill, seconds
from pentarcade.engine.simulate.replay import Replay, encode
from pentarcade.engine.simulate.table import Table
from pentarcade.tools.catalog import load
from scripts.stage import expose_screen

from ..figures import Figure, at_most
from .frames import Contestant
from .lab import Lab

TURNS = 16  # half a second of a bots' match each
TEN_MINUTES = seconds(600)

# Each is timed alone, as a frame is, so that a busy machine slows both alike.
ROLLBACK = """
from time import perf_counter
from pentarcade.engine.simulate.snapshots import copy_of

def rollback(table):
    now = table.match.tick
    table.seek(now - 8)
    sure = copy_of(table.match)
    table.seek(now)
    times = []
    for _ in range(5):
        began = perf_counter()
        match = copy_of(sure)
        for _ in range(8):
            table.play_logged(match)
        times.append((perf_counter() - began) * 1000)
    return sorted(times)[2]

rollback(screen._Screen__host.table)
"""
SEEK = """tick => {
  const timeline = document.querySelector("input[data-seek]");
  const began = performance.now();
  timeline.value = tick;
  timeline.dispatchEvent(new Event("input"));
  if (arcade.tick() !== tick) throw new Error("the seek missed");
  return (performance.now() - began) / 1000;
}"""


def rollbacks(lab: Lab) -> Iterator[Figure]:
    for game in lab.games:
        if Table(load(game).game, "classic", 0).match.seats == 1:
            continue
        frames: list[float] = []
        costs: list[float] = []
        for seed in range(1, lab.rounds + 1):
            length = _played(Table(load(game).game, "classic", seed), Skill.AVERAGE).match.tick
            with lab.visitor(False, False, workers=False) as page:
                trial = Contestant(lab, page, f"arcade/{game}/?autoplay&debug&seed={seed}", "")
                expose_screen(page)
                skip = max(0, length // TURNS - 60)  # to cover the whole match
                while page.evaluate("arcade.tick()") + skip + 60 < length:
                    page.evaluate(f"arcade.advance({skip})")
                    frames += [sample.cost for sample in trial.take_turn(slow=False)]
                    costs.append(page.evaluate("source => _pyodide.runPython(source)", ROLLBACK))
        cost, frame = median(costs), median(frames)
        what = f"A snapshot, a restore and 8 ticks, against a frame of {game}"
        yield at_most(what, cost / frame, 0.33, "x", f"{cost:.2f} ms and {frame:.2f} ms")


def seeks(lab: Lab) -> Iterator[Figure]:
    for game in lab.games:
        rules = load(game).game
        tables = [_played(Table(rules, mode, seed)) for mode in rules.modes for seed in (1, 2)]
        longest = max(tables, key=lambda table: table.match.tick)
        end = longest.match.tick
        with lab.visitor(False, False, workers=False) as page:
            lab.ready(page, f"arcade/{game}/?debug#replay={encode(Replay.of(longest))}")
            page.keyboard.press("k")
            # Back and forth, each just short of a snapshot.
            ticks = [end * n * 7 // 30 % end // 120 * 120 - 1 for n in range(1, 30)]
            slowest = max(page.evaluate(SEEK, tick) for tick in ticks if tick > 0)
        what = f"The slowest seek, {game} {longest.mode}"
        yield at_most(what, slowest, 0.2, " s", f"in {end / 3600:.1f} minutes")


def _played(table: Table, skill: Skill = Skill.EXPERT) -> Table:
    table.seat_bots(skill)
    while table.running and table.match.tick < TEN_MINUTES:
        table.step()
    return table
