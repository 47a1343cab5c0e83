"""Sees a page without its hues, to show that colour is never the only cue."""

from io import BytesIO

from PIL import Image


def colourless(player, *points, radius):
    """The square about each point of one screenshot, each pixel only dark, pale or coloured."""
    shot = Image.open(BytesIO(player.page.screenshot(scale="css"))).convert("HSV")
    boxes = [
        [round(v) for v in (x - radius, y - radius, x + radius, y + radius)] for x, y in points
    ]
    squares = [shot.crop(box).resize((32, 32), Image.NEAREST).tobytes() for box in boxes]
    return [
        [
            "dark" if value < 100 else "pale" if saturation < 60 else "coloured"
            for saturation, value in zip(square[1::3], square[2::3], strict=True)
        ]
        for square in squares
    ]


def difference(first, second):
    """The share of pixels in which two such squares differ."""
    return sum(a != b for a, b in zip(first, second, strict=True)) / len(first)
