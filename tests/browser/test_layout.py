import pytest

from tests.support.games import GAMES
from tests.support.layout import axe_findings, layout_faults

SHARP = """() => {
  const canvas = document.querySelector("#arcade-canvas");
  const {width, height} = canvas.getBoundingClientRect();
  return [devicePixelRatio, Math.abs(canvas.width - width * devicePixelRatio) <= 1,
    Math.abs(canvas.height - height * devicePixelRatio) <= 1];
}"""


def faults(player):
    assert player.page.locator("[data-primary]:visible").count() == 1
    return layout_faults(player) + axe_findings(player)


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_fits_and_is_accessible(play, game):
    player = play(game, "seed=1", touch=True)
    while player.status == "menu":
        assert faults(player) == []
        player.page.tap("[data-primary]:visible")
        player.frames()
    player.page.evaluate("_pyodide.runPython('import pentarcade; pentarcade.Screen.speed = 0')")
    assert layout_faults(player) == []
    player.advance(200_000)
    player.wait("over")
    player.page.locator("[data-primary]:visible").wait_for()
    assert faults(player) == []


def test_the_shared_screens_fit_and_are_accessible(play, visit, site):
    player = play("powerbound", "autoplay")  # the game with the most keys
    player.page.click("[data-host=pause]:visible")
    assert faults(player) == []
    player.page.click("dialog [data-host=settings]")
    assert faults(player) == []
    player.page.goto("about:blank")
    lobby = visit(site(*GAMES))
    lobby.page.goto(lobby.address)
    assert faults(lobby) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_canvas_is_sharp_on_a_dense_screen_and_after_zooming(play, game):
    player = play(game, size=(400, 300), device_scale_factor=3)
    assert player.page.evaluate(SHARP) == [3, True, True]
    zoomed = {"width": 400, "height": 300, "deviceScaleFactor": 1.25, "mobile": False}
    player.cdp.send("Emulation.setDeviceMetricsOverride", zoomed)
    player.frames(3)
    assert player.page.evaluate(SHARP) == [1.25, True, True]


def test_the_layout_check_can_fail(visit, site):
    player = visit(site("color-link"))
    player.page.set_content(
        "<body style='position: fixed'>"
        "<button style='position: fixed; top: 0; left: 400px'>one</button>"
        "<p style='position: fixed; top: 0; left: 400px; margin: 0'>two</p>"
    )
    found = "\n".join(layout_faults(player))
    assert "360x640: outside the safe area: <button > one" in found
    assert "1280x720: <button > one overlaps <p > two" in found
