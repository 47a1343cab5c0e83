"""Adds the clubs' page to a site, under clubs/. Its scripts are in web/clubs."""

from pathlib import Path

from ...builder.offline import RELEASE_PLACEHOLDER, with_own_worker
from ...builder.pages import environment, stylesheet
from ...builder.project import Files
from ...builder.site import Site
from ...engine.simulate.text import Text
from ...errors import UserError
from .. import workshop
from .text import PHRASES

FOLDER = "clubs/"
PAGE = Path(__file__).parent / "page"
FROM_THE_WORKSHOP = "close link copy copied copy-by-hand send club-unreached club-signed-out"


def clubs_files(site: Site) -> Files:
    """The page's files. They have their own worker, so only those who open it download them."""
    if f"{FOLDER}index.html" in site.files:
        raise UserError(f"the clubs' page is at {FOLDER}, so no game can have that id")
    own = Site(site.parts, lobby=False)  # only to name files by their hashes
    own.files.clear()
    projects = [each.project for each in site.games]
    covers = [site.cover(each) for each in projects]
    shared = workshop.phrases()
    config = {
        "games": [
            {
                "id": project.game.id,
                "key": project.game.save_key,
                "title": _both(project.game.title),
                "cover": cover and f"../{cover}",
                "modes": {name: _both(mode.title) for name, mode in project.game.modes.items()},
            }
            for project, cover in zip(projects, covers, strict=True)
        ],
        "pentathlon": bool(site.pentathlon_games),
        "workshop": bool(site.starts),
        "phrases": {name: shared[name] for name in FROM_THE_WORKSHOP.split()}
        | {name: _both(text) for name, text in PHRASES.items()},
        "worker": "worker.js" if site.offline else None,
        "release": RELEASE_PLACEHOLDER if site.offline else None,
    }
    sheets = workshop.HERE / "page/common.css", PAGE / "page.css", PAGE / "boards.css"
    jinja = environment(site.parts, "en")
    jinja.globals.update(site.shared("../"))
    page = jinja.from_string((PAGE / "page.html").read_text("utf-8")).render(
        config=config,
        about=PHRASES["point-boards"],
        script=own.static("clubs.js"),
        style=stylesheet(
            *site.styles("base", "pentathlon"), *(s.read_text("utf-8") for s in sheets)
        ),
        bungee="../" + site.static("bungee.woff2"),
    )
    files = own.files | {"index.html": page.encode()}
    if site.offline:
        borrowed = site.icon, site.figtree, site.hangul, site.static("bungee.woff2"), *covers
        outside = [f"../{path}" for path in borrowed if path]
        files = with_own_worker(files, site.files, outside, site.parts["worker.js"], ())
    return {FOLDER + path: content for path, content in files.items()}


def _both(text: Text) -> list[str]:
    return [text.en, text.ko]
