"""The pictures of a Tiled map's tiles, as tiled.py describes them."""

from math import pi
from typing import Any

from ..engine.present.sprite import Sprite

# Tiled keeps these in the top bits of a tile's number.
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
NUMBER = (1 << 28) - 1
WHITE = (255, 255, 255)  # the tint that changes nothing


class Tileset:
    def __init__(self, tiles: dict[str, Any]) -> None:
        self.tiles = {int(number): tile for number, tile in tiles.items()}
        self._sprites: dict[int, Sprite] = {}
        # The furthest that any picture reaches outside its cell.
        self.reach: float = max(
            (max(each["size"]) + max(map(abs, each["offset"])) for each in tiles.values()),
            default=0,
        )

    def picture(self, cell: int, time: float) -> Sprite:
        if frames := self.tiles[cell & NUMBER]["frames"]:
            moment = time * 1000 % frames[-1][1]
            cell = cell & ~NUMBER | next((n for n, end in frames if moment < end), frames[0][0])
        if cell not in self._sprites:
            self._sprites[cell] = self._paint(cell)
        return self._sprites[cell]

    def _paint(self, cell: int) -> Sprite:
        tile = self.tiles[cell & NUMBER]
        width, height = tile["size"]
        art = Sprite(width, height, file=tile["file"], smooth=False)
        art._cut = (*tile["part"], *(tile["clear"] or ()))
        if not cell & (ACROSS | DOWN | DIAGONAL):
            return art
        # The last `moved` is applied first. It is the diagonal flip, which swaps x and y.
        turned = bool(cell & DIAGONAL)
        sprite = Sprite(*((height, width) if turned else (width, height)), smooth=False)
        with (
            sprite.moved(facing=-1 if cell & ACROSS else 1),
            sprite.moved(angle=pi, facing=-1) if cell & DOWN else sprite.moved(),
            sprite.moved(angle=-pi / 2, facing=-1) if turned else sprite.moved(),
        ):
            sprite.image(art, -width / 2, -height / 2, width, height)
        return sprite
