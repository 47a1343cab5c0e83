"""Reads a Tiled map on the desktop, into the JSON that kit/tiles.py takes everywhere."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from ..kit.tileset import NUMBER
from ..tools.files import composed

MAPS = (".tmx", ".tmj")
MOST_CELLS = 1_000_000
# How far along and down a tile object its position lies. Tiled's default is the bottom left.
_ALONG = {"top": 0.5, "center": 0.5, "bottom": 0.5, "topright": 1, "right": 1, "bottomright": 1}
_DOWN = {"topleft": 0, "top": 0, "topright": 0, "left": 0.5, "center": 0.5, "right": 0.5}


class _Refused(Exception):
    pass


def bake(file: Path, assets: Path) -> str:
    """It has `refused`, with the reason, or else the map and a list of what is `ignored`."""
    try:
        plain = _Reader(file, assets).plain()
    except _Refused as reason:
        plain = {"refused": str(reason)}
    return json.dumps(plain, separators=(",", ":"), default=str)


def _parse(file: Path) -> Any:
    from pytiled_parser import parse_map  # slow to import, and most games have no map

    try:
        with redirect_stdout(None):  # it prints a stray word for some templates
            return parse_map(file, "utf-8-sig")
    except FileNotFoundError as error:
        raise _Refused(f"it needs {os.path.normpath(error.filename)}, which is missing") from error
    except Exception as error:  # the library has no error of its own for a damaged map
        if b"zstd" in file.read_bytes():
            raise _Refused("Zstandard is not supported: choose CSV in Map Properties") from error
        if b"<tile gid=" in file.read_bytes():
            raise _Refused("XML layers are not supported: choose CSV in Map Properties") from error
        raise _Refused(f"it is not a map as Tiled saves one ({error!r})") from error


class _Reader:
    def __init__(self, file: Path, assets: Path) -> None:
        self.file, self.assets, self.map = file, assets, _parse(file)
        self.tiles: dict[int, dict[str, object]] = {}  # only those in use
        self.ignored: list[str] = []

    def plain(self) -> dict[str, object]:
        tiled = self.map
        columns, rows = tiled.map_size
        if tiled.orientation != "orthogonal":
            raise _Refused(f"{tiled.orientation} maps are not supported, only orthogonal ones")
        if tiled.infinite:
            raise _Refused("infinite maps are not supported: untick Infinite in Map Properties")
        if columns * rows > MOST_CELLS:
            raise _Refused(f"a map has at most {MOST_CELLS:,} cells, not {columns} by {rows}")
        layers: list[object] = []
        objects: list[object] = []
        for layer, alpha in self.flat(tiled.layers, 1):
            if hasattr(layer, "tiled_objects"):
                objects += map(self.thing, layer.tiled_objects)
            elif hasattr(layer, "data"):
                if [len(row) for row in layer.data or ()] != [columns] * rows:
                    raise _Refused(f'the layer "{layer.name}" is not {columns} by {rows} tiles')
                for number in sorted({cell & NUMBER for row in layer.data for cell in row} - {0}):
                    self.use(number)
                layers.append([layer.name, layer.data, alpha])
            else:
                self.ignored.append(f'the image layer "{layer.name}"')
        return {
            "grid": [columns, rows, *tiled.tile_size],
            "layers": layers,
            "objects": objects,
            "tiles": self.tiles,
            "ignored": list(dict.fromkeys(self.ignored)),
        }

    def flat(self, layers: Sequence[Any], alpha: float) -> Iterator[tuple[Any, float]]:
        """Groups are opened. A hidden layer has no alpha, and still stops boxes."""
        for layer in layers:
            self.ignore(
                f'the layer "{layer.name}"',
                offset=any(layer.offset),
                parallax=tuple(layer.parallax_factor) != (1, 1),
                tint=layer.tint_color,
            )
            own = alpha * layer.opacity * layer.visible
            if hasattr(layer, "layers"):
                yield from self.flat(layer.layers or (), own)
            else:
                yield layer, own

    def thing(self, thing: Any) -> list[object]:
        (x, y), (width, height) = thing.coordinates, thing.size
        kind, properties = thing.class_, thing.properties
        self.ignore(f"object {thing.id}", rotation=thing.rotation)
        if hasattr(thing, "gid"):
            tileset, tile = self.source(thing.gid & NUMBER)
            x -= width * _ALONG.get(tileset.alignment, 0)
            y -= height * _DOWN.get(tileset.alignment, 1)
            if tile:
                kind, properties = kind or tile.class_, (tile.properties or {}) | properties
        points = [(x + dx, y + dy) for dx, dy in getattr(thing, "points", ())]
        if points:
            xs, ys = zip(*points, strict=True)
            x, y, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        return [
            kind or "",
            [float(n) for n in (x, y, width, height)],
            thing.name,
            properties,
            points,
        ]

    def source(self, number: int) -> tuple[Any, Any]:
        """A tile's tileset, and what that says of it, if anything."""
        first = max((first for first in self.map.tilesets if first <= number), default=0)
        tileset = self.map.tilesets.get(first)
        tile = tileset and (tileset.tiles or {}).get(number - tileset.firstgid)
        if not (tile or (tileset and tileset.image and number - first < tileset.tile_count)):
            raise _Refused(f"tile {number} is in none of its tilesets")
        return tileset, tile

    def use(self, number: int) -> None:
        if number in self.tiles:
            return
        tileset, tile = self.source(number)
        self.ignore(
            f'the tileset "{tileset.name}"',
            drawing_offset=any(tileset.tile_offset or ()),
            transparent_colour=tileset.transparent_color,
            render_size=tileset.tile_render_size != "tile",
            collision_shapes=tile and tile.objects,
            image_rect=tile and (tile.x or tile.y),
        )
        frames, end = [], 0
        for frame in (tile and tile.animation) or ():
            end += max(1, frame.duration)
            frames.append((tileset.firstgid + frame.tile_id, end))
        sheet = tileset.image is not None
        self.tiles[number] = {
            "file": self.asset(tileset.image if sheet else tile.image),
            "size": [tileset.tile_width, tileset.tile_height]
            if sheet
            else [tile.image_width, tile.image_height],
            "cut": sheet and [number - tileset.firstgid, tileset.margin, tileset.spacing],
            "kind": (tile and tile.class_) or "",
            "properties": (tile and tile.properties) or {},
            "frames": frames,
        }
        for shown, _ in frames:
            self.use(shown)

    def asset(self, image: Path) -> str:
        file, folder = (self.file.parent / image).resolve(), self.assets.resolve()
        if not file.is_relative_to(folder):
            raise _Refused(f"its image {file} must be inside assets/ to be published")
        if not file.is_file():
            raise _Refused(f"it needs {file}, which is missing")
        return composed(file.relative_to(folder).as_posix())

    def ignore(self, owner: str, **features: object) -> None:
        used = [name.replace("_", " ") for name, value in features.items() if value]
        self.ignored += [f"the {feature} of {owner}" for feature in used]
