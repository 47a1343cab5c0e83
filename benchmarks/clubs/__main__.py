"""python -m benchmarks.clubs cost | rush | boards | kills"""

import argparse
import os
import sys

from ..figures import report
from .boards import boards
from .events import cost
from .kills import kills
from .rush import rush


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("test", choices=["cost", "rush", "boards", "kills"])
    parser.add_argument("--members", type=int, default=40)
    parser.add_argument("--duels", type=int, default=50)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--results", type=int, default=100_000)
    given = parser.parse_args()
    if not all(1 <= n <= 200 for n in (given.members, given.duels, given.kills)):
        parser.error("it takes 1 to 200 members, duels and kills")
    if not 5000 <= given.results <= 1_000_000:
        parser.error("it takes 5,000 to 1,000,000 results")
    figures = {
        "cost": cost(),
        "rush": rush(given.members, given.duels),
        "boards": boards(given.members, given.results),
        "kills": kills(given.members, given.duels, given.kills),
    }
    missed = report(given.test, figures[given.test])
    print(f"\n{os.cpu_count()} cores, at a load average of {os.getloadavg()[0]:.1f}")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
