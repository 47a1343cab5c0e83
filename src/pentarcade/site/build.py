"""Assembles the static site in memory, as paths and their bytes."""

import json
import re
from hashlib import sha256
from pathlib import PurePosixPath
from types import SimpleNamespace
from typing import Any

from ..engine.present.game import Game
from ..engine.simulate.mode import Mode
from ..kit import page as default_page
from ..tools.catalog import Source, UserError, describe
from ..tools.files import composed, files_in
from .bundle import BUILT, engine_zip, game_zip, makes_do_with_slim, with_more
from .fonts import hangul_font
from .offline import UNSTAMPED, with_worker
from .pages import TEMPLATES, environment, stylesheet

Files = dict[str, bytes]
Needs = dict[str, str]  # the paths that a game's page needs before it can be played, by their jobs
INTERPRETER = ("wasm", "glue", "stdlib", "engine")


def build_site(
    sources: list[Source],
    *,
    offline: bool,
    lobby: bool = True,
    url: str = "",
    relay: str | None = None,
    bots: dict[str, Files] | None = None,
) -> Files:
    """With `offline`, a service worker is added. Without `lobby`, one game stands at the root.

    `url` is where the site will be, which link previews need for their pictures. `relay` is where
    duels meet: "" for the site itself, or an address that ends in a slash. `bots` is from
    sparring.py: more files for the `engine` and `game` downloads.
    """
    if url and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", url):
        raise UserError(f"--url takes an address like https://example.com/games/, not {url!r}")
    for field in ("id", "save_key"):
        names = [getattr(source.game, field) for source in sources]
        if repeated := [each for each in names if names.count(each) > 1]:
            raise UserError(f"two games have the {field} {repeated[0]}; each needs its own")
    site = _Site(sources, offline, lobby, url and url.rstrip("/") + "/", relay)
    needs = {source.game.id: site.add_game(source, bots) for source in sources}
    if lobby:
        site.add_lobby(needs)
    site.add_manifest()
    return with_worker(site.files) if offline else site.files


