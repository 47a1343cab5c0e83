"""Shows a new player what to do next."""

from typing import Any

from pentarcade import Camera, Event, Screen, clamp, seconds

from ..controls import FIRE_KEYS, MOVE_KEYS
from ..rules.events import Dashed, Fired
from ..rules.match import Arena

WAIT_AT = seconds(1.2)  # the first enemies are in sight, and none is within 10 units
ABOVE = 2.8  # units, to clear the player's rings
INSET = 60  # pixels


def teach(screen: Screen[Any], match: Arena[Any], camera: Camera, has_mouse: bool) -> None:
    coach, player = screen.coach, match.player
    at = camera.to_screen(player.x, player.y - ABOVE)
    if any(player.heading):
        coach.done("move")
    coach.show("move", actions=MOVE_KEYS, stick="left", at=at)
    if coach.needs("fire") and match.enemies:
        enemy = min(match.enemies, key=lambda each: abs(each.x - player.x) + abs(each.y - player.y))
        x, y = camera.to_screen(enemy.x, enemy.y)
        tap = clamp(x, INSET, screen.box.width - INSET), clamp(y, INSET, screen.box.height - INSET)
        # Whoever walks with the keys would otherwise be shown the fire keys, and never the mouse.
        coach.show("fire", tap=tap, actions=() if has_mouse else FIRE_KEYS, stick="right", at=at)


def teach_the_dash(screen: Screen[Any], match: Arena[Any], camera: Camera) -> None:
    at = camera.to_screen(match.player.x, match.player.y - ABOVE)
    screen.coach.show("dash", actions=("dash",), at=at)


def notice(screen: Screen[Any], event: Event) -> None:
    """Mark a lesson as learned once the player has done it."""
    if isinstance(event, Fired | Dashed):
        screen.coach.done("fire" if isinstance(event, Fired) else "dash")
