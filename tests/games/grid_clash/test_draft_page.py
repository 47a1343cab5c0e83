"""The draft in the real page."""

import json

from playwright.sync_api import expect

from tests.games.grid_clash.test_browser import shows
from tests.games.grid_clash.test_screen import saved_run
from tests.support.layout import axe_findings, layout_faults

FIGHT_ON = """() => {
  do arcade.advance(5);
  while (arcade.state().phase != "shop" && !arcade.state().outcome);
}"""


def troops(player, *expected):
    rows = "arcade.state().troops.map(t => t ? t.kind + t.rank : '-').join(' ')"
    player.step_until(f"{rows} == {json.dumps(' '.join(expected))}")


def fight(player):
    player.primary()
    player.step_until("arcade.state().phase != 'shop'")
    player.page.evaluate(FIGHT_ON)


def storing(save):
    return f"localStorage['pentarcade:game:grid-clash'] ??= {save!r};"


def test_an_army_is_bought_merged_arranged_continued_and_wins_the_last_round(play):
    rockets = [{"kind": "rocketeer", "rank": 5}] * 4
    save = saved_run(wins=9, coins=6, troops=rockets, cards=["swordman", "swordman", "bomber"])
    player = play(
        "grid-clash", "mode=draft", size=(390, 844), touch=True, script=storing(save), still=True
    )
    page, four = player.page, ["rocketeer5"] * 4
    assert layout_faults(player) == []
    page.tap("[data-action='arcade:new']")
    page.tap("dialog[open][data-confirm] [data-primary]")
    page.get_by_text("Continue · 9 of 10 won").first.tap()
    shows(player, ".run h2", "Round 10 of 10")

    page.tap("[data-drag='card:0']")
    page.tap("[data-value='blue:0']")
    shows(player, ".hint", "That row is occupied — choose another row.")
    page.tap("[data-value='blue:4']")
    troops(player, *four, "swordman1", "-")
    for start, end in (("card:1", "row:blue:5"), ("row:blue:5", "row:blue:4")):
        player.touch("down", player.locate(start))
        player.touch("move", player.locate(end))
        player.touch("up")
        player.settle()
        player.step_until(
            "arcade.state().troops[5]" if "card" in start else "!arcade.state().troops[5]"
        )
    troops(player, *four, "swordman2", "-")
    page.keyboard.press("Digit3")
    assert layout_faults(player) + axe_findings(player) == []
    page.tap("[data-value='blue:5']")
    troops(player, *four, "swordman2", "bomber1")
    page.tap("[data-value='blue:0']")
    page.tap("[data-value='blue:4']")
    troops(player, "swordman2", *four, "bomber1")
    page.tap("[data-value='blue:5']")
    page.tap("[data-action=sell]")
    player.advance(1)
    shows(player, ".wallet b", "2")

    player.reload().start()
    troops(player, "swordman2", *four, "-")
    fight(player)
    player.let_run()
    expect(page.locator(".report").get_by_text("VICTORY!")).to_be_visible()
    assert layout_faults(player) == []
    page.tap(".report [data-action=leave]")
    expect(page.get_by_text("START DRAFT")).to_be_visible()
    shows(player, ".brief:visible h2 small", "Won \u00d71")
    expect(page.locator(".best")).to_contain_text("Your record: Victory", use_inner_text=True)


def test_a_new_run_is_played_by_pad_until_its_lives_are_gone_and_then_watched(play):
    player = play("grid-clash", "mode=draft&seed=3", still=True).start()
    page = player.page
    player.primary()
    shows(player, ".hint", "Place at least one unit first.")
    player.plug()
    player.stop_clock()
    player.pass_time(2)
    player.pad_press("rb")
    for _ in range(12):
        if page.evaluate("document.activeElement.matches('.half.blue button')"):
            break
        player.pad_press(
            "left" if page.evaluate("!!document.activeElement.closest('.half')") else "up"
        )
    player.pad_press("a")
    player.advance(1)
    shows(player, ".count", "1 vs 2")
    player.run_clock()
    while not player.state()["outcome"]:
        fight(player)
    shows(player.let_run(), ".report h2", "OUT OF LIVES")
    ended = page.evaluate("arcade.digest()")
    page.click(".report [data-value=watch]")
    player.wait("playing")
    player.advance(10**6)
    assert page.evaluate("arcade.digest()") == ended
