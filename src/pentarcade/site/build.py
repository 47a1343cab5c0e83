"""Builds a site, in memory, from games on disk."""

from ..builder.project import Files
from ..builder.site import Extra, Site
from ..errors import UserError
from ..tools.catalog import Source, describe
from ..tools.packing import read_parts, read_project
from ..tools.static import refuse_errors
from .clubs import clubs_files
from .fonts import hangul_font, syllables_of
from .workshop import workshop_files


def build_site(
    sources: list[Source],
    *,
    offline: bool,
    lobby: bool = True,
    url: str = "",
    relay: str | None = None,
    extra: Extra | None = None,
    clubs: bool = False,
) -> Files:
    """Build a site's files. The arguments are `Site`'s. `extra` is only for local use.

    A lobby with any of the bundled games has the workshop too.
    """
    hangul = None if extra else hangul_font(sources)  # cutting it takes most of a second
    starts = [each.game.id for each in sources if lobby and not (extra or each.project)]
    site = Site(
        read_parts(),
        offline=offline,
        lobby=lobby,
        url=url,
        relay=relay,
        hangul=hangul,
        starts=starts,
        clubs=clubs,
    )
    for source in sources:
        if source.project:
            refuse_errors(source)
        project = read_project(source)
        try:
            site.add_game(project, extra)
        except Exception as error:
            raise UserError(describe(error, source.folder)) from error
    files = site.finish()
    if site.clubs is not None:
        files = files | clubs_files(site)
    return files | workshop_files(site, syllables_of(sources)) if starts else files
