import argparse
import sys

from playwright.sync_api import sync_playwright

from pentarcade.tools.catalog import bundled_names
from scripts.stage import hosting

from ..figures import report
from . import compare, duels, frames, links, longest, memory, pentathlon, startup, table, workshop
from .commits import files_at
from .lab import OTHER, Lab, all_files
from .network import Network

RELEASE = "c43cd1c"  # the first visit's targets are set against it
COMPARISON = {"compare-frames": compare.frames, "compare-visits": compare.visits}
TABLE = {
    "first": startup.first_visits,
    "startup": startup.figures,
    "pentathlon": pentathlon.figures,
    "downloads": startup.downloads,
    "frames": frames.figures,
    "longest": longest.figures,
    "rollback": table.rollbacks,
    "seeks": table.seeks,
    "links": links.figures,
    "duels": duels.figures,
    "memory": memory.figures,
    "workshop": workshop.figures,
}
PARTS = COMPARISON | TABLE


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.speed")
    parser.add_argument("--against", metavar="COMMIT", help="HEAD, or for the table the release")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(COMPARISON))
    parser.add_argument("--table", dest="parts", action="store_const", const=list(TABLE))
    parser.add_argument("--games", nargs="+", default=bundled_names())
    parser.add_argument("--rounds", type=int, default=3, help="for the table")
    options = parser.parse_args()
    files = all_files(options.games)
    comparing = COMPARISON.keys() & set(options.parts)
    if comparing or "first" in options.parts:
        commit = options.against or ("HEAD" if comparing else RELEASE)
        files |= {OTHER + path: content for path, content in files_at(commit).items()}
        print(f"The other commit is {commit}.")
    network = Network(files)
    with sync_playwright() as playwright, hosting(network.handler()) as address:
        lab = Lab(playwright, network, address, options.games, options.rounds)
        return 1 if sum(report(part, PARTS[part](lab)) for part in options.parts) else 0


if __name__ == "__main__":
    sys.exit(main())
