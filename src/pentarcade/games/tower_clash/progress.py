"""What the game saves between visits.

That is the ladder's crowns, and the player's deck.
"""

from dataclasses import dataclass, field

from pentarcade import Text

from . import text
from .rules import ALL_CROWNS, CARDS
from .rules.ladder import DECK_SIZE, Deck, Rival, cards_of, starter_deck


@dataclass
class Progress:
    """A rival is in `crowns` once beaten, with the most crowns of any win over them."""

    crowns: dict[Rival, int] = field(default_factory=dict)
    deck: Deck = field(default_factory=starter_deck)

    def __post_init__(self) -> None:
        cards_of(self.deck)
        held = {kind: copies for kind, copies in self.deck.items() if copies}
        if held in map(starter_deck, range(DECK_SIZE // 2, len(CARDS))):
            self.deck = starter_deck()  # the player never changed it, and cards were added since
        if not all(0 <= crowns <= ALL_CROWNS for crowns in self.crowns.values()):
            raise ValueError(f"a rival gives 0 to {ALL_CROWNS} crowns")

    def open_rivals(self) -> list[Rival]:
        """The rivals who have been beaten, and the next one up."""
        ladder = list(Rival)
        return ladder[: max(map(ladder.index, self.crowns), default=-1) + 2]

    def record_win(self, rival: Rival, crowns: int) -> None:
        self.crowns[rival] = max(crowns, self.crowns.get(rival, 0))

    def earned(self) -> dict[Text, int | str]:
        cards = (f"{self.deck[kind]} {CARDS[kind].name}" for kind in CARDS if self.deck.get(kind))
        return {text.BEATEN: len(self.crowns), text.DECK: ", ".join(cards)}

    @property
    def total_crowns(self) -> int:
        return sum(self.crowns.values())
