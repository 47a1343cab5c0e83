"""Tile maps: the rules collide with them, and the screen draws them."""

import json
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from math import ceil, floor, isfinite
from typing import Any, NamedTuple

from ..engine.present.camera import Box
from ..engine.present.frame import Frame
from ..engine.present.sprite import Color, Sprite
from .assets import BAKED, callers_assets, find
from .spelling import hint
from .tileset import NUMBER, Tileset

Cell = tuple[int, int]  # a column and a row
SLACK = 1e-6  # of a tile: a box that rounding left this far inside a wall is still outside it


class Thing(NamedTuple):
    """Something on a map: a Tiled object, or a tile."""

    kind: str  # its character, or its class in Tiled
    box: Box
    cell: Cell  # the one that holds its middle
    name: str = ""
    properties: Mapping[str, Any] = {}
    points: Sequence[tuple[float, float]] = ()  # a polygon's or a polyline's, on the map


class Moved(NamedTuple):
    """Where a box's top left corner came to rest, and which way it was stopped: -1, 0 or 1."""

    x: float
    y: float
    hit_x: int
    hit_y: int  # 1 when it landed


class _Layer(NamedTuple):
    name: str
    rows: Sequence[Sequence[Any]]  # characters or Tiled's numbers, with 0 for nothing
    alpha: float = 1.0


