"""Tile maps: the rules collide with them, and the screen draws them."""

import json
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from math import ceil, floor, isfinite
from typing import Any, NamedTuple

from ..engine.present.camera import Box
from ..engine.present.frame import Frame
from ..engine.present.sprite import Color, Sprite
from .assets import BAKED, callers_assets, find, reader
from .spelling import hint
from .tileset import NUMBER, WHITE, Tileset

Cell = tuple[int, int]  # a column and a row
SLACK = 1e-6  # a share of a tile; a box this far into a wall, by rounding, counts as outside


class Thing(NamedTuple):
    """Something on a map: a Tiled object, or a tile."""

    kind: str
    """Its character, or its class in Tiled."""
    box: Box
    """Where it is, in the map's units."""
    cell: Cell
    """The column and row that hold its middle, from 0."""
    name: str = ""
    """Its name in Tiled."""
    properties: Mapping[str, Any] = {}
    """Its custom properties in Tiled."""
    points: Sequence[tuple[float, float]] = ()
    """A polygon's or a polyline's corners, in the map's units."""
    id: int = 0
    """A Tiled object's number, by which another's property refers to it."""


class Moved(NamedTuple):
    """The result of `TileMap.move`: where the box stopped, and what it hit."""

    x: float
    """The box's left edge, in the map's units."""
    y: float
    """The box's top edge, in the map's units."""
    hit_x: int
    """-1 if a wall on its left stopped it, 1 if one on its right did, or else 0."""
    hit_y: int
    """-1 if a ceiling stopped it, 1 if it landed, or else 0."""


class _Layer(NamedTuple):
    name: str
    rows: Sequence[Sequence[Any]]  # characters or Tiled's numbers, with 0 for nothing
    alpha: float = 1.0
    x: float = 0
    y: float = 0
    tint: Sequence[int] = WHITE


