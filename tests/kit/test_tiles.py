"""Maps from text and from Tiled: collisions, what is drawn, and what is refused."""

import base64
import json
import struct
import zlib
from random import Random

import pytest
from PIL import Image

from pentarcade import Box, Camera, Frame, Sheet, TileMap
from pentarcade.kit.sheet import frames_along
from pentarcade.tools.catalog import UserError, load
from pentarcade.tools.check import check_game
from pentarcade.tools.packing import read_project
from tests.support.command import edit

ROOM = TileMap("#####\n#  c#\n# # #\n#####", 10)


def test_a_box_stops_at_walls_and_slides_along_them():
    assert ROOM.bounds == (0, 0, 50, 40)
    assert ROOM.move((12, 12, 6, 6), 0, 50) == (12, 24, 0, 1)
    assert ROOM.move((12, 12, 6, 6), -5, -5) == (10, 10, -1, -1)
    assert ROOM.move((12, 14, 6, 6), 10, 1) == (22, 14, 0, 1)  # along the top of the middle block
    assert ROOM.move((10, 20, 10, 10), 1, 0) == (10, 20, 1, 0)
    assert ROOM.move((10, 20, 10, 10), 15, 0, without=[(2, 2)]) == (25, 20, 0, 0)
    assert ROOM.move((-1e9, 12, 6, 6), 1e300, 0) == (-6, 12, 1, 0)
    with pytest.raises(ValueError, match="cannot move"):
        ROOM.move((12, 12, 6, 6), float("nan"), 0)


@pytest.mark.parametrize("size", [16, 0.7])
def test_no_speed_takes_a_box_into_or_through_a_wall(size):
    dice = Random(1)
    rows = ["".join(dice.choice("#    ") for _ in range(18)) for _ in range(18)]
    level = TileMap(
        "\n".join(["#" * 21, f"#{' ' * 19}#", *(f"# {r}#" for r in rows), "#" * 21]), size
    )
    x = y = size
    width, height, hits = 0.61 * size, 0.93 * size, 0
    for _ in range(2000):
        reach = size * dice.choice((0.1, 1, 1000))
        dx, dy = dice.uniform(-reach, reach), dice.uniform(-reach, reach)
        to_x, to_y, hit_x, hit_y = level.move((x, y, width, height), dx, dy)
        assert not level.touching((min(x, to_x), y, abs(to_x - x) + width, height))
        assert not level.touching((to_x, min(y, to_y), width, abs(to_y - y) + height))
        assert (hit_x or to_x == x + dx) and (hit_y or to_y == y + dy)
        x, y, hits = to_x, to_y, hits + abs(hit_x)
    assert 500 < hits < 1800


def test_tiles_are_found_by_kind_and_by_touch():
    assert [(each.cell, each.box) for each in ROOM.find("c")] == [((3, 1), (30, 10, 10, 10))]
    assert [each.kind for each in ROOM.touching((25, 12, 6, 9))] == ["c", "#"]
    assert ROOM.touching((20, 10, 10, 10)) == []  # edges only meet
    assert ROOM.touching((32, 12, 2, 2), without=[(3, 1)]) == []


def test_a_frame_reads_and_draws_only_the_tiles_in_view():
    class Counted(list):
        def __getitem__(self, which):
            read.extend(found := super().__getitem__(which))
            return found

    level, frame, read = TileMap("\n".join(["#" * 200] * 200)), Frame(), []
    rows = level._layers[0].rows
    rows[:] = map(Counted, rows)
    box = Box(0, 0, 640, 320)
    frame.look(Camera.on(1600, 1600, box, 2))
    frame._numbers.clear()
    level.draw(frame, box, {"#": Sheet("a.png", 16, 16)[0]})
    assert len(read) == len(frame._numbers) / 8 == 20 * 10
    assert frame._numbers[3:5] == [1448, 1528]


def test_spaces_after_the_tiles_make_a_map_no_larger():
    assert TileMap("\n ##  \r\n#\t\n   \n", 10).bounds == (0, 0, 30, 20)
    assert TileMap("  \n#", 10).find("#")[0].cell == (0, 1)  # a row of sky is still a row


