"""The part of an expedition's state that relics and bosses can read and change."""

from dataclasses import dataclass, field

from ..board import Color, Path
from ..match import Battle
from ..strike import Volley


@dataclass(kw_only=True)
class Position(Battle):
    """These fields are reset for each wave, so a checkpoint does not save them."""

    armor: Color | None = None  # the colour that the Golem resists
    locked: list[int] = field(default_factory=list)  # the cells that the Warden has locked
    charged: bool = False  # whether the Titan's next attack deals triple damage
    wild: int | None = None  # the cell whose node joins any colour
    last_path: Path = field(default_factory=list)
    colors: list[Color] = field(default_factory=list)  # of this wave's last few links

    def is_untouched(self, cell: int, volley: Volley) -> bool:
        """Whether this is an ordinary node that the volley does not remove."""
        return cell not in (*volley.path, *volley.blasted, *self.locked, self.wild)
