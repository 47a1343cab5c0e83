import contextlib

import pytest
from playwright.sync_api import sync_playwright

from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import load
from pentarcade.tools.new import new_game
from scripts import chromium
from scripts.stage import hosting_folder
from tests.support.player import Player


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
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
