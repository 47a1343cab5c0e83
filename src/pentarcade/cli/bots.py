"""The commands for bots: `bot`, `sim` and `tournament`."""

import json
import time
from pathlib import Path
from typing import Annotated

import typer

from .options import BOT_HELP, GameName

Setup = Annotated[str | None, typer.Option(help="The match's setup, as JSON.")]
Patience = Annotated[
    float,
    typer.Option(min=0, help="Seconds that your bot may take on a tick. 0 allows a debugger."),
]


def new_bot(
    game: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE.py", help="A new file.")],
) -> None:
    """Start your own bot."""
    from ..tools.new_bot import write_bot

    command = write_bot(game, file)
    print(f"Made {file}. Next: {command}")


def sim(
    game: GameName,
    mode: str = "classic",
    setup: Setup = None,
    bot: Annotated[str, typer.Option(help=f"The bot in the first seat: {BOT_HELP}")] = "average",
    opponent: Annotated[
        str | None, typer.Option(help=f"A bot to replace the mode's opponent: {BOT_HELP}")
    ] = None,
    seed: Annotated[int, typer.Option(help="The first seed. Each match adds 1.")] = 0,
    matches: Annotated[int, typer.Option(min=1, max=1_000_000)] = 1,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a line of JSON for each match.")
    ] = False,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write SEED.replay here for each match.")
    ] = None,
    patience: Patience = 5,
) -> None:
    """Let bots play, with no browser."""
    from rich.console import Console
    from rich.progress import track

    from ..tools.botfiles import entrant
    from ..tools.sim import Plan, play_all, read_setup, refusal_lines, summary, warn_if_botless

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


def tournament(
    game: GameName,
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT...|DIR", help=f"{BOT_HELP} Or a folder of them.")
    ],
    mode: str = "classic",
    setup: Setup = None,
    seed: Annotated[int, typer.Option(help="The first seed. Each further one adds 1.")] = 0,
    matches: Annotated[
        int,
        typer.Option(min=1, max=100_000, help="How many seeds. Each is played from both seats."),
    ] = 20,
    by: Annotated[
        str | None,
        typer.Option(metavar="FIELD", help="Rank one-seat games by this field of `sim --json`."),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a line of JSON for each bot.")
    ] = False,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each match's replay here.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a page of results and replays.")
    ] = None,
    patience: Patience = 5,
) -> None:
    """Let every bot play every other, and rank them."""
    from ..tools.report import prepare_report, write_report
    from ..tools.sim import Plan, read_setup
    from ..tools.standings import print_standings
    from ..tools.tournament import Tournament

    if report:
        prepare_report(report)
    plan = Plan(game, mode, read_setup(setup), record=record, patience=patience)
    contest = Tournament(plan, bots, range(seed, seed + matches), by, replays=bool(report))
    played = contest.play()
    standings = contest.standings(played)
    print_standings(standings, as_json)
    if report:
        write_report(report, contest, played, standings)
