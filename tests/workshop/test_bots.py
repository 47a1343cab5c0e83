"""Bots test a change, and a project's own bot is watched, fought and ranked."""

import json
from statistics import median

import pytest

from pentarcade import Skill, simulate
from pentarcade.engine.simulate.replay import decode, play_through
from pentarcade.site.workshop.bots import starter_bot
from pentarcade.tools.catalog import bundled_names, load
from scripts.browsers import prying
from tests.support.layout import axe_findings
from tests.support.player import PHONE
from tests.support.workshop import Author

GAME = "color-link"
NUMBERS = "game/rules/numbers.py"
IDLE = """from pentarcade import Bot


class Idle(Bot):
    def act(self, picture):
        return []
"""


def call(driver, module, name, **asked):
    return json.loads(driver.bench.call(module, name, json.dumps(asked or None)))


def write_bot(driver, code):
    driver.bench.folder.write("bot.py", code.encode())
    return json.loads(driver.bench.load()).get("problem")


def proved(code, game):
    replay = decode(code)
    for _ in play_through(replay, replay.table(load(game).game)):
        pass
    return replay


@pytest.mark.parametrize("game", bundled_names())
def test_each_starter_bot_is_watched_and_its_replay_plays_in_the_arcade(game, drive):
    driver, bot = drive(game), starter_bot(game)
    assert write_bot(driver, bot["code"]) is None
    assert call(driver, "own_bot", "seat", mode=bot["mode"], fight=False) == {"value": None}
    driver.stage.debug("advance", 600)
    table = driver.stage.runtime.session.table
    assert (table.mode, table.people, table.bots[0].kind.__name__) == (bot["mode"], (), "MyBot")
    assert any(seat == 0 for said in table.log.values() for seat, *_ in said)
    assert driver.stage.runtime.session.saver is None

    mode = "pentathlon" if load(game).game._event else bot["mode"]
    played = call(driver, "trials", "record", mode=mode, seed=20818, player="own", game=game)
    replay = proved(played["value"]["code"], game)
    assert (replay.game, replay.mode, replay.seed) == (game, mode, 20818)
    assert replay.result.figure == played["value"]["figure"]
    assert driver.reported == []


def test_a_bot_is_fought_and_an_edit_changes_it_in_mid_match(drive):
    driver = drive("powerbound")
    write_bot(driver, starter_bot("powerbound")["code"])
    call(driver, "own_bot", "seat", mode="classic", fight=True)
    driver.stage.debug("advance", 200)
    assert write_bot(driver, IDLE) is None
    table = driver.stage.runtime.session.table
    assert (table.tick, table.people, table.bots[1].kind.__name__) == (200, (0,), "Idle")

    assert write_bot(driver, "x = 1")["text"].startswith("this file needs a bot")
    assert driver.stage.runtime.session.table is table
    write_bot(driver, IDLE.replace("return []", "return [1 / 0]"))
    fault = call(driver, "trials", "play", mode="classic", seed=4, player="own")["problem"]
    assert (fault["file"], fault["line"]) == ("bot.py", 6)
    assert "on seed 4 at tick 0" in fault["text"]


def test_a_match_is_the_one_that_sim_plays(drive):
    driver, game = drive("powerbound"), load("powerbound").game
    for seed in range(3):
        match = simulate(game, seed=seed, bot=Skill.NOVICE, opponent=Skill.EXPERT)
        asked = {"mode": "classic", "seed": seed, "player": "novice", "opponent": "expert"}
        played = call(driver, "trials", "play", **asked)["value"]
        assert played == {"outcome": match.outcome, "ticks": match.tick, "figure": None}


def test_a_screens_own_score_is_the_figure(drive):
    driver = drive("starter")
    assert driver.edit("reached=lambda flight: flight.score", "daily=False") is None
    asked = {"mode": "classic", "seed": 0, "player": "average"}
    assert call(driver, "trials", "play", **asked)["value"]["figure"] is None
    scored = (
        "    def score(self, match, record):\n        return self.match.tick + 1\n\n    def draw("
    )
    assert driver.edit("    def draw(", scored) is None
    played = call(driver, "trials", "play", **asked)["value"]
    assert played["figure"] == played["ticks"] + 1


