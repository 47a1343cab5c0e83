"""`pentarcade check`: the contract, and the slips that only a browser would have shown."""

from typing import NamedTuple

from ..site.build import build_site
from .catalog import Source, bundled_names, describe, load, locate
from .contract import mode_problems
from .mistakes import fails, mistakes_in, overheard
from .portable import source_problems
from .rehearsal import screen_problems
from .watchdog import watchdog


class Report(NamedTuple):
    source: Source
    problems: list[str]
    warnings: list[str]


def check_game(name: str) -> Report:
    folder = load(name).folder if name in bundled_names() else locate(name)[0]
    with watchdog(folder), overheard(folder) as heard:
        source = load(name)
        problems = list(source_problems(source))
        warnings: list[str] = []
        for mode in source.game.modes:
            problems += mode_problems(source, mode)
        try:
            page = build_site([source], offline=False, lobby=False)["index.html"].decode()
        except Exception as error:
            return Report(source, [*problems, describe(error, source.root)], [])
        # Games that were released before replays may have these faults and still play.
        for mode in () if problems else source.game.modes:
            warnings += screen_problems(source, mode, page)
        for mistake in mistakes_in(source, page, heard):
            (problems if fails(mistake, source) else warnings).append(mistake.text)
    return Report(source, problems, warnings)
