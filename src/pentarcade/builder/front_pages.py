"""What a site has besides its games: the lobby, the pentathlon's page and the app manifest."""

import json
from types import SimpleNamespace

from ..engine.host.saves import VERSION as SAVE_VERSION
from . import pentathlon
from .offline import RELEASE_PLACEHOLDER
from .pages import environment, stylesheet
from .site_base import INTERPRETER, BuiltGame, SiteBase


def add_lobby(site: SiteBase) -> None:
    projects = [each.project for each in site.games]
    cards = [SimpleNamespace(game=each.game, cover=site.cover(each)) for each in projects]
    dailies = [
        (card, name) for card in cards for name, mode in card.game._listed.items() if mode.daily
    ]
    entered = site.pentathlon_games
    jinja = environment(site.parts, "en")
    jinja.globals.update(site.shared(""))
    page = jinja.get_template("arcade/lobby.html").render(
        cards=cards,
        only=site.only,
        dailies=dailies,
        save_version=SAVE_VERSION,
        event_cards=[card for card in cards if card.game in entered],
        events=pentathlon.events_script(entered, "", twists=False),
        config=_preload_config(site, site.games, ""),
        script=site.static("lobby.js"),
        style=stylesheet(*site.styles("base", "dialogs", "lobby", "pentathlon", "strip")),
        bungee=site.static("bungee.woff2"),
        **site.preview("", projects[0]),
    )
    site.files["index.html"] = page.encode()


def add_pentathlon(site: SiteBase) -> None:
    """Add the pentathlon's page, and put the list of events in each of its games' pages."""
    games = site.pentathlon_games
    entered = [each for each in site.games if each.project.game in games]
    if not entered:
        return
    events = pentathlon.events_script(games, "../")
    for path in (f"{game.id}/index.html" for game in games):
        site.files[path] = site.files[path].replace(
            pentathlon.PLACEHOLDER.encode(), events.encode()
        )
    projects = [each.project for each in entered]
    jinja = environment(site.parts, "en")
    jinja.globals.update(site.shared("../"))
    page = jinja.get_template("arcade/card.html").render(
        cards=[SimpleNamespace(game=each.game, cover=site.cover(each)) for each in projects],
        events=events,
        config=_preload_config(site, entered, "../"),
        script="../" + site.static("pentathlon.js"),
        style=stylesheet(
            *site.styles("base", "dialogs", "pentathlon", "card", "finish", *site.club_styles)
        ),
        bungee="../" + site.static("bungee.woff2"),
        **site.preview(pentathlon.FOLDER, projects[0]),
    )
    site.files[f"{pentathlon.FOLDER}index.html"] = page.encode()


def add_manifest(site: SiteBase) -> None:
    manifest = {
        "name": site.only.title.en if site.only else "Pentarcade",
        "start_url": "./",
        "display": "standalone",
        "background_color": "#0b1020",
        "theme_color": "#0b1020",
        "icons": [
            {"src": site.large_icon, "sizes": "512x512", "type": "image/png"},
            {"src": site.icon, "sizes": "any", "type": "image/svg+xml"},
        ],
    }
    site.files["manifest.webmanifest"] = json.dumps(manifest).encode()


def _preload_config(site: SiteBase, games: list[BuiltGame], root: str) -> dict[str, object]:
    """For web/lobby-ahead.ts, which gets these games ready while the player chooses."""
    first = games[0].needs
    python = {first[part] for part in INTERPRETER}
    others = [path for each in games for path in each.needs.values() if path not in python]
    return {
        "python": site.interpreter(first, root),
        "pages": [f"{root}{each.project.game.id}/" for each in games],
        "files": [root + path for path in dict.fromkeys(others)],
        "worker": f"{root}worker.js" if site.offline else None,
        "release": RELEASE_PLACEHOLDER if site.offline else None,
    }