class TileMap:
    """A level, with its top left corner at (0, 0). It never changes, so keep it out of the match.

    In `text`, each line is a row and each character a tile, `size` units wide. Those in `solid`
    stop boxes, and a space is nothing.

    To remove tiles, keep a list of their cells in the match, and pass it as `without`.
    """

    def __init__(self, text: str, size: float = 16, *, solid: Collection[str] = "#") -> None:
        lines = [line.rstrip() for line in text.lstrip("\r\n").rstrip().splitlines()]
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
        level._order = plain["order"]
        for kind, edges, name, properties, points, number in plain["objects"]:
            box, points = Box(*edges), [*map(tuple, points)]
            cell = level._cell_at(*box.center)
            level._things.append(Thing(kind, box, cell, name, properties, points, number))

        wanted = {solid} if isinstance(solid, str) else set(solid)
        marks = {
            number: {tile["kind"], *(key for key, on in tile["properties"].items() if on is True)}
            for number, tile in level._tileset.tiles.items()
        }
        known = {layer.name for layer in level._layers}.union(*marks.values()) - {""}
        for name in wanted - known - {"solid"}:
            raise ValueError(f'{file} has no layer or tile class "{name}"{hint(name, known)}')
        level._walls = set()
        for layer in level._layers:
            walls = {
                cell
                for cell, tile in level._filled(layer)
                if layer.name in wanted or wanted & marks[tile & NUMBER]
            }
            if walls and (layer.x or layer.y):
                problem = f'the layer "{layer.name}" has solid tiles and an offset'
                raise ValueError(
                    f"{file}: {problem}. Walls lie on the grid, so set the offset to 0"
                )
            level._walls |= walls
        return level

    def _set(self, columns: int, rows: int, wide: float, high: float, layers: list[_Layer]) -> None:
        self.bounds = Box(0, 0, columns * wide, rows * high)
        """The whole map, in its own units."""
        self._counts, self._sizes, self._layers = (columns, rows), (wide, high), layers
        self._tileset: Tileset | None = None
        self._things: list[Thing] = []
        self._order = "right-down"  # the order in which tiles are drawn

    # For the rules.

    def find(self, kind: str) -> list[Thing]:
        """The objects of this class or name, then the tiles of this character or class.

        It looks through the whole map, so ask once.
        """
        found = [thing for thing in self._things if kind in (thing.kind, thing.name)]
        for layer in self._layers:
            filled = self._filled(layer)
            found += [self._tile(layer, *each) for each in filled if self._kind(each[1]) == kind]
        return found

    def touching(self, box: Sequence[float], without: Collection[Cell] = ()) -> list[Thing]:
        """The tiles that a box overlaps, solid or not. The box is x, y, width and height."""
        return [
            self._tile(layer, (column, row), tile)
            for layer in self._layers
            for row in self._span(1, box[1] - layer.y, box[3])
            for column in self._span(0, box[0] - layer.x, box[2])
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
        animated by `time` in seconds, and `layer` draws only the layer of that name.
        """
        if art is None and not self._tileset:
            raise ValueError('a map from text needs art to be drawn, such as {"#": "brown"}')
        names = [each.name for each in self._layers]
        if layer is not None and layer not in names:
            raise ValueError(f'the map has no tile layer "{layer}"{hint(layer, names)}')
        scale = frame._camera.scale
        view = Box(*frame._camera.to_world(box.x, box.y), box.width / scale, box.height / scale)
        for each in self._layers:
            if each.alpha and layer in (None, each.name):
                self._draw_layer(frame, each, view, art or {}, time, without)

    def _draw_layer(
        self,
        frame: Frame,
        layer: _Layer,
        view: Box,
        art: Mapping[str, Sprite | Color],
        time: float,
        without: Collection[Cell],
    ) -> None:
        (wide, high), pixel, alpha = self._sizes, 1 / frame._camera.scale, layer.alpha
        more_x, more_y = (
            max(0, self._tileset.reach - n) if self._tileset else 0 for n in (wide, high)
        )
        columns = self._span(0, view.x - layer.x - more_x, view.width + 2 * more_x)
        rows = self._span(1, view.y - layer.y - more_y, view.height + 2 * more_y)
        leftward, upward = self._order.startswith("left"), self._order.endswith("up")
        tint = "" if tuple(layer.tint) == WHITE else tuple(layer.tint)
        pictures: dict[object, tuple[Sprite | Color | None, Sequence[float]]] = {}
        for row in reversed(rows) if upward else rows:
            cells = enumerate(layer.rows[row][columns.start : columns.stop], columns.start)
            for column, tile in reversed([*cells]) if leftward else cells:
                if not tile or (column, row) in without:
                    continue
                if tile not in pictures:
                    pictures[tile] = self._picture(tile, art, time)
                picture, (dx, dy) = pictures[tile]
                x, foot = layer.x + column * wide + dx, layer.y + (row + 1) * high + dy
                if isinstance(picture, Sprite):  # on its cell's bottom left corner, as in Tiled
                    x, y = x + picture.width / 2, foot - picture.height / 2
                    frame.sprite(picture, x, y, alpha=alpha, tint=tint)
                elif picture:  # a pixel too large, or seams would show
                    frame.rect(x, foot - high, wide + pixel, high + pixel, picture, alpha)

    def _picture(
        self, tile: Any, art: Mapping[str, Sprite | Color], time: float
    ) -> tuple[Sprite | Color | None, Sequence[float]]:
        """A tile's sprite or colour, and its offset."""
        if self._tileset and self._kind(tile) not in art:
            return self._tileset.picture(tile, time), self._tileset.tiles[tile & NUMBER]["offset"]
        return art.get(self._kind(tile)), (0, 0)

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

    def _tile(self, layer: _Layer, cell: Cell, tile: Any) -> Thing:
        wide, high = self._sizes
        properties = self._tileset.tiles[tile & NUMBER]["properties"] if self._tileset else {}
        box = Box(layer.x + cell[0] * wide, layer.y + cell[1] * high, wide, high)
        return Thing(self._kind(tile), box, cell, "", properties)


def _read_tiled(name: str) -> Any:
    """Load a Tiled map. In the browser, it has already been converted by the build."""
    if not name.lower().endswith((".tmx", ".tmj")):
        raise ValueError(f"a Tiled map's name ends in .tmx or .tmj, and {name} does not")
    folder = callers_assets()
    if sys.platform == "emscripten":
        baked = find(name + BAKED, folder).read_text("utf-8")
    else:
        from .tiled import bake

        find(name, folder)  # raises if it is missing, and suggests a spelling
        baked = bake(f"assets/{name}", reader(folder))
    plain = json.loads(baked)
    if "refused" in plain:
        raise ValueError(f"assets/{name}: {plain['refused']}")
    return plain
