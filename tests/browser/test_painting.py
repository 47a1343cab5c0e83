"""What each painter makes of a draw list, pixel by pixel."""

from itertools import pairwise

import pytest

from tests.support import maths
from tests.support.spies import CLAIM_RENDERER, DISPLAY, watch_screen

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
CROWD = """
from pentarcade import Box, Shape
block = Shape([(-1, -1), (1, -1), (1, 1), (-1, 1)])
tail = Shape([(0, -1), (0, 1), (-1, 1), (-1, -1)])
screen.speed = 0
screen.effects.clear()
screen.effects.ripple(260, 180, "#00ff00", 30, life=1000)
screen.effects.burst(30, 200, "#0000ff", 1, speed=0, size=10, life=1000, shape=block)
screen.time += 1
def draw(frame):
    frame.clear("#000000")
    frame.blend = 0.5
    frame.crowd([(block, "#ff0000", 110, 40, 20, 0, 10, 0, 1, 3)], trail=tail, light="#0000ff")
    frame.crowd([(block, "#ff0000", 200, 40, 0, 0, 20, 0, 1, 0)], glow=3, rim=True)
    frame.crowd([(block, "#ff0000", 100, 140, 0, 0, 28, 0, 0.25, 0)])
    frame.crowd([(block, "#00ff00", 900, 100, 0, 0, 5, 0, 1, 0)], arrow=block)
    frame.glow(100, 210, 10, "#00ff00", stretch=3)
    screen.effects.draw_grid(frame, Box(170, 130, 120, 100), 20, "#0000ff")
    screen.effects.draw(frame)
"""
FIGURES_IN_A_ROW = """
from pentarcade import Sprite
red, green, large = Sprite(20, 20), Sprite(20, 20), Sprite(100, 100)
red.rect(-10, -10, 20, 20, fill="#ff0000")
green.rect(-10, -10, 10, 20, fill="#00ff00")
large.rect(-50, -50, 50, 100, fill="#ff0000")
def draw(frame):
    frame.clear("#000000")
    frame.blend = 0.5
    near = (green, 50, 60, 0, 0, -1, 10, 0.25, "#00ff00", 40, 40)
    far = (red, 60, 55, 20, 0, 1, 10, 1, "#00ff00", 0, 0)
    frame.figures([near, far], 4, "#0000ff")
    frame.moving(0, 20)
    frame.rect(100, 50, 10, 10, "#0000ff")
    frame.moving(0, 0)
    frame.sprite(large, 200.3, 150.3, facing=-1)
"""
# A block that the rules move 40 pixels a tick, under a camera that sinks 1,200 pixels a second.
MOVING = """
from pentarcade import Camera
first, began, draws, reads_blend = screen.match.tick, screen.time, 0, False
def draw(frame):
    global draws
    draws += 1
    frame.clear("#000000")
    frame.look(Camera(0, 1200 * (screen.time - began), 1))
    frame.moving(40, 0)
    frame.rect(40 * (screen.match.tick - first) + 80, 0, 10, 10, "#ff0000")
    if reads_blend:
        frame.blend
screen.draw = draw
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


@pytest.mark.parametrize("game", ["color-link", "shape-roguelike"])
def test_every_painter_adds_a_crowd_s_trimmings_and_ripples_a_grid(play, game):
    pixel = painted(play(game, "autoplay", size=(320, 240)), CROWD)

    def lit(x, y):
        return "".join(name for name, level in zip("rgb", pixel((x, y)), strict=True) if level > 12)

    # Half a step back, with a trail of three steps that fades.
    assert [pixel((92, 40)), pixel((108, 40)), pixel((112, 40))] == [RED, RED, BLACK]
    assert pixel((85, 40))[2] > pixel((65, 40))[2] > pixel((38, 40))[2] == 0
    # A pale rim, and then a halo.
    assert [lit(x, 40) for x in (200, 218, 225, 262)] == ["r", "rgb", "r", ""]
    # A bar that is a quarter full, and none on the healthy.
    assert [pixel((x, 87))[1] for x in (70, 80, 90)] == pytest.approx([0, 213, 46], abs=3)
    assert lit(100, 21) == ""
    assert pixel((306, 100)) == pytest.approx((0, 217, 0), abs=2)  # the arrow
    assert [lit(100, 210), lit(118, 210), lit(100, 222)] == ["g", "g", ""]
    # A line, a plain square, and the square that the ripple coloured.
    assert [lit(190, 140), lit(180, 140), lit(260, 180)] == ["b", "", "g"]
    assert [lit(30, 200), lit(30, 225)] == ["b", ""]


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


def test_a_still_picture_is_painted_again_only_if_it_changes_or_after_a_rest(play):
    player = play("color-link", "autoplay", size=(320, 240))
    player.page.keyboard.press("Escape")
    player.wait("paused")
    painted(player, "color = 'red'\ndef draw(frame): frame.clear(color); frame.clear('blue')\n")
    paintings = player.page.evaluate("""() => {
      const context = document.querySelector("#arcade-canvas").getContext("2d");
      let [clears, now] = [0, performance.now() + 1000];
      context.fillRect = () => clears++;
      performance.now = () => now;
      const change = () => _pyodide.runPython("color = 'blue'");
      return [null, null, change, null, () => (now += 501)].map((first) => {
        first?.();
        clears = 0;
        arcade.advance(0);
        return clears / 2;
      });
    }""")
    assert paintings == [1, 0, 1, 0, 1]


def test_a_sprite_is_tinted_and_portable_maths_has_the_desktops_bits(play):
    player = play("color-link", "autoplay", size=(320, 240))
    source = """
