"""The `pentarcade` command. Each command imports what it needs, so that the others start fast."""

import io
import json
import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from .relay.limits import Limits
from .tools.catalog import UserError, bundled_names, load, quoted

app = typer.Typer(
    help="Five browser games written in Python, and the tools to make your own.",
    add_completion=False,
    pretty_exceptions_enable=False,
)

GAME_HELP = "A game's name, or a folder or .py file made by `pentarcade new`."
GameName = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)]
OutsideGame = Annotated[
    str | None, typer.Option(help="The folder or file, if it is your own game.")
]
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")]
Host = Annotated[
    str | None,
    typer.Option(help="Listen here and print a QR code. Alone, it means every network."),
]
BOT_HELP = "novice, average, expert, or your own as FILE.py:Class."
Setup = Annotated[str | None, typer.Option(help="The match's setup, as JSON.")]
Patience = Annotated[
    float, typer.Option(min=0, help="Seconds that your bot may take over a tick; 0 is no limit.")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")]


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"pentarcade {version('pentarcade')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, help="Print the version.")
    ] = False,
) -> None:
    pass


@app.command()
def play(
    game: Annotated[str | None, typer.Argument(help=GAME_HELP)] = None,
    port: Port = 8000,
    host: Host = None,
    no_browser: NoBrowser = False,
    bot: Annotated[str | None, typer.Option(help=f"Watch it take your seat. {BOT_HELP}")] = None,
    opponent: Annotated[str | None, typer.Option(help=f"Fight it. {BOT_HELP}")] = None,
) -> None:
    """Serve the arcade and open it."""
    from .site.build import build_site
    from .site.serve import listen, serve, site_app

    chosen = load(game) if game else None
    if bot is not None or opponent is not None:
        from .site.sparring import cast, sparring_site

        if not chosen:
            raise UserError("--bot and --opponent need a GAME")
        site, page = site_app(sparring_site(chosen, bot, opponent)), f"{chosen.game.id}/"
        print(cast(bot, opponent), file=sys.stderr)
        return serve(site, listen(host or "127.0.0.1", port), page, not no_browser, bool(host))
    listener = listen(host or "127.0.0.1", port)
    sources = [chosen] if chosen and chosen.project else [load(name) for name in bundled_names()]
    page = f"{chosen.game.id}/" if chosen else ""
    files = build_site(sources, offline=False, relay="")
    serve(site_app(files), listener, page, not no_browser, bool(host))


@app.command("serve")
def serve_publicly(
    games: Annotated[list[str] | None, typer.Argument(help=f"{GAME_HELP} All, if none.")] = None,
    port: Port = 8000,
    host: Annotated[
        str, typer.Option(help="Listen here. Alone, it means every network.")
    ] = "127.0.0.1",
    broker: Annotated[
        str | None, typer.Option(metavar="URL", help="A NATS server, to join other relays.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="Another site that may use the relay.")
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="IP", help="A proxy, or their network, to take X-Forwarded-For from."),
    ] = None,
    max_rooms: Annotated[int, typer.Option(min=1, help="Rooms at once.")] = Limits().rooms,
    max_per_address: Annotated[
        int, typer.Option(min=1, help="Connections at once from one address.")
    ] = Limits().per_address,
) -> None:
    """Serve the site and the relay for online duels, to the public."""
    import logging
    import signal

    from .relay.door import Door
    from .relay.rooms import Relay, log
    from .site.build import build_site
    from .site.serve import listen, serve, site_app

    # Being told to stop is how a service ends well.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    logging.basicConfig(format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
    relay = Relay(
        Limits(rooms=max_rooms, per_address=max_per_address),
        Door(allow_origin or (), trust_proxy or ()),
    )
    if broker is not None:
        from .relay.nats_broker import NatsBroker

        relay.broker = nats = NatsBroker(broker)
        nats.check()
    sources = [load(name) for name in dict.fromkeys(games or bundled_names())]
    listener = listen(host, port)
    site = site_app(build_site(sources, offline=True, relay=""), relay=relay, compress=True)
    serve(site, listener, "", browser=False, qr=False)


