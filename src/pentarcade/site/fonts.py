"""Cuts the Korean font down to the syllables that a site uses."""

import re
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from ..tools.catalog import PACKAGE, Source
from ..tools.files import files_in
from ..tools.packing import BUILT


def hangul_font(sources: list[Source]) -> bytes:
    return _subset(syllables_of(sources))


def syllables_of(sources: list[Source]) -> frozenset[str]:
    folders = [PACKAGE / "engine", PACKAGE / "builder", *(source.folder for source in sources)]
    files = [f for folder in folders for f in files_in(folder) if f.suffix in (".py", ".html")]
    files += [file for source in sources for file in source.code]
    return frozenset(syllable for file in files for syllable in _hangul_in(file))


def _hangul_in(file: Path) -> list[str]:
    return re.findall("[\uac00-\ud7a3]", file.read_text("utf-8", "replace"))


@lru_cache(maxsize=4)
def _subset(syllables: frozenset[str]) -> bytes:
    from fontTools import subset, ttLib  # slow to import, and `dev` does without it

    # The .woff is the same font as the .woff2, and much quicker to open.
    font = ttLib.TTFont(BUILT / "hangul.woff", recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[]))
    subsetter.populate(text="".join(syllables))
    subsetter.subset(font)
    font.flavor = "woff2"
    buffer = BytesIO()
    font.save(buffer)
    return buffer.getvalue()
