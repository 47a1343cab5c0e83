"""Assembles a static site in memory, as paths and their bytes."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from unicodedata import normalize

from ..errors import UserError
from ..kit.assets import BAKED
from . import default_page, pentathlon
from .archives import files_of_solid, solid
from .bundle import bundle_files
from .front_pages import add_lobby, add_manifest, add_pentathlon
from .offline import RELEASE_PLACEHOLDER, with_worker
from .pages import environment, stylesheet
from .project import Files, Project
from .site_base import BuiltGame, SiteBase, short_hash

GAME_STYLES = ("base", "shell", "parts", "ending", "coach", "dialogs", "replays", "room")


class Extra(NamedTuple):
    """Extra files for the pages of `dev` and of `play --bot`."""

    code: Mapping[str, bytes]  # Python that runs in the page, whose imports must work there
    engine: Mapping[str, bytes] = {}  # more files for the engine's download
    game: Mapping[str, bytes] = {}  # and for the game's
    boot: str = "runtime"  # the module of engine/host that starts the game


class Site(SiteBase):
    """Call `add_game` for each game, and then `finish`."""

    def add_game(self, project: Project, extra: Extra | None = None) -> BuiltGame:
        """Add a game's page, and the files that it downloads."""
        game, root, extra = project.game, "../" if self.lobby else "", extra or Extra({})
        for field in ("id", "save_key"):
            name = getattr(game, field)
            if any(getattr(each.project.game, field) == name for each in self.games):
                raise UserError(f"two games have the {field} {name}; each needs its own")
        engine = self.parts["engine.zip"]
        if extra.engine:
            engine = solid({**files_of_solid(engine), **extra.engine})
        bundle = solid({**bundle_files(project, self.parts, extra.code), **extra.game})
        needs = {
            "host": self.static("host.js"),
            "wasm": self.static("pyodide.wasm"),
            "glue": self.static("pyodide.js"),
            "stdlib": self.static("stdlib.zip"),
            "engine": self.static("engine.zip", engine),
            "game": self.static(f"{game.id}.zip", bundle),
        }
        if game.renderer == "three":
            needs["three"] = self.static("three.js")
        config = {
            "id": game.save_key,
            "root": root,
            "boot": extra.boot,
            "python": self.interpreter(needs, root),
            "game": self.download(needs["game"], root),
            "three": root + needs["three"] if "three" in needs else None,
            "synth": root + self.static("synth.js"),
            "worker": f"{root}worker.js" if self.offline else None,
            "release": RELEASE_PLACEHOLDER if self.offline else None,
            "assets": {name: root + path for name, path in self.add_assets(project).items()},
            "modes": list(game._listed),
            "unlisted": [name for name in game.modes if name not in game._listed],
            "relay": (self.relay or root) if self.duels(game) else None,
            "qr": root + self.static("qr.js") if self.duels(game) else None,
            "build": short_hash((needs["engine"] + needs["game"]).encode()),
            "actions": {
                name: {"keys": action.keys, "pad": action.pad, "seat": action.seat}
                for name, action in game.actions.items()
            },
        }
        page = self.render_game(project, root, config, root + needs["host"])
        self.files[f"{game.id}/index.html" if self.lobby else "index.html"] = page.encode()
        self.games.append(BuiltGame(project, page, bundle, needs))
        return self.games[-1]

    def add_assets(self, project: Project) -> dict[str, str]:
        assets = {}
        for name in project.under("assets/"):
            # Authors' file names may hold anything, so only the ending goes into the address.
            suffix = PurePosixPath(name).suffix.lower()
            if suffix != BAKED:
                path = self.static(f"asset{suffix * suffix[1:].isalnum()}", project.files[name])
                assets[name.removeprefix("assets/")] = path
        return assets

    def render_game(self, project: Project, root: str, config: dict[str, Any], host: str) -> str:
        game, folder, names = project.game, project.page_folder, project.names
        shared = [*GAME_STYLES, *(("pentathlon", "event") if game._event and self.lobby else ())]
        own = [f for f in project.under(folder) if re.fullmatch(rf"{folder}[^/]*\.css", f)]
        own.sort(key=lambda name: name != f"{folder}style.css")
        body = "page.html"
        if folder + body not in project.files:
            code = b"".join(project.files[name] for name in project.code).decode(errors="replace")
            body, names = "default/page.html", default_page.page_names(game, code)
            shared.append("default/style")
        style = stylesheet(*self.styles(*shared, *self.club_styles), *map(project.text, own))
        jinja = environment(self.parts, game.language, game.actions, project)
        jinja.globals.update(
            self.shared(root),
            game=game,
            asset=lambda name: config["assets"][normalize("NFC", name)],
            arcade_duels=self.duels(game),
        )
        jinja.globals["arcade"] = jinja.get_template("arcade/parts.html").module
        own_names = {k: v for k, v in names.items() if k not in jinja.globals}
        return jinja.get_template("arcade/game.html").render(
            body=jinja.get_template(body).render(own_names),
            config=config,
            script=host,
            unfilled_events=pentathlon.PLACEHOLDER,
            style=style,
            bungee="Bungee" in style and root + self.static("bungee.woff2"),
            **self.preview(f"{game.id}/" if self.lobby else "", project),
        )

    def finish(self) -> Files:
        """All of the site, once its games have been added."""
        if self.lobby:
            add_lobby(self)
            add_pentathlon(self)
        add_manifest(self)
        if not self.offline:
            return self.files
        on_demand = [self.all_hangul] if self.hangul else []
        return with_worker(self.files, self.parts["worker.js"], on_demand)
