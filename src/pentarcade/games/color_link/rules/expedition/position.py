"""What relics and bosses can see and change."""

from dataclasses import dataclass, field

from ..board import Color, Path
from ..match import Battle
from ..strike import Volley


@dataclass(kw_only=True)
class Position(Battle):
    """All of this begins anew with each wave, so a checkpoint needs none of it."""

    armor: Color | None = None
    locked: list[int] = field(default_factory=list)
    charged: bool = False
    wild: int | None = None  # the cell whose node joins any colour
    last_path: Path = field(default_factory=list)
    colors: list[Color] = field(default_factory=list)  # of this wave's last few links

    def is_loose(self, cell: int, volley: Volley) -> bool:
        """Whether this is an ordinary node that the volley leaves standing."""
        return cell not in (*volley.path, *volley.blasted, *self.locked, self.wild)
