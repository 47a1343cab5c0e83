"""Slips that raise nothing on the desktop, and spoil or stop a game in the browser.

`check` and `dev` both report them. uses.py gathers what a game asks for, from its source and from a
short rehearsal, and the other modules judge it.
"""

from collections.abc import Sequence
from itertools import chain

from ..catalog import Source
from .assets import asset_mistakes
from .colors import color_mistakes
from .controls import control_mistakes
from .page import page_mistakes
from .uses import Mistake, Use, Uses, Weight, overheard

__all__ = ["Mistake", "fails", "mistakes_in", "overheard"]


def mistakes_in(source: Source, page: str, heard: Sequence[Use] = ()) -> list[Mistake]:
    """`page` is the built HTML, and `heard` is what `overheard` has noted since before loading."""
    uses = Uses(source)
    uses.rehearse()
    uses.found += heard
    found = chain(
        color_mistakes(uses),
        control_mistakes(uses),
        asset_mistakes(uses),
        page_mistakes(uses, page),
    )
    heaviest = {each.text: each for each in sorted(found, key=lambda each: each.weight)}
    return list(heaviest.values())


def fails(mistake: Mistake, source: Source) -> bool:
    """A game from before these checks fails only on what stops it."""
    return mistake.weight >= (Weight.STOPS if source.older else Weight.SPOILS)
