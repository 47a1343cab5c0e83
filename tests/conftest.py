import compileall
import contextlib
import gc
import random

import pytest
from playwright.sync_api import Locator, Page, expect, sync_playwright

from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import PACKAGE, load
from pentarcade.tools.new import new_game
from scripts import chromium
from scripts.stage import hosting_folder
from tests.support import today
from tests.support.player import PATIENCE, Player, touches_arrive


def pytest_configure(config):
    config.addinivalue_line("markers", "browser: needs Chromium; set from the test's fixtures")
    config.addinivalue_line("markers", "many_matches: bots play many; `make quick` leaves it out")
    gc.set_threshold(100_000)  # at the usual 700, collecting takes a tenth of a worker's time
    if not hasattr(config, "workerinput"):
        # Where Python is told to write no bytecode, each command that a test runs would compile it.
        for folder in ("builder", "cli", "clubs", "engine", "relay", "site", "tools"):
            compileall.compile_dir(PACKAGE / folder, quiet=2)


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
    # Long tests go first, so that no worker is left to finish one alone.
    items.sort(key=lambda t: (t.path.name != "test_install.py", "browser" not in t.fixturenames))


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """No command that a test runs may find the user's own clubs."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PENTARCADE_DATA", str(tmp_path_factory.mktemp("data")))
        patch.delenv("PENTARCADE_DATABASE", raising=False)
        yield


@pytest.fixture(autouse=True)
def same_day_and_seeds(request, monkeypatch):
    """A `Player` does the same in its page, whose server must give the browser the real date."""
    random.seed(1)
    if "browser" not in request.fixturenames:
        monkeypatch.setattr("time.time", today.time)


def then_arrive(tap):
    def tap_and_wait(target, *arguments, **options):
        tap(target, *arguments, **options)
        touches_arrive(target.page if isinstance(target, Locator) else target)

    return tap_and_wait


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE)
    with (
        pytest.MonkeyPatch.context() as patch,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        for kind in (Page, Locator):
            patch.setattr(kind, "tap", then_arrive(kind.tap))
        yield browser


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """site(*games) builds those games, once, and returns their address."""
    addresses = {}
    with contextlib.ExitStack() as servers:

        def address_of(*games):
            if games not in addresses:
                folder = tmp_path_factory.mktemp("site")
                write_folder(build_site([load(game) for game in games], offline=False), folder)
                addresses[games] = servers.enter_context(hosting_folder(folder))
            return addresses[games]

        yield address_of


@pytest.fixture
def visit(browser):
    """visit(address, **options) makes a Player. A problem in its page fails the test."""
    players = []

    def new_player(address, **options):
        players.append(Player(browser, address, **options))
        return players[-1]

    yield new_player
    problems = [problem for player in players for problem in player.problems]
    for player in players:
        player.context.close()
    assert problems == []


@pytest.fixture
def play(visit, site):
    """play(game, query, **options) is a Player on that game's page, with Python ready."""
    return lambda game, query="", **options: visit(site(game), **options).open(game, query)


@pytest.fixture
def starter(tmp_path):
    """A fresh outside game, whose id is `sky`."""
    new_game(tmp_path / "sky", None)
    return tmp_path / "sky"


@pytest.fixture
def hop(tmp_path):
    """A fresh one-file game, whose id is `hop`."""
    new_game(tmp_path / "hop.py", None)
    return tmp_path / "hop.py"
