"""Stores a release's starter projects, so that links made from them always open.

Takes the names of projects, or does them all. Nothing that is already stored is changed.
"""

import json
import sys
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from pathlib import Path

from pentarcade.builder.archives import zipped
from pentarcade.site.workshop.bases import FROZEN, STARTS, base_of

LINKS = Path(__file__).parent.parent / "tests/frozen/links"
ADDED_LINE = "# A frozen link added this line.\n"


def link_code(name: str, start: str, base: str, files: Mapping[str, object]) -> str:
    """What follows `#open=`, as docs/formats.md describes it."""
    packed = zlib.compress(json.dumps([name, start, base, [*files.items()]]).encode())
    return f"1-{urlsafe_b64encode(packed).decode().rstrip('=')}e"


def freeze(start: str) -> None:
    base = base_of(start)
    file = FROZEN / f"{base.hash}.zip"
    if not file.exists():
        file.write_bytes(zipped(base.files))
        code = link_code(base.title, start, base.hash, {"game/__init__.py": [[0, 0, ADDED_LINE]]})
        (LINKS / f"{base.hash}.txt").write_text(f"{code}\n", "utf-8")
        print(f"Froze {start} as {base.hash}")


if __name__ == "__main__":
    for each in sys.argv[1:] or STARTS:
        freeze(each)
