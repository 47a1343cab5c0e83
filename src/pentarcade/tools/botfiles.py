"""Finds the bots named on the command line: a skill, FILE.py:Class, or a folder of files."""

import re
from dataclasses import dataclass
from importlib import import_module
from inspect import isabstract
from pathlib import Path
from types import ModuleType
from typing import Any

from ..engine.simulate.bots import Bot, Player, Skill
from ..engine.simulate.outside import describe_error, import_file, place_of
from .catalog import Source, UserError


class NoBot(UserError):
    """The file loads, but defines no bot. In a tournament's folder, it is taken for a helper."""


@dataclass(frozen=True)
class BotFile:
    """A bot by name, so that another process can load it."""

    file: Path
    name: str  # the name of its class, or empty if the file has only one bot

    def is_part_of(self, source: Source) -> bool:
        return self.file.is_relative_to(source.folder)

    def load(self, source: Source) -> type[Bot[Any]]:
        try:
            inside = self.is_part_of(source)
            module = _of_the_game(self.file, source) if inside else import_file(self.file)
        except (Exception, SystemExit) as error:
            place = place_of(error, str(self.file)) or self.file
            raise UserError(f"{place}: {describe_error(error)}") from error
        bots = {
            name: kind
            for name, kind in vars(module).items()
            if isinstance(kind, type) and issubclass(kind, Bot) and kind is not Bot
        }
        own = [name for name, kind in bots.items() if kind.__module__ == module.__name__]
        bases = {base for name in own for base in bots[name].__mro__[1:]}
        last = [name for name in own if bots[name] not in bases]
        name = self.name or (last[0] if len(last) == 1 else "")
        if name not in bots:
            wanted = f"no subclass of Bot named {name}" if name else "no single subclass of Bot"
            kind = UserError if own else NoBot
            raise kind(f"{self.file} has {wanted}; it has {', '.join(own) or 'none'}")
        if isabstract(bots[name]):
            raise UserError(f"{self.file}: {name} needs a method act(self, picture)")
        return bots[name]


Entrant = Skill | BotFile


def entrant(text: str) -> Entrant:
    if text in tuple(Skill):
        return Skill(text)
    file, _, name = (text + ":" * text.lower().endswith(".py")).rpartition(":")
    if not file.lower().endswith(".py"):
        raise UserError(f"{text!r} is not one of {', '.join(Skill)}, or a bot's FILE.py:Class")
    if not Path(file).is_file():
        raise UserError(f"{file}: there is no such file. `pentarcade bot` writes one")
    return BotFile(Path(file).resolve(), name)


def python_in(folder: Path) -> list[Path]:
    """The Python files in a folder of entrants, and in the folders directly inside it."""
    return sorted(
        file
        for file in (*folder.glob("*.[pP][yY]"), *folder.glob("*/*.[pP][yY]"))
        if file.is_file() and not any(part[0] in "._" for part in file.relative_to(folder).parts)
    )


def may_hold_a_bot(file: Path) -> bool:
    """Guess from the text whether a file has a bot, so that a training script is never run."""
    # So that a UTF-16 file counts, and gets a clear error later.
    text = file.read_bytes().replace(b"\0", b"")
    return bool(re.search(rb"(?m)^\s*class \w+\s*\(|\bdef act\b|\(Bot\b", text))


def player(entrant: Entrant, source: Source) -> Player:
    return entrant.load(source) if isinstance(entrant, BotFile) else entrant


def _of_the_game(file: Path, source: Source) -> ModuleType:
    if file == source.folder:  # a game in one file
        return source.package
    parts = file.relative_to(source.folder).with_suffix("").parts
    return import_module(".".join((source.package.__name__, *parts)).removesuffix(".__init__"))
