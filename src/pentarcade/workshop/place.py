"""Keeps the player's place through an edit, and goes back to an earlier moment."""

from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from ..engine.host.live import Live
from ..engine.host.session import Session
from ..engine.simulate.codec import Codec, Log, Packed
from ..engine.simulate.match import seconds
from ..engine.simulate.plain import to_plain
from ..engine.simulate.result import Result
from ..engine.simulate.snapshots import Snapshots
from ..engine.simulate.table import NotSavedThere, Table
from .time_limit import TimeLimit

# If new code ends a match sooner, go back to this long before its end.
BEFORE_THE_END = seconds(0.5)


class Played(NamedTuple):
    """A match as plain data, with no references to the code that played it."""

    seed: int
    setup: object
    log: Log
    continued_at: list[int]
    tick: int
    head: int
    ended: bool


class Place(NamedTuple):
    """Where the player is: the mode, the menu page and the match."""

    mode: str
    page: str | None
    match: Played | None

    @staticmethod
    def of(session: Session) -> "Place":
        match = None
        if table := session.table:
            setup, ended = to_plain(table.setup), bool(table.match.outcome)
            match = Played(
                table.seed, setup, table.log, table.continued_at, table.tick, table.head, ended
            )
        return Place(session.screen.mode, session.pages.top, match)


def restore_place(session: Session, place: Place, time_limit: TimeLimit) -> None:
    """Bring a new session to this place, or as near as its game allows."""
    game, played = session.page.game, place.match
    if place.mode not in game.modes:
        return
    session.screen.mode = place.mode
    if not played:
        if place.page and place.page in game.pages:
            session.pages.open(place.page)
        return
    try:
        setup = game.modes[place.mode]._read_setup(played.setup)
    except ValueError:
        setup = None  # its fields have changed
    table = Table(game, place.mode, played.seed, setup)
    table.log, table.continued_at = _readable(played.log, table.codec), [*played.continued_at]
    table.head = max(played.head, table.start)
    _play_to(table, played.tick, time_limit)
    ends_alike = played.ended and table.match.outcome and table.tick == played.tick
    if (table.match.outcome or table.tick < played.tick) and not ends_alike:
        table.head = max(table.start, table.tick - 1)
        stop = max(table.start, table.tick - BEFORE_THE_END)
        table.seek(table.start)
        _play_to(table, stop, time_limit)
    _seat_bots(session, table)
    session.restart_setup = setup
    _show(session, table)


def go_to(session: Session, tick: int, time_limit: TimeLimit) -> None:
    """Show another tick. Later ticks are kept until `forget_later_ticks`."""
    if table := session.table:
        tick = max(table.start, min(tick, table.head))
        table.seek(min(tick, table.snapshots.latest(tick) or table.start))
        while table.tick < tick and not table.match.outcome:
            time_limit.renew()
            table.seek(min(tick, table.tick + seconds(2)))
        _show(session, table)


def forget_later_ticks(session: Session) -> None:
    """Forget what came after the moment that shows."""
    table = session.table
    if table and table.tick < table.head:
        table.log = {tick: packed for tick, packed in table.log.items() if tick <= table.tick}
        table.continued_at = [tick for tick in table.continued_at if tick <= table.tick]
        table.head = table.shown = table.tick
        table.snapshots = Snapshots()
        _seat_bots(session, table)  # new ones, since the old ones remember the forgotten ticks


def _play_to(table: Table, tick: int, time_limit: TimeLimit) -> None:
    with suppress(NotSavedThere):
        for count in range(tick - table.tick):
            if table.match.outcome:
                break
            if not count % 64:
                time_limit.renew()
            table.play_logged()


def _seat_bots(session: Session, table: Table) -> None:
    assert isinstance(session.controller, Live)
    session.controller.seat_bots(table)


def _show(session: Session, table: Table) -> None:
    table.shown = table.tick
    session.show(table)
    if table.match.outcome:
        # Its end screen shows again, but the match has been counted once already.
        saver, session.saver, save = session.saver, None, session.save.copy()
        try:
            session.screen.on_finish(table.match)
        finally:
            session.saver = saver
            session.save.take(save)
        if session.table is table:
            session.result = Result.of(table)


def _readable(log: Log, codec: Codec) -> Log:
    """The log, adapted to new code: removed commands are dropped, and new fields get defaults."""
    entries = {id(packed): packed for packed in log.values()}  # many ticks share one tuple

    @cache
    def read(key: int) -> tuple[Packed, ...]:
        kept: list[Any] = []
        for seat, name, *values in entries[key]:
            with suppress(ValueError):
                kept.append(codec.checked(codec.with_defaults(name, values), seat))
        return tuple(kept)

    return {tick: read(id(packed)) for tick, packed in log.items()}