def test_a_sheets_far_margin_is_no_frame_and_may_be_missing():
    sheets = [(32, 8, 8, 0), (7, 2, 1, 1), (33, 16, 1, 0), (40, 16, 0, 0), (4, 8, 8, 0)]
    assert [frames_along(*each) for each in sheets] == [2, 2, 2, 2, 0]


def test_a_sheet_animates():
    sheet = Sheet("a.png", 8, 8)
    times = (0, 0.25, 0.5, 0.75)
    assert [sheet.animate([4, 5, 6], t, 4) for t in times] == [sheet[n] for n in (4, 5, 6, 4)]
    assert sheet.animate([4, 5, 6], 9, loop=False) is sheet[6]
    with pytest.raises(IndexError, match="whole numbers"):
        sheet[1.5]


CELLS = [1, 2 | 1 << 31, 0, 0, 3, 1 | 1 << 29]
PACKED = base64.b64encode(zlib.compress(struct.pack("<6I", *CELLS))).decode()
TSX = """<tileset name="t" tilewidth="8" tileheight="8" tilecount="4" columns="2">
<image source="t.png" width="16" height="16"/>
<tile id="1" type="rock"><properties><property name="solid" type="bool" value="true"/></properties></tile>
<tile id="2" type="key"/></tileset>"""  # noqa: E501
TMX = f"""<map version="1.10" tiledversion="1.10.2" orientation="orthogonal"
renderorder="right-down" width="3" height="2" tilewidth="8" tileheight="8" infinite="0"
nextlayerid="4" nextobjectid="3"><tileset firstgid="1" source="../sets/t.tsx"/>
<group name="all"><layer name="ground" width="3" height="2">
<data encoding="base64" compression="zlib">{PACKED}</data></layer></group>
<objectgroup name="things"><object id="1" gid="3" x="16" y="8" width="8" height="8">
<properties><property name="door" type="int" value="7"/></properties></object>
<object id="2" name="path" x="4" y="4"><polyline points="0,0 10,-2"/></object>
</objectgroup></map>"""
PLAIN = {"visible": True, "opacity": 1, "x": 0, "y": 0}
THING = {"visible": True, "rotation": 0, "name": "", "type": "", "width": 0, "height": 0}
KEY = {"id": 1, "gid": 3, "x": 16, "y": 8, "width": 8, "height": 8}
DOOR = {"properties": [{"name": "door", "type": "int", "value": 7}]}
PATH = {"id": 2, "name": "path", "x": 4, "y": 4, "polyline": [{"x": 0, "y": 0}, {"x": 10, "y": -2}]}
TMJ = {
    **{"version": "1.10", "tiledversion": "1.10.2", "orientation": "orthogonal", "type": "map"},
    **{"renderorder": "right-down", "width": 3, "height": 2, "tilewidth": 8, "tileheight": 8},
    **{"infinite": False, "nextlayerid": 3, "nextobjectid": 3},
    "tilesets": [{"firstgid": 1, "source": "../sets/t.tsx"}],
    "layers": [
        PLAIN | {"type": "tilelayer", "name": "ground", "width": 3, "height": 2, "data": CELLS},
        PLAIN
        | {"type": "objectgroup", "name": "things", "draworder": "topdown"}
        | {"objects": [THING | KEY | DOOR, THING | PATH]},
    ],
}


@pytest.fixture
def mapped(hop):
    """A one-file game whose LEVEL is assets/maps/a.tmx."""
    for name, text in {"sets/t.tsx": TSX, "maps/a.tmx": TMX, "maps/a.tmj": json.dumps(TMJ)}.items():
        (hop.parent / "assets" / name).parent.mkdir(parents=True, exist_ok=True)
        (hop.parent / "assets" / name).write_text(text)
    Image.new("RGB", (16, 16)).save(hop.parent / "assets/sets/t.png")
    edit(hop, "TUNE =", 'LEVEL = pa.TileMap.from_tiled("maps/a.tmx")\nTUNE =')
    return hop


