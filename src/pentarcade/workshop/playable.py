"""The zip that `pentarcade build --zip` makes."""

from base64 import b64encode

from ..builder.archives import zipped
from ..builder.site import Site
from ..errors import UserError
from ..lint import problems_in
from .bench import Bench, asking_for_the_library

CUT_FONT = "cut-hangul.woff2"  # the site's, since only a desktop can cut one


def playable(bench: Bench, _: None) -> str:
    """The zip, in base64. The editor must first supply the missing files with `add_part`."""
    for problem in problems_in(bench.folder.files):
        if problem.level == "error":
            raise UserError(f"{problem.file}, line {problem.line}: {problem.text}")
    site = Site(bench.parts, lobby=False, hangul=bench.parts.get(CUT_FONT))
    with asking_for_the_library():
        site.add_game(bench.project)
    return b64encode(zipped(site.finish())).decode()
