"""The commands that run a server: `play`, `serve` and `clubs`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..clubs.limits import MB, ClubLimits
from ..errors import UserError
from ..relay.limits import Limits
from ..tools.catalog import bundled_names, load
from .options import BOT_HELP, GAME_HELP, Host, NoBrowser, Port

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="PENTARCADE_DATABASE",
        help="For clubs: sqlite:///FILE or postgresql://... Default: a file in your data folder.",
    ),
]


def play(
    game: Annotated[str | None, typer.Argument(help=GAME_HELP)] = None,
    port: Port = 8000,
    host: Host = None,
    no_browser: NoBrowser = False,
    bot: Annotated[
        str | None, typer.Option(help=f"A bot to play in your place: {BOT_HELP}")
    ] = None,
    opponent: Annotated[str | None, typer.Option(help=f"A bot to play against: {BOT_HELP}")] = None,
) -> None:
    """Serve the arcade and open it."""
    from ..clubs.gateway import Gateway
    from ..clubs.settings import Settings, database_url
    from ..site.build import build_site
    from ..site.serve import listen, serve, site_app

    chosen = load(game) if game else None
    if bot is not None or opponent is not None:
        from ..site.sparring import sparring_site, who_plays

        if not chosen:
            raise UserError("--bot and --opponent need a GAME")
        site, page = site_app(sparring_site(chosen, bot, opponent)), f"{chosen.game.id}/"
        print(who_plays(bot, opponent), file=sys.stderr)
        return serve(site, listen(host or "127.0.0.1", port), page, not no_browser, bool(host))
    listener = listen(host or "127.0.0.1", port)
    sources = [chosen] if chosen and chosen.project else [load(name) for name in bundled_names()]
    page = f"{chosen.game.id}/" if chosen else ""
    files = build_site(sources, offline=False, relay="", clubs=True)
    clubs = Gateway(Settings.of(database_url(None), sources))
    serve(site_app(files, clubs=clubs), listener, page, not no_browser, bool(host))


def serve_publicly(
    games: Annotated[
        list[str] | None, typer.Argument(help=f"{GAME_HELP} Default: all five.")
    ] = None,
    port: Port = 8000,
    host: Annotated[
        str, typer.Option(help="Listen on this address. With no address: all networks.")
    ] = "127.0.0.1",
    broker: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A NATS server, to share rooms between servers."),
    ] = None,
    allow_origin: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="Another site that may use the relay.")
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="IP", help="Believe X-Forwarded-For from this proxy or network."),
    ] = None,
    max_rooms: Annotated[int, typer.Option(min=1, help="The most rooms at once.")] = Limits().rooms,
    max_per_address: Annotated[
        int, typer.Option(min=1, help="The most connections at once from one address.")
    ] = Limits().per_address,
    database: Database = None,
    max_members: Annotated[
        int, typer.Option(min=1, help="The most members in a club.")
    ] = ClubLimits().members,
    max_clubs: Annotated[
        int, typer.Option(min=0, help="The most new clubs from one address in a day.")
    ] = ClubLimits().clubs_per_address,
    max_requests: Annotated[
        int, typer.Option(min=1, help="The most club requests from one address in a second.")
    ] = ClubLimits().requests_a_second,
    max_club_mb: Annotated[
        int, typer.Option(min=1, help="Megabytes that one club may store.")
    ] = ClubLimits().club_bytes // MB,
    max_total_mb: Annotated[
        int, typer.Option(min=1, help="Megabytes that all clubs may store.")
    ] = ClubLimits().total_bytes // MB,
) -> None:
    """Serve the site, its clubs and the relay for online duels, to the public."""
    import logging
    import signal

    from ..clubs.gateway import Gateway
    from ..clubs.settings import Settings, database_url
    from ..relay.access import Access
    from ..relay.rooms import Relay, log
    from ..site.build import build_site
    from ..site.serve import listen, serve, site_app

    # SIGTERM is the normal way to stop a service, so it exits with success.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    logging.basicConfig(format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
    relay = Relay(
        Limits(rooms=max_rooms, per_address=max_per_address),
        Access(allow_origin or (), trust_proxy or ()),
    )
    if broker is not None:
        from ..relay.nats_broker import NatsBroker

        relay.broker = nats = NatsBroker(broker)
        nats.check()
    sources = [load(name) for name in dict.fromkeys(games or bundled_names())]
    if broker is not None and database is None:
        log.info("clubs are off: with --broker, each server would have its own. Give --database")
        clubs = Gateway()
    else:
        limits = ClubLimits(
            members=max_members,
            clubs_per_address=max_clubs,
            requests_a_second=max_requests,
            club_bytes=max_club_mb * MB,
            total_bytes=max_total_mb * MB,
        )
        clubs = Gateway(Settings.of(database_url(database), sources, limits), eager=True)
    listener = listen(host, port)
    files = build_site(sources, offline=True, relay="", clubs=clubs.api is not None)
    site = site_app(files, relay=relay, compress=True, clubs=clubs)
    serve(site, listener, "", browser=False, qr=False)


def manage_clubs(
    database: Database = None,
    delete: Annotated[
        str | None, typer.Option(metavar="CLUB", help="Delete the club with this id.")
    ] = None,
    backup: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Copy the SQLite database to a new file.")
    ] = None,
) -> None:
    """List a server's clubs, delete one, or back them up. The server may be running."""
    from ..clubs import admin
    from ..clubs.settings import database_url

    url = database_url(database)
    if backup:
        admin.back_up(url, backup)
        print(f"Backed up to {backup}")
    if delete is not None:
        admin.delete_club(url, delete)
        print(f"Deleted {delete}")
    elif not backup:
        print(*admin.list_clubs(url), sep="\n")
