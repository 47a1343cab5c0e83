"""A site's settings and files so far, and the values that all of its pages need."""

import re
from collections.abc import Collection
from hashlib import sha256
from pathlib import PurePosixPath
from types import SimpleNamespace
from typing import Any, NamedTuple

from ..engine.present.game import Game
from ..engine.simulate.mode import Mode
from ..errors import UserError
from . import pentathlon
from .project import Files, Parts, Project

Needs = dict[str, str]  # the files that a game's page needs, by role, such as "wasm"
INTERPRETER = ("wasm", "glue", "stdlib", "engine")


class BuiltGame(NamedTuple):
    project: Project
    page: str
    bundle: bytes
    needs: Needs


class SiteBase:
    """The part of `Site` that its lobby and other pages are built from."""

    def __init__(
        self,
        parts: Parts,
        *,
        offline: bool = False,
        lobby: bool = True,
        url: str = "",
        relay: str | None = None,
        hangul: bytes | None = None,
        starts: Collection[str] = (),
        clubs: bool = False,
    ) -> None:
        """With `offline`, a service worker is added. Without `lobby`, one game is at the root.

        `url` is where the site will be, which link previews need for their pictures. `relay` is
        where duels meet: "" for the site itself, or an address that ends in a slash. `hangul` is
        the Korean font, cut to the site's text. A page fetches the whole one only for other text.
        `starts` are the ids of the games that the site's workshop can copy, if it has one.
        `clubs` says that the relay's server keeps clubs. Only a site with a lobby offers them.
        """
        if url and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", url):
            raise UserError(f"--url takes an address like https://example.com/games/, not {url!r}")
        self.parts, self.offline, self.lobby, self.relay = parts, offline, lobby, relay
        self.starts = starts
        self.clubs = re.sub("^ws", "http", relay) if clubs and lobby and relay is not None else None
        self.url = url and url.rstrip("/") + "/"
        self.games: list[BuiltGame] = []
        self.files: Files = {"licenses.txt": parts["licenses.txt"]}
        self.all_hangul = self.static("all-hangul.woff2", parts["hangul.woff2"])
        self.hangul = self.static("hangul.woff2", hangul) if hangul else ""
        self.figtree = self.static("figtree.woff2")
        self.icon = self.static("icon.svg", parts["templates/icon.svg"])
        self.large_icon = self.static("icon.png", parts["templates/icon.png"])

    @property
    def only(self) -> Game | None:
        """The site's game, if it has just one. The site then takes that game's name."""
        return self.games[0].project.game if len(self.games) == 1 else None

    @property
    def pentathlon_games(self) -> list[Game]:
        return pentathlon.games_in_pentathlon(each.project.game for each in self.games)

    @property
    def club_styles(self) -> tuple[str, ...]:
        return () if self.clubs is None else ("standing",)

    def static(self, name: str, content: bytes | None = None) -> str:
        """Add a file to static/, with a hash in its name. `content` defaults to `parts[name]`."""
        content = self.parts[name] if content is None else content
        file = PurePosixPath(name)
        path = f"static/{file.stem}.{short_hash(content)}{file.suffix}"
        self.files[path] = content
        return path

    def download(self, path: str, root: str) -> dict[str, object]:
        return {"url": root + path, "bytes": len(self.files[path])}

    def interpreter(self, needs: Needs, root: str) -> dict[str, object]:
        files = {part: self.download(needs[part], root) for part in INTERPRETER}
        return {**files, "keptFor": (root or "./") if self.offline else None}

    def styles(self, *names: str) -> list[str]:
        return [self.parts[f"templates/{name}.css"].decode() for name in names]

    def duels(self, game: Game) -> dict[str, Mode]:
        online = self.relay is not None
        return {name: mode for name, mode in game.modes.items() if mode.duel and online}

    def cover(self, project: Project) -> str:
        picture = project.files.get("game/cover.webp")
        return self.static("cover.webp", picture) if picture else ""

    def preview(self, page: str, project: Project) -> dict[str, str]:
        """The address and picture that a link to this page shows in a chat."""
        picture = self.url and self.url + (self.cover(project) or self.large_icon)
        return {"address": self.url and self.url + page, "picture": picture}

    def shared(self, root: str) -> dict[str, Any]:
        """The values that every page's template gets."""
        fonts = {"hangul": self.hangul, "all_hangul": self.all_hangul, "figtree": self.figtree}
        icons = {"icon": self.icon, "large_icon": self.large_icon}
        site = SimpleNamespace(root=root, lobby=self.lobby, starts=self.starts, **fonts, **icons)
        site.clubs = None if self.clubs is None else {"root": root, "server": self.clubs or root}
        return {"site": site}


def short_hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]
