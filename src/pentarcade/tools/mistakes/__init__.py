"""Finds mistakes that raise no error on the desktop, but break a game in the browser.

`check` and `dev` both report them. uses.py collects the colours, actions and files that a game
uses, by reading it and playing it briefly. The other modules check those. The checks that only read
the source are in `lint`.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from ...builder.project import text_of
from ...lint.colors import color_problem
from ...lint.page import page_problems
from ..catalog import Source
from ..files import files_in
from .assets import asset_mistakes
from .controls import control_mistakes
from .uses import Mistake, Use, Uses, recording_opened_files

__all__ = ["Mistake", "mistakes_in", "recording_opened_files"]


def mistakes_in(source: Source, page: str, opened_files: Sequence[Use] = ()) -> list[Mistake]:
    """`page` is the built HTML. `opened_files` is from `recording_opened_files`."""
    uses = Uses(source)
    uses.play_briefly()
    uses.found += opened_files
    found = chain(
        (use.mistake(wrong) for use in uses.of("color") if (wrong := color_problem(use.value))),
        control_mistakes(uses),
        asset_mistakes(uses),
        _page_mistakes(uses, page),
    )
    surest = {each.text: each for each in sorted(found, key=lambda each: each.sure)}
    return list(surest.values())


def _page_mistakes(uses: Uses, page: str) -> Iterator[Mistake]:
    source = uses.source
    if source.has_page:
        files = files_in(source.page_folder, ".html")
        templates = {str(file): text_of(file.read_bytes(), file) for file in files}
        for each in page_problems(page, templates, source.game.actions, uses.bound, uses.words):
            yield Mistake(str(each), sure=each.level != "note")
