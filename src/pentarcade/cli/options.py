"""The arguments and options that several commands share."""

from typing import Annotated

import typer

GAME_HELP = "A game's name, or a folder or .py file made by `pentarcade new`."
GameName = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)]
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")]
Host = Annotated[
    str | None,
    typer.Option(help="Listen on this address and print a QR code. With no address: all networks."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")]
BOT_HELP = "novice, average, expert, or your own as FILE.py:Class."
