"""`make balance [GAME=name]` prints the manual's tables, and fails if a target is missed."""

import sys
from importlib import import_module

from pentarcade.tools.catalog import bundled_names

from ..figures import report


def main() -> int:
    missed = 0
    for game in sys.argv[1:] or bundled_names():
        module = import_module(f"benchmarks.balance.{game.replace('-', '_')}")
        missed += report(game, module.figures())
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
