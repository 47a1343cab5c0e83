"""The frames are stepped by hand, so that a fight goes the same way on any machine."""

from tests.support.player import PHONE
from tests.support.spies import DISPLAY, watch_screen
from tests.support.vision import colourless, difference

NOTE_LOCKED_KEYS = "navigator.keyboard.lock = async (codes) => { window.locked = codes };"
P1_HINT = "P1 uses WASD to move, S to shield, F to attack, E for special, and Q for power jump"
P2_HINT = (
    "P2 uses Arrow keys to move, Down to shield, Ctrl to attack, Shift for special, "
    "and / for power jump"
)


def stepped(player):
    """Take over the frame loop. `player.frames` then passes that many sixtieths of a second."""
    player.frames = lambda count=2: player.page.evaluate("n => refresh(60, n / 60)", count)
    player.frames()
    return player


def click(player, name):
    player.page.get_by_role("button", name=name).first.dispatch_event("click")
    player.frames()


def finish(player, ticks=200):
    """Play on to the end, and wait for its panel."""
    player.advance(ticks)
    player.frames()
    player.page.locator("[data-primary]:visible").wait_for()
    player.frames()


def arrange(ask, seat, **fields):
    ask(f"[setattr(screen.match.fighters[{seat}], *item) for item in {fields}.items()]")


def asks_before_closing(player):
    return player.page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")


def shows(player, *strings):
    page = player.text()
    assert [each for each in strings if each not in page] == []


def test_two_people_walk_the_menus_fight_to_a_knockout_and_rematch(play):
    player = stepped(play("powerbound", "seed=1", script=DISPLAY + NOTE_LOCKED_KEYS))
    page, keys = player.page, player.page.keyboard
    shows(player, "POWERBOUND ARENA", P1_HINT, P2_HINT)
    click(player, "Start Fighting")
    shows(player, "Choose Battle", "Fight CPU")
    click(player, "2 Player Duel")
    shows(player, "Choose Fighters", "light spear", "Prism Ray")
    for seat in ("p1", "p2"):
        page.locator(f"[data-action={seat}][data-value=frost]").click()
    click(player, "Continue")
    shows(player, "Choose Stage", "Falling satellite", "Ctrl with W", "Full screen")
    page.click(".caution button")
    locked = page.wait_for_function("window.locked", polling=50).json_value()
    assert {"KeyW", "ControlLeft", "ControlRight"} <= set(locked)
    assert not page.is_visible(".caution button")
    assert not asks_before_closing(player)
    click(player, "Crystal Cavern")
    click(player, "Enter Arena")
    shows(player, "FIGHT!", "Frost", "ice slide", "Energy 0%", "90")
    assert asks_before_closing(player)

    # In a mirror match the tags above the heads differ by more than hue.
    assert difference(*colourless(player, (320, 522), (960, 522), radius=9)) > 0.4

    held = ("d", "w", "ArrowLeft", "ArrowUp", "ControlRight", "f")
    for key in held:
        keys.down(key)
    player.frames(10)
    p1, p2 = player.state()["fighters"]
    assert p1["x"] > 320 and p2["x"] < 960 and p1["y"] > 0 and p2["y"] > 0
    assert p1["move"] == p2["move"] == "attack"
    for key in held:
        keys.up(key)
    player.advance(60)

    ask = watch_screen(player)
    arrange(ask, 0, x=100.0, y=0.0, vx=0.0, energy=60.0)
    arrange(ask, 1, x=160.0, y=0.0, vx=0.0, energy=60.0, hp=25)
    keys.down("s")
    keys.press("ShiftRight")  # down and up again between two ticks
    player.frames(1)
    player.advance(90)
    keys.up("s")
    assert player.state()["fighters"][0]["hp"] == 97
    arrange(ask, 1, x=160.0, vx=0.0)
    keys.press("e")
    player.frames(1)
    finish(player)
    shows(player, "KO!", "Frost (P1) wins on Crystal Cavern", "Rematch", "Main Menu")
    assert page.locator(".tally").all_inner_texts() == ["1", "0"]

    page.click("[data-primary]:visible")
    player.frames()
    match = player.state()
    assert (player.status, match["heroes"], match["stage"]) == ("playing", ["frost"] * 2, "crystal")
    finish(player, 5400)
    shows(player, "TIME!", "Draw on Crystal Cavern")
    click(player, "Main Menu")
    assert not asks_before_closing(player)
    click(player, "Start Fighting")
    click(player, "First to 3")
    click(player, "Hard")
    for name in ("Fight CPU", "Continue", "Enter Arena"):
        click(player, name)
    match = player.state()
    assert (match["heroes"], match["stage"]) == (["frost"] * 2, "crystal")
    assert (match["cpu"], match["wins"]) == ("expert", [0, 0])
    shows(player, "Round 1", "CPU")
    assert not asks_before_closing(player)


def test_two_pads_fight_a_duel(play):
    player = stepped(play("powerbound", "seed=1", script=DISPLAY))
    player.plug(0)
    player.plug(1)
    player.pad_press("a", "right", "a", "a", "a")
    assert player.state()["cpu"] is None
    player.pad_tilt(left=(-1, 0), pad=1)
    player.pad_press("a")
    player.pad_press("x", pad=1)
    p1, p2 = player.state()["fighters"]
    assert (p1["x"], p1["move"], p2["y"], p2["move"]) == (320, None, 0, "attack")
    assert p1["y"] > 0 and p2["x"] < 960
    player.pad_press("start", pad=1)
    assert player.status == "paused" and asks_before_closing(player)


def test_the_ladder_is_climbed_by_touch_and_kept_over_a_reload(play):
    player = play("powerbound", "seed=1&mode=arcade", size=PHONE, touch=True, script=DISPLAY)

    def tap(name):
        player.page.get_by_role("button", name=name).first.tap()
        player.frames()

    def middle(selector):
        box = player.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def win(ask):
        arrange(ask, 0, x=600.0, vx=0.0)
        arrange(ask, 1, x=650.0, vx=0.0, hp=1, stun=60)
        player.touch("down", middle("[data-hold=p1_attack]"), finger=1)
        player.frames()
        player.touch("up", finger=1)
        finish(player)

    stepped(player)
    for name in ("Start Fighting", "Lumen", "Continue", "Enter Arena"):
        tap(name)
    x, y = middle("[data-stick]")
    player.touch("down", (x, y))
    player.touch("move", (x + 40, y))
    player.frames(8)
    assert player.state()["fighters"][0]["x"] > 330
    player.touch("up")
    win(watch_screen(player))
    shows(player, "Lumen wins on Skyline Rooftop", "Next: Nova on Magma Foundry (2 of 5)")

    stepped(player.reload())
    tap("Start Fighting")
    tap("Continue")
    assert "Magma Foundry" in player.page.inner_text("[aria-current=true]")
    tap("Enter Arena")
    ask = watch_screen(player)
    for _ in range(3):
        win(ask)
        tap("Next Stage")
    win(ask)
    shows(player, "CHAMPION!", "Gold medal", "Lumen keeps the temple lit", "1 of 10")
    tap("Next Fighter")
    assert player.page.get_by_role("button", name="Gold medal").inner_text().strip() == "Lumen"
