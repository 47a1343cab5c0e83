"""Tiled's files, field by field, with no disk: each as XML and, where it differs, as JSON."""

import base64
import gzip
import json
import struct

import pytest

from pentarcade import Box, Frame, TileMap
from pentarcade.kit import tiles
from pentarcade.kit.tiled import bake

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 16, 16)
IMAGE = '<image source="t.png" width="16" height="16"/>'
KEY = '<tile id="1" type="key"><properties><property name="a" value="tile"/></properties></tile>'


def tsx(attributes="", inside=IMAGE + KEY):
    return f'<tileset name="t" tilewidth="8" tileheight="8" {attributes}>{inside}</tileset>'


def tmx(inside, attributes=""):
    """With only what Tiled has always written. Its second tileset starts at 5."""
    return f"""<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8"
    {attributes}><tileset firstgid="1" source="u.tsx"/><tileset firstgid="5" source="t.tsx"/>
    {inside}</map>"""


def layer(attributes="", cells="5,6"):
    return f'<layer name="a" {attributes}><data encoding="csv">{cells}</data></layer>'


def tmj(*layers, **more):
    sets = [{"firstgid": 1, "source": "u.tsx"}, {"firstgid": 5, "source": "t.tsx"}]
    size = {"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8}
    return json.dumps(
        {"orientation": "orthogonal", "tilesets": sets, "layers": layers} | size | more
    )


def objects(*things):
    if isinstance(things[0], str):
        return tmx(f"<group><objectgroup>{''.join(things)}</objectgroup></group>")
    return tmj({"type": "group", "layers": [{"type": "objectgroup", "objects": things}]})


@pytest.fixture
def read(monkeypatch):
    def read(level, files=(), **options):
        usual = {"u.tsx": tsx(inside=IMAGE + '<tile id="1" type="other"/>'), "t.tsx": tsx()}
        named = usual | {"a.tmx": level, "t.png": PNG} | dict(files)
        assets = {f"assets/{n}": c.encode() if isinstance(c, str) else c for n, c in named.items()}
        read.plain = json.loads(bake("assets/a.tmx", assets.get))
        if "refused" in read.plain:
            raise ValueError(read.plain["refused"])
        monkeypatch.setattr(tiles, "_read_tiled", lambda _: read.plain)
        return TileMap.from_tiled("a.tmx", **options)

    return read


def drawn(level, box=(-100, -100, 200, 200)):
    """Each tile's middle, its sprite and its options."""
    calls, frame = [], Frame()
    frame.sprite = lambda sprite, x, y, **options: calls.append(((x, y), sprite, options))
    level.draw(frame, Box(*box))
    return calls


TX = """<template><tileset firstgid="1" source="../t.tsx"/>
<object name="gold" gid="2" width="8" height="8"><properties><property name="b" value="template"/>
<property name="c" value="template"/><property name="f" type="file" value="s.wav"/></properties>
</object></template>"""
TJ = {
    "tileset": {"firstgid": 1, "source": "../t.tsx"},
    "object": {"name": "gold", "gid": 2, "width": 8, "height": 8, "type": ""}
    | {"properties": [{"name": name, "type": "string", "value": "template"} for name in "bc"]},
}
TJ["object"]["properties"].append({"name": "f", "type": "file", "value": "s.wav"})


@pytest.mark.parametrize("template", [TX, json.dumps(TJ)], ids=["tx", "tj"])
@pytest.mark.parametrize("form", ["tmx", "tmj"])
def test_an_instance_lies_over_its_template_and_that_over_its_tile(read, template, form):
    own = '<properties><property name="c" value="own"/></properties>'
    as_xml = (
        '<object id="1" template="of/k" x="4" y="20"/>',
        f'<object template="of/k" type="big" x="0" y="20" width="16" height="12">{own}</object>',
        '<object template="of/k" gid="2" x="0" y="8"/>',
    )
    as_json = (
        {"id": 1, "template": "of/k", "x": 4, "y": 20},
        {"template": "of/k", "class": "big", "x": 0, "y": 20, "width": 16, "height": 12}
        | {"properties": [{"name": "c", "type": "string", "value": "own"}]},
        {"template": "of/k", "gid": 2, "x": 0, "y": 8},
    )
    level = read(objects(*as_xml if form == "tmx" else as_json), {"of/k": template})
    plain, big, other = level.find("gold")
    assert (plain.kind, plain.box, plain.id) == ("key", (4, 12, 8, 8), 1)
    assert plain.properties == {"a": "tile", "b": "template", "c": "template", "f": "of/s.wav"}
    assert (big.kind, big.box, big.properties["c"]) == ("big", (0, 8, 16, 12), "own")
    assert other.kind == "other"


def test_a_templates_polyline_starts_at_the_instance_unless_that_has_its_own(read):
    template = '<template><object type="path"><polyline points="0,0 4,-2"/></object></template>'
    things = '<object template="p.tx" x="1" y="5"/>'
    things += '<object template="p.tx" x="1" y="5"><polyline points="0,0 9,9"/></object>'
    paths = read(objects(things), {"p.tx": template}).find("path")
    assert [each.points for each in paths] == [[(1, 5), (5, 3)], [(1, 5), (10, 14)]]


def test_a_size_may_be_left_out(read):
    sizes = ('width="5"', 'height="6"', "", 'gid="5"')
    level = read(objects(*(f'<object name="o" x="1" y="9" {size}/>' for size in sizes)))
    boxes = [(1, 9, 5, 0), (1, 9, 0, 6), (1, 9, 0, 0), (1, 1, 8, 8)]
    assert [each.box for each in level.find("o")] == boxes


def test_every_type_of_property_has_its_value(read):
    simple = [
        *[("color", "", None), ("color", "#80ff0001", [255, 0, 1, 128]), ("file", "", "")],
        *[("file", "../a.png", "../a.png"), ("object", 7, 7), ("int", -3, -3)],
        *[("float", 2, 2.0), ("bool", True, True), ("bool", False, False), ("string", "", "")],
    ]
    xml = "".join(
        f'<property name="{n}" type="{kind}" value="{str(value).lower()}"/>'
        for n, (kind, value, _) in enumerate(simple)
    )
    xml += """<property name="stats" type="class" propertytype="Stats">
    <properties><property name="hp" type="int" value="5"/></properties></property>
    <property name="none" type="class"/><property name="lines">a\nb</property>
    <property name="stops" type="list"><item type="object" value="2"/><item value="x"/>
    </property>"""
    typed = [(str(n), kind, value) for n, (kind, value, _) in enumerate(simple)]
    typed += [("stats", "class", {"hp": 5}), ("none", "class", {}), ("lines", "string", "a\nb")]
    typed += [("stops", "list", [{"type": "object", "value": 2}, {"type": "string", "value": "x"}])]
    listed = [dict(zip(("name", "type", "value"), each, strict=True)) for each in typed]
    expected = {str(n): value for n, (_, _, value) in enumerate(simple)}
    expected |= {"stats": {"hp": 5}, "none": {}, "lines": "a\nb", "stops": [2, "x"]}
    for thing in (
        f'<object name="o"><properties>{xml}</properties></object>',
        {"name": "o", "properties": listed},
    ):
        assert repr(read(objects(thing)).find("o")[0].properties) == repr(expected)


def test_json_from_before_1_2_is_read(read):
    old = {"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "t.png"}
    old |= {"tiles": {"3": {"type": "rock"}}, "tileproperties": {"3": {"solid": True}}}
    thing = {"name": "o", "properties": {"c": "#ff000000"}, "propertytypes": {"c": "color"}}
    layers = {"type": "tilelayer", "data": [0, 4]}, {"type": "objectgroup", "objects": [thing]}
    level = read(tmj(*layers, tilesets=[old], version=1))
    assert [each.cell for each in level.find("rock")] == [(1, 0)]
    assert level.move((0, 0, 4, 4), 9, 0).x == 4
    assert level.find("o")[0].properties == {"c": [0, 0, 0, 255]}
    assert drawn(level)[0][1]._cut == (8, 8, 8, 8)


def test_every_way_to_store_a_layer_gives_the_same_cells(read):
    packed = struct.pack("<2I", 0, 6 | 1 << 31)
    for data in (
        f'<data><tile/><tile gid="{6 | 1 << 31}"/></data>',
        f'<data encoding="base64">\n {base64.b64encode(packed).decode()}\n</data>',
        '<data encoding="base64" compression="gzip">'
        f"{base64.b64encode(gzip.compress(packed)).decode()}</data>",
    ):
        read(tmx(f"<layer>{data}</layer>"))
        assert read.plain["layers"][0][1] == [[0, 2147483654]]


def test_offsets_add_up_and_move_what_is_drawn_found_and_touched(read):
    things = '<objectgroup offsetx="1"><object name="o" x="2" y="2"/></objectgroup>'
    inner = layer('offsetx="30" offsety="-4"')
    shifted = {"t.tsx": tsx(inside=f'<tileoffset x="20" y="3"/>{IMAGE}{KEY}')}
    level = read(tmx(f'<group offsetx="10" offsety="1">{inner}{things}</group>'), shifted)
    assert [middle for middle, *_ in drawn(level)] == [(64, 4), (72, 4)]
    assert (72, 4) in [middle for middle, *_ in drawn(level, (74, 0, 9, 9))]  # at the view's edge
    assert level.find("o")[0].box == (13, 3, 0, 0)
    assert [each.box for each in level.touching((49, 0, 2, 2))] == [(48, -3, 8, 8)]
    assert level.find("key") == level.touching((49, 0, 2, 2))
    with pytest.raises(ValueError, match='the layer "a" has solid tiles and an offset'):
        read(tmx(inner), solid="key")


def test_tints_multiply_and_the_order_of_drawing_is_kept(read):
    inner = layer('tintcolor="#80ff8000" opacity="0.5"')
    level = read(tmx(f'<group tintcolor="#80ffff">{inner}</group>', 'renderorder="left-up"'))
    assert [middle for middle, *_ in drawn(level)] == [(12, 4), (4, 4)]
    assert drawn(level)[0][2] == {"alpha": pytest.approx(0.251, abs=1e-3), "tint": (128, 128, 0)}


def test_a_tiles_part_of_its_image_and_its_size_are_as_in_tiled(read):
    def first(tileset, cells="5,0"):
        middle, sprite, _ = drawn(read(tmx(layer(cells=cells)), {"t.tsx": tileset}))[0]
        return middle, (sprite.width, sprite.height), sprite._cut

    # Unlike a Sheet, a tileset keeps no margin on the right.
    wide = '<image source="t.png" width="32" height="32" trans="ff00fe"/>'
    assert first(tsx('margin="8"', wide), "7,0") == ((4, 4), (8, 8), (24, 8, 8, 8, 255, 0, 254))
    part = f'<tile id="0" x="2" y="4" width="4" height="2">{IMAGE}</tile>'
    assert first(tsx("", part)) == ((2, 7), (4, 2), (2, 4, 4, 2))
    assert first(tsx('tilerendersize="grid"', part))[:2] == ((4, 4), (8, 8))
    fit = 'tilerendersize="grid" fillmode="preserve-aspect-fit"'
    assert first(tsx(fit, part))[:2] == ((4, 4), (8, 4))


def test_only_an_image_layer_with_an_image_is_warned_of(read):
    read(tmx(f'<imagelayer name="none"/><imagelayer name="sky">{IMAGE}</imagelayer>'))
    assert read.plain["ignored"] == ['the image layer "sky"']


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"t.tsx": ""}, "assets/t.tsx is empty"),
        ({"t.tsx": "<tileset"}, r"assets/t.tsx is not a tileset as Tiled saves one \(.*line 1"),
        ({"t.tsx": "{}"}, "assets/t.tsx is not a tileset .*lacks 'tilewidth'"),
        ({"t.tsx": tsx('columns="x" tilecount="4"')}, "assets/t.tsx is not a tileset"),
        ({"t.tsx": tsx(inside="<image><data/></image>")}, "t.tsx holds its image itself"),
        ({"a.tmx": objects('<object template="k.tx"/>')}, "it needs assets/k.tx, which is missing"),
        ({"a.tmx": objects('<object template="u.tsx"/>')}, "assets/u.tsx is not a template"),
        ({"a.tmx": objects('<object x="nan"/>')}, "it is not a map"),
        ({"a.tmx": tmx(layer(cells="5"))}, 'the layer "a" is not 2 by 1 tiles'),
        ({"a.tmx": "\n"}, "it is empty"),
    ],
)
def test_the_file_at_fault_is_named(read, files, complaint):
    with pytest.raises(ValueError, match=complaint):
        read(tmx(layer()), files)
