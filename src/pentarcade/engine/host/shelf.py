"""Sends finished matches to the player's list of replays, which web/replays/saved.ts stores."""

from collections import deque
from collections.abc import Iterator

from ..present.game import Game
from ..present.outbox import Outbox
from ..simulate.result import Result
from ..simulate.table import Table
from .result_words import result_in_words


class Shelf:
    def __init__(self, game: Game, outbox: Outbox) -> None:
        self.game, self.outbox = game, outbox
        self._deferred: deque[Iterator[bool]] = deque()

    def add(self, table: Table, result: Result, to_beat: Result | None, practice: bool) -> None:
        ranked = None if practice else _ranked(table, result, to_beat)
        self._deferred.append(self._record(table, result, to_beat, ranked))

    def update(self) -> None:
        """Do one frame's share of the work."""
        if self._deferred and not next(self._deferred[0], False):
            self._deferred.popleft()

    def flush(self) -> None:
        while self._deferred:
            self.update()

    def _record(
        self, table: Table, result: Result, to_beat: Result | None, ranked: object
    ) -> Iterator[bool]:
        """Record a match.

        It yields between the slow steps, so that each gets a frame of its own.
        """
        yield True
        from ..simulate.replay import BadReplay, Replay, encode  # start-up has no need of it
        from ..simulate.replay.record import LONGEST

        yield True
        try:
            code = encode(Replay.of(table, to_beat))
        except BadReplay:
            return  # the Watch and Share buttons give the reason
        mode = table.rules
        # Where a game has its own score, the match that set the record is the best.
        scored = mode._record_kind == "score" and self.game._has_own_score(table.mode)
        merit = [(scored and result.new_record) or 0, *result.merit] if result.counted else None
        if merit and result.began_at is not None:
            merit[-1] = -LONGEST  # so that part of a run never beats a whole run on time
        said = result_in_words(mode, result)
        entry: dict[str, object] = {"code": code, "mode": table.mode, "merit": merit}
        entry |= {"en": said.en, "ko": said.ko, "ranked": ranked}
        if mode.victory_at and result.victory:
            # The run's ending takes the place of the entry that its victory made.
            entry["run"] = f"{table.mode} {table.seed} {table.began_at}"
            entry["unfinished"] = result.outcome is None
        self.outbox.append(("recorded", entry))


def _ranked(table: Table, result: Result, to_beat: Result | None) -> dict[str, int | None] | None:
    """What the page needs to send this result to a club, or None if no board would accept it."""
    mode = table.rules
    alone = table.people == (0,) and not result.with_friend
    if not (mode.ranked and alone and table.version == mode._version):
        return None
    # In a mode with `builds`, a challenge starts with the friend's own solution, which must not
    # count.
    copied = mode.builds and to_beat and result.timed_like(to_beat).merit == to_beat.merit
    untimed = mode.fastest and not mode.ranked.figure and result.outcome != "win"
    unfinished = not (result.outcome or mode.checkpoint)
    if copied or untimed or unfinished or not mode._is_ranked(table.setup):
        return None
    figure = mode.ranked.figure(table.match) if mode.ranked.figure else result.figure or 0
    return {"figure": int(figure), "day": table.seed if mode.daily else None}
