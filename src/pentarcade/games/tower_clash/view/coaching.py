"""Shows a new player what to do next."""

from pentarcade import Camera, Screen

from ..controls import SLOTS, Hands
from ..rules import HAND_SIZE, Battle, arena

GOOD_SPOT = (200, arena.y_at(0, 80))  # where a new player is shown to put their first card


def teach(screen: Screen[Battle], match: Battle, hands: Hands, camera: Camera) -> None:
    """Point at an affordable card, and once one is selected, at a place to put it."""
    coach, player = screen.coach, match.players[screen.seat]
    slot = next(filter(player.can_afford, range(HAND_SIZE)), None)
    x, y = hands.aim if hands.steered else GOOD_SPOT
    spot, over_its_head = camera.to_screen(x, y), camera.to_screen(x, y - 40)
    if hands.selected is not None:
        coach.show("deploy", tap=spot, actions=("deploy",), at=over_its_head)
    elif slot is not None:
        card = f"card:{slot}"
        action = "next" if screen.device == "pad" else list(SLOTS)[slot]
        coach.show("deploy", drag=[card, spot], actions=(action,), at=card)
