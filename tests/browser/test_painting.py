"""What each painter makes of a draw list, pixel by pixel."""

import pytest

from tests.support.spies import CLAIM_RENDERER, watch_screen

BLACK, RED, GREEN, BLUE = (0, 0, 0), (255, 0, 0), (0, 255, 0), (0, 0, 255)
ONLY_THE_CANVAS = "body * { visibility: hidden } #arcade-canvas { visibility: visible }"

FIGURES = """
from pentarcade import Camera, Shape
COLORS = ["rgb(255 0 0)", "hsl(200 80% 50%)", "hwb(120 0% 0%)", "teal", "#fff3", "oklch(0 0 0)"]
wedge = Shape([(0, -1), (2, 0), (0, 1)])
def draw(frame):
    frame.clear("#000000")
    frame.rect(10, 10, 20, 10, "#ff0000")
    frame.rect(40, 10, 20, 10, "#ff0000")
    frame.rect(70, 10, 20, 10, "#ffffff", 0.2)
    for n, color in enumerate(COLORS):
        frame.rect(200 + 10 * n, 10, 10, 10, color)
    frame.look(Camera(100, 100, 10))
    frame.circle(0, 0, 3, "#0000ff")
    frame.look(Camera(100, 100, 10))
    frame.shape(wedge, 0, 0, "#00ff00", 1, 1.5708)
    for n in range(5000):  # outgrows every buffer
        frame.rect(n / 10000, 8, 1, 1, "#ff0000")
    frame.rect(4, 8, 1, 1, "#0000ff")
"""
SPRITES = """
from pentarcade import Camera, Sprite
flag = Sprite(20, 10)
flag.rect(-10, -5, 10, 10, fill="#ff0000")
flag.rect(0, -5, 10, 10, fill="#00ff00")
def draw(frame):
    frame.clear("#000000")
    frame.look(Camera(0.25, 0, 1))
    frame.sprite(flag, 20, 20)
    frame.sprite(flag, 20.25, 40)
    frame.sprite(flag, 20, 60, facing=-1)
    frame.sprite(flag, 20, 90, 2, 1.5708)
    frame.sprite(flag, 60, 20, alpha=0)
    frame.rect(50, 50, 10, 10, "#0000ff")
"""
NOTE_BITMAPS = """window.made = [];
const {prototype} = OffscreenCanvas, transfer = prototype.transferToImageBitmap;
prototype.transferToImageBitmap = function () {
  made.push(transfer.call(this));
  return made.at(-1);
};"""


def painted(player, source):
    watch_screen(player)
    player.page.evaluate("source => { _pyodide.runPython(source) }", source + "screen.draw = draw")
    player.page.add_style_tag(content=ONLY_THE_CANVAS)
    player.frames(3)
    player.freeze()
    return player.picture().getpixel


@pytest.mark.parametrize(
    ("game", "card"),
    [("color-link", ""), ("shape-roguelike", "A graphics card"), ("shape-roguelike", "llvmpipe")],
)
def test_every_painter_draws_the_same_figures(play, game, card):
    player = play(game, "autoplay", size=(320, 240), script=CLAIM_RENDERER % card)
    pixel = painted(player, FIGURES)
    assert [pixel((x, 15)) for x in (5, 15, 35, 55)] == [BLACK, RED, BLACK, RED]
    assert pixel((80, 15)) == (51, 51, 51)
    colors = [RED, (26, 161, 230), GREEN, (0, 128, 128), (51, 51, 51), BLACK]
    for n, color in enumerate(colors):
        assert pixel((205 + 10 * n, 15)) == pytest.approx(color, abs=1)
    assert [pixel((100, y)) for y in (65, 90, 110, 125, 135)] == [BLACK, BLUE, GREEN, BLUE, BLACK]
    assert [pixel((x, 185)) for x in (112, 125, 145)] == [RED, BLACK, BLUE]


