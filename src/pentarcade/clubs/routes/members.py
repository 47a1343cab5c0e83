"""Starting, joining and running a club."""

from typing import Annotated

from fastapi import APIRouter, Body, Request
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from ...relay.access import address_group
from ..names import LONGEST_NAME, LONGEST_NICKNAME, clean_name
from ..refusals import Refusal, Why
from ..store import people
from ..store.people import Member
from .access import DAY, ClubId, Clubs, Founder, Id, Me, Server, check_owner

OWN_TICKET_LASTS, FOUNDERS_TICKET_LASTS = 3600, 7 * DAY  # seconds
MOST_TICKETS = 5

router = APIRouter(prefix="/api/clubs", tags=["members"])
Given = Annotated[str, Body(embed=True, max_length=1000)]


class Membership(BaseModel):
    club: str
    name: str
    member: int
    nickname: str
    founder: bool
    key: str = Field(description="This device's. It is shown only once.")


class NewClub(Membership):
    invite: str
    recovery: str = Field(description="A ticket for the founder that lasts until it is replaced.")


class Person(BaseModel):
    member: int
    nickname: str
    founder: bool


class Club(BaseModel):
    club: str
    name: str
    me: Person
    members: list[Person]
    invite: str | None = Field(description="Only the founder is shown it.")
    has_recovery: bool
    bytes: int
    most_bytes: int
    most_members: int


class Revision(BaseModel):
    revision: int = Field(description="It goes up whenever anything in the club changes.")
    today: int


class Preview(BaseModel):
    name: str
    members: int


class Invitation(BaseModel):
    invite: str


class Ticket(BaseModel):
    ticket: str
    expires: int | None = Field(description="In seconds since 1970.")


@router.post("", status_code=201)
def start_club(clubs: Server, request: Request, name: Given, nickname: Given) -> NewClub:
    """Start a club, as its founder."""
    name, nickname = clean_name(name, LONGEST_NAME), clean_name(nickname, LONGEST_NICKNAME)
    with clubs.database.writing() as db:
        club, invite = people.start_club(db, name, clubs.now)
        founder = people.add_member(db, club, nickname, clubs.limits, clubs.now)
        clubs.count_new_club(address_group(request.client.host if request.client else ""))
        recovery = people.give_key(db, founder.id, "recovery", 1)
        return NewClub(**dict(_sign_in(clubs, db, founder)), invite=invite, recovery=recovery)


@router.post("/{club}/preview")
def preview(clubs: Server, club: ClubId, invite: Given) -> Preview:
    """See what an invitation leads to, before joining."""
    with clubs.database.reading() as db:
        name = people.invited_to(db, club, invite).name
        return Preview(name=name, members=len(people.members_of(db, club)))


@router.post("/{club}/members", status_code=201)
def join(clubs: Server, club: ClubId, invite: Given, nickname: Given) -> Membership:
    """Join by invitation."""
    with clubs.database.writing() as db:
        people.lock_club(db, club)
        people.invited_to(db, club, invite)
        nickname = clean_name(nickname, LONGEST_NICKNAME)
        return _sign_in(clubs, db, people.add_member(db, club, nickname, clubs.limits, clubs.now))


@router.post("/{club}/keys", status_code=201)
def add_device(clubs: Server, club: ClubId, ticket: Given) -> Membership:
    """Exchange a ticket, or the founder's recovery ticket, for this device's key."""
    with clubs.database.writing() as db:
        people.lock_club(db, club)
        return _sign_in(clubs, db, people.use_ticket(db, club, ticket, clubs.now))


@router.get("/{club}")
def read_club(clubs: Server, me: Me) -> Club:
    """The club and its members."""
    with clubs.database.reading() as db:
        if not (club := people.find_club(db, me.club)):
            raise Refusal(Why.NOT_A_MEMBER)
        return Club(
            club=club.id,
            name=club.name,
            me=_person(me),
            members=list(map(_person, people.members_of(db, me.club))),
            invite=club.invite if me.founder else None,
            has_recovery=people.has_recovery(db, me),
            bytes=club.size,
            most_bytes=clubs.limits.club_bytes,
            most_members=clubs.limits.members,
        )


