"""The site for `play --bot` and `--opponent`: one game, and the bots' files in its download."""

import json
import sys
from pathlib import Path

from ..engine.simulate.table import Table
from ..tools.botfiles import BotFile, entrant
from ..tools.catalog import PACKAGE, Source, UserError
from ..tools.files import composed, files_in
from ..tools.imports import Import, imports_of
from ..tools.patience import PATIENCE, patience
from .build import Files, build_site
from .bundle import FOR_BOTS, browser_modules

OTHER_WAY = "To watch such a bot, use `pentarcade sim --record DIR` and `pentarcade watch`"


def sparring_site(source: Source, bot: str | None, opponent: str | None) -> Files:
    game = source.game
    tables = (Table(game, mode, 0) for mode in game._listed)
    if opponent is not None and all(table.match.seats == 1 for table in tables):
        raise UserError(f"each mode that {game.id} lists has one seat, so there is no opponent")
    # A bot may import any public name, and an author's game has the kit's already.
    more = FOR_BOTS if source.project else {*FOR_BOTS, *PACKAGE.glob("kit/*.py")}
    files = {file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes() for file in more}
    players = [
        None if name is None else _pack(name, source, f"bots/{seat}", files)
        for seat, name in enumerate((bot, opponent))
    ]
    plan = {"package": source.package.__name__, "players": players, "cast": cast(bot, opponent)}
    files["bots/plan.json"] = json.dumps(plan).encode()
    agent = {} if source.project else {"game/agent.py": (source.folder / "agent.py").read_bytes()}
    return build_site([source], offline=False, bots={"engine": files, "game": agent})


def cast(bot: str | None, opponent: str | None) -> str:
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
    with patience(PATIENCE):
        kind = bot.load(source)
    return [f"{folder}/{composed(bot.file.name)}", bot.name or kind.__name__]


def _beside(each: Import, root: Path) -> list[Path]:
    """The module, or the whole package, that an import names in the bot's folder."""
    module = root / f"{each.top}.py"
    return [module] if module.is_file() else files_in(root / each.top, ".py")


def _check(each: Import, root: Path, package: str) -> None:
    if each.top == "pentarcade":
        names = {f"{each.module}.{name}" for name in each.names}
        works = each.module == "pentarcade" or f"{package}.agent" in (each.module, *names)
    elif each.top in sys.stdlib_module_names:
        works = each.top in browser_modules("full")
    else:
        works = each.top == package or bool(_beside(each, root))
    if not (works or each.optional):
        place = f"{each.file}, line {each.line}"
        raise UserError(f"{place}: {each.module} cannot work in the browser. {OTHER_WAY}")