class _Site:
    def __init__(
        self, sources: list[Source], offline: bool, lobby: bool, url: str, relay: str | None
    ) -> None:
        self.sources, self.offline, self.lobby, self.url = sources, offline, lobby, url
        self.relay = relay
        self.files: Files = {"licenses.txt": (BUILT / "licenses.txt").read_bytes()}
        self.engines: dict[bool, str] = {}  # with the kit and without
        self.hangul = self.static("hangul.woff2", hangul_font(sources))
        self.figtree = self.static("figtree.woff2")
        self.icon = self.static("icon.svg", (TEMPLATES / "icon.svg").read_bytes())
        self.large_icon = self.static("icon.png", (TEMPLATES / "icon.png").read_bytes())

    def static(self, name: str, content: bytes | None = None) -> str:
        """Add a file, from _built unless given, under a name that can be cached for ever."""
        content = (BUILT / name).read_bytes() if content is None else content
        file = PurePosixPath(name)
        path = f"static/{file.stem}.{_hash(content)}{file.suffix}"
        self.files[path] = content
        return path

    def script(self, name: str, kit: bool) -> str:
        return self.static(f"{name}.js", (BUILT / f"{name}{'-kit' * kit}.js").read_bytes())

    def add_game(self, source: Source, bots: dict[str, Files] | None) -> Needs:
        game, root = source.game, "../" if self.lobby else ""
        kit = source.project is not None
        if kit not in self.engines:
            self.engines[kit] = self.static("engine.zip", engine_zip(kit))
        slim = "-slim" if makes_do_with_slim(source) and not bots else ""
        needs = {
            "host": self.script("host", kit),
            "wasm": self.static("pyodide.wasm", (BUILT / f"pyodide{slim}.wasm").read_bytes()),
            "glue": self.static("pyodide.js", (BUILT / f"pyodide{slim}.js").read_bytes()),
            "stdlib": self.static(f"stdlib{slim}.zip"),
            "engine": self.engines[kit],
            "game": self.static(f"{game.id}.zip", game_zip(source)),
        }
        for part, more in (bots or {}).items():
            needs[part] = self.static(f"{part}.zip", with_more(self.files[needs[part]], more))
        if game.renderer == "three":
            needs["three"] = self.static("three.js")
        config = {
            "id": game.save_key,
            "unpack": source.project is not None,
            "boot": "sparring" if bots else "runtime",
            "python": self.interpreter(needs, root),
            "game": self.download(needs["game"], root),
            "three": root + needs["three"] if "three" in needs else None,
            "synth": root + self.static("synth.js"),
            "worker": f"{root}worker.js" if self.offline else None,
            "release": UNSTAMPED if self.offline else None,
            "assets": {name: root + path for name, path in self.add_assets(source).items()},
            "modes": list(game._listed),
            "unlisted": [name for name in game.modes if name not in game._listed],
            "relay": (self.relay or root) if self.duels(game) else None,
            "qr": root + self.static("qr.js") if self.duels(game) else None,
            "build": _hash((needs["engine"] + needs["game"]).encode()),
            "actions": {
                name: {"keys": action.keys, "pad": action.pad, "seat": action.seat}
                for name, action in game.actions.items()
            },
        }
        try:
            page = self.render_game(source, root, config, root + needs["host"])
        except Exception as error:
            raise UserError(describe(error, source.folder)) from error
        self.files[f"{game.id}/index.html" if self.lobby else "index.html"] = page.encode()
        return needs

    def download(self, path: str, root: str) -> dict[str, object]:
        return {"url": root + path, "bytes": len(self.files[path])}

    def interpreter(self, needs: Needs, root: str) -> dict[str, object]:
        files = {part: self.download(needs[part], root) for part in INTERPRETER}
        return {**files, "keptFor": (root or "./") if self.offline else None}

    def render_game(self, source: Source, root: str, config: dict[str, Any], host: str) -> str:
        parts = ("base", "shell", "parts", "ending", "coach", "dialogs", "replays", "room")
        shared = [TEMPLATES / f"{name}.css" for name in parts]
        own = [f for f in files_in(source.page_folder, ".css") if f.parent == source.page_folder]
        own.sort(key=lambda file: file.name != "style.css")
        folder, names = source.page_folder, vars(source.package)
        if not source.has_page:
            code = "".join(file.read_text("utf-8", "replace") for file in source.code)
            folder, names = default_page.FOLDER, default_page.page_names(source.game, code)
            shared.append(folder / "style.css")
        style = stylesheet(*shared, *own)
        jinja = environment(source.game.language, folder, source.game.actions)
        jinja.globals.update(
            self.shared(root), game=source.game, asset=lambda name: config["assets"][composed(name)]
        )
        jinja.globals["arcade_duels"] = self.duels(source.game)
        jinja.globals["arcade"] = jinja.get_template("arcade/parts.html").module
        own_names = {k: v for k, v in names.items() if k not in jinja.globals}
        return jinja.get_template("arcade/game.html").render(
            body=jinja.get_template("page.html").render(own_names),
            config=config,
            script=host,
            style=style,
            bungee="Bungee" in style and root + self.static("bungee.woff2"),
            **self.preview(f"{source.game.id}/" if self.lobby else "", source),
        )

    def duels(self, game: Game) -> dict[str, Mode]:
        online = self.relay is not None
        return {name: mode for name, mode in game.modes.items() if mode.duel and online}

    def add_assets(self, source: Source) -> dict[str, str]:
        folder = source.asset_folder
        assets = {}
        for file in files_in(folder):
            # Authors' file names may hold anything, so only the ending goes into the address.
            suffix = file.suffix.lower() if file.suffix[1:].isalnum() else ""
            name = composed(file.relative_to(folder).as_posix())
            assets[name] = self.static(f"asset{suffix}", file.read_bytes())
        return assets

    def add_lobby(self, needs: dict[str, Needs]) -> None:
        cards = [SimpleNamespace(game=each.game, cover=self.cover(each)) for each in self.sources]
        dailies = [
            (card, name) for card in cards for name, mode in card.game.modes.items() if mode.daily
        ]
        first = needs[self.sources[0].game.id]
        python = {first[part] for part in INTERPRETER}
        others = [path for each in needs.values() for path in each.values() if path not in python]
        jinja = environment("en")
        jinja.globals.update(self.shared(""))
        page = jinja.get_template("arcade/lobby.html").render(
            cards=cards,
            dailies=dailies,
            config={
                "python": self.interpreter(first, ""),
                "pages": [f"{id}/" for id, each in needs.items() if python <= {*each.values()}],
                "files": list(dict.fromkeys(others)),
                "worker": "worker.js" if self.offline else None,
                "release": UNSTAMPED if self.offline else None,
            },
            script=self.script("lobby", any(source.project for source in self.sources)),
            style=stylesheet(TEMPLATES / "base.css", TEMPLATES / "lobby.css"),
            bungee=self.static("bungee.woff2"),
            **self.preview("", self.sources[0]),
        )
        self.files["index.html"] = page.encode()

    def cover(self, source: Source) -> str:
        file = source.folder / "cover.webp"
        return self.static(file.name, file.read_bytes()) if file.exists() else ""

    def preview(self, page: str, source: Source) -> dict[str, str]:
        picture = self.url and self.url + (self.cover(source) or self.large_icon)
        return {"address": self.url and self.url + page, "picture": picture}

    def shared(self, root: str) -> dict[str, Any]:
        files = {"hangul": self.hangul, "icon": self.icon, "large_icon": self.large_icon}
        return {"site": SimpleNamespace(root=root, lobby=self.lobby, figtree=self.figtree, **files)}

    def add_manifest(self) -> None:
        manifest = {
            "name": "Pentarcade" if self.lobby else self.sources[0].game.title.en,
            "start_url": "./",
            "display": "standalone",
            "background_color": "#0b1020",
            "theme_color": "#0b1020",
            "icons": [
                {"src": self.large_icon, "sizes": "512x512", "type": "image/png"},
                {"src": self.icon, "sizes": "any", "type": "image/svg+xml"},
            ],
        }
        self.files["manifest.webmanifest"] = json.dumps(manifest).encode()


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]