def figures(page, chart):
    rows = page.locator(f"[data-chart={chart}] [data-row]").all()
    return {row.get_attribute("data-row"): row.locator("b").inner_text() for row in rows}


def finish(page, state):
    page.wait_for_selector(f"dialog [data-trial={state}]", timeout=240e3)


def test_bots_test_a_change_in_the_sandbox_by_keyboard(visit, site):
    author = Author(visit(site(GAME), size=(1366, 650))).open("?from=starter&debug")
    page = author.page
    author.replace(
        "reached=lambda flight: flight.score", "reached=lambda flight: 70 + flight.score"
    )
    page.get_by_role("tab", name="Problems").press("ArrowLeft")
    page.get_by_role("button", name="Bots test your change").press("Enter")
    page.locator("dialog").get_by_role("button", name="Cancel").press("Enter")
    finish(page, "cancelled")
    page.wait_for_function("document.querySelectorAll('iframe').length === 1")
    page.keyboard.press("Enter")
    finish(page, "done")
    assert "200 of 200 matches" in page.inner_text("dialog")
    assert figures(page, "record") == {"your-version": "median 70", "first-version": "median 0"}
    assert figures(page, "wins") == {"your-version": "0 of 100", "first-version": "0 of 100"}
    assert len(set(figures(page, "lengths").values())) == 1
    assert axe_findings(author.player) == []
    page.keyboard.press("Escape")

    with prying.listening() as (listener, heard):
        ask = f"r = XMLHttpRequest.new(); r.open('GET', '{listener}/worker', False); r.send()"
        in_worker = f"import js\nif not hasattr(js, 'document'):\n    {ask}\nTUNE ="
        author.replace("TUNE =", in_worker.replace("XMLH", "js.XMLH"))
        author.press("Bots test your change")
        finish(page, "cancelled")
        assert "NetworkError" in page.inner_text("dialog [data-problem]")
        assert heard == []
    author.player.problems.clear()  # the browser reports the refusal


def test_a_bot_is_written_ranked_and_challenged_on_a_phone(visit, site):
    author = Author(visit(site(GAME), size=PHONE, touch=True, locale="ko-KR")).open("?debug")
    page = author.page
    page.locator("#write-a-bot .card").tap()
    page.wait_for_url("**/?project=*")
    author.reach("running").game.wait_for_selector("body[data-state=playing]", state="attached")
    assert page.inner_text("#path") == "bot.py"

    numbers = author.files()[NUMBERS]
    author.write(NUMBERS, f"{numbers}\nBASE_DAMAGE += 50\n")
    played = page.evaluate("workshop.replay('pentathlon', 20818)")
    assert proved(played["code"], GAME).result.figure == played["figure"] > 0

    author.write(NUMBERS, numbers).write("bot.py", IDLE).press("게임")
    author.press("실력 측정")
    finish(page, "done")
    assert figures(page, "wins") == {f"against-{skill}": "20판 중 0승" for skill in Skill}
    waves = [simulate(load(GAME).game, seed=n, bot="novice").summary()["wave"] for n in range(20)]
    assert figures(page, "record")["novice"] == f"중앙값 {median(waves):g}"
    assert page.evaluate(
        "(({scrollWidth: s, clientWidth: c}) => s <= c)(document.querySelector('dialog'))"
    )
    page.keyboard.press("Escape")
    author.press("대결")
    author.game.locator("[data-host=replay][data-value=start]:visible").tap(timeout=120e3)
    author.game.wait_for_selector("body[data-state=playing]", state="attached")

    author.write("bot.py", IDLE.replace("return []", "while True: pass")).press("실력 측정")
    finish(page, "cancelled")
    assert page.get_attribute("dialog [data-problem]", "data-line") == "6"
