"""Armies as letters, and both armies as a code to share. Old codes must read alike for ever."""

import re
from typing import Literal
from zlib import crc32

from .arena import Army
from .units import Kind

LETTERS = {kind.stats.letter: kind for kind in Kind}
CODE_VERSION = 1
LONGEST_PASTE = 500  # room for a whole link
SEEDS = 1 << 31


class BadCode(ValueError):
    def __init__(self, problem: Literal["code_too_long", "code_damaged", "code_newer"]) -> None:
        super().__init__(problem)
        self.problem = problem


def army_of(letters: str) -> Army:
    """One character a row. Any that is not in `LETTERS` is an empty row."""
    return tuple(LETTERS.get(letter) for letter in letters)


def write_code(blue: Army, red: Army, seed: int) -> str:
    """Such as GC1-BXS0C0-0L0R0B-42-2EBB. Chat programs leave letters and digits alone."""
    armies = ["".join(kind.stats.letter if kind else "0" for kind in army) for army in (blue, red)]
    body = f"GC{CODE_VERSION}-{armies[0]}-{armies[1]}-{seed % SEEDS}"
    return f"{body}-{_check(body)}"


def read_code(pasted: str) -> tuple[Army, Army, int]:
    """Both armies and the seed, from a code or from a link or message that holds one."""
    if len(pasted) > LONGEST_PASTE:
        raise BadCode("code_too_long")
    pasted = pasted.upper()
    army = f"([{''.join(LETTERS)}0]{{6}})"
    found = re.search(f"(GC1-{army}-{army}-([0-9]{{1,10}}))-([0-9A-F]{{4}})", pasted)
    if found and found[5] == _check(found[1]):
        return army_of(found[2]), army_of(found[3]), int(found[4])
    version = re.search(r"\bGC([0-9]+)-", pasted)
    raise BadCode("code_newer" if version and int(version[1]) > CODE_VERSION else "code_damaged")


def _check(body: str) -> str:
    return f"{crc32(body.encode()) & 0xFFFF:04X}"
