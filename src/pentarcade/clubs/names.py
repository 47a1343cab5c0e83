"""Cleans and compares nicknames and other names that people type."""

import re
import unicodedata

from .refusals import Refusal, Why

LONGEST_NICKNAME, LONGEST_NAME = 24, 60
# These marks reverse the direction of the text around them.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Letters and marks that draw nothing, beside the category Cf.
_BLANKS = re.compile(
    "[\\s\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


def clean_name(name: str, longest: int) -> str:
    """A name as it is stored and shown. Raises `Refusal` if it is not acceptable."""
    name = " ".join(unicodedata.normalize("NFC", _DIRECTION_MARKS.sub("", name)).split())
    unfit = len(name) > longest or any(unicodedata.category(c) in ("Cc", "Cs") for c in name)
    if unfit or not folded(name):
        raise Refusal(Why.BAD_NAME, n=longest)
    return name


def folded(name: str) -> str:
    """A form for comparing names, which ignores case, spaces and the width of characters."""
    plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(c for c in _BLANKS.sub("", plain) if unicodedata.category(c) != "Cf")


def as_cell(text: str) -> str:
    """Escape text for CSV, so that a spreadsheet never runs it as a formula, even after a `;`."""
    return re.sub(r"(^|;)(?=[\s\"]*[-=+@\uff0d\uff1d\uff0b\uff20])", r"\1'", text)