@pytest.mark.parametrize("name", ["a.tmx", "a.tmj"])
def test_tiled_maps_are_read(mapped, name):
    edit(mapped, "a.tmx", name)
    level = load(str(mapped)).package.LEVEL
    assert level.bounds == (0, 0, 24, 16)
    assert level.move((0, 0, 4, 4), 20, 0) == (4, 0, 1, 0)  # the flipped rock
    keys = [(each.box, each.properties) for each in level.find("key")]
    assert keys == [((16, 0, 8, 8), {"door": 7}), ((8, 8, 8, 8), {})]
    (path,) = level.find("path")
    assert (path.points, path.box) == ([(4, 4), (14, 2)], (4, 2, 10, 2))
    frame = Frame()
    level.draw(frame, Box(0, 0, 100, 100))
    assert len(frame._numbers) == 4 * 8
    assert (frame._names.new[2]["file"], frame._names.new[2]["cut"]) == (
        "sets/t.png",
        (0, 8, 8, 8),
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("assets/maps/a.tmx", "orthogonal", "isometric", "isometric maps are not supported"),
        ("assets/maps/a.tmx", 'infinite="0"', 'infinite="1"', "infinite maps are not supported"),
        ("assets/maps/a.tmx", "zlib", "zstd", "Zstandard is not supported"),
        ("assets/maps/a.tmx", "t.tsx", "u.tsx", "u.tsx, which is missing"),
        ("assets/maps/a.tmx", "</map>", "", "not a map as Tiled saves one"),
        ("assets/maps/a.tmx", 'gid="3"', 'gid="9"', "tile 9 is in none of its tilesets"),
        ("assets/sets/t.tsx", "t.png", "../../t.png", "must be inside assets/"),
        ("hop.py", '.tmx"', '.tmx", solid="gruond"', 'did you mean "ground"'),
        ("hop.py", "maps/a.tmx", "Maps/a.tmx", 'did you mean "maps/a.tmx"'),
    ],
)
def test_what_cannot_be_read_is_named(mapped, file, old, new, complaint):
    edit(mapped.parent / file, old, new)
    with pytest.raises(UserError, match=rf"hop\.py, line 6: .*{complaint}"):
        load(str(mapped))


def test_a_linked_folder_is_read_and_published_and_a_link_back_up_is_not(mapped, tmp_path_factory):
    sets, elsewhere = mapped.parent / "assets/sets", tmp_path_factory.mktemp("art") / "sets"
    sets.rename(elsewhere)
    sets.symlink_to(elsewhere)
    (elsewhere / "again").symlink_to(elsewhere)
    (elsewhere / "up").symlink_to(mapped.parent)
    project = read_project(load(str(mapped)))
    assert project.under("assets/sets") == ["assets/sets/t.png", "assets/sets/t.tsx"]
    assert b"sets/t.png" in project.files["assets/maps/a.tmx.baked"]


def test_an_image_that_has_shrunk_under_its_tileset_is_named(mapped):
    edit(
        mapped, "pa.Frame) -> None:\n", "pa.Frame) -> None:\n        LEVEL.draw(frame, self.box)\n"
    )
    Image.new("RGB", (16, 8)).save(mapped.parent / "assets/sets/t.png")
    (problem,) = check_game(str(mapped))[1]
    assert "sets/t.png is smaller than its tileset says" in problem


def test_a_games_ending_in_capitals_is_named(hop):
    with pytest.raises(UserError, match=r"hop\.PY must end in \.py, in small letters"):
        load(str(hop.rename(hop.with_suffix(".PY"))))


def test_what_is_ignored_is_a_warning(mapped):
    edit(mapped.parent / "assets/maps/a.tmx", 'name="ground"', 'name="ground" parallaxx="0.5"')
    _, problems, (warning,) = check_game(str(mapped))
    assert problems == []
    assert 'a.tmx: the parallax of the layer "ground" is not supported' in warning
