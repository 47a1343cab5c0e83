"""Mode `puzzles`: 24 armies to beat, roughly in the order of how often a random army wins."""

from .notation import LETTERS, army_of
from .puzzle import Puzzle, PuzzleSetup, Trial, start_trial

# B is a Baller, X a Bomber, S a Swordman, R a Rocketeer, C a Color Fighter and L a Slingshootter.
# The tests replay a win at each par.
_TABLE = (
    # id, red from the top, shop, seed, par, budget
    ("cold-steel", "..BB..", "BS", 1, 2, 4),
    ("long-shot", "..R...", "CL", 2, 4, 6),
    ("huddle", ".BBB..", "BX", 1, 2, 4),
    ("short-fuse", ".X..X.", "SL", 1, 2, 4),
    ("art-class", "CCCCC.", "BXS", 1, 2, 4),
    ("pebble-storm", "..LL..", "BXS", 1, 3, 5),
    ("far-apart", "L....L", "BCS", 1, 3, 5),
    ("keep-away", ".SSS..", "BCL", 1, 4, 6),
    ("big-spender", "SSSSSS", "BXR", 2, 7, 9),
    ("hold-still", ".BSB..", "CS", 1, 3, 6),
    ("minefield", "XXXXXX", "BCL", 1, 5, 7),
    ("two-doors", "S....S", "BXC", 1, 3, 5),
    ("bodyguards", "CCLCC.", "BXSL", 1, 4, 6),
    ("two-for-one", "..SS..", "BX", 1, 2, 4),
    ("wings", "SL..LS", "XSCL", 1, 5, 7),
    ("firing-squad", ".LLLL.", "BXSC", 1, 6, 8),
    ("escort", "LLLLLL", "BXSRC", 1, 11, 13),
    ("decoy", "SSSR..", "BXSRC", 1, 8, 10),
    ("bowling", "BBBBBB", "BXSCL", 1, 3, 5),
    ("twin-barrels", "..RR..", "BXSCL", 2, 6, 8),
    ("one-of-each", "LCRXSB", "BXSRCL", 1, 9, 11),
    ("stampede", ".R....", "BXSC", 1, 5, 7),
    ("peace-talks", ".BB...", "C", 1, 4, 6),
    ("last-stand", "LSRRSL", "BXSRCL", 2, 12, 15),
)

PUZZLES = {
    name: Puzzle(name, army_of(red), tuple(LETTERS[letter] for letter in shop), seed, par, budget)
    for name, red, shop, seed, par, budget in _TABLE
}


def start(seed: int, setup: PuzzleSetup) -> Trial:
    name = setup.puzzle or list(PUZZLES)[seed % len(PUZZLES)]
    if name not in PUZZLES:
        raise ValueError(f"there is no puzzle {name[:40]!r}; there are {', '.join(PUZZLES)}")
    return start_trial(PUZZLES[name], setup.blue)


def number_solved(match: Trial) -> int:
    """The puzzle's place in the list, from 1, or 0 if it was not won."""
    return list(PUZZLES).index(match.puzzle.id) + 1 if match.outcome == "win" else 0
