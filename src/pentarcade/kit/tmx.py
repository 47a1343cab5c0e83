"""Converts Tiled's XML files, and its JSON from before 1.2, to its current JSON form.

Values that XML holds as text stay text, so the reader converts each where it uses it.
"""

import json
from typing import Any
from xml.etree.ElementTree import Element, fromstring

Record = dict[str, Any]
_LAYERS = {"layer": "tilelayer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}


def parse(content: bytes) -> Record:
    """Parse a map, a tileset or a template."""
    if content.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"<"):
        return _record(fromstring(content))
    record: Record = json.loads(content, object_hook=_modern)
    return record


def _record(element: Element) -> Record:
    record: Record = dict(element.attrib)
    for child in element:
        tag = child.tag
        if tag in _LAYERS and element.tag != "tile":
            record.setdefault("layers", []).append(_record(child) | {"type": _LAYERS[tag]})
        elif tag in ("tileset", "tile", "object") and element.tag != "template":
            record.setdefault(f"{tag}s", []).append(_record(child))
        elif tag in ("tileset", "object", "objectgroup", "tileoffset"):
            record[tag] = _record(child)
        elif tag == "properties":
            record[tag] = [_property(each) for each in child]
        elif tag == "animation":
            record[tag] = [each.attrib for each in child]
        elif tag in ("polygon", "polyline"):
            points = (point.split(",") for point in child.get("points", "").split())
            record[tag] = [{"x": x, "y": y} for x, y in points]
        elif tag == "image":
            record["image"] = child.get("source", "")
            record["imagewidth"], record["imageheight"] = child.get("width"), child.get("height")
            record["transparentcolor"] = child.get("trans")
        elif tag == "data":
            record |= child.attrib | {"data": _data(child)}
    return record


def _data(element: Element) -> object:
    text, encoding = element.text or "", element.get("encoding")
    if encoding == "csv":
        return text.replace(",", " ").split()
    return text if encoding else [tile.get("gid", 0) for tile in element]


def _property(element: Element) -> Record:
    kind = element.get("type", "string")
    value: object = element.get("value", element.text or "")
    if kind == "class":
        members = map(_property, element.iterfind("properties/property"))
        value = {each["name"]: each["value"] for each in members}
    elif kind == "list":
        value = [_property(each) for each in element.iterfind("item")]
    elif kind == "bool":
        value = value in ("true", "1")
    elif kind in ("int", "object", "float"):
        number = float(str(value) or 0)
        value = number if kind == "float" else round(number)
    return {"name": element.get("name"), "type": kind, "value": value}


def _modern(record: Record) -> Record:
    """Before Tiled 1.2, properties and a tileset's tiles were objects, by name or by number."""
    if (
        "tilewidth" in record
        and not isinstance(record.get("tiles"), list)
        and "layers" not in record
    ):
        tiles, properties = record.get("tiles", {}), record.get("tileproperties", {})
        kinds = record.get("tilepropertytypes", {})
        record["tiles"] = [
            tiles.get(key, {})
            | {"id": key, "properties": _listed(properties.get(key, {}), kinds.get(key, {}))}
            for key in tiles | properties
        ]
    if isinstance(record.get("properties"), dict):
        record["properties"] = _listed(record["properties"], record.get("propertytypes", {}))
    return record


def _listed(values: Record, kinds: Record) -> list[Record]:
    return [{"name": key, "type": kinds.get(key), "value": value} for key, value in values.items()]
