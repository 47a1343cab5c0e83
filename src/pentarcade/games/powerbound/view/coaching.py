"""Shows a new player what to do next."""

from pentarcade import Camera, Event, Screen

from ..rules import COSTS, Bout, Move
from ..rules.events import Acted

KEYCAP_ROOM = 60  # pixels that keep the coach's keys below the HUD
# Each action of a fighter that completes a lesson, in the order in which the lessons are taught.
LESSONS = {"strike": "attack", "jump": "jump", "charge": "special", "shield": "shield"}


def teach(screen: Screen[Bout], match: Bout, camera: Camera) -> None:
    coach, me = screen.coach, match.fighters[screen.people[0]]
    x, y = camera.to_screen(me.x, -me.y - 105)
    at = x, max(y, screen.areas.get("sky", screen.box).y + KEYCAP_ROOM)
    if me.steer:
        coach.done("move")
    coach.show("move", actions=("p1_left", "p1_right"), stick="left", at=at)
    for lesson in LESSONS.values():
        if lesson != "special" or me.energy >= COSTS[Move.SPECIAL]:
            coach.show(lesson, actions=(f"p1_{lesson}",), at=at)


def notice(screen: Screen[Bout], event: Event) -> None:
    """Mark a lesson as learned once the player has done it."""
    if isinstance(event, Acted) and event.seat in screen.people and event.deed in LESSONS:
        screen.coach.done(LESSONS[event.deed])
