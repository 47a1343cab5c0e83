"""A tournament as one page: the standings, a grid of pairings, and each match with its replay."""

from collections import Counter, defaultdict
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from ..engine.simulate.match import TICKS_PER_SECOND
from .catalog import UserError, quoted
from .standings import BY_SCORE, Standing, rows_of
from .tournament import Played, Tournament

TEMPLATE = Path(__file__).with_name("report.html")


MARK = b'<meta name="generator" content="pentarcade tournament">'


def prepare_report(file: Path) -> None:
    """Check the file's name before the matches are played, so that a mistake wastes no time."""
    if file.suffix.lower() not in (".html", ".htm") or file.is_dir():
        raise UserError(f"--report takes a file that ends in .html, not {file}")
    if file.exists() and MARK not in file.read_bytes():
        raise UserError(f"{file} already exists and is not an earlier report: choose another name")
    file.parent.mkdir(parents=True, exist_ok=True)


def write_report(
    file: Path, tournament: Tournament, matches: list[Played], standings: list[Standing]
) -> None:
    names = [each.name for each in tournament.entries]
    order = [names.index(each.bot) for each in standings]
    tallies = defaultdict[tuple[int, int], Counter[int]](Counter)  # of 1, 0 and -1, for the first
    for one, other, lead in tournament.meetings(matches):
        tallies[one, other][-1 if lead is None else lead] += 1
        tallies[other, one][-1 if lead is None else -lead] += 1
    groups = defaultdict[tuple[int, ...], list[Played]](list)  # by who played, the better first
    for each in matches:
        groups[tuple(sorted(map(order.index, each.fixture.bots)))].append(each)
    jinja = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    plan = tournament.plan
    page = jinja.from_string(TEMPLATE.read_text("utf-8")).render(
        tournament=tournament,
        game=plan.table(tournament.seeds[0]).game,
        play=f"pentarcade play {quoted(plan.game)}",
        count=len(matches),
        rows=rows_of(standings),
        note=BY_SCORE if tournament.seats == 1 else "",
        names=names,
        order=order,
        tallies=tallies,
        groups=sorted(groups.items()),
        ticks_per_second=TICKS_PER_SECOND,
    )
    file.write_text(page, "utf-8", errors="backslashreplace")