@app.command()
def build(
    games: Annotated[list[str] | None, typer.Argument(help=f"{GAME_HELP} All, if none.")] = None,
    out: Annotated[Path | None, typer.Option(help="The folder for the site.")] = None,
    zip_file: Annotated[
        Path | None, typer.Option("--zip", help="One game as a zip, with index.html at its root.")
    ] = None,
    url: Annotated[
        str, typer.Option(help="The site's address, for pictures in link previews.")
    ] = "",
    relay: Annotated[
        str | None, typer.Option(metavar="URL", help="Where `pentarcade serve` runs, for duels.")
    ] = None,
) -> None:
    """Write the static site."""
    from .relay.door import relay_address
    from .site.build import build_site
    from .site.output import write_folder, write_zip
    from .tools.mistakes.assets import misplaced_assets

    if (out is None) == (zip_file is None):
        raise UserError("give either --out DIR or --zip FILE")
    if zip_file and len(games or ()) != 1:
        raise UserError("--zip takes exactly one game")
    sources = [load(name) for name in dict.fromkeys(games or bundled_names())]
    relay = None if relay is None else relay_address(relay)
    target = (out or zip_file or Path()).resolve()
    for folder in (each for source in sources for each in (source.folder, source.asset_folder)):
        if target.is_relative_to(folder):
            raise UserError(f"all that is in {folder} gets published: build somewhere else")
    for mistake in (each for source in sources for each in misplaced_assets(source)):
        print(f"warning: {mistake.text}", file=sys.stderr)
    if out:
        write_folder(build_site(sources, offline=True, url=url, relay=relay), out)
    elif zip_file:
        write_zip(build_site(sources, offline=False, lobby=False, url=url, relay=relay), zip_file)
    print(f"Built {', '.join(source.game.id for source in sources)} in {out or zip_file}")


@app.command()
def sim(
    game: GameName,
    mode: str = "classic",
    setup: Setup = None,
    bot: Annotated[str, typer.Option(help=f"Who takes the first seat. {BOT_HELP}")] = "average",
    opponent: Annotated[
        str | None, typer.Option(help=f"Replaces the mode's opponent. {BOT_HELP}")
    ] = None,
    seed: Annotated[int, typer.Option(help="The first match's; the others count up.")] = 0,
    matches: Annotated[int, typer.Option(min=1, max=1_000_000)] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="One line a match.")] = False,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write SEED.replay here for each match.")
    ] = None,
    patience: Patience = 5,
) -> None:
    """Let bots play, with no browser."""
    from rich.console import Console
    from rich.progress import track

    from .tools.botfiles import entrant
    from .tools.sim import Plan, play_all, read_setup, refusal_lines, summary, warn_if_botless

    rival = None if opponent is None else entrant(opponent)
    plan = Plan(game, mode, read_setup(setup), entrant(bot), rival, record, patience)
    warn_if_botless(plan.check(seed), [plan.bot])
    if record:
        record.mkdir(parents=True, exist_ok=True)

    began, terminal = time.perf_counter(), Console(stderr=True)
    results = play_all(plan, range(seed, seed + matches))
    if as_json:
        for result in results:
            print(json.dumps(result), flush=True)
    else:
        quiet = not terminal.is_terminal  # where the bar would leave an empty line
        played = list(
            track(results, "Playing", matches, console=terminal, transient=True, disable=quiet)
        )
        Console().print(summary(played, time.perf_counter() - began))
        for line in refusal_lines(played):
            print(line)


