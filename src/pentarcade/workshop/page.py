"""A project's page, from the same builder as every game's."""

from collections.abc import Mapping
from typing import TypedDict

from ..builder.project import Parts, Project
from ..builder.site import Site

# The iframe has no address, so it uses this one. The editor replaces it with the project's link.
ADDRESS = "https://this-game.invalid/"
# Begins each file's address, until the iframe replaces it with a blob URL.
MARK = "pentarcade-file:"


class Page(TypedDict):
    html: str
    assets: Mapping[str, str]  # the project's file for each marked name. The rest are the site's


class FrameSite(Site):
    """A site that only names its files, since the iframe already has their contents."""

    def __init__(self, parts: Parts, relay: str | None) -> None:
        self.assets: dict[str, str] = {}
        super().__init__(parts, lobby=False, url=ADDRESS, relay=relay, hangul=b"cut")

    def static(self, name: str, content: bytes | None = None) -> str:
        if name.startswith("asset"):  # its hash makes the page differ whenever it does
            name = super().static(name, content).removeprefix("static/")
        self.files[MARK + name] = b""
        return MARK + name

    def add_assets(self, project: Project) -> dict[str, str]:
        assets = super().add_assets(project)
        self.assets = {path.removeprefix(MARK): f"assets/{name}" for name, path in assets.items()}
        return assets


def page_of(project: Project, parts: Parts, relay: str | None) -> Page:
    site = FrameSite(parts, relay)
    return Page(html=site.add_game(project).page, assets=site.assets)
