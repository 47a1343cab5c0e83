"""A colour that a browser cannot read is drawn in whichever came before it."""

import re
from collections.abc import Iterator
from functools import cache

from PIL.ImageColor import colormap
from tinycss2.color4 import parse_color

from ...kit.spelling import hint
from .uses import Mistake, Uses

TUPLE = "as a tuple it is (r, g, b) or (r, g, b, a), each from 0 to 255"


def color_mistakes(uses: Uses) -> Iterator[Mistake]:
    for use in uses.of("color"):
        if isinstance(use.value, str):
            if advice := _about_css(use.value):
                yield use.mistake(f'"{use.value}" is not a colour{advice}')
        elif isinstance(use.value, list):
            yield use.mistake(f"a colour cannot be a list; did you mean {tuple(use.value)}?")
        elif not _is_rgb(use.value):
            yield use.mistake(f"{use.value!r} is not a colour: {TUPLE}")


def _is_rgb(value: object) -> bool:
    return (
        isinstance(value, tuple)
        and len(value) in (3, 4)
        and all(isinstance(part, int | float) and 0 <= part <= 255 for part in value)
    )


@cache
def _about_css(color: str) -> str:
    """What to say of it, if it is wrong."""
    beyond_the_parser = re.search(r"color-mix\(|\(from |\(.*\(", color)
    if beyond_the_parser or parse_color(color):
        return ""
    if digits := re.fullmatch(r"#?([0-9a-fA-F]{3,})", color):
        whole = digits[1] if len(digits[1]) in (3, 4, 8) else digits[1].ljust(6, digits[1][-1])[:6]
        return f'; did you mean "#{whole}"?'
    return hint(color, colormap) or '; give a CSS colour such as "#5ee0ff", or (r, g, b)'