@router.get("/{club}/revision")
def read_revision(clubs: Server, me: Me) -> Revision:
    """Cheap to ask every few seconds. Fetch a board again when the answer differs."""
    with clubs.database.reading() as db:
        if not (club := people.find_club(db, me.club)):
            raise Refusal(Why.NOT_A_MEMBER)
        return Revision(revision=club.revision, today=clubs.today)


@router.patch("/{club}", status_code=204)
def rename_club(clubs: Server, me: Founder, name: Given) -> None:
    """The founder renames the club."""
    with clubs.changing(me) as db:
        people.change_club(db, me.club, name=clean_name(name, LONGEST_NAME))


@router.delete("/{club}", status_code=204)
def delete_club(clubs: Server, me: Founder) -> None:
    """The founder deletes the club, and all that is in it."""
    with clubs.changing(me, deletes=True) as db:
        people.delete_club(db, me.club)


@router.post("/{club}/invite", status_code=201)
def replace_invitation(clubs: Server, me: Founder) -> Invitation:
    """The founder replaces the invitation. The old one stops working."""
    with clubs.changing(me) as db:
        people.change_club(db, me.club, invite=(invite := people.token()))
        return Invitation(invite=invite)


@router.post("/{club}/recovery", status_code=201)
def replace_recovery(clubs: Server, me: Founder) -> Ticket:
    """The founder gets a new recovery ticket. The old one stops working."""
    with clubs.changing(me) as db:
        return Ticket(ticket=people.give_key(db, me.id, "recovery", 1), expires=None)


@router.put("/{club}/founder", status_code=204)
def hand_on(
    clubs: Server, me: Founder, member: Annotated[int, Body(embed=True, ge=0, le=2**53)]
) -> None:
    """The founder hands the club on, and stays as a member."""
    with clubs.changing(me) as db:
        people.hand_on(db, me, _subject(db, me, member))


@router.post("/{club}/members/{member}/tickets", status_code=201)
def give_ticket(clubs: Server, me: Me, member: Id) -> Ticket:
    """A ticket that works once: for your own second device, or from the founder for anyone's."""
    expires = clubs.now + (OWN_TICKET_LASTS if member == me.id else FOUNDERS_TICKET_LASTS)
    with clubs.changing(me) as db:
        ticket = people.give_key(db, _subject(db, me, member).id, "ticket", MOST_TICKETS, expires)
        return Ticket(ticket=ticket, expires=expires)


@router.patch("/{club}/members/{member}", status_code=204)
def rename_member(clubs: Server, me: Me, member: Id, nickname: Given) -> None:
    """Change your nickname. The founder can change anyone's."""
    with clubs.changing(me) as db:
        people.rename(db, _subject(db, me, member), clean_name(nickname, LONGEST_NICKNAME))


@router.delete("/{club}/members/{member}", status_code=204)
def remove_member(clubs: Server, me: Me, member: Id) -> None:
    """Leave, or as the founder remove someone. Their entries, links and games are deleted.

    The founder can leave only when alone, which deletes the club.
    """
    with clubs.changing(me, deletes=True) as db:
        leaver = _subject(db, me, member)
        if not leaver.founder:
            people.remove_member(db, leaver)
        elif len(people.members_of(db, me.club)) == 1:
            people.delete_club(db, me.club)
        else:
            raise Refusal(Why.FOUNDER_LEAVING)


def _subject(db: Connection, me: Member, member: int) -> Member:
    check_owner(me, member)
    if not (found := people.find_member(db, me.club, member)):
        raise Refusal(Why.NOT_FOUND)
    return found


def _person(member: Member) -> Person:
    return Person(member=member.id, nickname=member.nickname, founder=member.founder)


def _sign_in(clubs: Clubs, db: Connection, member: Member) -> Membership:
    club = people.find_club(db, member.club)
    assert club
    key = people.give_key(db, member.id, "device", clubs.limits.devices)
    return Membership(club=club.id, name=club.name, key=key, **dict(_person(member)))
