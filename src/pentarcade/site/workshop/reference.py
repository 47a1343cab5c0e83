"""The public API as the editor's completion and help read it: see web/workshop/aids/api.ts."""

import json
import re
from functools import cache

import pentarcade

from ...lint.kinds import ATTRIBUTE_TYPES
from ...tools.reference import Entry, constructor, entries, signature_of


@cache
def api_file() -> bytes:
    known = {each.name: each for each in entries()}
    return json.dumps([_described(each, known) for each in known.values()]).encode()


def _described(entry: Entry, known: dict[str, Entry]) -> dict[str, object]:
    owner, _, member = entry.name.partition(".")
    thing = getattr(pentarcade, owner, None)
    signature, keywords = entry.signature, []
    if entry.kind == "class":
        parents = [each.__name__ for each in getattr(thing, "__mro__", ())[1:]]
        kind = next((each for each in parents if each in known), "")
        if given := constructor(entry.name):
            keywords = [each.name for each in given if each.kind < each.VAR_KEYWORD]
            signature = signature_of(given)
    else:
        held = ATTRIBUTE_TYPES.get((thing, member)) if thing else None
        stated = re.match(r"(?:\(.*\) ->|:) '?(\w+)", signature)
        kind = held.__name__ if held else stated[1] if stated else ""
        kind = owner if kind == "Self" else kind
        if signature.startswith("("):
            keywords = re.findall(r"(?:^\(|, )(\w+):", signature)
        if "[Style]" in signature:
            keywords += [name[6:] for name in known if name.startswith("Style.")]
    return entry._asdict() | {
        "signature": signature,
        "exported": entry.name in pentarcade.__all__,
        "keywords": keywords,
        "type": kind if kind in known else "",
    }
