"""Color Link Arena: link nodes of one colour in a single stroke to fight off endless waves.

- The board has 5 by 4 nodes. A link runs in eight directions, and never crosses itself.
- A link of n nodes deals 8 + 2 * n * n. Red adds 12, yellow adds 5 * n, green heals 5 * n,
  and blue halves the enemy's pace for 3 seconds.
- The enemy strikes whenever its gauge fills. Each wave it has more health, and hits harder and
  sooner. The run ends when the player's 100 health is gone.
- An expedition's enemies are slower and tougher. Each link fills a third of their gauge, unless it
  is long enough to empty it. Relics of one kind that answer one link multiply its damage.
- Every fifth wave has a boss. Queen Nyx, on wave 25, is the summit, and one may go on past her.
- The daily run is an expedition seeded by the date.

Read rules/match.py first, then rules/expedition/match.py, screen.py, modes.py and view/scene.py.
"""

from dataclasses import replace

from pentarcade import Game, Mode

from . import bots, controls, progress, screen, text
from .rules import commands
from .rules.expedition.checkpoint import Checkpoint
from .rules.expedition.match import Expedition, start_expedition
from .rules.expedition.relics import RELICS
from .rules.match import start_classic

_CLASSIC = Mode(
    title=text.CLASSIC,
    about=text.CLASSIC_ABOUT,
    record=text.BEST_WAVE,
    milestone=text.MILESTONE,
    reached=lambda match: match.wave,
    start=start_classic,
    bot=bots.Linker,
)
_EXPEDITION = replace(
    _CLASSIC,
    title=text.EXPEDITION,
    about=text.EXPEDITION_ABOUT,
    start=start_expedition,
    bot=bots.Explorer,
    setup=Checkpoint,
    checkpoint=Expedition.checkpoint,
    # Between them, these meet every boss and hold every relic.
    samples=[
        Checkpoint(wave=5),
        Checkpoint(wave=10, relics=list(RELICS)[:7]),
        Checkpoint(wave=15, relics=list(RELICS)[7:]),
        Checkpoint(wave=20, relics=list(RELICS)),
        Checkpoint(wave=25, relics=list(RELICS)),
    ],
)
_DAILY = replace(
    _EXPEDITION,
    title=text.DAILY,
    about=text.DAILY_ABOUT,
    samples=(),
    daily=True,
    streak=lambda match: match.won or match.outcome is not None,
)

GAME = Game(
    id="color-link",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=text.HOW_TO_PLAY,
    language="ko",
    modes={"classic": _CLASSIC, "expedition": _EXPEDITION, "daily": _DAILY},
    commands=[
        commands.Begin,
        commands.Extend,
        commands.Release,
        commands.Pick,
        commands.GoOn,
        commands.Retire,
    ],
    actions=controls.ACTIONS,
    screen=screen.ArenaScreen,
    wait_at=0,
    progress=progress.Progress,
    migrations=progress.MIGRATIONS,
    earned=lambda saved: {text.VICTORIES: saved.victories},
)
