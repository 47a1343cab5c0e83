"""Finds a replay's code in pasted text, undoing what chats, email and web pages do to links."""

import re

_PERCENT = re.compile(r"%(?:25)*([0-7][0-9a-f])", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:amp;)*#(?:x([0-7]?[0-9a-f])|([0-9]{1,3}));", re.IGNORECASE)
_ADDED = re.compile(
    r"=\r?\n(?!PR[0-9])"  # where mail broke a line
    r"|(?<=\n)[> ]+"  # mail's marks before a quoted line
    r"|<wbr ?/?>|[\\\u00ad\u200b-\u200f\u2060\ufeff]"  # escapes, and hints for breaking a line
)
# Typographic hyphens, the dash that two hyphens are turned into, and a space that does not break.
_LOOKALIKES = {0x2010: "-", 0x2011: "-", 0x2014: "--", 0xA0: " "}
# Deflated data begins with "e", which tells a code from a word such as "PR7-notes" before it.
_CODES = [
    re.compile(rf"(?<![A-Za-z0-9])PR([0-9]{{1,9}})-({first}[-\w\s]*)", re.ASCII)
    for first in ("e", "")
]


def find_code(text: str) -> tuple[int, str] | None:
    """The code's version and letters. The letters may include words that follow the code."""
    text = _ADDED.sub("", text)
    text = _PERCENT.sub(lambda found: chr(int(found[1], 16)), text)
    text = _ENTITY.sub(lambda found: chr(int(found[1], 16) if found[1] else int(found[2])), text)
    # A backslash may have been encoded in its turn, and mail encodes "=".
    text = text.translate(_LOOKALIKES).replace("\\", "").replace("=3D", "=")
    for code in _CODES:
        if found := code.search(text):
            return int(found[1]), "".join(found[2].split())
    return None
