import argparse
import sys

from playwright.sync_api import sync_playwright

from pentarcade.tools.catalog import bundled_names
from scripts.stage import hosting

from ..figures import report
from . import duels, frames, links, longest, memory, startup, table
from .lab import Lab, all_files
from .network import Network

PARTS = {
    "startup": startup.figures,
    "downloads": startup.downloads,
    "frames": frames.figures,
    "longest": longest.figures,
    "rollback": table.rollbacks,
    "seeks": table.seeks,
    "links": links.figures,
    "duels": duels.figures,
    "memory": memory.figures,
}


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.speed")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--games", nargs="*", default=bundled_names())
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    network = Network(all_files(options.games))
    for path in network.files:
        network.body(path)  # compressed ahead, as a static host has them
    with sync_playwright() as playwright, hosting(network.handler()) as address:
        lab = Lab(playwright, network, address, options.games, options.rounds)
        return 1 if sum(report(part, PARTS[part](lab)) for part in options.parts) else 0


if __name__ == "__main__":
    sys.exit(main())
