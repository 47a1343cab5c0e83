"""The commands for making a game: `new`, `dev`, `check` and `build`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..errors import UserError
from ..tools.catalog import bundled_names, load, quoted
from .options import GAME_HELP, GameName, Host, NoBrowser, Port


def new(
    target: Annotated[
        Path, typer.Argument(metavar="DIR|FILE.py", help="A new or empty folder, or a new file.")
    ],
    origin: Annotated[
        str | None, typer.Option("--from", help="A game to copy: its name, platformer, or FILE.py.")
    ] = None,
) -> None:
    """Start your own game."""
    from ..tools.new import new_game

    new_game(target, origin)
    game = quoted(target)
    if target.is_dir():
        print(f"Made {target}. Its code is in {target / 'game'}. Next: pentarcade dev {game}")
        return
    # A one-file game gets no README, since its folder may hold other things. Say the same here.
    print(f"Made {target}.")
    print(f"To find mistakes: pentarcade check {game}")
    print(f"To publish it: pentarcade build {game} --zip game.zip")
    print(f"Next: pentarcade dev {game}")


def dev(
    game: Annotated[Path, typer.Argument(metavar="DIR|FILE.py", help="Made by `pentarcade new`.")],
    port: Port = 8000,
    host: Host = None,
    no_browser: NoBrowser = False,
) -> None:
    """Serve your game, and reload it on every save."""
    from ..site.dev import DevSite
    from ..site.serve import listen, serve

    one_file = game.suffix.lower() == ".py" and game.is_file()
    if not (one_file or (game / "game/__init__.py").is_file()):
        raise UserError(f"{game} is not a folder or file made by `pentarcade new`")
    listener = listen(host or "127.0.0.1", port)
    app = DevSite(str(game.resolve())).app(private=not host)
    serve(app, listener, "", not no_browser, bool(host))


def check(game: GameName) -> None:
    """Test your game: find mistakes, and see that its matches repeat exactly."""
    from ..tools.check import check_game

    source, problems, warnings = check_game(game)
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
    print("\n".join(problems) or f"{source.game.id} passes every check.")
    if problems:
        raise typer.Exit(1)


def build(
    games: Annotated[
        list[str] | None, typer.Argument(help=f"{GAME_HELP} Default: all five.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The folder for the site.")] = None,
    zip_file: Annotated[
        Path | None, typer.Option("--zip", help="One game as a zip, with index.html at its root.")
    ] = None,
    url: Annotated[
        str, typer.Option(help="The site's address, for pictures in link previews.")
    ] = "",
    relay: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where `pentarcade serve` runs, for duels and clubs."),
    ] = None,
    unreleased: Annotated[
        bool, typer.Option("--unreleased", help="Nobody played the last build: ignore its saves.")
    ] = False,
) -> None:
    """Write the static site."""
    from ..relay.access import relay_address
    from ..site.build import build_site
    from ..site.output import write_folder, write_zip
    from ..tools.mistakes.assets import misplaced_assets
    from ..tools.publishing import publishing

    if (out is None) == (zip_file is None):
        raise UserError("give either --out DIR or --zip FILE")
    if zip_file and len(games or ()) != 1:
        raise UserError("--zip takes exactly one game")
    sources = [load(name) for name in dict.fromkeys(games or bundled_names())]
    relay = None if relay is None else relay_address(relay)
    target = (out or zip_file or Path()).resolve()
    for folder in (each for source in sources for each in (source.folder, source.asset_folder)):
        if target.is_relative_to(folder):
            raise UserError(f"everything in {folder} gets published: build somewhere else")
    for mistake in (each for source in sources for each in misplaced_assets(source)):
        print(f"warning: {mistake.text}", file=sys.stderr)
    with publishing(sources, unreleased):
        if out:
            write_folder(build_site(sources, offline=True, url=url, relay=relay, clubs=True), out)
        elif zip_file:
            files = build_site(sources, offline=False, lobby=False, url=url, relay=relay)
            write_zip(files, zip_file)
    duels = [each.game.id for each in sources if any(m.duel for m in each.game.modes.values())]
    if duels and relay is None:
        advice = "give --relay URL, where `pentarcade serve` runs"
        print(f"The online duels of {', '.join(duels)} are left out: {advice}", file=sys.stderr)
    print(f"Built {', '.join(source.game.id for source in sources)} in {out or zip_file}")
