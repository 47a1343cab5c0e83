"""The values that the page shows about a room, during and between matches."""

from math import ceil

from ...simulate.online import RoomClient
from ...simulate.online.phases import Finished, Stopped
from ...simulate.online.room import COUNTDOWN
from ...simulate.online.room_state import GIVE_UP_AFTER
from ...simulate.online.seating import Alone
from ...simulate.result import Result
from . import words

SHOW_WAIT_AFTER = 1.0  # seconds that a match may stand still before the page says why
SLOW_ROUND_TRIP = 0.25  # seconds there and back

Values = dict[str, object]


def during(room: RoomClient, refusal: str) -> Values:
    """The values during a match. `refusal` is why the relay is not connected, if it is not."""
    if room.starts_in:
        return {"stage": "countdown", "note": ceil(3 * room.starts_in / COUNTDOWN)}
    if room.waited > SHOW_WAIT_AFTER:
        waiting = words.WAITING if room.stamp else words.RECONNECTING
        note = waiting(seconds=ceil(GIVE_UP_AFTER - room.waited))
        return {"stage": "waiting", "note": note, "cause": words.OBSTACLES.get(refusal)}
    return {"stage": "playing"}


def between(room: RoomClient, refusal: str) -> Values:
    """The values before and after a match."""
    me, phase, delay = room.me, room.phase, room.contact.delay
    refused = refusal in words.OBSTACLES  # not so if the relay is only out of reach
    obstacle = refusal if refused else room.obstacle
    here = room.friend_is_here
    values: Values = {
        "status": words.OBSTACLES[obstacle] if obstacle else _friend(room, refusal),
        "shut": obstacle not in ("", "picks"),
        "alone": me.partner is None,
        "link": me.vacancy and not me.invited,
        "seat_kept": me.partner is not None and room.friend_is_long_away and not me.vacancy,
        "may_pick": not (me.vacancy or room.friend_is_long_away),
        "friend": here,
        "friend_ready": bool(here and room.friend and room.friend.ready),
        "delay": here
        and delay is not None
        and (words.SLOW if delay > SLOW_ROUND_TRIP else words.QUICK),
        "ready": me.ready,
        "online": bool(room.stamp),
        "tally": _tally(room),
    }
    if isinstance(phase, Stopped):
        return values | {"stage": "broken", "why": words.STOP_REASONS[phase.why]}
    if isinstance(phase, Finished):
        outcome = Result.of(phase.match.table).outcome
        return values | {"stage": "over", "verdict": outcome and words.VERDICTS[outcome]}
    return values | _picks(room) | {"stage": "room"}


def _tally(room: RoomClient) -> object:
    tally = room.me.tally
    if not tally.played:
        return None
    if room.current and room.current.table.match.cooperative:
        return words.SHARED_TALLY(won=tally.won, lost=tally.lost)
    won, lost = (tally.lost, tally.won) if room.is_guest else (tally.won, tally.lost)
    return words.TALLY(won=won, lost=lost)


def _picks(room: RoomClient) -> Values:
    duel = room.game.modes[room.host.mode].duel
    choices = duel.choices if duel else {}

    def chosen(name: str, by: Values | None) -> object:
        value = by.get(name) if by else None
        return value if isinstance(value, str) and value in choices[name].options else None

    theirs = room.friend.picks if room.friend else None
    return {
        "mode": room.host.mode,
        "guest": room.is_guest or room.me.invited,
        "mine": {
            name: chosen(name, (room.host if choice.shared else room).picks)
            for name, choice in choices.items()
        },
        "theirs": {name: chosen(name, theirs) for name in choices if not choices[name].shared},
    }


def _friend(room: RoomClient, refusal: str) -> object:
    if not room.stamp:
        return words.UNREACHABLE if refusal else words.CONNECTING
    if isinstance(alone := room.seating, Alone):
        return words.EXPECTED if alone.invited else words.GONE if alone.deserted else words.NOT_HERE
    if not (room.friend and room.friend_is_here):
        return words.AWAY
    if room.friend.ready:
        return words.READY
    return words.INVITED if room.is_guest and not room.current else words.CHOOSING
