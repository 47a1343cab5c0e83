"""Checks colours. A browser ignores a bad one, and keeps drawing in the previous colour."""

import re
from functools import cache

from ..kit.spelling import hint

TUPLE = "as a tuple it is (r, g, b) or (r, g, b, a), each from 0 to 255"


def color_problem(value: object) -> str:
    """What is wrong with a colour, or "" if nothing is."""
    if isinstance(value, str):
        advice = _css_advice(value)
        return advice and f'"{value}" is not a colour{advice}'
    if isinstance(value, list):
        return f"a colour cannot be a list; did you mean {tuple(value)}?"
    return "" if _is_rgb(value) else f"{value!r} is not a colour: {TUPLE}"


def _is_rgb(value: object) -> bool:
    return (
        isinstance(value, tuple)
        and len(value) in (3, 4)
        and all(isinstance(part, int | float) and 0 <= part <= 255 for part in value)
    )


@cache
def _css_advice(color: str) -> str:
    """Advice for a bad CSS colour, or "" for a good one."""
    if re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", color):
        return ""
    from tinycss2.color3 import _COLOR_KEYWORDS  # here, since most colours are like the above
    from tinycss2.color4 import parse_color

    beyond_the_parser = re.search(r"color-mix\(|\(from |\(.*\(", color)
    if beyond_the_parser or parse_color(color):
        return ""
    if digits := re.fullmatch(r"#?([0-9a-fA-F]{3,})", color):
        whole = digits[1] if len(digits[1]) in (3, 4, 8) else digits[1].ljust(6, digits[1][-1])[:6]
        return f'; did you mean "#{whole}"?'
    return hint(color, _COLOR_KEYWORDS) or '; give a CSS colour such as "#5ee0ff", or (r, g, b)'
