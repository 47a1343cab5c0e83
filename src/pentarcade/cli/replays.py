"""The commands for replay files: `verify` and `watch`."""

import json
import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from ..errors import UserError
from .options import Host, NoBrowser, Port

OutsideGame = Annotated[
    str | None, typer.Option(help="The folder or file, if it is your own game.")
]


def verify(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Replay files.")],
    game: OutsideGame = None,
    ranked: Annotated[bool, typer.Option("--ranked", help="Check them as a club does.")] = False,
    day: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], help="Check as --ranked would have on this UTC day."),
    ] = None,
) -> None:
    """Play replays again, and check that they end as recorded."""
    from ..tools.replays import verified

    when = day.replace(tzinfo=UTC).timestamp() if day else time.time()
    ranked_on = int(when // 86_400) if ranked or day else None
    faults = 0
    for file in files:
        try:
            print(json.dumps(verified(file, game, ranked_on).result), flush=True)
        except UserError as error:
            print(f"pentarcade: {error}", file=sys.stderr)
            faults += 1
    if faults:
        raise typer.Exit(1)


def watch(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay file.")],
    game: OutsideGame = None,
    port: Port = 8000,
    host: Host = None,
    no_browser: NoBrowser = False,
) -> None:
    """Open a replay in the browser."""
    from ..site.build import build_site
    from ..site.serve import listen, serve, site_app
    from ..tools.replays import verified

    code, source, _ = verified(file, game)
    listener = listen(host or "127.0.0.1", port)
    # The page fetches it, since a long replay fits neither a command line nor a QR code.
    files = build_site([source], offline=False) | {f"{source.game.id}/watch.replay": code.encode()}
    serve(site_app(files), listener, f"{source.game.id}/#watch", not no_browser, bool(host))
