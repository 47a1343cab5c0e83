"""Pixel art, levels and the default page, in a browser."""

import struct

import pytest
from PIL import Image

from tests.support.layout import axe_findings, layout_faults

R, G, B, W, SKY = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (10, 20, 30)
GAME = """
from dataclasses import dataclass
import pentarcade as pa

SHEET = pa.Sheet("sheet.png", 2, 2, margin=1, spacing=1)
LEVEL = pa.TileMap.from_tiled("flips.tmx")
WIDE = pa.Sheet("wide.png", 2, 2, margin=2)
DRESSED = pa.TileMap.from_tiled("dressed.tmx")
BOTH = pa.Sprite(4, 2, smooth=False)
BOTH.image(SHEET[1], -2, -1, 2, 2)
BOTH.rect(0, -1, 2, 2, fill=(1, 2, 3))
WAYS = {way: pa.Action(pa.Text(way)) for way in ("left", "right", "up", "down", "fire")}

@dataclass
class Still(pa.Match):
    def handle(self, command): pass
    def update(self): self.outcome = "win" if self.tick > 50_000 else None

class View(pa.Screen):
    def draw(self, frame):
        frame.clear((10, 20, 30))
        frame.look(pa.Camera(0.3, 200.3, 20.4))
        LEVEL.draw(frame, self.box)
        DRESSED.draw(frame, self.box)
        frame.sprite(WIDE[2], 11, 4)
        frame.sprite(BOTH, 2, 4)
        frame.sprite(SHEET[1], 7, 4, facing=-1)

    def on_press(self, action, value):
        if action == "fire":
            self.sound(pa.Sound(file="bad.wav"))

    def hud(self):
        held = " ".join(way for way in WAYS if self.controls.held(way))
        return {"level_name": pa.read_asset("level.txt"), "held": held, "third": 1 / 3, "list": []}

GAME = pa.Game(id="art", title=pa.Text("A game with a rather long name"), screen=View, commands=[],
               about=pa.Text("It only stands still."), actions=WAYS,
               modes={"classic": pa.Mode(start=lambda seed: Still())})
"""
MAP = """<map version="1.10" tiledversion="1.10.2" orientation="orthogonal" renderorder="right-down"
width="8" height="1" tilewidth="2" tileheight="2" infinite="0" nextlayerid="2" nextobjectid="1">
<tileset firstgid="1" name="t" tilewidth="2" tileheight="2" margin="1" spacing="1" tilecount="2"
columns="2"><image source="sheet.png" width="7" height="4"/></tileset>
<layer name="a" width="8" height="1"><data encoding="csv">{}</data></layer></map>"""
# Each tile's corners, row by row, for Tiled's flags across, down and diagonal from 000 to 111.
FLIPPED = [
    *([R, G, B, W], [R, B, G, W], [B, W, R, G], [G, W, R, B]),
    *([G, R, W, B], [B, R, W, G], [W, B, G, R], [W, G, B, R]),
]


@pytest.fixture
def art(tmp_path):
    assets = tmp_path / "assets"
    assets.mkdir()
    sheet = Image.new("RGB", (7, 4), "magenta")
    for place, color in zip([(4, 1), (5, 1), (4, 2), (5, 2)], FLIPPED[0], strict=True):
        sheet.putpixel(place, color)
    sheet.save(assets / "sheet.png")
    (assets / "flips.tmx").write_text(MAP.format(",".join(str(2 | n << 29) for n in range(8))))
    dressed = MAP.format("2" + ",0" * 7).replace(
        "<image", '<tileoffset x="1" y="0"/><image trans="00ff00"'
    )
    dressed = dressed.replace('name="a"', 'name="a" offsetx="11" offsety="3" tintcolor="#ff0080"')
    (assets / "dressed.tmx").write_text(dressed)
    wide = Image.new("RGB", (8, 8), "magenta")
    wide.paste(G, (2, 4, 4, 6))
    wide.save(assets / "wide.png")
    (assets / "level.txt").write_text("<b>별</b>", "utf-8-sig")
    (assets / "bad.wav").write_bytes(struct.pack("<4sI4s", b"RIFF", 4, b"WAVE"))
    (tmp_path / "art.py").write_text(GAME)
    return str(tmp_path / "art.py")


def test_pixels_are_crisp_and_the_default_page_serves_thumbs(art, visit, site):
    player = visit(site(art), size=(390, 844), touch=True).open("art")
    page, sizes = player.page, [(320, 480), (546, 263), (844, 390)]
    assert layout_faults(player, sizes) + axe_findings(player) == []
    page.tap("[data-primary]:visible")
    player.wait("playing")
    canvas = "document.querySelector('canvas').getContext('2d')"
    player.until(f"{canvas}.getImageData(9, 210, 1, 1).data[0] > 99")
    picture = player.picture()

    def corners(x, y):
        spots = [(x + dx, y + dy) for dy in (0.5, 1.5) for dx in (0.5, 1.5)]
        return [picture.getpixel((20.4 * x, 200 + 20.4 * y)) for x, y in spots]

    assert [corners(2 * n, 0) for n in range(8)] == FLIPPED
    assert {color for _, color in picture.crop((0, 200, 326, 241)).getcolors()} == {R, G, B, W}
    assert [corners(x, 3) for x in (0, 2, 4, 6)] == [
        FLIPPED[0],
        [(1, 2, 3)] * 4,
        [SKY] * 4,
        FLIPPED[4],
    ]
    assert corners(10, 3) == [G] * 4  # the second row of a sheet with a wide margin
    assert corners(12, 3) == [R, SKY, (0, 0, 128), (255, 0, 128)]  # moved, cleared and tinted
    assert page.locator(".hud dd").all_inner_texts() == ["<b>별</b>", "0.33"]
    assert page.locator(".hud dt").first.inner_text() == "Level name"

    x, y = player.centre("[data-stick=left]")
    player.touch("down", (x, y))
    player.touch("move", (x + 40, y - 40))
    with page.expect_console_message(lambda said: '"bad.wav" is skipped' in said.text):
        player.touch("down", player.centre("[data-hold=fire]"), finger=1)
        page.wait_for_selector(".hud dd:text-is('right up fire')")
    player.touch("cancel")
    page.wait_for_selector(".hud [data-figure=held]", state="detached")
    assert player.status == "playing"
    assert layout_faults(player, sizes) == []

    player.advance(60_000)
    page.get_by_role("heading", name="You win!").wait_for()
    assert layout_faults(player, sizes) + axe_findings(player) == []


def test_three_rounds_a_rectangles_corners(tmp_path, visit, site):
    head, rest = GAME.split("SHEET =")[0], GAME[GAME.index("WAYS =") :]
    start, end = rest.index("        frame.look"), rest.index("    def on_press")
    draw = "        frame.look(pa.Camera(0, 200, 1))\n"
    draw += "        frame.rect(100, 0, 200, 100, (255, 255, 255), 0.5, radius=40)\n"
    code = head + rest[:start] + draw + rest[rest.index("GAME =", end) :]
    (tmp_path / "art.py").write_text(code.replace('id="art"', 'id="art", renderer="three"'))
    player = visit(site(str(tmp_path / "art.py")), size=(390, 844)).open("art").start()
    player.advance(1)
    picture = player.picture()
    corners = [(x, y) for x in (105, 294) for y in (205, 294)]
    inside = [(x, y) for x in (115, 140, 200, 284) for y in (215, 240, 284)] + [(102, 250)]
    assert {picture.getpixel(each) for each in corners} == {SKY}
    assert {round(picture.getpixel(each)[0] / 10) for each in inside} == {13}  # no piece overlaps
