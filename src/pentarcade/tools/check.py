"""`pentarcade check`: runs every check on a game, and gathers the problems and warnings."""

from typing import NamedTuple

from .catalog import Source, bundled_names, describe, load, locate
from .contract import mode_problems
from .mistakes import mistakes_in, recording_opened_files
from .packing import page_of
from .publishing import since_last_release
from .screen_checks import screen_problems
from .static import static_problems
from .watchdog import watchdog


class Report(NamedTuple):
    source: Source
    problems: list[str]
    warnings: list[str]


def check_game(name: str) -> Report:
    folder = load(name).folder if name in bundled_names() else locate(name)[0]
    with watchdog(folder), recording_opened_files(folder) as opened_files:
        source = load(name)
        static = static_problems(source)
        problems = [str(each) for each in static if each.level != "note"]
        for mode in source.game.modes:
            problems += mode_problems(source, mode)
        try:
            page = page_of(source)
        except Exception as error:
            return Report(source, [*problems, describe(error, source.root)], [])
        for mode in () if problems else source.game.modes:
            problems += screen_problems(source, mode, page)
        mistakes = mistakes_in(source, page, opened_files)
        losses = since_last_release(source)
    problems += [each.text for each in mistakes if each.sure]
    problems += losses.progress
    warnings = [str(each) for each in static if each.level == "note"]
    warnings += [each.text for each in mistakes if not each.sure] + losses.others
    return Report(source, list(dict.fromkeys(problems)), warnings)
