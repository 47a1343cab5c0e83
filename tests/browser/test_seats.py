"""Every finger, pen and seat is its own, and the hints say what each has now."""

from tests.support.bench import end_match, heard, held, open_bench

STICK, TILTED = (120, 380), (180, 380)


def stick(player, side="left"):
    return player.ask(f"screen.controls.stick({side!r})")


def tap(player, selector, finger=1):
    player.pass_time(1)
    player.touch("down", player.centre(selector), finger)
    player.touch("up", finger=finger)
    player.frames()


def test_a_second_thumb_a_first_touch_and_a_pen_all_work(visit, site):
    player = open_bench(visit, site, touch=True).start()
    page = player.page
    player.stop_clock()
    assert not page.is_visible("[data-stick]")  # the mouse started the match
    player.touch("down", STICK)
    player.touch("move", TILTED)
    player.frames()
    assert stick(player) == [1, 0]

    tap(player, "[data-host=pause]")
    assert player.status == "paused"
    tap(player, "#arcade-pause [data-primary]:visible")
    assert (player.status, stick(player)) == ("playing", [1, 0])
    player.ask("setattr(screen, 'offer', True)")
    player.frames()
    tap(player, "#offer button")
    assert heard(player) == ["pick"]

    # A thumb that slides off a button presses nothing.
    player.pass_time(1)
    player.touch("down", player.centre("[data-host=pause]"), 1)
    player.touch("move", (500, 100), 1)
    player.touch("up", finger=1)
    player.frames()
    assert player.status == "playing"

    end_match(player)
    tap(player, "#end [data-primary]")
    assert player.status == "playing"
    player.touch("up")
    player.frames()
    assert stick(player) == [0, 0]

    page.mouse.click(500, 100)
    assert not page.is_visible("[data-hold]")
    pen = {"x": 600, "y": 440, "button": "left", "clickCount": 1, "pointerType": "pen"}
    player.cdp.send("Input.dispatchMouseEvent", {"type": "mousePressed", **pen})
    assert page.is_visible("[data-hold]")
    assert held(player) == ["fire"]


def test_each_seat_of_a_duel_keeps_its_own_device(visit, site):
    player = open_bench(visit, site, "mode=duel", touch=True)
    page, keys = player.page, player.page.keyboard
    page.tap("[data-action=play]")
    player.stop_clock()
    player.touch("down", STICK)
    player.touch("move", TILTED)

    player.plug()
    player.pad_tilt(left=(1, 0))
    assert held(player) == ["p2_right"]
    player.touch("move", STICK)
    player.frames()
    assert stick(player) == [0, 0]
    player.pad_tilt()
    player.pad_press("start", "a")
    page.evaluate("pads[0] = null")
    player.wait("paused")

    keys.press("Escape")
    player.touch("move", TILTED)
    keys.press("KeyP")
    keys.down("ArrowRight")
    player.frames()
    assert (held(player), stick(player)) == (["p2_right"], [1, 0])
    assert page.is_visible("[data-stick]")
    assert player.ask("screen.device") == "touch"
    keys.up("ArrowRight")
    player.touch("up")

    keys.down("AltRight")
    keys.down("KeyA")
    assert held(player) == ["left", "p2_fire"]
    keys.up("AltRight")

    # What is held through a pause, or from within it, counts. What was let go does not.
    keys.down("ArrowRight")
    keys.press("Escape")
    keys.up("ArrowRight")
    keys.down("KeyD")
    keys.press("Escape")
    assert held(player) == ["left", "right"]
    keys.up("KeyA")
    keys.up("KeyD")

    player.plug()
    page.evaluate("Object.assign(pads[0], {mapping: '', axes: [1, 0, -1, 0, 0, -1]})")
    player.frames()
    assert (stick(player), stick(player, "right")) == ([1, 0], [0, 0])
    player.pad_press("start", "start")
    assert held(player) == ["right"]

    # A pad that nobody touched may come and go.
    player.plug(1)
    player.frames()
    page.evaluate("pads[1] = null")
    player.frames()
    assert player.status == "playing"


def test_hints_follow_the_bindings_the_device_and_the_language(visit, site):
    player = open_bench(visit, site, "mode=duel", touch=True)
    page = player.page

    def how_to_play():
        page.evaluate("document.querySelector('[data-host=pause]').click()")
        lines = page.locator("#arcade-pause li:visible").all_inner_texts()
        page.evaluate("document.querySelector('[data-host=resume]').click()")
        return lines

    def title():
        return page.inner_text("#control").strip(), page.locator("#tip:visible").all_inner_texts()

    assert title() == ("Fire", [])
    assert how_to_play() == ["P2 fires with Alt", "Tap to fire", "A plain {fire} stays"]
    page.click("main [data-host=settings]")
    page.click("[data-host=remap][data-value=right]")
    page.keyboard.press("KeyJ")
    page.keyboard.press("Escape")
    assert title() == ("Fire Space", ["Tip: J"])
    assert how_to_play()[:2] == ["AJ walks, Space fires", "P2 fires with Alt"]

    player.plug()
    player.pad_press("y")
    assert title() == ("Fire A", [])
    assert how_to_play()[0] == "Left/Right walks, A fires"

    page.tap("[data-action=play]")
    player.pad_press("x")
    assert how_to_play()[:2] == ["P2 fires with X", "Tap to fire"]

    page.click("[data-host=pause]")
    page.click("dialog [data-host=settings]")
    page.click("dialog [data-host=language][data-value=ko]")
    page.click("[data-host=back]")
    assert page.inner_text("#arcade-pause li") == "Space 발사"
