"""Duels on a bad connection, with no browser: delay, jitter, stalls, disconnections and reloads."""

import os
from collections.abc import Iterator
from functools import partial
from importlib import import_module

from pentarcade.tools.catalog import bundled_names, load

from . import Figure, on_all_cores

DUELS = int(os.environ.get("DUELS", 1000))


def figures() -> Iterator[Figure]:
    trial = import_module("tests.support.duel").trial
    for game in bundled_names():
        if any(mode.duel for mode in load(game).game.modes.values()):
            trials = on_all_cores(partial(trial, game), range(DUELS))
            for what, failed in (
                ("differ between the pages or from the replay", [t for t in trials if not t.alike]),
                (
                    "had no blow or no rollback",
                    [t for t in trials if not (t.blows and t.rollbacks)],
                ),
            ):
                seeds = "".join(f", seed {each.seed}" for each in failed[:3])
                yield Figure(
                    f"{game}: duels that {what}",
                    f"{len(failed)} of {DUELS}{seeds}",
                    "0",
                    not failed,
                )
