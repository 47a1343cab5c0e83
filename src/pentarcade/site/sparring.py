"""The site for `play --bot` and `--opponent`: one game, and the bots' files in its download."""

import json
import sys
from pathlib import Path

from ..builder.library import Library
from ..builder.project import Files
from ..builder.site import Extra
from ..engine.simulate.table import Table
from ..tools.botfiles import BotFile, entrant
from ..tools.botprocess import PATIENCE, end_all, process_of
from ..tools.catalog import Source, UserError
from ..tools.files import composed, files_in
from ..tools.imports import Import, imports_of
from ..tools.packing import BUILT, engine_files
from .build import build_site

OTHER_WAY = "To watch such a bot, use `pentarcade sim --record DIR` and `pentarcade watch`"


def sparring_site(source: Source, bot: str | None, opponent: str | None) -> Files:
    game = source.game
    tables = (Table(game, mode, 0) for mode in game._listed)
    if opponent is not None and all(table.match.seats == 1 for table in tables):
        raise UserError(f"each mode that {game.id} lists has one seat, so there is no opponent")
    usual = engine_files()
    files = {name: code for name, code in engine_files("sparring").items() if name not in usual}
    players = [
        None if name is None else _pack(name, source, f"bots/{seat}", files)
        for seat, name in enumerate((bot, opponent))
    ]
    plan = {
        "package": source.package.__name__,
        "players": players,
        "who_plays": who_plays(bot, opponent),
    }
    files["bots/plan.json"] = json.dumps(plan).encode()
    agent = {} if source.project else {"game/agent.py": (source.folder / "agent.py").read_bytes()}
    code = {name: content for name, content in (files | agent).items() if name.endswith(".py")}
    return build_site([source], offline=False, extra=Extra(code, files, agent, "sparring"))


def who_plays(bot: str | None, opponent: str | None) -> str:
    """Who plays, for the terminal and the page."""
    parts = [f"{Path(bot).name} plays your seat."] if bot else []
    if opponent:
        parts.append(f"{Path(opponent).name} is the opponent, whatever the menu says.")
    return " ".join([*parts, "Nothing here is saved."])


def _pack(name: str, source: Source, folder: str, files: Files) -> str | list[str]:
    """Add a bot's files, and return how engine/host/sparring.py is to find it."""
    bot = entrant(name)
    if not isinstance(bot, BotFile):
        return bot
    root, package = bot.file.parent, source.package.__name__
    if bot.is_part_of(source):
        kind = bot.load(source)
        return [kind.__module__.replace(package, "game", 1), kind.__name__]
    waiting = [bot.file]
    for file in waiting:
        files[f"{folder}/{composed(file.relative_to(root).as_posix())}"] = file.read_bytes()
        for each in imports_of(file, root):
            _check(each, root, package)
            if each.top not in ("pentarcade", package, *sys.stdlib_module_names):
                waiting += [helper for helper in _beside(each, root) if helper not in waiting]
    found = process_of(source.name, bot, PATIENCE).name
    end_all()  # the page plays it
    return [f"{folder}/{composed(bot.file.name)}", bot.name or found]


def _beside(each: Import, root: Path) -> list[Path]:
    """The module, or the whole package, that an import names in the bot's folder."""
    module = root / f"{each.top}.py"
    return [module] if module.is_file() else files_in(root / each.top, ".py")


def _check(each: Import, root: Path, package: str) -> None:
    if each.top == "pentarcade":
        names = {f"{each.module}.{name}" for name in each.names}
        works = each.module == "pentarcade" or f"{package}.agent" in (each.module, *names)
    elif each.top in sys.stdlib_module_names:
        index = {"library.json": (BUILT / "library.json").read_bytes()}
        works = each.top in Library(index).importable
    else:
        works = each.top == package or bool(_beside(each, root))
    if not (works or each.optional):
        place = f"{each.file}, line {each.line}"
        raise UserError(f"{place}: {each.module} cannot work in the browser. {OTHER_WAY}")
