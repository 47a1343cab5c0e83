"""The registered games. `ONLY=grid-clash pytest` narrows the suites that cover all of them."""

import os
from pathlib import Path

import pytest

from pentarcade.tools.catalog import bundled_names, load

GAMES = os.environ.get("ONLY", "").split() or bundled_names()
MODES = [(game, mode) for game in GAMES for mode in load(game).game.modes]
SHOWCASE = str(Path(__file__).parent / "showcase")


def chiefly(*chosen, among=GAMES):
    """For a slow test of shared code. `make test` runs the chosen, and `make thorough` the rest."""
    return [
        pytest.param(
            *each if isinstance(each, tuple) else [each],
            marks=() if each in chosen else pytest.mark.thorough,
        )
        for each in among
    ]
