"""`play --bot` and `--opponent`."""

import pytest

from pentarcade.site.sparring import sparring_site
from pentarcade.tools.botfiles import entrant
from pentarcade.tools.catalog import UserError, load
from pentarcade.tools.new_bot import write_bot
from pentarcade.tools.sim import Plan
from tests.support.command import edit, serving

MOODY = """import fractions
import pace
from pentarcade import *
from pentarcade.games.powerbound import agent
class Moody(Bot):
    def act(self, picture):
        while picture.foe.shield: pass
        return [agent.Hold(pace.STEER)]
"""


def open_page(visit, address, game, query):
    return visit(address.removesuffix(f"/{game}/")).open(game, query)


def test_a_watched_bot_plays_as_in_sim_and_earns_nothing(visit, tmp_path):
    write_bot("color-link", file := tmp_path / "mine.py")
    with serving("play", "color-link", "--bot", f"{file}:Mine") as (address, _):
        player = open_page(visit, address, "color-link", "seed=3")
        player.start().advance(100_000)
        player.wait("over")
        expected = Plan("color-link", bot=entrant(str(file))).play(3)
        assert expected["wave"] > 5
        assert player.page.evaluate("arcade.digest()") == expected["digest"]
        assert player.page.evaluate("localStorage.getItem('pentarcade:game:color-link')") is None


def test_a_person_fights_a_bot_whose_hang_is_named(visit, tmp_path):
    (tmp_path / "moody.py").write_text(MOODY)
    (tmp_path / "pace.py").write_text("STEER = 1")
    with serving("play", "powerbound", "--opponent", tmp_path / "moody.py") as (address, _):
        player = open_page(visit, address, "powerbound", "seed=3")
        player.page.get_by_text("moody.py is the opponent").wait_for()
        player.start().page.keyboard.down("KeyA")
        player.until("arcade.state().fighters.map(each => each.x).join() == '40,1240'")
        player.page.keyboard.down("KeyS")
        player.page.wait_for_selector("body[data-state=error]", state="attached")
        shown = player.page.inner_text("#arcade-error")
        assert "Traceback" not in shown
        assert " moody.py, line 7: it has not answered in 5 s (Moody, on seed 3" in shown
        player.problems.clear()


def test_a_data_file_that_the_page_lacks_is_named(visit, tmp_path):
    write_bot("color-link", file := tmp_path / "mine.py")
    (tmp_path / "weights.txt").write_text("1")
    edit(
        file,
        "\nfrom pentarcade import",
        "\nopen(__file__[:-7] + 'weights.txt')\nfrom pentarcade import",
    )
    with serving("play", "color-link", "--bot", file) as (address, _):
        player = visit(address.removesuffix("/color-link/"))
        player.page.goto(address)
        player.page.wait_for_selector("body[data-state=error]", state="attached")
        shown = player.page.inner_text("#arcade-error")
        assert " mine.py, line 3: FileNotFoundError" in shown
        assert "--record" in shown and "Traceback" not in shown
        player.problems.clear()


def test_what_cannot_work_in_a_page_is_refused_first(tmp_path):
    write_bot("color-link", file := tmp_path / "mine.py")
    with pytest.raises(UserError, match="one seat"):
        sparring_site(load("color-link"), None, str(file))
    edit(file, "\nfrom pentarcade import", "\nimport numpy\nfrom pentarcade import")
    with pytest.raises(UserError, match=r"line 3: numpy cannot work in the browser.*--record"):
        sparring_site(load("color-link"), str(file), None)
