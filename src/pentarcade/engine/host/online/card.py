"""The values that the room's card and strip show."""

from math import ceil

from ...simulate.online import Room
from ...simulate.online.room import COUNTDOWN, PATIENCE
from . import words

NOTICED = 1.0  # seconds of standing still that are worth a word


def during(room: Room, refusal: str) -> dict[str, object]:
    if room.now < room.starts_at:
        return {"stage": "countdown", "note": ceil(3 * (room.starts_at - room.now) / COUNTDOWN)}
    if room.waited > NOTICED:
        waiting = words.WAITING if room.stamp else words.RECONNECTING
        note = waiting(seconds=ceil(PATIENCE - room.waited))
        return {"stage": "waiting", "note": note, "cause": words.OBSTACLES.get(refusal)}
    return {"stage": "playing"}


def between(room: Room, refusal: str) -> dict[str, object]:
    me, friend = room.me, room.friend
    winners = list(me.results.values())
    tally = words.TALLY(mine=winners.count(me.seat), theirs=winners.count(1 - me.seat))
    refused = refusal in words.OBSTACLES  # a relay that is only out of reach shuts nothing
    obstacle = refusal if refused else room.obstacle or ("full" if me.left else "")
    return {
        "status": words.OBSTACLES[obstacle] if obstacle else _friend(room, refusal),
        "shut": obstacle not in ("", "picks"),
        "alone": friend is None,
        "friend": room.friend_is_here,
        "friend_ready": bool(friend and friend.ready and room.friend_is_here),
        "delay": room.delay is not None and words.DELAY(ms=max(1, round(room.delay * 200) * 5)),
        "ready": bool(me.ready),
        "tally": bool(winners) and tally,
        "why": me.broken and words.BREAKS[me.broken],
    }


def picks(room: Room) -> dict[str, object]:
    duel = room.game.modes[room.host.mode].duel
    choices = duel.choices if duel else {}

    def chosen(name: str, by: dict[str, object] | None) -> object:
        value = by.get(name) if by else None
        return value if isinstance(value, str) and value in choices[name].options else None

    theirs = room.friend.picks if room.friend else None
    return {
        "mode": room.host.mode,
        "guest": room.me.seat == 1,
        "mine": {
            name: chosen(name, (room.host if choice.shared else room.me).picks)
            for name, choice in choices.items()
        },
        "theirs": {name: chosen(name, theirs) for name in choices if not choices[name].shared},
    }


def _friend(room: Room, refusal: str) -> object:
    if not room.stamp:
        return words.UNREACHABLE if refusal else words.CONNECTING
    if room.friend is None:
        return words.GONE if room.bout else words.NOT_HERE
    if not room.friend_is_here:
        return words.AWAY
    return words.READY if room.friend.ready else words.CHOOSING