def test_a_canvas_is_painted_anew_after_the_graphics_card_was_reset(play):
    player = play("color-link", "autoplay", size=(320, 240), script=NOTE_BITMAPS)
    painted(player, SPRITES)
    player.page.evaluate("""() => {
      const canvas = document.querySelector("#arcade-canvas");
      for (const bitmap of made) bitmap.close();
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    }""")
    player.advance(1)
    pixel = player.picture().getpixel
    assert [pixel((15, 20)), pixel((55, 55))] == [RED, BLUE]


def test_a_backdrop_that_has_long_been_replaced_is_freed(play):
    player = play("color-link", "autoplay", size=(320, 240), script=NOTE_BITMAPS)
    source = """
from pentarcade import Sprite
always, backdrop = Sprite(900, 900), Sprite(900, 900)
def draw(frame):
    frame.sprite(always, 0, 0)
    frame.sprite(backdrop, 0, 0)
"""
    painted(player, source)
    for _ in range(4):
        player.page.evaluate("""() => {
          _pyodide.runPython("backdrop = Sprite(900, 900)");
          for (let frame = 0; frame < 310; frame++) arcade.advance(0);
        }""")
    widths = player.page.evaluate("made.slice(-6).map((bitmap) => bitmap.width)")
    assert widths == [900, 0, 0, 0, 900, 900]


@pytest.mark.parametrize(("align", "first", "last"), [("left", 160, 200), ("right", 120, 160)])
def test_text_looks_the_same_written_as_kept(play, align, first, last):
    player = play("color-link", "autoplay", size=(320, 240))
    source = f"""
words = ""
def draw(frame):
    frame.clear("#000000")
    frame.text(words, 160.3, 100.3, 20, "#ff0000", align="{align}", outline="#0000ff")
"""
    painted(player, source)
    player.page.evaluate("_pyodide.runPython('words = \"Wg한\"')")
    boxes = []
    for _ in range(8):  # each `advance` paints a frame, and text is kept from its fifth
        player.advance(1)
        boxes.append(player.picture().getbbox())
    for box in boxes:
        assert box == pytest.approx(boxes[0], abs=1)
    left, top, right, bottom = boxes[-1]
    assert (left, right)[align == "right"] == pytest.approx(160, abs=4)
    assert left < first + 4 and right > last - 4 and 84 < top < 94 and 106 < bottom < 118


def test_bars_are_centred_and_filled_from_the_left(play):
    source = """
def draw(frame):
    frame.clear("#000000")
    frame.bars([], 4, "#00ff00", "#ff0000")
    frame.bars([(50, 20, 40, 0.25), (50, 40, 40, 7), (50, 60, 40, -1)], 4, "#00ff00", "#ff0000")
    frame.rect(0, 0, 5, 5, "#00ff00")
"""
    pixel = painted(play("color-link", "autoplay", size=(320, 240)), source)
    across = [pixel((x, 20)) for x in (28, 29, 30, 39, 40, 70, 71)]
    assert across == [BLACK, RED, GREEN, GREEN, RED, RED, BLACK]
    assert [pixel((35, y)) for y in (16, 17, 18, 21, 22)] == [BLACK, RED, GREEN, GREEN, RED]
    assert [pixel((69, 40)), pixel((70, 40)), pixel((30, 60))] == [GREEN, RED, RED]
    assert pixel((2, 2)) == GREEN


def test_a_sprite_is_sharp_at_whole_numbers_and_glides_between_them(play):
    player = play("color-link", "autoplay", size=(320, 240))
    pixel = painted(player, SPRITES)
    assert [pixel((x, 20)) for x in (9, 10, 19, 20, 29, 30)] == [
        BLACK,
        RED,
        RED,
        GREEN,
        GREEN,
        BLACK,
    ]
    assert pixel((20, 40)) == pytest.approx((128, 128, 0), abs=2)
    assert [pixel((15, 60)), pixel((25, 60))] == [GREEN, RED]
    assert [pixel((20, 75)), pixel((20, 105))] == [RED, GREEN]
    assert [pixel((55, 20)), pixel((55, 55))] == [BLACK, BLUE]
