from io import BytesIO

import pytest
from PIL import Image

from tests.support.bench import open_bench
from tests.support.games import GAMES, chiefly
from tests.support.layout import axe_findings, layout_faults

SHARP = """() => {
  const canvas = document.querySelector("#arcade-canvas");
  const {width, height} = canvas.getBoundingClientRect();
  return [devicePixelRatio, Math.abs(canvas.width - width * devicePixelRatio) <= 1,
    Math.abs(canvas.height - height * devicePixelRatio) <= 1];
}"""
NOTE_FONTS = """
window.sizes = new Set();
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (...given) {
  sizes.add(Number(/([0-9.]+)px/.exec(this.font)[1]) * this.getTransform().a);
  fillText.apply(this, given);
};
"""
SMALLEST = [(320, 480), (546, 263)]


def picture_of(locator):
    return Image.open(BytesIO(locator.screenshot())).convert("RGB")


def faults(player):
    assert player.page.locator("[data-primary]:visible").count() == 1
    return layout_faults(player) + axe_findings(player)


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_fits_and_is_accessible(play, game):
    player = play(game, "seed=1", touch=True, still=True)
    while player.status == "menu":
        assert faults(player) == []
        player.page.tap("[data-primary]:visible")
        player.frames()
    player.advance(20)
    assert layout_faults(player) == []
    player.advance(200_000)
    player.let_run().wait("over")
    player.page.locator("[data-primary]:visible").wait_for()
    assert faults(player) == []


def test_the_shared_screens_fit_and_are_accessible(play, visit, site):
    player = play("powerbound", "autoplay&seed=1", still=True)  # the game with the most keys
    player.page.click("[data-host=pause]:visible")
    assert faults(player) == []
    player.resize(546, 263)
    for _ in range(20):
        player.page.keyboard.press("ArrowDown")
    assert player.centre("#arcade-pause li:visible >> nth=-1")[1] < 263
    player.page.click("dialog [data-host=settings]")
    assert faults(player) == []
    player.page.goto("about:blank")
    lobby = visit(site(*GAMES))
    lobby.page.goto(lobby.address)
    assert faults(lobby) == []


def test_the_shared_styles_fit_and_can_be_read_in_forced_colours(visit, site):
    player = open_bench(visit, site, script=NOTE_FONTS, device_scale_factor=2)
    page = player.page
    assert page.evaluate("[...sizes]") == [24]  # asked for at 3 px, on a screen of density 2
    assert layout_faults(player, SMALLEST) == []

    page.emulate_media(forced_colors="active")
    chosen, other = (picture_of(mode) for mode in page.locator(".arcade-modes button").all())
    assert chosen.getpixel((chosen.width // 2, 5)) != other.getpixel((other.width // 2, 5))
    bar = picture_of(page.locator(".arcade-bar"))
    full, empty = (bar.getpixel((bar.width * n // 10, bar.height // 2)) for n in (4, 6))
    assert (full, empty) == ((0, 0, 0), (255, 255, 255))
    page.emulate_media(forced_colors="none")

    player.ask("screen.ask('Replace your save with a-long-name.json?', print, ['A loss'] * 12)")
    player.frames()
    assert layout_faults(player, SMALLEST) + axe_findings(player) == []
    page.evaluate("_pyodide.runPython('screen.draw = None')")
    player.wait("error")
    assert layout_faults(player, SMALLEST) + axe_findings(player) == []


@pytest.mark.parametrize("game", chiefly("color-link", "shape-roguelike"))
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
        "<b style='position: fixed; top: 50px; left: 9px; font-size: 22px; scale: 0.5'>small</b>"
        "<a style='position: fixed; bottom: 0; width: 43px; height: 50px'></a>"
        "<i class=lid style='position: fixed; inset: 40px 50% 50% 0; background: red'></i>"
        "<div style='position: fixed; inset: 0 0 0 80%; overflow: auto'>"
        "<button data-primary style='margin-top: 300px'>low</button></div>"
    )
    found = "\n".join(layout_faults(player))
    assert "360x640: outside the safe area: <button > one" in found
    assert "1280x720: <button > one overlaps <p > two" in found
    assert "1280x720: text of 11.0 px: <b > small" in found
    assert "1280x720: target of 43 px: <a > " in found
    assert "1280x720: <i lid>  covers <b > small" in found
    assert "546x263: below the fold: <button > low" in found
