"""The registered games. `ONLY=grid-clash pytest` narrows the suites that cover all of them."""

import os
from pathlib import Path

from pentarcade.tools.catalog import bundled_names, load

GAMES = os.environ.get("ONLY", "").split() or bundled_names()
MODES = [(game, mode) for game in GAMES for mode in load(game).game.modes]
SHOWCASE = str(Path(__file__).parent / "showcase")
