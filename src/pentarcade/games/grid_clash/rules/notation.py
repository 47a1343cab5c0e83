"""Writes armies as letters, and a battle as a code to share. Old codes must always keep working."""

import re
from typing import Literal, NamedTuple
from zlib import crc32

from .arena import HEIGHT, WIDTH, Army, size_problem
from .units import Kind

LETTERS = {kind.stats.letter: kind for kind in Kind}
CODE_VERSION = 2
LONGEST_PASTE = 500  # room for a whole link

_ARMY = f"([{''.join(LETTERS)}0]{{6}})"
# Version 2 adds the arena's size, and N for a minus sign.
_CODE = f"(GC[12]-{_ARMY}-{_ARMY}-(N?[0-9]+)(?:-([0-9]+)X([0-9]+))?)-([0-9A-F]{{4}})"


class BadCode(ValueError):
    def __init__(self, problem: Literal["code_too_long", "code_damaged", "code_newer"]) -> None:
        super().__init__(problem)
        self.problem = problem


class Code(NamedTuple):
    blue: Army
    red: Army
    seed: int
    width: int
    height: int

    def __str__(self) -> str:
        """Write the code, such as GC2-R0BCL0-RB00CS-45-400X540-638E. It is safe in a chat."""
        body = f"{letters_of(self.blue)}-{letters_of(self.red)}-{self.seed}".replace("--", "-N")
        body = f"GC{CODE_VERSION}-{body}-{self.width}X{self.height}"
        return f"{body}-{_check(body)}"


def army_of(letters: str) -> Army:
    """Read an army with one character a row. One that is not in `LETTERS` is an empty row."""
    return tuple(LETTERS.get(letter) for letter in letters)


def letters_of(army: Army) -> str:
    return "".join(kind.stats.letter if kind else "0" for kind in army)


def read_code(pasted: str) -> Code:
    """Read a code, which may be inside a link or a message. Raise `BadCode` if there is none."""
    if len(pasted) > LONGEST_PASTE:
        raise BadCode("code_too_long")
    pasted = pasted.upper().replace("\\", "").replace("%2D", "-")  # as a chat may escape it
    if found := re.search(_CODE, pasted):
        body, blue, red, seed, width, height, check = found.groups()
        size = int(width or WIDTH), int(height or HEIGHT)
        if check == _check(body) and not size_problem(*size):
            return Code(army_of(blue), army_of(red), int(seed.replace("N", "-")), *size)
    version = re.search(r"\bGC([0-9]+)-", pasted)
    raise BadCode("code_newer" if version and int(version[1]) > CODE_VERSION else "code_damaged")


def _check(body: str) -> str:
    return f"{crc32(body.encode()) & 0xFFFF:04X}"
