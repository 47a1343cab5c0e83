"""Short links, and the shelf of members' games."""

import re
from html import escape
from typing import Annotated

from fastapi import APIRouter, Body, Path
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from ..names import LONGEST_NAME, clean_name
from ..refusals import Refusal, Why, say
from ..store import shares
from ..store.tables import links, shelf
from .access import Id, Language, Me, Server, check_owner

LONGEST_PROJECT = 200_000  # characters, as in the workshop's links
LONGEST_TARGET = 2_000_000  # the longest address that Chromium opens
# One of the site's own pages, so that a short link can never lead anywhere else.
_PART = r"[A-Za-z0-9_=&%.~+*-]"
TARGET = rf"^([a-z0-9-]+/)?(\?{_PART}*)?#(replay|beat|open)={_PART}+$"
PAGE = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="dark"><meta name="robots" content="noindex">
<title>Pentarcade</title>{}"""

router = APIRouter(tags=["links and games"])
LinkId = Annotated[str, Path(pattern=r"^[A-Za-z0-9]{1,40}$")]


class Link(BaseModel):
    link: str
    path: str = Field(description="The short link, after the server's address.")


class Target(BaseModel):
    target: str


class OwnLink(Link):
    page: str = Field(description="The game that it opens, or `make` for the workshop.")
    member: int
    nickname: str
    bytes: int
    created: int


class Links(BaseModel):
    links: list[OwnLink]


class Shelved(BaseModel):
    game: int
    name: str
    member: int
    nickname: str
    created: int


class ShelvedProject(Shelved):
    project: str = Field(description="What follows `make/#open=`.")


class Shelf(BaseModel):
    games: list[Shelved]


@router.post("/api/clubs/{club}/links", status_code=201)
def shorten(
    clubs: Server,
    me: Me,
    target: Annotated[str, Body(embed=True, max_length=LONGEST_TARGET, pattern=TARGET)],
) -> Link:
    """A short link to `GAME/#replay=CODE`, `GAME/#beat=CODE` or `make/#open=CODE`."""
    with clubs.changing(me) as db:
        link = shares.add_link(db, me, target, clubs.limits, clubs.now)
    return Link(link=link, path=f"L/{link}")


@router.get("/api/clubs/{club}/links")
def read_links(clubs: Server, me: Me) -> Links:
    """Your short links. The founder sees everyone's."""
    with clubs.database.reading() as db:
        rows = shares.links_of(db, me)
    return Links(
        links=[
            OwnLink(
                link=row.id,
                path=f"L/{row.id}",
                page=re.split("[/?#]", row.start)[0],
                bytes=row.size,
                **row._asdict(),
            )
            for row in rows
        ]
    )


@router.delete("/api/clubs/{club}/links/{link}", status_code=204)
def remove_link(clubs: Server, me: Me, link: LinkId) -> None:
    """Delete your own link, or as the founder anyone's."""
    with clubs.changing(me, deletes=True) as db:
        row = shares.find(db, links, me.club, link)
        check_owner(me, row.member)
        shares.remove(db, links, me.club, row)


@router.get("/api/links/{link}")
def read_link(clubs: Server, link: LinkId) -> Target:
    """Where a short link leads. It needs no key, and says nothing of the club."""
    with clubs.database.reading() as db:
        return Target(target=shares.target_of(db, link))


@router.get("/L/{link}", response_class=HTMLResponse)
def open_link(clubs: Server, link: str, language: Language = "") -> HTMLResponse:
    """A page that goes on to the link's target, which is too long for a redirect."""
    link = "".join(filter(str.isalnum, link))  # a chat may have added a full stop
    try:
        target = escape(read_link(clubs, link).target)
    except Refusal:
        words = say(Why.NOT_FOUND.text, language)
        return HTMLResponse(PAGE.format(f'<p>{words} <a href="../">Pentarcade</a>'), 404)
    return HTMLResponse(PAGE.format(f'<meta http-equiv="refresh" content="0; url=../{target}">'))


@router.post("/api/clubs/{club}/shelf", status_code=201)
def shelve(
    clubs: Server,
    me: Me,
    name: Annotated[str, Body(max_length=1000)],
    project: Annotated[str, Body(max_length=LONGEST_PROJECT, pattern=r"^[0-9]+-[A-Za-z0-9_-]+$")],
) -> Shelved:
    """Put a workshop project's code on the shelf, in place of your game of the same name."""
    name, now = clean_name(name, LONGEST_NAME), clubs.now
    with clubs.changing(me, deletes=True) as db:
        game = shares.shelve(db, me, name, project, clubs.limits, now)
    return Shelved(game=game, name=name, member=me.id, nickname=me.nickname, created=now)


@router.get("/api/clubs/{club}/shelf")
def read_shelf(clubs: Server, me: Me) -> Shelf:
    """The members' games, the newest first."""
    with clubs.database.reading() as db:
        rows = shares.games_of(db, me.club)
    return Shelf(games=[Shelved(game=row.id, **row._asdict()) for row in rows])


@router.get("/api/clubs/{club}/shelf/{game}")
def read_game(clubs: Server, me: Me, game: Id) -> ShelvedProject:
    """One game, to open in the workshop's sandbox."""
    with clubs.database.reading() as db:
        row = shares.find(db, shelf, me.club, game)
    return ShelvedProject(game=row.id, project=row.code, **row._asdict())


@router.delete("/api/clubs/{club}/shelf/{game}", status_code=204)
def remove_game(clubs: Server, me: Me, game: Id) -> None:
    """Take your own game off the shelf, or as the founder anyone's."""
    with clubs.changing(me, deletes=True) as db:
        row = shares.find(db, shelf, me.club, game)
        check_owner(me, row.member)
        shares.remove(db, shelf, me.club, row)
