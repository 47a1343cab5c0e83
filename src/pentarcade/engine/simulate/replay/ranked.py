"""Checks a replay for a club's board, and finds its score by playing it again."""

import json
from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256
from time import process_time
from typing import NamedTuple

from ..match import Event
from ..mode import Mode, Rulebook
from ..plain import to_plain
from ..result import Result
from ..table import Table
from ..text import Text
from . import faults
from .faults import BadReplay
from .record import Replay, play_through

NOT_RANKED = Text("the mode {what} has no board", "{what} 모드에는 순위표가 없습니다")
EARLIER_RULES = Text(
    "it was played on an earlier version of the game", "이전 버전의 게임에서 한 경기입니다"
)
OTHER_SEAT = Text("it was not played from the first seat", "첫 번째 자리에서 한 경기가 아닙니다")
ILLEGAL_SETUP = Text(
    "its setup is not one that this board allows, or the start of its run is missing",
    "이 순위표에서 허용하지 않는 설정이거나, 앞부분이 빠져 있습니다",
)
OTHER_RIVAL = Text(
    "its rival does not play as the game's own does, so it was played against another rival or "
    "on an earlier version of the game",
    "상대의 움직임이 게임의 컴퓨터와 다릅니다. 다른 상대와 했거나 이전 버전에서 한 경기입니다",
)
UNFINISHED = Text("the match was not finished", "끝나지 않은 경기입니다")
NOT_WON = Text("only a win has a time to rank", "이긴 경기만 시간 순위에 오릅니다")
DAY_OVER = Text(
    "its seed is not today's or yesterday's, and a day's results close at the end of the next day",
    "오늘이나 어제의 경기가 아닙니다. 하루의 기록은 다음 날이 끝나면 마감됩니다",
)
DAY_TO_COME = Text("its seed is of a day that has not begun", "아직 시작되지 않은 날의 경기입니다")


class Entry(NamedTuple):
    """A replay's verified result."""

    game: str
    mode: str
    day: int | None  # for a daily mode
    version: str
    figure: int
    merit: tuple[int, int, int]  # sorts the board, highest first
    result: Result
    fingerprint: str  # the same for the same play, however its code was written


def board_version(mode: Mode) -> str:
    """A version that changes when the mode's rules, rival or scoring do."""
    assert mode.ranked
    return f"{mode._version}.{mode.ranked.revision}"


def judge(
    replay: Replay, game: Rulebook, watch: Callable[[list[Event]], object] = lambda events: None
) -> tuple[Table, Entry]:
    """Play it again against the mode's own rival, or raise `BadReplay`. See also `check_day`."""
    table = _legal_table(replay, game)
    for _ in replay.load_moves(table):
        pass
    _check_rival(table)
    # By CPU time, so that a busy machine refuses nothing that an idle one would take.
    for events in play_through(replay, table, process_time):
        watch(events)
        if table.tick in table.continued_at:
            table.seat_bots()  # as on the page that continued the run
        _check_rival(table)
    return table, _entry(table)


def check_day(day: int | None, today: int) -> None:
    """Raise `BadReplay` unless `day` is today or yesterday."""
    if day is not None and not today - 1 <= day <= today:
        raise BadReplay(DAY_TO_COME if day > today else DAY_OVER)


def _legal_table(replay: Replay, game: Rulebook) -> Table:
    table = replace(replay, moves=None).table(game)
    mode = table.rules
    if not mode.ranked:
        raise BadReplay(NOT_RANKED, replay.mode)
    if table.version != mode._version:
        raise BadReplay(EARLIER_RULES)
    if table.seat:
        raise BadReplay(OTHER_SEAT)
    if len(table.seat_bots().people) != 1:
        raise BadReplay(faults.TWO_PEOPLE)
    if not mode._is_ranked(table.setup):
        raise BadReplay(ILLEGAL_SETUP)
    return table


def _check_rival(table: Table) -> None:
    """Check that the rival's recorded commands for the next tick are what it would send now."""
    if table.bots and table.tick < table.head and not table.match.outcome:
        recorded = table.log.get(table.tick + 1, ())
        if table.collect_commands() != tuple(each for each in recorded if each[0] in table.bots):
            raise BadReplay(OTHER_RIVAL)


def _entry(table: Table) -> Entry:
    mode, match, result = table.rules, table.match, Result.of(table)
    ranked = mode.ranked
    assert ranked
    # An unfinished run counts, since the player may win it and then play on without end.
    if not (match.outcome or mode.checkpoint):
        raise BadReplay(UNFINISHED)
    reached, outcome, time = result.merit
    if ranked.figure:
        first = figure = ranked.figure(match)
    elif not mode.fastest:
        first = figure = reached
    elif match.outcome == "win":
        first, figure = -result.ticks, result.ticks
    else:
        raise BadReplay(NOT_WON)
    merit = int(first), int(ranked.tiebreak(match)) if ranked.tiebreak else outcome, time
    day = table.seed if mode.daily else None
    version, fingerprint = board_version(mode), _fingerprint(table)
    return Entry(table.game.id, table.mode, day, version, int(figure), merit, result, fingerprint)


def _fingerprint(table: Table) -> str:
    """A hash of the play. Clubs store these, so the way that it is made must never change."""
    own = [(tick, each) for tick in sorted(table.log) for each in table.log[tick] if not each[0]]
    played = [table.game.id, table.mode, table.seed, to_plain(table.setup), table.tick, own]
    return sha256(json.dumps(played, sort_keys=True).encode()).hexdigest()
