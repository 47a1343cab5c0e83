import pytest

from pentarcade.tools.catalog import load
from tests.support.games import chiefly
from tests.support.player import PHONE
from tests.support.spies import COUNT_SOUNDS, watch_screen


def started(play, game, **options):
    player = play(game, "seed=1", still=True, **options)
    ask = watch_screen(player)
    return player.start(), ask


def a_letter_key(game):
    """Some action that is bound to a letter, and that letter's position."""
    actions = load(game).game.actions.items()
    return next((name, key) for name, action in actions for key in action.keys if "Key" in key)


@pytest.mark.parametrize("game", chiefly("powerbound"))
def test_keys_go_by_position_and_never_stick(play, game):
    player, ask = started(play, game, size=(480, 480))
    action, code = a_letter_key(game)

    def key(kind, text, **details):
        player.cdp.send(
            "Input.dispatchKeyEvent", {"type": kind, "code": code, "key": text, **details}
        )
        return ask(f"{action!r} in screen.controls._input.down")

    # AZERTY, a Korean input method, and Shift going down in mid-press.
    for down, up, details in [
        ("z", "z", {}),
        ("Process", "ㅈ", {"windowsVirtualKeyCode": 229}),
        ("w", "W", {}),
    ]:
        assert key("rawKeyDown", down, **details)
        assert not key("keyUp", up, modifiers=8 if up == "W" else 0)

    assert key("rawKeyDown", "w")
    player.page.evaluate("dispatchEvent(new Event('blur'))")
    assert ask("list(screen.controls._input.down)") == []
    assert player.status == "paused"
    player.primary()
    player.settle()

    # A drag that is released outside the window still ends.
    box = player.page.locator("#arcade-canvas").bounding_box()
    player.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    player.page.mouse.down()
    player.page.mouse.move(-50, -50)
    player.page.mouse.up()
    assert ask("[p.phase for p in pointers if p.phase != 'move']") == ["down", "up"]


@pytest.mark.parametrize("game", chiefly("shape-roguelike"))
def test_fingers_keep_apart_and_never_move_the_page(play, game):
    player, ask = started(play, game, size=PHONE, touch=True)
    player.page.evaluate("window.samePage = true")
    player.touch("down", (150, 330), finger=0)
    player.touch("down", (240, 330), finger=1)
    for step in range(1, 6):  # a pinch outward, then a long pull down
        player.touch("move", (150 - step * 20, 330), finger=0)
        player.touch("move", (240 + step * 20, 330), finger=1)
    player.touch("up", finger=1)
    for step in range(1, 6):
        player.touch("move", (50, 330 + step * 80), finger=0)
    player.touch("up", finger=0)
    player.frames()
    touches = ask("[(p.phase, p.id) for p in pointers if p.touch]")
    first, second = (finger for phase, finger in touches if phase == "down")
    ends = [[phase, finger] for phase, finger in touches if phase in ("up", "cancel")]
    assert ends == [["up", second], ["up", first]]
    assert ["move", first] in touches[touches.index(["up", second]) :]
    view = "[samePage, scrollX, scrollY, visualViewport.scale, visualViewport.offsetTop]"
    assert player.page.evaluate(view) == [True, 0, 0, 1, 0]


@pytest.mark.parametrize("game", chiefly("tower-clash"))
def test_a_pad_plugged_in_late_works_menus_and_play(play, game):
    player = play(game, "seed=1", size=(640, 480), still=True)
    ask = watch_screen(player)
    player.plug()
    for _ in range(40):  # through the menus, by whichever button has the focus
        if player.status == "menu":
            player.pad_press("a")
    assert player.status == "playing"

    player.pad_tilt(left=(0.2, 0.1))
    assert ask("screen.controls.stick('left')") == [0, 0]
    player.pad_tilt(left=(1, 0))
    assert ask("screen.controls.stick('left')") == [1, 0]
    player.pad_tilt()
    name, action = next(item for item in load(game).game.actions.items() if item[1].pad)
    player.pad_hold(action.pad[0])
    assert ask("list(screen.controls._input.down)") == [name]
    player.page.evaluate("pads[0] = null")
    player.frames()
    assert ask("list(screen.controls._input.down)") == []
    assert player.status == "paused"

    player.plug(1)
    player.pad_press("start", pad=1)
    assert player.status == "playing"
    player.pad_press("start", pad=1)
    assert player.status == "paused"
    player.pad_press("down", "a", pad=1)
    assert player.page.is_visible("#arcade-volume")
    player.pad_press("b", "b", pad=1)
    assert player.status == "playing"


@pytest.mark.parametrize("game", chiefly("color-link"))
def test_sound_starts_comes_back_and_mutes(play, game):
    player = play(game, "autoplay&seed=1", script=COUNT_SOUNDS, size=(480, 360))
    watch_screen(player)("setattr(screen, 'on_finish', lambda _: screen.restart())")
    player.until("contexts.length === 1")  # the device is opened before it is needed
    assert player.page.evaluate("sounds") == []
    player.page.keyboard.press("F2")
    player.until("sounds.length > 0")

    # A phone suspends the context when the app is left.
    player.page.evaluate("contexts[0].suspend().then(() => { sounds.length = 0 })")
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.until("sounds.length > 0")

    player.page.keyboard.press("Escape")
    player.page.click("dialog [data-host=settings]")
    player.page.click("[data-host=mute]")
    player.page.evaluate("sounds.length = 0")
    watch_screen(player)("screen.sound(__import__('pentarcade').Sound())")
    player.frames(3)
    assert player.page.evaluate("sounds.length") == 0
