"""What the routes depend on: the server's clubs, and the member who is asking."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Depends, Header, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sqlalchemy import Connection

from ..pool import Pool
from ..refusals import Refusal, Why
from ..settings import Settings
from ..store import people
from ..store.database import Database
from ..store.people import Member

DAY = 86_400  # seconds
LAST_DAY = 2_900_000  # the last that fits in a `date`, roughly


class Clubs:
    def __init__(self, settings: Settings, clock: Callable[[], float]) -> None:
        self.modes, self.limits, self.clock = settings.modes, settings.limits, clock
        self.database, self.pool = Database(settings.database), Pool(settings)
        # Today's new clubs by address. No address is ever stored.
        self._started: dict[int, Counter[str]] = {}

    @property
    def now(self) -> int:
        return int(self.clock())

    @property
    def today(self) -> int:
        return self.now // DAY

    def count_new_club(self, address: str) -> None:
        today = self.today
        started = self._started.get(today, Counter())
        if started[address] >= self.limits.clubs_per_address:
            raise Refusal(Why.TOO_MANY_CLUBS, n=started[address])
        started[address] += 1
        self._started = {today: started}

    @contextmanager
    def changing(self, member: Member, deletes: bool = False) -> Iterator[Connection]:
        """A transaction with the club locked. It fails if the member's rights have just changed."""
        with self.database.writing() as db:
            people.lock_club(db, member.club)
            if not (still := people.find_member(db, member.club, member.id)):
                raise Refusal(Why.NOT_A_MEMBER)
            if still.founder != member.founder:
                raise Refusal(Why.BUSY)
            yield db
        if deletes:
            self.database.forget_deleted()


async def _clubs(request: Request) -> Clubs:
    clubs: Clubs = request.app.state.clubs
    return clubs


async def _club(club: str) -> str:
    """The club's id from the path. A malformed one becomes "", which matches no club."""
    return club if re.fullmatch(r"[A-Za-z0-9]{1,40}", club) else ""


Server = Annotated[Clubs, Depends(_clubs)]
ClubId = Annotated[str, Depends(_club)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def _member(clubs: Server, club: ClubId, bearer: Bearer) -> Member:
    """The member whose key was sent. The error does not reveal whether the club exists."""
    if bearer:
        with clubs.database.reading() as db:
            if member := people.owner_of(db, club, bearer.credentials, ["device"], clubs.now):
                return member
    raise Refusal(Why.NOT_A_MEMBER)


Me = Annotated[Member, Depends(_member)]


async def _founder(me: Me) -> Member:
    if not me.founder:
        raise Refusal(Why.NOT_THE_FOUNDER)
    return me


def check_owner(me: Member, owner: int) -> None:
    """A member may act on what is their own, and the founder on anything."""
    if not (me.founder or me.id == owner):
        raise Refusal(Why.NOT_THE_FOUNDER)


Founder = Annotated[Member, Depends(_founder)]
Id = Annotated[int, Path(ge=0, le=2**53)]
Language = Annotated[str, Header(alias="accept-language", description="`ko`, or else English.")]
Day = Annotated[
    int | None, Query(ge=0, le=LAST_DAY, description="In UTC days since 1970. Today, if absent.")
]
