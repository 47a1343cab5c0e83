"""`make balance [GAME=name]` prints the manual's tables, and fails if a target is missed.

`GAME=pentathlon` prints only the five events' tables.
"""

import sys
from importlib import import_module

from pentarcade.tools.catalog import bundled_names

from ..figures import report
from . import pentathlon


def main() -> int:
    missed = 0
    for game in sys.argv[1:] or bundled_names():
        if game != "pentathlon":
            module = import_module(f"benchmarks.balance.{game.replace('-', '_')}")
            missed += report(game, module.figures())
        for name in bundled_names() if game == "pentathlon" else [game]:
            missed += report(f"{name} in the pentathlon", pentathlon.figures(name))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
