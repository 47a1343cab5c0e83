"""The Korean font, cut to the syllables that a site uses."""

import re
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from ..tools.catalog import PACKAGE, Source
from ..tools.files import files_in
from .bundle import BUILT
from .pages import text_of


def hangul_font(sources: list[Source]) -> bytes:
    if any(source.project for source in sources):
        # An outside game may show text that is in none of its files.
        return (BUILT / "hangul.woff2").read_bytes()
    folders = [PACKAGE / "engine", PACKAGE / "site", *(source.folder for source in sources)]
    files = [f for folder in folders for f in files_in(folder) if f.suffix in (".py", ".html")]
    return _subset(frozenset(syllable for file in files for syllable in _hangul_in(file)))


def _hangul_in(file: Path) -> list[str]:
    return re.findall("[\uac00-\ud7a3]", text_of(file))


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
