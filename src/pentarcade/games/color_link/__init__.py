"""Color Link Arena: link nodes of one colour in a single stroke to fight off endless waves.

- The board has 5 by 4 nodes. A link runs in eight directions, and never crosses itself.
- A link of n nodes deals 8 + 2 * n * n. Red adds 12, yellow adds 5 * n, green heals 5 * n,
  and blue halves the enemy's pace for 3 seconds.
- The enemy strikes whenever its gauge fills. Each wave it has more health, and hits harder and
  sooner. The run ends when the player's 100 health is gone.
- An expedition's enemies are slower and tougher. Each link fills a third of their gauge, unless it
  is long enough to empty it, which is called a stagger.
- On an expedition the player collects relics, which reward certain links. When one link uses
  several relics of one kind, they resonate, which multiplies its damage.
- Every fifth wave of an expedition has a boss with a special rule, its trick. Beating Queen Nyx on
  wave 25 is the victory, called the summit. The player may then stop or fight on.
- The daily run is an expedition seeded by the date.
- The pentathlon's event is ninety seconds of an expedition with three relics chosen by the date.

Read rules/match.py and rules/expedition/match.py first, then screen.py, controls.py, modes.py and
view/scene.py.
"""

from dataclasses import replace

from pentarcade import Game, Mode, Ranked

from . import bots, controls, modes, progress, screen, text
from .rules import commands, pentathlon
from .rules.expedition.checkpoint import Checkpoint
from .rules.expedition.match import Expedition, start_expedition
from .rules.expedition.relics import RELICS
from .rules.match import start_classic

CLASSIC = Mode(
    title=text.CLASSIC,
    about=text.CLASSIC_ABOUT,
    record=text.BEST_WAVE,
    milestone=text.MILESTONE,
    start=start_classic,
    flow=modes.Classic,
    bot=bots.Linker,
    reached=lambda match: match.wave,
    ranked=Ranked(),
)
EXPEDITION = replace(
    CLASSIC,
    title=text.EXPEDITION,
    about=text.EXPEDITION_ABOUT,
    start=start_expedition,
    flow=modes.ExpeditionFlow,
    setup=Checkpoint,
    bot=bots.Explorer,
    checkpoint=Expedition.checkpoint,
    waiting=lambda match: match.offer or match.at_summit,
    victory_at=26,  # the wave after the Queen's
    # Together, these setups cover every boss and every relic.
    samples=[
        Checkpoint(wave=5),
        Checkpoint(wave=10, relics=list(RELICS)[:7]),
        Checkpoint(wave=15, relics=list(RELICS)[7:]),
        Checkpoint(wave=20, relics=list(RELICS)),
        Checkpoint(wave=25, relics=list(RELICS)),
        Checkpoint(wave=26, won=True, at_summit=True),
    ],
)
DAILY = replace(
    EXPEDITION,
    title=text.DAILY,
    about=text.DAILY_ABOUT,
    flow=modes.Daily,
    daily=True,
    streak=lambda match: match.won or match.outcome is not None,
    samples=(),
)
PENTATHLON = Mode(
    title=text.PENTATHLON,
    about=text.PENTATHLON_ABOUT,
    record=text.BEST_POINTS,
    milestone=text.POINTS,
    start=pentathlon.start_rush,
    flow=modes.Pentathlon,
    bot=bots.Explorer,
    twists=[text.twist(each.relics) for each in pentathlon.TWISTS],
    daily=True,
    reached=lambda match: match.points,
    waiting=lambda match: match.reading,
)

GAME = Game(
    id="color-link",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=text.HOW_TO_PLAY,
    language="ko",
    modes={
        "classic": CLASSIC,
        "expedition": EXPEDITION,
        "daily": DAILY,
        "pentathlon": PENTATHLON,
    },
    commands=[
        commands.Begin,
        commands.Extend,
        commands.Release,
        commands.Pick,
        commands.GoOn,
        commands.Retire,
    ],
    actions=controls.ACTIONS,
    screen=screen.ColorLinkScreen,
    wait_at=0,
    progress=progress.Progress,
    migrations=progress.MIGRATIONS,
    earned=progress.Progress.earned,
)
