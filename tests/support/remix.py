"""A copy of a game, changed as its manual says."""

import re
from pathlib import Path
from textwrap import indent

from pentarcade.site.build import build_site
from pentarcade.tools.catalog import load
from pentarcade.tools.new import new_game


def recipe(game, thing):
    """The blocks of code under "Adding ..." in the game's manual."""
    manual = (Path(__file__).parents[2] / f"docs/games/{game}.md").read_text("utf-8")
    return re.findall(r"```python\n(.*?)```", manual.partition(f"## Adding {thing}")[2], re.DOTALL)


class Remix:
    def __init__(self, scratch, start):
        self.folder = scratch / "mine"
        new_game(self.folder, start)

    def add(self, file, code, before=None):
        """An entry before some text, or else more code at the file's end."""
        path = self.folder / "game" / file
        text = path.read_text("utf-8")
        assert before is None or text.count(before) == 1
        entry = indent(code, "    ")
        text = text.replace(before, entry + before) if before else f"{text}\n\n{code}"
        path.write_text(text, "utf-8")
        return self

    @property
    def game(self):
        return load(str(self.folder)).game

    def page(self):
        site = build_site([load(str(self.folder))], offline=False, lobby=False)
        return site["index.html"].decode()
