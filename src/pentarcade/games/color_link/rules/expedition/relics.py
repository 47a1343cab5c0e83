"""The relics. Each bends what may be linked, or rewards a way of linking. None holds any state."""

from enum import StrEnum
from itertools import pairwise
from typing import TYPE_CHECKING

from ..board import (
    CELLS,
    COLUMNS,
    NEIGHBORS,
    ROWS,
    STRAIGHT,
    Path,
    cells_around,
    crosses,
    is_diagonal,
    place_of,
)
from .volley import Volley

if TYPE_CHECKING:
    from .run import Expedition


class RelicId(StrEnum):
    """Saves hold these names."""

    PRISM = "prism"
    KEYSTONE = "keystone"
    VAULT = "vault"
    KNOT = "knot"
    LOOP = "loop"
    FUSE = "fuse"
    BRUSH = "brush"
    LANCE = "lance"
    ZIGZAG = "zigzag"
    HORIZON = "horizon"
    RAINBOW = "rainbow"
    STAIRS = "stairs"
    RELAY = "relay"
    PARRY = "parry"


class Relic:
    uncrosses = False  # whether lines may cross
    free_starts: tuple[int, ...] = ()  # from these cells, a path may go on in any colour

    def leaps(self, run: "Expedition", path: Path) -> list[int]:
        """Cells in reach of the path's end, besides its neighbours."""
        return []

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        """Add to the volley, and return whether this relic had a part in it."""
        raise NotImplementedError


def _reward(volley: Volley, bonus: int) -> bool:
    volley.bonus += bonus
    return bonus > 0


def _blast(run: "Expedition", volley: Volley, cells: list[int], bonus_each: int) -> bool:
    fresh = [cell for cell in cells if run.is_loose(cell, volley)]
    volley.blasted += fresh
    return _reward(volley, bonus_each * len(fresh))


def _has_leapt(path: Path) -> bool:
    return any(end not in NEIGHBORS[start] for start, end in pairwise(path))


class Prism(Relic):
    NODES = 4

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        if len(volley.path) >= self.NODES:
            volley.wild = volley.path[-1]
        return volley.wild is not None


class Keystone(Relic):
    free_starts = (0, COLUMNS - 1, CELLS[-COLUMNS], CELLS[-1])  # the corners

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        return volley.path[0] in self.free_starts


class Vault(Relic):
    LEAPS = tuple((2 * down, 2 * right) for down, right in STRAIGHT)

    def leaps(self, run: "Expedition", path: Path) -> list[int]:
        # Only over a node that the path cannot take, which a drag passes untouched.
        landings = () if _has_leapt(path) else cells_around(path[-1], self.LEAPS)
        return [
            cell
            for cell in landings
            if (between := (path[-1] + cell) // 2) not in path and not run.suits(path, between)
        ]

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        return _has_leapt(volley.path)


class Knot(Relic):
    BONUS = 100  # for each crossing
    uncrosses = True

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        path = volley.path
        knots = [n for n in range(1, len(path)) if crosses(path[:n], path[n])]
        return _reward(volley, self.BONUS * len(knots))


class Loop(Relic):
    NODES, BONUS = 3, 25  # for each node that it takes

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        path = volley.path
        if len(path) < self.NODES or path[-1] not in NEIGHBORS[path[0]]:
            return False
        kin = [cell for cell in CELLS if run.board[cell] is volley.color]
        return _blast(run, volley, kin, self.BONUS)


class Fuse(Relic):
    NODES, BONUS = 4, 10  # for each node that it takes

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        around = list(NEIGHBORS[volley.path[-1]])
        return len(volley.path) >= self.NODES and _blast(run, volley, around, self.BONUS)


class Brush(Relic):
    NODES = 3

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        if len(volley.path) >= self.NODES:
            beside = cells_around(volley.path[-1], STRAIGHT)
            volley.dyed = [cell for cell in beside if run.is_loose(cell, volley)]
        return bool(volley.dyed)


class Lance(Relic):
    BONUS = 50  # for each node that the path runs straight through

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        steps = [end - start for start, end in pairwise(volley.path)]
        return _reward(volley, self.BONUS * [a == b for a, b in pairwise(steps)].count(True))


class Zigzag(Relic):
    BONUS = 15  # for each diagonal

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        diagonals = [step for step in pairwise(volley.path) if is_diagonal(*step)]
        return _reward(volley, self.BONUS * len(diagonals))


class Horizon(Relic):
    HEAL = 8

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        rows, columns = zip(*map(place_of, volley.path), strict=True)
        spans: bool = (
            max(rows) - min(rows) == ROWS - 1 or max(columns) - min(columns) == COLUMNS - 1
        )
        if spans:
            volley.heal += self.HEAL
        return spans


class Rainbow(Relic):
    MEMORY, BONUS = 2, 50

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        recent = run.colors[-self.MEMORY :]
        return bool(recent) and volley.color not in recent and _reward(volley, self.BONUS)


class Stairs(Relic):
    BONUS = 60

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        return 0 < len(run.last_path) < len(volley.path) and _reward(volley, self.BONUS)


class Relay(Relic):
    BONUS = 120

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        return run.last_path[-1:] == volley.path[:1] and _reward(volley, self.BONUS)


class Parry(Relic):
    NODES, BONUS = 3, 50

    def empower(self, run: "Expedition", volley: Volley) -> bool:
        if len(volley.path) < self.NODES or not run.threatened:
            return False
        volley.staggers = True
        return _reward(volley, self.BONUS)


RELICS: dict[RelicId, Relic] = {
    RelicId.PRISM: Prism(),
    RelicId.KEYSTONE: Keystone(),
    RelicId.VAULT: Vault(),
    RelicId.KNOT: Knot(),
    RelicId.LOOP: Loop(),
    RelicId.FUSE: Fuse(),
    RelicId.BRUSH: Brush(),
    RelicId.LANCE: Lance(),
    RelicId.ZIGZAG: Zigzag(),
    RelicId.HORIZON: Horizon(),
    RelicId.RAINBOW: Rainbow(),
    RelicId.STAIRS: Stairs(),
    RelicId.RELAY: Relay(),
    RelicId.PARRY: Parry(),
}
