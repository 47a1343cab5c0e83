"""Turns stored results into boards: places, the pentathlon's totals, and who passed whom."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, Field

from ..engine.simulate.mode import format_time
from .refusals import say
from .settings import RankedMode
from .store.entries import merit
from .store.tables import EVER, Record

Modes = dict[tuple[str, str], RankedMode]


class Place(BaseModel):
    place: int = Field(0, description="From 1. Equal results share a place.")
    member: int
    nickname: str
    bot: str | None
    figure: int


class Score(BaseModel):
    result: int = Field(description="Its replay is at `results/{result}`.")
    figure: int
    label: str = Field(description='The figure in words, such as "Wave 12".')
    victory: bool
    ticks: int = Field(description="The time in play, at 60 a second.")
    day: int | None
    created: int = Field(description="In seconds since 1970.")
    earlier_version: bool = Field(description="The rules or the rival have changed since.")


class BoardRow(Place, Score):
    pass


class DayRow(Place):
    events: dict[str, Score] = Field(description="By game. `figure` is their total.")


class WeekRow(Place):
    days: list[int | None] = Field(description="Each day's total, from Monday.")
    earlier_version: bool


class Standing(BaseModel):
    place: int
    of: int
    figure: int = Field(description="The player's best, or their total.")
    passed: list[str] = Field(description="Who stood level or higher before, and lower now.")


P = TypeVar("P", bound=Place)


def label(mode: RankedMode, figure: int, language: str) -> str:
    if mode.label is None:
        return format_time(figure)
    return say(mode.label, language).format(n=figure)


def score(result: Record, modes: Modes, language: str) -> Score:
    mode = modes.get((result.game, result.mode))
    return Score(
        result=result.id,
        figure=result.figure,
        label=label(mode, result.figure, language) if mode else str(result.figure),
        victory=result.victory,
        ticks=result.ticks,
        day=None if result.day == EVER else result.day,
        created=result.created,
        earlier_version=not mode or result.version != mode.version,
    )


def board_rows(results: Sequence[Record], modes: Modes, language: str) -> list[BoardRow]:
    merits = {each.id: merit(each) for each in results}
    rows = [BoardRow(**_who(each), **dict(score(each, modes, language))) for each in results]
    return _placed(rows, lambda row: merits[row.result])


def day_rows(results: Iterable[Record], modes: Modes, language: str) -> list[DayRow]:
    rows = [
        DayRow(
            **_who(own[0]),
            figure=sum(each.figure for each in own),
            events={each.game: score(each, modes, language) for each in own},
        )
        for own in _by_player(results)
    ]
    return _placed(rows, lambda row: row.figure)


def week_rows(results: Iterable[Record], modes: Modes, monday: int) -> list[WeekRow]:
    rows = []
    for own in _by_player(results):
        days: list[int | None] = [None] * 7
        for each in own:
            days[each.day - monday] = (days[each.day - monday] or 0) + each.figure
        earlier = any(each.version != modes[each.game, each.mode].version for each in own)
        total = sum(each.figure for each in own)
        rows.append(WeekRow(**_who(own[0]), figure=total, days=days, earlier_version=earlier))
    return _placed(rows, lambda row: row.figure)


def standing(before: Sequence[Place], after: Sequence[Place], member: int, bot: str) -> Standing:
    """A player's new place, and whom they passed. A newcomer passes everyone below them."""
    me = member, bot or None
    was = {(row.member, row.bot): row.place for row in before}
    now = next(row for row in after if (row.member, row.bot) == me)
    passed = [
        f"{row.bot} ({row.nickname})" if row.bot else row.nickname
        for row in after
        if row.place > now.place and (me not in was or was[row.member, row.bot] <= was[me])
    ]
    return Standing(place=now.place, of=len(after), figure=now.figure, passed=passed)


def _who(result: Record) -> dict[str, Any]:
    return {"member": result.member, "nickname": result.nickname, "bot": result.bot or None}


def _by_player(results: Iterable[Record]) -> Iterable[list[Record]]:
    players: dict[tuple[int, str], list[Record]] = {}
    for each in results:
        players.setdefault((each.member, each.bot), []).append(each)
    return players.values()


def _placed(rows: list[P], worth: Callable[[P], Any]) -> list[P]:
    rows.sort(key=worth, reverse=True)
    places: dict[object, int] = {}
    for place, row in enumerate(rows, 1):
        row.place = places.setdefault(worth(row), place)
    return rows
