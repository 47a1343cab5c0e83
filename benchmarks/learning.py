"""`python -m benchmarks.learning` prints the speed table of docs/gym.md, in CPU time."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from random import Random
from statistics import median
from time import process_time
from typing import Any

import gymnasium

from pentarcade.tools.catalog import bundled_names
from pentarcade.tools.sim import Plan

from .figures import Figure, at_most, report

ROUNDS, TICKS = 3, 7200  # the two take turns, so that a busy machine slows both


def cost(play: Callable[[int], int]) -> float:
    """Seconds a tick. `play(seed)` returns how many it played."""
    began, ticks, seed = process_time(), 0, 0
    while ticks < TICKS:
        ticks, seed = ticks + play(seed), seed + 1
    return (process_time() - began) / ticks


def costs(game: str, ticks: int | None) -> tuple[float, float, float]:
    """Of a tick in `sim`, a tick in the environment, and a step."""
    name = f"pentarcade.gym:Pentarcade/{game.title().replace('-', '')}-v0"
    env, steps, played = gymnasium.make(name, ticks=ticks, max_ticks=TICKS), 0, 0
    plan = Plan(game, import_module(f"pentarcade.gym.tasks.{game.replace('-', '_')}").TASK.modes[0])
    actions = range(len(env.reset()[1]["action_mask"]))

    def episode(seed: int) -> int:
        nonlocal steps, played
        info, choose = env.reset(seed=seed)[1], Random(seed).choice
        while "outcome" not in info:
            # The spaces' own `sample` costs more than some games' steps.
            while not info["action_mask"][action := choose(actions)]:
                pass
            info = env.step(action)[4]
            steps += 1
        played += info["tick"]
        return int(info["tick"])

    pairs = [(cost(lambda seed: plan.play(seed)["ticks"]), cost(episode)) for _ in range(ROUNDS)]
    alone, through = map(median, zip(*pairs, strict=True))
    return alone, through, through * played / steps


def figure(game: str, ticks: int | None) -> Figure:
    alone, through, step = costs(game, ticks)
    detail = f"{through * 1e6:.0f} µs against {alone * 1e6:.0f}; {1 / step:,.0f} steps a second"
    if ticks:
        return Figure(f"{game}, `ticks={ticks}`", f"{through / alone:.2f}x ({detail})")
    return at_most(game, through / alone, 2, "x", detail)


def slime_volley() -> Figure:
    if not find_spec("slimevolleygym"):
        return Figure("SlimeVolleyGym", "not installed")
    env: Any = import_module("slimevolleygym").SlimeVolleyEnv()

    def episode(seed: int) -> int:
        env.reset()
        bit, steps = Random(seed).getrandbits, 1
        while not env.step([bit(1), bit(1), bit(1)])[2]:
            steps += 1
        return steps

    step = median(cost(episode) for _ in range(ROUNDS))
    return Figure("SlimeVolleyGym", f"{1 / step:,.0f} steps a second")


if __name__ == "__main__":
    games = sys.argv[1:] or bundled_names()
    figures = [figure(game, ticks) for ticks in (None, 1) for game in games]
    sys.exit(bool(report("A tick through an environment", [*figures, slime_volley()])))