from pentarcade import Sprite
art = Sprite(40, 10)
art.rect(-20, -5, 10, 10, fill="white")
art.rect(-10, -5, 10, 10, fill="rgb(100 200 50)")
art.rect(0, -5, 10, 10, fill="white", alpha=0.4)
backdrop = Sprite(20, 10, opaque=True)
backdrop.rect(-10, -5, 10, 10, fill="red")
def draw(frame):
    frame.clear("#0000ff")
    frame.sprite(backdrop, 10, 55)
    frame.sprite(art, 20, 15, tint="rgb(255 51 0)")
    frame.sprite(art, 20, 35)
"""
    pixel = painted(player, source)
    tinted = [(255, 51, 0), (100, 40, 0), (102, 20, 153), BLUE]
    for x, color in zip((5, 15, 25, 35), tinted, strict=True):
        assert pixel((x, 15)) == pytest.approx(color, abs=2)
    assert pixel((5, 35)) == (255, 255, 255)
    assert [pixel((x, 55)) for x in (5, 15, 25)] == [RED, BLACK, BLUE]  # an opaque one

    imports = "import pentarcade as pa; from pentarcade.engine.simulate.plain import digest"
    code = f"{imports}; digest({maths.FIGURES})"
    assert player.page.evaluate("code => _pyodide.runPython(code)", code) == maths.BITS


def test_a_backdrop_that_has_long_been_replaced_is_freed(play):
    player = play("color-link", "autoplay", size=(320, 240), script=NOTE_BITMAPS)
    source = """
from pentarcade import Sprite
always, backdrop = Sprite(900, 900), Sprite(900, 900)
places = iter(range(10**6))  # since a picture that stays the same is not painted
def draw(frame):
    frame.sprite(always, next(places) % 2, 0)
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


def test_figures_stand_in_order_of_depth_and_a_large_sprite_is_always_sharp(play):
    pixel = painted(play("color-link", "autoplay", size=(320, 240)), FIGURES_IN_A_ROW)
    # The far one is half a step back. The near one is mirrored, and in front.
    assert [pixel((x, 45)) for x in (38, 45, 55, 62)] == [BLACK, RED, GREEN, BLACK]
    assert [pixel((x, 20)) for x in (28, 29, 39, 40, 70, 71)] == [
        BLACK,
        BLUE,
        GREEN,
        BLUE,
        BLUE,
        BLACK,
    ]
    assert [pixel((105, y)) for y in (38, 45, 52)] == [BLACK, BLUE, BLACK]
    assert [pixel((x, 150)) for x in (199, 200, 249, 250)] == [BLACK, RED, RED, BLACK]


@pytest.mark.parametrize("game", ["color-link", "shape-roguelike"])
def test_the_browser_draws_between_ticks_by_itself_unless_the_screen_reads_blend(play, game):
    player = play(game, "autoplay", size=(320, 240), script=DISPLAY)
    page, ask = player.page, watch_screen(player)
    page.add_style_tag(content=ONLY_THE_CANVAS)
    page.evaluate("refresh(60, 0.05)")
    page.evaluate("source => { _pyodide.runPython(source) }", MOVING)
    page.evaluate("refresh(120, 4 / 120)")
    corners = []
    for _ in range(6):
        page.evaluate("refresh(120, 1 / 120)")
        corners.append(player.picture().getbbox()[:2])
    for (left, top), after in pairwise(corners):
        assert after == pytest.approx((left + 20, top + 10), abs=1)

    def draws_in_a_second():
        before, tick = ask("(draws, screen.match.tick)")
        page.evaluate("refresh(120, 1)")
        after, later = ask("(draws, screen.match.tick)")
        assert later - tick == pytest.approx(60, abs=1)
        return after - before - 1  # asking draws once

    assert draws_in_a_second() == pytest.approx(60, abs=1)
    page.evaluate("_pyodide.runPython('reads_blend = True')")
    assert draws_in_a_second() == 120
