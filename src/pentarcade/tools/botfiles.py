"""Bots as the command line names them: a skill, or FILE.py:Class."""

from dataclasses import dataclass
from importlib import import_module
from inspect import isabstract
from pathlib import Path
from types import ModuleType
from typing import Any

from ..engine.simulate.bots import Bot, Player, Skill
from ..engine.simulate.outside import Hung, import_file, in_words, place_of
from .catalog import Source, UserError


@dataclass(frozen=True)
class BotFile:
    """A bot by name, so that each worker can load it."""

    file: Path
    name: str  # the class's, or empty if the file has only one

    def is_part_of(self, source: Source) -> bool:
        return self.file.is_relative_to(source.folder)

    def load(self, source: Source) -> type[Bot[Any]]:
        try:
            inside = self.is_part_of(source)
            module = _of_the_game(self.file, source) if inside else import_file(self.file)
        except (Exception, SystemExit, Hung) as error:
            place = place_of(error, str(self.file)) or self.file
            raise UserError(f"{place}: {in_words(error)}") from error
        bots = {
            name: kind
            for name, kind in vars(module).items()
            if isinstance(kind, type) and issubclass(kind, Bot) and kind is not Bot
        }
        own = [name for name, kind in bots.items() if kind.__module__ == module.__name__]
        name = self.name or (own[0] if len(own) == 1 else "")
        if name not in bots:
            wanted = f"no subclass of Bot named {name}" if name else "no single subclass of Bot"
            raise UserError(f"{self.file} has {wanted}; it has {', '.join(own) or 'none'}")
        if isabstract(bots[name]):
            raise UserError(f"{self.file}: {name} needs a method act(self, picture)")
        return bots[name]


Entrant = Skill | BotFile


def entrant(text: str) -> Entrant:
    if text in tuple(Skill):
        return Skill(text)
    file, _, name = (text + ":" * text.endswith(".py")).rpartition(":")
    if not file.endswith(".py"):
        raise UserError(f"{text!r} is not one of {', '.join(Skill)}, or a bot's FILE.py:Class")
    if not Path(file).is_file():
        raise UserError(f"{file}: there is no such file. `pentarcade bot` writes one")
    return BotFile(Path(file).resolve(), name)


def player(entrant: Entrant, source: Source) -> Player:
    return entrant.load(source) if isinstance(entrant, BotFile) else entrant


def _of_the_game(file: Path, source: Source) -> ModuleType:
    if file == source.folder:  # a game in one file
        return source.package
    parts = file.relative_to(source.folder).with_suffix("").parts
    return import_module(".".join((source.package.__name__, *parts)).removesuffix(".__init__"))
