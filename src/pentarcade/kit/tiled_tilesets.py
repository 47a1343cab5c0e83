"""Reads a Tiled map's tilesets, and describes each tile that the map uses."""

import struct
from typing import NamedTuple

from .tiled_files import BadMap, MapFiles, relative_to
from .tiled_values import class_of, color_of, numbers_of, properties_of
from .tileset import NUMBER
from .tmx import Record


class TilesetRecord(NamedTuple):
    first: int  # the number of its first tile
    file: str  # the file that defines it
    record: Record
    tiles: dict[int, Record]  # the tiles that have settings of their own


class Tilesets:
    def __init__(self, files: MapFiles, references: list[Record], grid: tuple[int, int]) -> None:
        """`references` are the map's tilesets as it lists them. `grid` is the size of its cells."""
        self.files, self.grid = files, grid
        self.all = [self.load(each, files.map_file) for each in references]
        self.used: dict[int, Record] = {}  # by the tile's number

    def load(self, reference: Record, file: str) -> TilesetRecord:
        first = int(reference["firstgid"])
        if "source" not in reference:
            return TilesetRecord(first, file, reference, _tiles(reference))
        file = relative_to(file, reference["source"])
        with self.files.opened(file, "tileset") as record:
            return TilesetRecord(first, file, record, _tiles(record))

    def find(self, cell: int, tilesets: list[TilesetRecord]) -> tuple[TilesetRecord, int]:
        """A tile's tileset, and its index there."""
        number = cell & NUMBER
        before = [each for each in tilesets if each.first <= number]
        if tileset := max(before, key=lambda each: each.first, default=None):
            index, record = number - tileset.first, tileset.record
            with self.files.reading(tileset.file, "tileset"):
                on_sheet = record.get("image") and index < self.count(tileset)
            if on_sheet or tileset.tiles.get(index, {}).get("image"):
                return tileset, index
            if "image" in record and not record["image"]:
                raise BadMap(f"{tileset.file} holds its image itself: save that as a file")
        raise BadMap(f"tile {number} is in none of its tilesets")

    def use(self, number: int) -> None:
        """Add a tile, and the frames of its animation, to `used`."""
        if number in self.used:
            return
        tileset, index = self.find(number, self.all)
        record, tile = tileset.record, tileset.tiles.get(index, {})
        with self.files.reading(tileset.file, "tileset"):
            shapes = tile.get("objectgroup", {}).get("objects")
            self.files.ignore(f'the tileset "{record.get("name", "")}"', collision_shapes=shapes)
            frames, end = [], 0
            for frame in tile.get("animation", ()):
                end += max(1, int(frame["duration"]))
                frames.append((tileset.first + int(frame["tileid"]), end))
            image, *part = self.picture(tileset, index)
            clear = color_of((record if record.get("image") else tile).get("transparentcolor"))
            self.used[number] = {
                "file": self.files.asset(image),
                "part": part,
                "clear": clear and clear[:3],
                **self.placing(record, *part[2:]),
                "kind": class_of(tile),
                "properties": properties_of(tile),
                "frames": frames,
            }
        for shown, _ in frames:
            self.use(shown)

    def placing(self, tileset: Record, width: int, height: int) -> Record:
        """How large a tile is drawn, and how far from its cell's bottom left corner."""
        x, y = numbers_of(tileset.get("tileoffset", {}), "x", "y")
        if tileset.get("tilerendersize") != "grid":
            return {"size": [width, height], "offset": [x, y]}
        wide, high = self.grid
        across, down = wide / width, high / height
        if tileset.get("fillmode") == "preserve-aspect-fit":
            across = down = min(across, down)
        size = [width * across, height * down]
        offset = [x * across + (wide - size[0]) / 2, y * down - (high - size[1]) / 2]
        return {"size": size, "offset": offset}

    def picture(self, tileset: TilesetRecord, index: int) -> tuple[str, int, int, int, int]:
        """A tile's image, and the left, top, width and height of its part of that."""
        record = tileset.record
        if record.get("image"):
            wide, high, margin, spacing = _grid_of(record)
            columns = int(record.get("columns") or self.fitting(tileset, 0))
            row, column = divmod(index, columns)
            left, top = margin + column * (wide + spacing), margin + row * (high + spacing)
            return relative_to(tileset.file, record["image"]), left, top, wide, high
        tile = tileset.tiles[index]
        left, top, wide, high = map(int, numbers_of(tile, "x", "y", "width", "height"))
        if not (wide and high):
            wide, high = self.image_size(tile, tileset.file)
        return relative_to(tileset.file, tile["image"]), left, top, wide, high

    def count(self, tileset: TilesetRecord) -> int:
        stated = tileset.record.get("tilecount")
        return int(stated or self.fitting(tileset, 0) * self.fitting(tileset, 1))

    def fitting(self, tileset: TilesetRecord, axis: int) -> int:
        """Count the columns or rows, which old tilesets do not state."""
        *size, margin, spacing = _grid_of(tileset.record)
        length = self.image_size(tileset.record, tileset.file)[axis]
        return (length - margin + spacing) // (size[axis] + spacing)

    def image_size(self, record: Record, file: str) -> tuple[int, int]:
        if record.get("imagewidth") and record.get("imageheight"):
            return int(record["imagewidth"]), int(record["imageheight"])
        content = self.files.content(relative_to(file, record["image"]))
        if not content.startswith(b"\x89PNG"):
            raise BadMap(f"{file} does not give its image's size: save it again in Tiled")
        return struct.unpack_from(">II", content, 16)


def _grid_of(tileset: Record) -> list[int]:
    return [int(n) for n in numbers_of(tileset, "tilewidth", "tileheight", "margin", "spacing")]


def _tiles(tileset: Record) -> dict[int, Record]:
    if "tilewidth" not in tileset:
        raise KeyError("tilewidth")
    return {int(tile["id"]): tile for tile in tileset.get("tiles", ())}
