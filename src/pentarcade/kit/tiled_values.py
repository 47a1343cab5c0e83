"""Converts the values in a Tiled file: numbers, colours, classes and custom properties."""

from collections.abc import Callable
from math import isfinite
from typing import Any

from .tmx import Record


def numbers_of(record: Record, *names: str, default: float = 0) -> list[float]:
    numbers = [float(record.get(name, default)) for name in names]
    if not all(map(isfinite, numbers)):
        raise ValueError(f"one of {', '.join(names)} is not a number")
    return numbers


def class_of(record: Record) -> str:
    """An object's or a tile's class. Tiled stores it as `type`, except in version 1.9."""
    return str(record.get("type") or record.get("class") or "")


def given_values(thing: Record) -> Record:
    """The values that an object sets. An empty name, class or size does not count."""
    points = thing.get("polygon") or thing.get("polyline")
    thing = thing | {"type": class_of(thing), "points": points}
    unset = {name for name in ("width", "height", "gid") if not float(thing.get(name, 0))}
    return {
        key: value for key, value in thing.items() if value not in ("", None) and key not in unset
    }


def color_of(text: str | None) -> list[int] | None:
    """Red, green, blue and alpha, from Tiled's #RRGGBB or #AARRGGBB."""
    if not text:
        return None
    parts = list(bytes.fromhex(text.removeprefix("#")))
    if len(parts) not in (3, 4):
        raise ValueError(f"{text} is not a colour")
    return [*parts[-3:], parts[0] if len(parts) == 4 else 255]


def properties_of(record: Record, path: Callable[[str], str] = str) -> Record:
    return {each["name"]: _value(each, path) for each in record.get("properties", ())}


def _value(typed: Record, path: Callable[[str], str]) -> Any:
    kind, value = typed.get("type"), typed.get("value", "")
    if kind == "list":
        return [_value(each, path) for each in value]
    if kind == "color":
        return color_of(value)
    if kind == "file":
        return value and path(value)
    if kind in ("int", "object"):
        return round(float(value))
    return float(value) if kind == "float" else value
