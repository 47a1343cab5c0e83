"""Reading the boards."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from ..refusals import Refusal, Why, say
from ..settings import RankedMode
from ..standings import BoardRow, DayRow, WeekRow, board_rows, day_rows, week_rows
from ..store import entries
from ..store.entries import Board
from ..store.tables import EVER, Record
from .access import Clubs, Day, Language, Me, Server

router = APIRouter(prefix="/api", tags=["boards"])
Bots = Annotated[bool, Query(description="The bots' board, in place of the people's.")]
Ever = Annotated[bool, Query(description="A daily mode's best on any day.")]


class ModeName(BaseModel):
    game: str
    mode: str
    game_title: str
    title: str
    daily: bool


class Modes(BaseModel):
    today: int
    modes: list[ModeName]


class ModeBoard(ModeName):
    day: int | None = Field(description="Null for the best ever.")
    earlier_day: int | None = Field(description="The last day before it that has a result.")
    rows: list[BoardRow]


class Glance(ModeName):
    players: int
    leader: BoardRow | None
    mine: BoardRow | None


class Boards(BaseModel):
    today: int
    boards: list[Glance]


class DayBoard(BaseModel):
    day: int
    earlier_day: int | None
    events: list[ModeName]
    rows: list[DayRow]


class WeekBoard(BaseModel):
    monday: int
    rows: list[WeekRow]


@router.get("/modes")
async def read_modes(clubs: Server, language: Language = "") -> Modes:
    """The modes that have boards on this server. It needs no key."""
    return Modes(today=clubs.today, modes=[_name(mode, language) for mode in clubs.modes.values()])


@router.get("/clubs/{club}/boards")
def read_boards(
    clubs: Server, me: Me, ever: Ever = False, bots: Bots = False, language: Language = ""
) -> Boards:
    """Every board's leader and your own row: today's for a daily mode, or else the best ever."""
    today, boards = clubs.today, []
    with clubs.database.reading() as db:
        for mode in clubs.modes.values():
            day = today if mode.daily and not ever else EVER
            board = Board(me.club, mode.game, mode.mode, day, bots)
            rows = board_rows(entries.rows_on(db, board), clubs.modes, language)
            mine = next((row for row in rows if row.member == me.id), None)
            name, leader = dict(_name(mode, language)), next(iter(rows), None)
            boards.append(Glance(**name, players=len(rows), leader=leader, mine=mine))
    return Boards(today=today, boards=boards)


@router.get("/clubs/{club}/boards/{game}/{mode}")
def read_board(
    clubs: Server,
    me: Me,
    game: str,
    mode: str,
    day: Day = None,
    ever: Ever = False,
    bots: Bots = False,
    language: Language = "",
) -> ModeBoard:
    """Each player's best, the best first. A daily mode's is for one day."""
    if not (ranked := clubs.modes.get((game, mode))):
        raise Refusal(Why.NO_BOARD)
    day = None if ever or not ranked.daily else clubs.today if day is None else day
    board = Board(me.club, game, mode, EVER if day is None else day, bots)
    with clubs.database.reading() as db:
        rows, earlier = entries.rows_on(db, board), entries.day_before(db, board)
    return ModeBoard(
        **dict(_name(ranked, language)),
        day=day,
        earlier_day=earlier,
        rows=board_rows(rows, clubs.modes, language),
    )


@router.get("/clubs/{club}/pentathlon")
def read_day(
    clubs: Server, me: Me, day: Day = None, bots: Bots = False, language: Language = ""
) -> DayBoard:
    """A day's pentathlon, by total. An event's own board is `boards/{game}/pentathlon`."""
    day = clubs.today if day is None else day
    with clubs.database.reading() as db:
        results = _event_results(clubs, db, me.club, day, bots)
        boards = (Board(me.club, each.game, each.mode, day, bots) for each in events(clubs))
        earlier = [entries.day_before(db, board) for board in boards]
    return DayBoard(
        day=day,
        earlier_day=max((each for each in earlier if each is not None), default=None),
        events=[_name(each, language) for each in events(clubs)],
        rows=day_rows(results, clubs.modes, language),
    )


@router.get("/clubs/{club}/pentathlon/week")
def read_week(clubs: Server, me: Me, day: Day = None, bots: Bots = False) -> WeekBoard:
    """The pentathlon's totals for the week, from Monday to Sunday, that `day` is in."""
    day = clubs.today if day is None else day
    monday = day - (day + 3) % 7  # day 0 was a Thursday
    with clubs.database.reading() as db:
        results = _event_results(clubs, db, me.club, max(0, monday), bots, monday + 6)
    return WeekBoard(monday=monday, rows=week_rows(results, clubs.modes, monday))


def events(clubs: Clubs) -> list[RankedMode]:
    return [each for each in clubs.modes.values() if each.event]


def _event_results(
    clubs: Clubs, db: Connection, club: str, day: int, bots: bool, last_day: int | None = None
) -> list[Record]:
    boards = (Board(club, each.game, each.mode, day, bots) for each in events(clubs))
    return [row for board in boards for row in entries.rows_on(db, board, last_day)]


def _name(mode: RankedMode, language: str) -> ModeName:
    return ModeName(
        game=mode.game,
        mode=mode.mode,
        game_title=say(mode.game_title, language),
        title=say(mode.title, language),
        daily=mode.daily,
    )
