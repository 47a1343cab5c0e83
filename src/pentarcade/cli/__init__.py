"""The `pentarcade` command. Each command imports what it needs, so that the others start fast."""

import io
import sys
from typing import Annotated

import typer

from ..errors import UserError
from . import bots, making, replays, serving

app = typer.Typer(
    help="Five browser games written in Python, and the tools to make your own.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command("play")(serving.play)
app.command("serve")(serving.serve_publicly)
app.command("clubs")(serving.manage_clubs)
app.command("build")(making.build)
app.command("sim")(bots.sim)
app.command("tournament")(bots.tournament)
app.command("bot")(bots.new_bot)
app.command("verify")(replays.verify)
app.command("watch")(replays.watch)
app.command("new")(making.new)
app.command("dev")(making.dev)
app.command("check")(making.check)


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"pentarcade {version('pentarcade')}")
        raise typer.Exit


@app.callback()
def global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def with_bare_host_filled(arguments: list[str]) -> list[str]:
    """Turn a bare `--host` into `--host=0.0.0.0`. Typer has no options with optional values."""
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
