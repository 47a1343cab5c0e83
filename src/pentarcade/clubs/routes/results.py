"""Entering, watching, removing and downloading results."""

import csv
import io
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Body, Query, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field
from sqlalchemy import Connection

from ...engine.present.progress import date_of
from ...engine.simulate.match import TICKS_PER_SECOND
from ...engine.simulate.replay import BadReplay, decode, encode
from ...engine.simulate.replay.ranked import Entry, check_day
from ..names import LONGEST_NICKNAME, as_cell, clean_name
from ..refusals import Refusal, Why
from ..standings import Score, Standing, board_rows, day_rows, score, standing
from ..store import entries
from ..store.entries import Board
from ..store.people import Member
from ..store.tables import EVER, PERSON, Record
from ..verdicts import refusal_for
from .access import Clubs, Founder, Id, Language, Me, Server, check_owner
from .boards import events

COLUMNS = "received nickname bot game mode day figure victory seconds earlier_version"

router = APIRouter(prefix="/api/clubs/{club}", tags=["results"])


class Entered(Score):
    game: str
    mode: str
    best: bool = Field(description="Whether it is the player's best on its board.")
    standing: Standing = Field(description="On the mode's board; a daily's is its own day's.")
    total: Standing | None = Field(description="In that day's pentathlon, for an event.")


class Watched(Score):
    game: str
    mode: str
    nickname: str
    bot: str | None
    replay: str


@router.post("/results", status_code=201, responses={200: {"model": Entered}})
async def enter(
    clubs: Server,
    me: Me,
    response: Response,
    replay: Annotated[str, Body(description="Its code, or a link that holds it.")],
    bot: Annotated[
        str | None, Body(max_length=1000, description="A name, to enter it on the bots' board.")
    ] = None,
    language: Language = "",
) -> Entered:
    """Enter a replay: 201 once it is verified and stored, or 200 if you had entered it before."""
    name, today = PERSON if bot is None else clean_name(bot, LONGEST_NICKNAME), clubs.today
    entry, code = await clubs.pool.check(me.id, replay)
    entered, new = await run_in_threadpool(_store, clubs, me, name, entry, code, today, language)
    response.status_code = 201 if new else 200
    return entered


@router.get("/results/{result}")
def watch(
    clubs: Server,
    me: Me,
    result: Id,
    challenge: Annotated[bool, Query(description="Without the moves, for `#beat=`.")] = False,
    language: Language = "",
) -> Watched:
    """A result with its replay, to watch or to beat."""
    with clubs.database.reading() as db:
        row = entries.find(db, me.club, result)
    return Watched(
        **dict(score(row, clubs.modes, language)),
        game=row.game,
        mode=row.mode,
        nickname=row.nickname,
        bot=row.bot or None,
        replay=encode(decode(row.code).as_challenge()) if challenge else row.code,
    )


@router.delete("/results/{result}", status_code=204)
def remove(clubs: Server, me: Me, result: Id) -> None:
    """Remove your own entry, or as the founder anyone's. Their next best takes its place."""
    with clubs.changing(me, deletes=True) as db:
        row = entries.find(db, me.club, result)
        check_owner(me, row.member)
        entries.remove(db, row)


@router.get("/results.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
def download(clubs: Server, me: Founder) -> Response:
    """The founder downloads every result."""
    table = csv.writer(text := io.StringIO())
    table.writerow(COLUMNS.split())
    with clubs.database.reading() as db:
        for row in entries.all_of(db, me.club):
            shown = score(row, clubs.modes, "")
            table.writerow(
                [
                    f"{datetime.fromtimestamp(row.created, UTC):%Y-%m-%d %H:%M:%S}",
                    *map(as_cell, (row.nickname, row.bot, row.game, row.mode)),
                    "" if shown.day is None else date_of(shown.day),
                    row.figure,
                    int(row.victory),
                    round(row.ticks / TICKS_PER_SECOND, 2),
                    int(shown.earlier_version),
                ]
            )
    headers = {"content-disposition": 'attachment; filename="results.csv"'}
    # Without the mark at its start, Excel would not read it as UTF-8.
    return Response(text.getvalue().encode("utf-8-sig"), headers=headers, media_type="text/csv")


def _store(
    clubs: Clubs, me: Member, bot: str, entry: Entry, code: str, today: int, language: str
) -> tuple[Entered, bool]:
    """Store a result, and say whether it is new. A repeat is accepted even after its day closes."""
    if not (mode := clubs.modes.get((entry.game, entry.mode))):
        raise Refusal(Why.NO_BOARD)  # the game's files have changed since the server started
    with clubs.changing(me) as db:
        bot = bot and entries.bot_named(db, me, bot, clubs.limits.bots)
        entry = entry._replace(fingerprint=entries.fingerprint_of(entry, me, bot, mode.builds))
        if known := entries.find_played(db, me.club, entry.fingerprint):
            if (known.member, bool(known.bot)) != (me.id, bool(bot)):
                raise Refusal(Why.ALREADY_ENTERED)
        else:
            try:
                check_day(entry.day, today)
            except BadReplay as fault:
                raise refusal_for(fault) from None
        day = EVER if entry.day is None else entry.day
        board = Board(me.club, entry.game, entry.mode, day, bool(bot))
        rest = _other_events(clubs, db, board) if mode.event else []
        before = entries.rows_on(db, board)
        row = known or entries.add(db, me, bot, entry, code, clubs.limits, clubs.now)
        after = entries.rows_on(db, board)
        if known:
            db.rollback()  # so that the revision stays, and open boards are not fetched again
    was, now = (board_rows(each, clubs.modes, language) for each in (before, after))
    total_was, total_now = (day_rows([*each, *rest], clubs.modes, "") for each in (before, after))
    entered = Entered(
        **dict(score(row, clubs.modes, language)),
        game=row.game,
        mode=row.mode,
        best=any(each.id == row.id for each in after),
        standing=standing(was, now, me.id, row.bot),
        total=standing(total_was, total_now, me.id, row.bot) if mode.event else None,
    )
    return entered, not known


def _other_events(clubs: Clubs, db: Connection, board: Board) -> list[Record]:
    others = (board._replace(game=each.game) for each in events(clubs) if each.game != board.game)
    return [row for other in others for row in entries.rows_on(db, other)]
