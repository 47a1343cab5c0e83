"""The quick part of `pentarcade check`. It plays no matches, which would freeze the game."""

import ast
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from io import StringIO
from pathlib import Path

from ..builder.project import Project
from ..engine.host.runtime import Runtime
from ..engine.present.game import Game
from ..kit.assets import find
from ..lint import Problem, problems_in
from ..lint.literals import Literals
from ..lint.page import page_problems
from .folder import Folder
from .time_limit import TimeLimit

INPUTS = [["layout", 800, 600, {}], ["settings", None, False, {}]]


class Checker:
    """Reads the Python again only when that has changed."""

    def __init__(self, folder: Folder, time_limit: TimeLimit) -> None:
        self.folder, self.time_limit = folder, time_limit
        self._code: dict[str, bytes] = {}
        self._found: list[Problem] = []
        self._literals: dict[str, Literals] = {}

    def in_the_code(self) -> list[Problem]:
        code = {name: text for name, text in self.folder.files.items() if name.endswith(".py")}
        if code != self._code:
            self._found = problems_in(code)
            self._literals = {
                n: s for n, s in self._literals.items() if code.get(n) == self._code[n]
            }
            for name in code.keys() - self._literals.keys():
                if name == "game.py" or name.startswith("game/"):
                    with suppress(SyntaxError, ValueError):  # which is among those found
                        self._literals[name] = Literals(ast.parse(code[name]))
            self._code = code
        return sorted({*self._found, *self._missing_files()})

    def in_the_page(self, project: Project, page: str) -> list[Problem]:
        """The problems in `page`, which is the built HTML. Call `in_the_code` first."""
        folder = project.page_folder
        if f"{folder}page.html" not in project.files:
            return []
        templates = {n: project.text(n) for n in project.under(folder) if n.endswith(".html")}
        words = {word for each in self._literals.values() for word in each.words}
        bound = self._bound(project.game)
        found = page_problems(page, templates, project.game.actions, bound, words)
        # A note is about a name that `hud` may give later in a match, so it is left out.
        return [each for each in found if each.level != "note"]

    def _missing_files(self) -> Iterator[Problem]:
        for file, literals in self._literals.items():
            for kind, name, line in literals.asked:
                try:
                    if kind != "action":
                        find(name, Path(self.folder.home, "assets"))
                except FileNotFoundError as error:
                    yield Problem(file, line, str(error), "mistake")

    def _bound(self, game: Game) -> set[str]:
        """The names that `hud` gives on the title, and as a match starts."""
        names: set[str] = set()
        for query in ({"debug": ""}, {"autoplay": "", "seed": "1"}):
            self.time_limit.renew()
            with suppress(Exception), redirect_stdout(StringIO()):  # playing reports those
                session = Runtime(game, {"query": query, "inputs": INPUTS}).session
                names |= {*session.values(), *session.screen.hud()}
        self.time_limit.extend()
        return names
