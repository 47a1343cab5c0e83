"""`make reference` writes docs/api.md from the docstrings and examples/coins.py."""

import re
from collections.abc import Iterator
from pathlib import Path

from pentarcade.tools.reference import Entry, constructor, entries, signature_of

ROOT = Path(__file__).parent.parent
PAGE, EXAMPLE = ROOT / "docs/api.md", ROOT / "examples/coins.py"
AREAS = {
    "Describing a game": "Game Mode Action Text",
    "Rules": "Match Command Event Refused seconds TICKS_PER_SECOND",
    "Arithmetic and chance": "Rng Vec clamp lerp direction total sin cos atan2",
    "Bots": "Bot Skill simulate",
    "The screen": "Screen Controls Pointer Effects Pages Coach",
    "A flow for each mode": "Flow FlowScreen",
    "Drawing": "Frame Camera Box Sprite Style Gradient Shape",
    "Sound and music": "Sound Music",
    "Pixels and levels": "Sheet TileMap Thing Moved read_asset",
    "Records, runs and dailies": "Run Streak date_of points_for Ranked",
    "Online duels": "Duel Choice Secrets",
}
OPENING = """\
# API reference

<!-- Written by `make reference`. Edit the docstrings or examples/coins.py, not this page. -->

This page lists every name that a game can use, with the help that the workshop shows. These names
keep working in later releases. [How a game works](engine.md) defines the words that they use.

The examples are the parts of one small game, [`examples/coins.py`](../examples/coins.py), which
begins with `import pentarcade as pa`. To play it:

```sh
pentarcade dev examples/coins.py
```
"""


def page() -> str:
    _, *parts = re.split(r"^# (.+)\n", EXAMPLE.read_text("utf-8"), flags=re.MULTILINE)
    examples = dict(zip(parts[::2], parts[1::2], strict=True))
    known = entries()
    if unplaced := {each.name.split(".")[0] for each in known} - {
        *" ".join(AREAS.values()).split()
    }:
        raise SystemExit(f"Add these to AREAS: {', '.join(sorted(unplaced))}")
    links = (f"- [{area}](#{area.lower().replace(',', '').replace(' ', '-')})" for area in AREAS)
    blocks = [OPENING.strip(), "\n".join(links)]
    for area, names in AREAS.items():
        blocks += [f"## {area}", f"```python\n{examples[area].strip()}\n```"]
        for name in names.split():
            blocks += _described(name, known)
    return "\n\n".join(blocks) + "\n"


def _described(name: str, known: list[Entry]) -> Iterator[str]:
    entry = next(each for each in known if each.name == name)
    yield f"### {name}"
    parameters = constructor(name) if entry.kind == "class" else []
    if any(each.kind != each.KEYWORD_ONLY for each in parameters):  # or its fields say it all
        yield f"`{name}{signature_of(parameters)}`"
    elif entry.signature:
        yield f"`{name}{entry.signature}`"
    yield _paragraphs(entry.doc, "\n\n")
    members = [each for each in known if each.name.startswith(f"{name}.")]
    if name == "FlowScreen":  # its hooks are a Screen's
        members = [each for each in members if each.kind == "field"]
    if members:
        members.sort(key=lambda each: each.kind)
        yield "\n".join(_member(each) for each in members)


def _member(entry: Entry) -> str:
    signature = re.sub(r" = (_[A-Z_]+|BLANK|field\(.*\))$", " = ...", entry.signature)
    return f"- `{entry.name.split('.')[1]}{signature}`<br>{_paragraphs(entry.doc, '<br>')}"


def _paragraphs(doc: str, between: str) -> str:
    return between.join(" ".join(each.split()) for each in doc.split("\n\n"))


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