class TileMap:
    """A level, with its top left corner at (0, 0). It never changes, so keep it out of the match.

    To have tiles go, keep a list of their cells in the match, and pass it as `without`.
    """

    def __init__(self, text: str, size: float = 16, *, solid: Collection[str] = "#") -> None:
        """A row a line and a tile a character. Those in `solid` stop boxes. A space is nothing."""
        lines = text.strip("\r\n").splitlines()
        if not lines or size <= 0:
            raise ValueError("a tile map needs a line of text, and tiles with a size")
        width = max(map(len, lines))
        rows = [[0 if mark == " " else mark for mark in line.ljust(width)] for line in lines]
        self._set(width, len(rows), size, size, [_Layer("", rows)])
        self._walls = {cell for cell, mark in self._filled(self._layers[0]) if mark in solid}

    @staticmethod
    def from_tiled(file: str, *, solid: Collection[str] = "solid") -> "TileMap":
        """An orthogonal .tmx or .tmj map from assets/.

        A tile stops boxes if `solid` names its layer, its class or a property of it that is true.
        """
        plain, level = _read_tiled(file), TileMap.__new__(TileMap)
        columns, rows, wide, high = plain["grid"]
        level._set(columns, rows, wide, high, [_Layer(*layer) for layer in plain["layers"]])
        level._tileset = Tileset(plain["tiles"])
        level._reach = max((max(tile["size"]) for tile in plain["tiles"].values()), default=0)
        for kind, box, name, properties, points in plain["objects"]:
            cell = level._cell_at(*Box(*box).center)
            level._things += [Thing(kind, Box(*box), cell, name, properties, [*map(tuple, points)])]

        wanted = {solid} if isinstance(solid, str) else set(solid)
        marks = {
            number: {tile["kind"], *(key for key, on in tile["properties"].items() if on is True)}
            for number, tile in level._tileset.tiles.items()
        }
        known = {layer.name for layer in level._layers}.union(*marks.values()) - {""}
        for name in wanted - known - {"solid"}:
            raise ValueError(f'{file} has no layer or tile class "{name}"{hint(name, known)}')
        level._walls = {
            cell
            for layer in level._layers
            for cell, tile in level._filled(layer)
            if layer.name in wanted or wanted & marks[tile & NUMBER]
        }
        return level

    def _set(self, columns: int, rows: int, wide: float, high: float, layers: list[_Layer]) -> None:
        self.bounds = Box(0, 0, columns * wide, rows * high)
        self._counts, self._sizes, self._layers = (columns, rows), (wide, high), layers
        self._tileset: Tileset | None = None
        self._things: list[Thing] = []
        self._reach = 0.0  # the size of the largest picture, which may stand out of its cell

    # For the rules.

    def find(self, kind: str) -> list[Thing]:
        """The objects of this class or name, then the tiles of this character or class.

        It looks through the whole map, so ask once.
        """
        found = [thing for thing in self._things if kind in (thing.kind, thing.name)]
        for layer in self._layers:
            filled = self._filled(layer)
            found += [self._tile(cell, tile) for cell, tile in filled if self._kind(tile) == kind]
        return found

    def touching(self, box: Sequence[float], without: Collection[Cell] = ()) -> list[Thing]:
        """The tiles that a box overlaps, solid or not. The box is x, y, width and height."""
        columns, rows = (self._span(axis, box[axis], box[axis + 2]) for axis in (0, 1))
        return [
            self._tile((column, row), tile)
            for layer in self._layers
            for row in rows
            for column in columns
            if (tile := layer.rows[row][column]) and (column, row) not in without
        ]

    def move(
        self, box: Sequence[float], dx: float, dy: float, without: Collection[Cell] = ()
    ) -> Moved:
        """Slide a box across and then down, up to the first solid tile in its way, at any speed.

        Outside the map nothing is solid.
        """
        x, y, width, height = box
        if not (isfinite(x + y + dx + dy) and width > 0 and height > 0):
            raise ValueError(f"cannot move {tuple(box)} by {dx}, {dy}: it needs a size and numbers")
        x, hit_x = self._slide(0, x, width, dx, self._span(1, y, height), without)
        y, hit_y = self._slide(1, y, height, dy, self._span(0, x, width), without)
        return Moved(x, y, hit_x, hit_y)

    def _slide(
        self, axis: int, at: float, length: float, by: float, lanes: range, gone: Collection[Cell]
    ) -> tuple[float, int]:
        """Only cells that the front edge enters count, so a box can leave a wall that it is in."""
        size, count = self._sizes[axis], self._counts[axis]
        if by > 0:
            first, end = ceil((at + length) / size - SLACK), ceil((at + length + by) / size)
            entered = range(max(first, 0), min(end, count))
        else:
            first, end = floor(at / size + SLACK) - 1, floor((at + by) / size) - 1
            entered = range(min(first, count - 1), max(end, -1), -1)
        for step in entered if by else ():
            for lane in lanes:
                cell = (lane, step) if axis else (step, lane)
                if cell in self._walls and cell not in gone:
                    return (step * size - length, 1) if by > 0 else ((step + 1) * size, -1)
        return at + by, 0

    # For the screen.

    def draw(
        self,
        frame: Frame,
        box: Box,
        art: Mapping[str, Sprite | Color] | None = None,
        *,
        time: float = 0,
        layer: str | None = None,
        without: Collection[Cell] = (),
    ) -> None:
        """Draw the tiles that the frame's camera shows in `box`, which is usually `Screen.box`.

        `art` gives a sprite or a colour for each character. A Tiled map has its own pictures,
        animated by `time`, and `layer` draws only the layer of that name.
        """
        if art is None and not self._tileset:
            raise ValueError('a map from text needs art to be drawn, such as {"#": "brown"}')
        names = [each.name for each in self._layers]
        if layer is not None and layer not in names:
            raise ValueError(f'the map has no tile layer "{layer}"{hint(layer, names)}')
        (wide, high), scale = self._sizes, frame._camera.scale
        left, top = frame._camera.to_world(box.x, box.y)
        # A large picture stands on its cell's bottom left corner, as in Tiled.
        before, below = max(0, self._reach - wide), max(0, self._reach - high)
        columns = self._span(0, left - before, box.width / scale + before)
        rows = self._span(1, top, box.height / scale + below)
        for name, cells, alpha in self._layers:
            if not alpha or layer not in (None, name):
                continue
            pictures: dict[object, Sprite | Color | None] = {}
            for row in rows:
                for column, tile in enumerate(
                    cells[row][columns.start : columns.stop], columns.start
                ):
                    if not tile or (column, row) in without:
                        continue
                    if tile not in pictures:
                        pictures[tile] = self._picture(tile, art or {}, time)
                    picture, x, foot = pictures[tile], column * wide, (row + 1) * high
                    if isinstance(picture, Sprite):
                        x, y = x + picture.width / 2, foot - picture.height / 2
                        frame.sprite(picture, x, y, alpha=alpha)
                    elif picture:  # a pixel too large, or seams would show
                        size = wide + 1 / scale, high + 1 / scale
                        frame.rect(x, foot - high, *size, picture, alpha)

    def _picture(
        self, tile: Any, art: Mapping[str, Sprite | Color], time: float
    ) -> Sprite | Color | None:
        if self._tileset and self._kind(tile) not in art:
            return self._tileset.picture(tile, time)
        return art.get(self._kind(tile))

    # Cells.

    def _span(self, axis: int, start: float, length: float) -> range:
        size = self._sizes[axis]
        first = floor(start / size + SLACK)
        end = max(first + 1, ceil((start + length) / size - SLACK))
        return range(max(first, 0), max(0, min(end, self._counts[axis])))

    def _cell_at(self, x: float, y: float) -> Cell:
        return floor(x / self._sizes[0]), floor(y / self._sizes[1])

    def _filled(self, layer: _Layer) -> Iterator[tuple[Cell, Any]]:
        for row, tiles in enumerate(layer.rows):
            yield from (((column, row), tile) for column, tile in enumerate(tiles) if tile)

    def _kind(self, tile: Any) -> str:
        kind: str = self._tileset.tiles[tile & NUMBER]["kind"] if self._tileset else tile
        return kind

    def _tile(self, cell: Cell, tile: Any) -> Thing:
        wide, high = self._sizes
        properties = self._tileset.tiles[tile & NUMBER]["properties"] if self._tileset else {}
        box = Box(cell[0] * wide, cell[1] * high, wide, high)
        return Thing(self._kind(tile), box, cell, "", properties)


def _read_tiled(name: str) -> Any:
    """The browser has no reader, and gets what the build made with it."""
    if not name.endswith((".tmx", ".tmj")):
        raise ValueError(f"a Tiled map's name ends in .tmx or .tmj, unlike {name}")
    folder = callers_assets()
    if sys.platform == "emscripten":
        baked = find(name + BAKED, folder).read_text("utf-8")
    else:
        from ..site.tiled import bake

        baked = bake(find(name, folder), folder)
    plain = json.loads(baked)
    if "refused" in plain:
        raise ValueError(f"assets/{name}: {plain['refused']}")
    return plain
