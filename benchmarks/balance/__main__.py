"""`make balance [GAME=name]` prints the manual's tables, and fails if a target is missed."""

import sys
from importlib import import_module

from pentarcade.tools.catalog import bundled_names


def main() -> int:
    missed = 0
    for game in sys.argv[1:] or bundled_names():
        print(f"\n## {game}\n\n| Figure | Measured | Target |\n|---|---|---|")
        for figure in import_module(f"benchmarks.balance.{game.replace('-', '_')}").figures():
            target = figure.target + ("" if figure.met else " **missed**")
            print(f"| {figure.what} | {figure.value} | {target} |", flush=True)
            missed += not figure.met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
