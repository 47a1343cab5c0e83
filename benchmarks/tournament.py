"""A class's tournament, and what a process for each bot costs: python -m benchmarks.tournament"""

import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

TARGET = 180  # seconds by the clock, for 25 bots
# One in five never attacks, so that some matches last until the clock runs out.
BOT = """from pentarcade import Bot
from pentarcade.games.powerbound.agent import Hold, Move, Press

class Pupil(Bot):
    def act(self, picture):
        me, foe = picture.me, picture.foe
        toward = 1 if foe.x > me.x else -1
        if foe.move and self.rng.chance({number} % 4 / 4):
            return [Hold(shield=True)]
        if {number} % 5 == 4:
            return [Hold(-toward)]
        if abs(foe.x - me.x) > me.reach:
            return [Hold(toward)]
        return [Hold(), Press(Move.ATTACK)] if self.rng.chance(1 / (1 + {number})) else [Hold()]
"""


def timed(folder: Path, *options: str) -> tuple[float, float, bytes]:
    """Seconds by the clock, seconds of CPU in all of its processes, and the standings."""
    command = [sys.executable, "-m", "pentarcade", "tournament", "powerbound", "class", "--json"]
    command += ["--matches", "1", "--record", "replays", "--report", "results.html", *options]
    began, before = time.monotonic(), os.times()
    standings = subprocess.check_output(command, cwd=folder)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user
    return time.monotonic() - began, cpu - before.children_system, standings


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=25)
    count = parser.parse_args().bots
    with TemporaryDirectory() as name:
        (folder := Path(name, "class")).mkdir()
        for number in range(count):
            (folder / f"pupil{number}.py").write_text(BOT.format(number=number))
        apart, together = timed(folder.parent), timed(folder.parent, "--patience", "0")
    print(f"{count} bots, {count * (count - 1)} matches. The target for 25 is {TARGET} s")
    for words, (clock, cpu, _) in (("a process each", apart), ("--patience 0", together)):
        print(f"{words}: {clock:.1f} s by the clock, {cpu:.1f} s of CPU")
    if apart[2] != together[2]:
        sys.exit("the standings differ")
    if count == 25 and apart[0] > TARGET:
        sys.exit("the target is missed")


if __name__ == "__main__":
    main()
