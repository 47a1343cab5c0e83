"""Adds the workshop to a site, under make/. Its scripts are in web/workshop."""

from functools import cache
from importlib import import_module
from pathlib import Path, PurePosixPath
from typing import Any

from ...builder.archives import solid, unzipped
from ...builder.offline import RELEASE_PLACEHOLDER, with_own_worker
from ...builder.pages import environment, stylesheet
from ...builder.project import Files, Project
from ...builder.site import Site
from ...builder.site_base import INTERPRETER
from ...engine.simulate.text import Text
from ...tools.files import files_in
from ...workshop.page import ADDRESS, MARK
from .bases import FROZEN, STARTS, WITHOUT_A_GAME, base_of
from .bots import starter_bot
from .reference import api_file
from .tools import tool_files

FOLDER = "make/"
HERE = Path(__file__).parent
# Few projects need these, so the offline copy leaves them out.
ON_DEMAND = ("library.zip", "all-hangul.woff2", "icon.png", "licenses.txt")


def workshop_files(site: Site, syllables: frozenset[str]) -> Files:
    """The workshop's files, once the site has its games. Only those who open it download them.

    `syllables` are those that the site's Korean font was cut to.
    """
    own = Site(site.parts, lobby=False)  # only to name files by their hashes
    first = site.games[0].needs
    shared = {part: first[part] for part in INTERPRETER} | {
        "host.js": first["host"],
        "synth.js": own.static("synth.js"),
        "bungee.woff2": own.static("bungee.woff2"),
        "figtree.woff2": site.figtree,
        "hangul.woff2": site.hangul,
        "all-hangul.woff2": site.all_hangul,
        "icon.png": site.large_icon,
        "licenses.txt": "licenses.txt",
    }
    own.files.clear()
    addresses = {name: f"../{path}" for name, path in shared.items()}
    for name in ("three.js", "qr.js"):
        path = own.static(name)
        addresses[name] = f"../{path}" if path in site.files and own.files.pop(path) else path
    addresses |= {name: own.static(name, zip) for name, zip in tool_files(site.parts).items()}
    addresses["frame.js"] = own.static("workshop-frame.js")
    addresses["background.js"] = own.static("workshop-background.js")
    addresses["api.json"] = own.static("api.json", api_file())
    originals = {e.project.game.id: e.project for e in site.games}
    names = [name for name in STARTS if name in WITHOUT_A_GAME or name in site.starts]
    starts = [_start(name, site, originals.get(name)) for name in names]
    current = {_base_path(base_of(name).hash): solid(base_of(name).files) for name in names}
    frozen = {_base_path(file.stem): _frozen(file) for file in files_in(FROZEN, ".zip")}
    config = {
        "files": addresses,
        "starts": starts,
        "phrases": phrases(),
        "syllables": "".join(sorted(syllables)),
        "mark": MARK,
        "address": ADDRESS,
        "relay": site.relay,
        "worker": "worker.js" if site.offline else None,
        "release": RELEASE_PLACEHOLDER if site.offline else None,
    }
    script = own.static("workshop.js")
    files = own.files | frozen | current | {"index.html": _page(site, config, script).encode()}
    if site.offline:
        borrowed = [*addresses.values(), f"../{site.icon}", *(each["cover"] for each in starts)]
        outside = [path for path in borrowed if path.startswith("../")]
        rare = [addresses[name] for name in ON_DEMAND]
        on_demand = [*rare, *frozen.keys() - current.keys()]
        files = with_own_worker(files, site.files, outside, site.parts["worker.js"], on_demand)
    return {FOLDER + path: content for path, content in files.items()}


def phrases() -> dict[str, list[str]]:
    """The workshop's text in both languages, from `PHRASES` in each module in text/."""
    found: dict[str, Text] = {}
    for file in files_in(HERE / "text", ".py"):
        if file.stem != "__init__":
            found |= import_module(f"{__name__}.text.{file.stem}").PHRASES
    return {name: [text.en, text.ko] for name, text in found.items()}


@cache
def _frozen(file: Path) -> bytes:
    return solid(unzipped(file.read_bytes()))


def _base_path(hash: str) -> str:
    return f"static/base.{hash}.zip"


def _start(name: str, site: Site, original: Project | None) -> dict[str, Any]:
    base, game = base_of(name), original if name in site.starts else None
    title, about = (
        [[text.en, text.ko] for text in (game.game.title, game.game.about)]
        if game
        else [phrases()[f"{name}-{part}"] for part in ("title", "about")]
    )
    cover = game and site.cover(game)
    return STARTS[name] | {
        "name": name,
        "base": base.hash,
        "project": base.title,
        "title": title,
        "about": about,
        "bot": starter_bot(name),
        "cover": f"../{cover}" if cover else "",
    }


def _page(site: Site, config: dict[str, Any], script: str) -> str:
    sources = {PurePosixPath(f).name: f.read_text("utf-8") for f in files_in(HERE / "page")}
    styles = [text for name, text in sources.items() if name.endswith(".css")]
    jinja = environment(site.parts, "en")
    jinja.globals.update(site.shared("../"), say=lambda name: Text(*config["phrases"][name]))
    return jinja.from_string(sources["page.html"]).render(
        config=config,
        script=script,
        style=stylesheet(*site.styles("base"), *styles),
        bungee=config["files"]["bungee.woff2"],
    )
