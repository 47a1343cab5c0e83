"""Takes games' names, and `ENGINE=firefox` or `webkit` for one browser alone."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Error as PlaywrightError
from selenium.common import WebDriverException

from pentarcade import Game
from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import bundled_names, load

from ..stage import hosting_folder
from .duel import duel_chromium
from .journeys import IN_EVERY_GAME, IN_THE_PROBE, make_probe, play_offline
from .tab import BROWSERS, TIMEOUT, Tab, Untried
from .workshop import IN_THE_WORKSHOP


def fails(tab: Tab, journey: Callable[[Tab, Game], None], game: Game) -> bool:
    try:
        journey(tab, game)
        verdict = "ok"
    except Untried as reason:
        verdict = f"untried: {reason}"
    except (AssertionError, WebDriverException, PlaywrightError) as error:
        verdict = f"FAILED: {getattr(error, 'msg', error)}"
    browser = f"{tab.name} {tab.driver.capabilities['browserVersion']}"
    print(f"{browser}: {game.id}, {journey.__name__.replace('_', ' ')}: {verdict}", flush=True)
    return verdict.startswith("FAILED")


def run_journeys(browser: str, folder: Path, games: list[Game], probe: Game) -> Iterator[bool]:
    (downloads := folder / browser).mkdir()
    with BROWSERS[browser](downloads) as driver:
        driver.set_script_timeout(TIMEOUT)
        with hosting_folder(folder / "site") as address:
            tab = Tab(browser, driver, address, downloads)
            yield from (fails(tab, journey, game) for game in games for journey in IN_EVERY_GAME)
            yield from (fails(tab, journey, probe) for journey in (*IN_THE_PROBE, *IN_THE_WORKSHOP))
        yield fails(tab, play_offline, probe)
        duelled = [game for game in games if any(mode.duel for mode in game.modes.values())]
        yield from (fails(tab, duel_chromium, game) for game in duelled)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        make_probe(folder / "probe")
        sources = [load(name) for name in (*(sys.argv[1:] or bundled_names()), f"{folder}/probe")]
        write_folder(build_site(sources, offline=True), folder / "site")
        *games, probe = (source.game for source in sources)
        browsers = os.environ.get("ENGINE", "").split() or BROWSERS
        return sum(sum(run_journeys(browser, folder, games, probe)) for browser in browsers)


if __name__ == "__main__":
    sys.exit(main())
