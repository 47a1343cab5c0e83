"""Converts a Tiled map to the JSON that tiles.py reads. The caller supplies the files."""

import json
import posixpath
import struct
import zlib
from base64 import b64decode
from collections.abc import Iterator
from typing import NamedTuple

from .tiled_files import BadMap, MapFiles, Read, relative_to
from .tiled_tilesets import Tilesets
from .tiled_values import class_of, color_of, given_values, numbers_of, properties_of
from .tileset import NUMBER, WHITE
from .tmx import Record

MAPS = (".tmx", ".tmj")
MOST_CELLS = 1_000_000
# Where a tile object's position is within it, as a share of its size. The default is bottom left.
_ALONG = {"top": 0.5, "center": 0.5, "bottom": 0.5, "topright": 1, "right": 1, "bottomright": 1}
_DOWN = {"topleft": 0, "top": 0, "topright": 0, "left": 0.5, "center": 0.5, "right": 0.5}


class _LayerStyle(NamedTuple):
    """A layer's opacity, offset and tint, combined with those of the groups that it is in."""

    alpha: float = 1.0
    x: float = 0.0
    y: float = 0.0
    tint: tuple[int, ...] = WHITE


def bake(file: str, read: Read) -> str:
    """Convert a map to JSON. If that fails, the JSON has only `refused`, with the reason."""
    try:
        plain = _Reader(file, read).plain()
    except BadMap as reason:
        plain = {"refused": str(reason)}
    return json.dumps(plain, separators=(",", ":"))


class _Reader:
    def __init__(self, file: str, read: Read) -> None:
        self.files = MapFiles(file, read)
        self.file = self.files.map_file

    def plain(self) -> Record:
        """The whole map, as plain data."""
        with self.files.opened(self.file, "map") as tiled:
            self.size = columns, rows = int(tiled["width"]), int(tiled["height"])
            grid = int(tiled["tilewidth"]), int(tiled["tileheight"])
            if (orientation := tiled["orientation"]) != "orthogonal":
                raise BadMap(f"{orientation} maps are not supported, only orthogonal ones")
            if int(tiled.get("infinite", 0)):
                raise BadMap("infinite maps are not supported: untick Infinite in Map Properties")
            if min(columns, rows, *grid) < 1:
                raise BadMap("the map and its tiles need a width and a height of 1 or more")
            if columns * rows > MOST_CELLS:
                raise BadMap(f"a map has at most {MOST_CELLS:,} cells, not {columns} by {rows}")
            self.tilesets = Tilesets(self.files, tiled.get("tilesets", []), grid)
            layers, objects = [], []
            for layer, style in self.flatten(tiled, _LayerStyle()):
                name = layer.get("name", "")
                if layer["type"] == "tilelayer":
                    layers.append([name, self.cells(layer), *style])
                elif layer["type"] == "objectgroup":
                    objects += [self.thing(each, style) for each in layer.get("objects", ())]
                elif layer.get("image"):
                    self.files.ignored.append(f'the image layer "{name}"')
            return {
                "grid": [columns, rows, *grid],
                "order": str(tiled.get("renderorder", "right-down")),
                "layers": layers,
                "objects": objects,
                "tiles": self.tilesets.used,
                "ignored": list(dict.fromkeys(self.files.ignored)),
            }

    def flatten(self, group: Record, outer: _LayerStyle) -> Iterator[tuple[Record, _LayerStyle]]:
        """Every layer, including those in groups. A hidden one has alpha 0, but can be solid."""
        for layer in group.get("layers", ()):
            self.files.ignore(
                f'the layer "{layer.get("name", "")}"',
                parallax=numbers_of(layer, "parallaxx", "parallaxy", default=1) != [1, 1],
                blend_mode=layer.get("mode", "normal") != "normal",
            )
            x, y = numbers_of(layer, "offsetx", "offsety")
            opacity, visible = numbers_of(layer, "opacity", "visible", default=1)
            *tint, alpha = color_of(layer.get("tintcolor")) or (*WHITE, 255)
            both = tuple(round(a * b / 255) for a, b in zip(outer.tint, tint, strict=True))
            shown = outer.alpha * opacity * visible * (alpha / 255)
            style = _LayerStyle(shown, outer.x + x, outer.y + y, both)
            if layer["type"] == "group":
                yield from self.flatten(layer, style)
            else:
                yield layer, style

    def cells(self, layer: Record) -> list[list[int]]:
        (columns, rows), data = self.size, layer.get("data", ())
        if isinstance(data, str):
            packed = b64decode(data)
            if layer.get("compression") == "zstd":
                raise BadMap("Zstandard is not supported: choose CSV in Map Properties")
            if layer.get("compression"):  # adding 32 accepts both zlib and gzip
                packed = zlib.decompressobj(32 + 15).decompress(packed, 4 * (columns * rows + 1))
            data = struct.unpack(f"<{len(packed) // 4}I", packed)
        if len(data) != columns * rows:
            raise BadMap(f'the layer "{layer.get("name", "")}" is not {columns} by {rows} tiles')
        cells = [int(cell) for cell in data]
        for number in sorted({cell & NUMBER for cell in set(cells) - {0}}):
            self.tilesets.use(number)
        return [cells[start : start + columns] for start in range(0, len(cells), columns)]

    def thing(self, own: Record, style: _LayerStyle) -> list[object]:
        """One object. Its own values override its template's, which override its tile's."""
        thing, properties, tile = {}, {}, None
        if own.get("template"):
            file = relative_to(self.file, own["template"])
            with self.files.opened(file, "template") as template:
                thing = given_values(template["object"])
                properties = properties_of(thing, lambda name: self.from_map(file, name))
                if "gid" in thing:  # a number in the template's own tileset
                    own_tileset = self.tilesets.load(template["tileset"], file)
                    tile = self.tilesets.find(int(thing["gid"]), [own_tileset])
        if "gid" in (given := given_values(own)):
            tile = self.tilesets.find(int(given["gid"]), self.tilesets.all)
        thing, properties = thing | given, properties | properties_of(own)
        x, y, width, height, rotation = numbers_of(thing, "x", "y", "width", "height", "rotation")
        self.files.ignore(f"object {own.get('id', '')}", rotation=rotation)
        x, y, kind = x + style.x, y + style.y, thing.get("type", "")
        if tile:
            tileset, index = tile
            record, alignment = tileset.tiles.get(index, {}), tileset.record.get("objectalignment")
            if not (width and height):
                _, _, _, wide, high = self.tilesets.picture(tileset, index)
                width, height = float(width or wide), float(height or high)
            x, y = (
                x - width * _ALONG.get(alignment or "", 0),
                y - height * _DOWN.get(alignment or "", 1),
            )
            kind, properties = kind or class_of(record), properties_of(record) | properties
        steps = (numbers_of(point, "x", "y") for point in thing.get("points", ()))
        points = [(x + dx, y + dy) for dx, dy in steps]
        if points:
            xs, ys = zip(*points, strict=True)
            x, y, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        name, number = thing.get("name", ""), int(own.get("id", 0))
        return [kind, [x, y, width, height], name, properties, points, number]

    def from_map(self, file: str, name: str) -> str:
        """A path that is written in `file`, as the map would write it."""
        return posixpath.relpath(f"/{relative_to(file, name)}", f"/{posixpath.dirname(self.file)}")
