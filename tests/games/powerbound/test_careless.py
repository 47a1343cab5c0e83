"""The pages in careless hands: nothing earned is lost, and a press does what it looked like."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from pentarcade.games.powerbound import GAME
from tests.support.headless import Headless
from tests.support.layout import layout_faults
from tests.support.spies import watch_screen

KEY = "pentarcade:game:powerbound"
SAVE = Path(__file__).with_name("2d5262a.json").read_text()  # Nova at the third stage, one defeat
SMALL = [(320, 480), (546, 263), (568, 320), (844, 390)]
HIT = (
    "[setattr(screen.match.fighters[1], *item) for item in dict(x=370.0, move=Move.ATTACK).items()]"
)


def heading(player):
    return player.page.locator("main :is(h1, h2):visible").inner_text()


def saved_climb(player):
    """As the stored save opens, since one that is not played on stays as its release wrote it."""
    stored = player.page.evaluate(f"localStorage['{KEY}']")
    climb = Headless(GAME, ["stored", stored]).screen.progress.climb_of("nova")
    return {"stage": climb.stage, "defeats": climb.defeats}


def answer(player, button):
    question = player.page.inner_text("[data-confirm]")
    player.page.click(f"[data-confirm] [data-{button}]")
    player.frames()
    return question


def test_a_climb_survives_double_clicks_back_a_restart_and_an_import(play):
    player = play("powerbound", "mode=arcade", script=f"localStorage['{KEY}'] ??= `{SAVE}`;")
    page, ask = player.page, watch_screen(player)
    page.evaluate("_pyodide.runPython('from game.rules import Move; screen.speed = 0')")
    assert "Ladder wins 7" in player.text()
    page.click(".begin [data-action=begin]")
    player.frames()
    player.stop_clock()
    player.pass_time(2)
    page.mouse.dblclick(*player.centre("[data-primary]:visible"))
    assert (heading(player), page.is_visible("[data-confirm]")) == ("Arcade Ladder", False)
    player.run_clock()
    assert layout_faults(player, SMALL) == []

    page.click("[data-action=start_over]")
    assert "Nova: stage 3 of 5" in answer(player, "primary")
    assert saved_climb(player) == {"stage": "crystal", "defeats": 1}
    page.keyboard.press("Escape")
    player.history_has(1)
    assert heading(player) == "Choose Fighters"
    page.go_back()
    page.wait_for_selector("h1:visible")

    player.start()
    ask(HIT)
    player.advance(8)
    page.click("[data-host=pause]")
    page.click("dialog [data-action=restart]")
    assert "counts as a defeat" in answer(player, "accept")
    assert (player.tick(), saved_climb(player)) == (0, {"stage": "crystal", "defeats": 2})

    further = SAVE.replace("crystal", "moon").encode()
    page.set_input_files("#arcade-import", {"name": "a", "mimeType": "a/b", "buffer": further})
    answer(player, "accept")
    player.advance(6000)
    page.locator("[data-primary]:visible").wait_for()
    assert saved_climb(player) == {"stage": "moon", "defeats": 1}
    assert layout_faults(player, SMALL) == []


def test_a_thumb_shares_a_duel_with_a_pad_and_then_with_keys(play):
    player = play("powerbound", size=(844, 390), touch=True, still=True)
    page, keys = player.page, player.page.keyboard

    def steering():
        player.frames()
        player.advance(2)
        return [fighter["steer"] for fighter in player.state()["fighters"]]

    for button in ("[data-primary]", "[data-value=duel]", "[data-primary]", "[data-primary]"):
        page.tap(f"{button}:visible")
    x, y = player.centre("[data-stick]")
    player.touch("down", (x, y))
    player.touch("move", (x - 50, y))
    player.plug()
    player.pad_tilt((-1, 0))
    assert steering() == [-1, -1]
    player.pad_tilt()
    keys.down("ArrowRight")
    assert (steering(), page.is_visible("[data-stick]")) == ([-1, 1], True)
    player.touch("up")

    player.advance(6000)
    page.locator("[data-primary]:focus").wait_for()
    keys.down("ArrowRight")  # still held, and repeating
    player.frames()
    assert page.evaluate("document.activeElement.innerText") == "Rematch"
    keys.up("ArrowRight")


def test_hints_follow_the_keys_and_the_pad_and_bars_survive_forced_colours(play):
    player = play("powerbound", still=True)
    page = player.page
    page.click("main [data-host=settings]")
    for action, key in (("p1_attack", "KeyJ"), ("p2_jump", "KeyI")):
        page.click(f"[data-host=remap][data-value={action}]")
        page.keyboard.press(key)
    page.keyboard.press("Escape")
    title = player.text()
    assert "J to attack" in title and "I/Left/Down/Right to move" in title
    player.primary()
    page.click("[data-value=duel]")
    player.primary()
    assert layout_faults(player, SMALL) == []
    player.start()
    assert "J Attack" in page.inner_text(".keys") and layout_faults(player, SMALL) == []

    watch_screen(player)("setattr(screen.match.fighters[0], 'hp', 50)")
    page.emulate_media(forced_colors="active", reduced_motion="reduce")
    player.frames()
    bar = Image.open(BytesIO(page.locator(".p1 .health").screenshot())).convert("L")
    assert [bar.getpixel((bar.width * n // 10, bar.height // 2)) for n in (2, 8)] == [0, 255]

    player.plug()
    player.pad_press("y")
    assert "X Attack" in page.inner_text(".keys")
    player.pad_press("start")
    assert "X attack" in page.inner_text("#arcade-pause") and "J to" not in player.text()


def test_the_first_click_on_a_touch_screen_lands_though_it_changes_the_hints(play):
    player = play("powerbound", size=(592, 336), touch=True)
    player.page.mouse.click(*player.centre("[data-primary]:visible"))
    player.page.get_by_text("Choose Battle").wait_for()
    assert player.page.locator(".title [data-devices=touch][data-other-device]").count() == 1


def test_in_a_low_window_the_events_goal_waits_until_fight_has_gone(play):
    player = play("powerbound", "mode=pentathlon", size=(568, 320), touch=True, still=True)
    player.wait("playing")
    player.advance(30)
    assert ("FIGHT!" in player.text(), "Knock out rival" in player.text()) == (True, False)
    player.advance(30)
    assert ("FIGHT!" in player.text(), "Knock out rival" in player.text()) == (False, True)
