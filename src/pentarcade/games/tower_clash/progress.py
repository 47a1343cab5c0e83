"""What is saved: the ladder's crowns, and the player's deck."""

from dataclasses import dataclass, field

from .rules import ALL_CROWNS
from .rules.ladder import Deck, Rival, cards_of, starter_deck


@dataclass
class Progress:
    """A rival is in `crowns` once beaten, with the most crowns of any win over them."""

    crowns: dict[Rival, int] = field(default_factory=dict)
    deck: Deck = field(default_factory=starter_deck)

    def __post_init__(self) -> None:
        cards_of(self.deck)
        if not all(0 <= crowns <= ALL_CROWNS for crowns in self.crowns.values()):
            raise ValueError(f"a rival gives 0 to {ALL_CROWNS} crowns")

    def open_rivals(self) -> list[Rival]:
        """Those beaten, and the next one up."""
        ladder = list(Rival)
        return ladder[: max(map(ladder.index, self.crowns), default=-1) + 2]

    def record_win(self, rival: Rival, crowns: int) -> None:
        self.crowns[rival] = max(crowns, self.crowns.get(rival, 0))

    @property
    def total_crowns(self) -> int:
        return sum(self.crowns.values())
