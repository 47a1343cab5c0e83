"""Writes a starter bot, for any game."""

import keyword
import re
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from types import ModuleType
from typing import get_type_hints

from ..engine.simulate.match import Command
from ..engine.simulate.outside import agent_of
from ..engine.simulate.table import Table
from .catalog import PACKAGE, Source, UserError, describe, load, quoted

STARTERS = PACKAGE / "starter/bots"
GUESSES = {int: "rng.integer(-1, 1)", float: "rng.uniform(-1, 1)", bool: "rng.chance(0.5)"}
ANY_GAME = '''"""A bot that acts at random. Teach it better."""

{imports}
from pentarcade import Bot, Command


class MyBot(Bot[{kind}]):
    # A new bot is made for each match. It has self.seat, and self.rng for random numbers.

    def act(self, {seen}: {kind}) -> list[Command]:
        """Called 60 times a second. Read the {seen}, and never change it."""
        # The {seen} has {names}.
        if {seen}.tick % 30:
            return []  # most ticks need no command
        # A command that the rules refuse does nothing, and `sim` counts it. There are:
{commands}
        return [{example}]
'''


def write_bot(game: str, file: Path) -> str:
    """Write the file, and return the command that runs the new bot."""
    if file.suffix != ".py":
        raise UserError(f"a bot's file must end in .py, and {file} does not")
    source = load(game)
    try:
        agent = agent_of(source.package)
        code = (agent and _starter_for(agent)) or _for_any_game(source, agent)
    except Exception as error:
        raise UserError(describe(error, source.folder)) from error
    name = "".join(map(str.capitalize, re.findall(r"[^\W_]+", file.stem)))
    if (
        not name.isidentifier()
        or keyword.iskeyword(name)
        or re.search(rf"import .*\b{name}\b", code)
    ):
        name = "MyBot"
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("x", encoding="utf-8") as opened:
        opened.write(code.replace("MyBot", name))
    mode = re.findall(r"(--mode) (\w+)", code)[:1]  # where the starter says which it is for
    line = ["sim", game, *(mode[0] if mode else ()), "--bot", f"{file}:{name}", "--matches", "20"]
    return " ".join(["pentarcade", *map(quoted, line)])


def _starter_for(agent: ModuleType) -> str | None:
    """The starter bot whose imports this agent has. So a copy of a game gets the original's."""
    for file in sorted(STARTERS.glob("*.py")):
        code = file.read_text("utf-8")
        ((module, names),) = re.findall(r"from (\S+\.agent) import (.+)", code)
        if {*names.split(", ")} <= {*getattr(agent, "__all__", ())}:
            return code.replace(module, agent.__name__)
    return None


def _for_any_game(source: Source, agent: ModuleType | None) -> str:
    match = Table(source.game, "classic", 0).match
    seen = agent.look(match, 0) if agent else match
    kinds = source.game.commands
    usable = [(kind, call) for kind in kinds if (call := _example(kind))][:1]
    modules: dict[str, list[str]] = {}
    for kind in (type(seen), *(kind for kind, _ in usable)):
        modules.setdefault(kind.__module__, []).append(kind.__name__)
    names = getattr(seen, "_fields", None) or _field_names(seen)
    return ANY_GAME.format(
        imports="\n".join(f"from {m} import {', '.join(sorted(n))}" for m, n in modules.items()),
        kind=type(seen).__name__,
        seen="picture" if agent else "match",
        names=", ".join(names),
        commands="\n".join(f"        #   {_signature(kind)}" for kind in kinds),
        example=usable[0][1] if usable else "",
    )


def _field_names(seen: object) -> list[str]:
    return [each.name for each in fields(seen)] if is_dataclass(seen) else ["tick"]


def _signature(kind: type[Command]) -> str:
    names = (each.name for each in fields(kind) if each.name != "seat")
    return f"{kind.__name__}({', '.join(names)}), in {kind.__module__}"


def _example(kind: type[Command]) -> str | None:
    """A call with random arguments, if all that it needs are numbers."""
    hints = get_type_hints(kind)
    needed = [f for f in fields(kind) if f.default is MISSING and f.default_factory is MISSING]
    if any(hints[each.name] not in GUESSES for each in needed):
        return None
    arguments = (f"{each.name}=self.{GUESSES[hints[each.name]]}" for each in needed)
    return f"{kind.__name__}({', '.join(arguments)})"