@app.command()
def tournament(
    game: GameName,
    bots: Annotated[list[str], typer.Argument(metavar="BOT BOT...", help=BOT_HELP)],
    mode: str = "classic",
    setup: Setup = None,
    seed: Annotated[int, typer.Option(help="The first one; the others count up.")] = 0,
    matches: Annotated[
        int, typer.Option(min=1, max=100_000, help="Seeds, each played from both seats.")
    ] = 20,
    by: Annotated[
        str | None,
        typer.Option(metavar="FIELD", help="Rank one-seat games by this field of `sim --json`."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One line a bot.")] = False,
    patience: Patience = 5,
) -> None:
    """Play a round robin of bots, and rank them."""
    from .tools.sim import Plan, read_setup
    from .tools.standings import print_standings
    from .tools.tournament import Tournament

    plan = Plan(game, mode, read_setup(setup), patience=patience)
    print_standings(Tournament(plan, bots, range(seed, seed + matches), by).play(), as_json)


@app.command("bot")
def new_bot(
    game: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE.py", help="A new file.")],
) -> None:
    """Start your own bot."""
    from .tools.new_bot import write_bot

    command = write_bot(game, file)
    print(f"Made {file}. Next: {command}")


@app.command()
def verify(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Replay files.")],
    game: OutsideGame = None,
) -> None:
    """Play replays again, and see that they end as they claim."""
    from .tools.replays import verified

    faults = 0
    for file in files:
        try:
            print(json.dumps(verified(file, game).result), flush=True)
        except UserError as error:
            print(f"pentarcade: {error}", file=sys.stderr)
            faults += 1
    if faults:
        raise typer.Exit(1)


@app.command()
def watch(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay file.")],
    game: OutsideGame = None,
    port: Port = 8000,
    host: Host = None,
    no_browser: NoBrowser = False,
) -> None:
    """Open a replay in the browser."""
    from .site.build import build_site
    from .site.serve import listen, serve, site_app
    from .tools.replays import verified

    code, source, _ = verified(file, game)
    listener = listen(host or "127.0.0.1", port)
    # The page fetches it, since a long replay fits neither a command line nor a QR code.
    files = build_site([source], offline=False) | {f"{source.game.id}/watch.replay": code.encode()}
    serve(site_app(files), listener, f"{source.game.id}/#watch", not no_browser, bool(host))


@app.command()
def new(
    target: Annotated[
        Path, typer.Argument(metavar="DIR|FILE.py", help="A new or empty folder, or a new file.")
    ],
    origin: Annotated[
        str | None, typer.Option("--from", help="A game to copy: its name, platformer, or FILE.py.")
    ] = None,
) -> None:
    """Start your own game."""
    from .tools.new import new_game

    new_game(target, origin)
    game = quoted(target)
    if target.is_dir():
        print(f"Made {target}. Its code is in {target / 'game'}. Next: pentarcade dev {game}")
        return
    # In place of a README, which has no business in a folder that is not the game's alone.
    print(f"Made {target}.")
    print(f"To find mistakes: pentarcade check {game}")
    print(f"To publish it: pentarcade build {game} --zip game.zip")
    print(f"Next: pentarcade dev {game}")


@app.command()
def dev(
    game: Annotated[Path, typer.Argument(metavar="DIR|FILE.py", help="Made by `pentarcade new`.")],
    port: Port = 8000,
    host: Host = None,
    no_browser: NoBrowser = False,
) -> None:
    """Serve your game, and reload it on every save."""
    from .site.dev import DevSite
    from .site.serve import listen, serve

    if not ((game / "game/__init__.py").is_file() or (game.suffix == ".py" and game.is_file())):
        raise UserError(f"{game} is not a folder or file made by `pentarcade new`")
    listener = listen(host or "127.0.0.1", port)
    serve(DevSite(str(game.resolve())).app(), listener, "", not no_browser, bool(host))


@app.command()
def check(game: GameName) -> None:
    """Hold a game to the contract: repeatable, portable, and safe against any command."""
    from .tools.check import check_game

    source, problems, warnings = check_game(game)
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
    print("\n".join(problems) or f"{source.game.id} keeps the contract.")
    if problems:
        raise typer.Exit(1)


def with_bare_host_filled(arguments: list[str]) -> list[str]:
    """Typer has no option whose value is optional, and `--host` alone means every network."""
    filled = []
    for argument, following in zip(arguments, [*arguments[1:], "-"], strict=False):
        bare = argument == "--host" and following.startswith("-")
        filled.append("--host=0.0.0.0" if bare else argument)
    return filled


def main() -> None:
    # Windows gives a pipe its local code page, which has no Hangul and cannot draw a QR code.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        code = app(with_bare_host_filled(sys.argv[1:]) or ["--help"], standalone_mode=False)
    except typer.TyperException as error:
        print(f"pentarcade: {error.format_message()}", file=sys.stderr)
        code = 2
    except BrokenPipeError:  # as in `pentarcade sim --json | head`
        code = 1
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"pentarcade: {place}{error.strerror or error}", file=sys.stderr)
        code = 1
    except UserError as error:
        print(f"pentarcade: {error}", file=sys.stderr)
        code = 1
    sys.exit(code)
