"""One thing that is wrong on one line."""

from typing import Literal, NamedTuple

# An error stops `dev`, `check` and `build`. A mistake fails `check`. A note is only advice.
Level = Literal["error", "mistake", "note"]


class Problem(NamedTuple):
    file: str
    line: int  # from 1
    text: str
    level: Level

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.text}"
