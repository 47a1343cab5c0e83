"""What the builder is given: a game, and Pentarcade's own files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ..engine.present.game import Game
from ..errors import UserError

Files = dict[str, bytes]  # by their paths, with forward slashes

# Pentarcade's own files: those of _built/ by name, engine.zip, templates/... and kit/...
Parts = Mapping[str, bytes]


@dataclass(frozen=True)
class Project:
    """A game that has been imported, and its files."""

    game: Game
    names: Mapping[str, object]  # the names in its package, which its page can use
    # The files, as `pentarcade new` lays them out: game/ or game.py, assets/, and any modules
    # beside them. Next to each Tiled map is its JSON from kit/tiled.py.
    files: Mapping[str, bytes]
    place: Callable[[str], str] = str  # gives a file's path for error messages
    bytecode: Mapping[str, bytes] = field(default_factory=dict)  # sent in place of these files

    @property
    def page_folder(self) -> str:
        """Where page.html and the styles are: beside the Python, or in page/."""
        nested = "game/page.html" not in self.files and self.under("game/page/")
        return "game/page/" if nested else "game/"

    def under(self, folder: str) -> list[str]:
        return sorted(name for name in self.files if name.startswith(folder))

    @property
    def code(self) -> list[str]:
        """The game's own Python."""
        own = ["game.py"] if "game.py" in self.files else self.under("game/")
        return [name for name in own if name.endswith(".py")]

    def text(self, name: str) -> str:
        return text_of(self.files[name], self.place(name))


def text_of(content: bytes, place: object) -> str:
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise UserError(f"{place} is not UTF-8 text: save it as UTF-8") from error
