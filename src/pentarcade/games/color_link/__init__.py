"""Color Link Arena: link nodes of one colour in a single stroke to fight off endless waves.

- The board has 5 by 4 nodes. A link runs in eight directions, and never crosses itself.
- A link of n nodes deals 8 + 2 * n * n. Red adds 12, yellow adds 5 * n, green heals 5 * n,
  and blue halves the enemy's pace for 3 seconds.
- The enemy strikes whenever its gauge fills. Each wave it has more health, and hits harder and
  sooner. The run ends when the player's 100 health is gone.
- An expedition adds relics and bosses, and a link of 5 or more empties the enemy's gauge.
  The daily run is an expedition seeded by the date.
"""

from pentarcade import Game, Mode

from . import bots, controls, progress, rules, screen, text
from .rules.expedition import Checkpoint, Pick, RelicId, start_expedition

# Between them, these meet every boss and hold every relic.
_SAMPLES = [
    Checkpoint(wave=5),
    Checkpoint(wave=10, relics=list(RelicId)[:7]),
    Checkpoint(wave=15, relics=list(RelicId)[7:]),
    Checkpoint(wave=20, relics=list(RelicId)),
]

GAME = Game(
    id="color-link",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=text.HOW_TO_PLAY,
    language="ko",
    modes={
        "classic": Mode(
            title=text.CLASSIC,
            about=text.CLASSIC_ABOUT,
            record=text.BEST_WAVE,
            start=rules.start_classic,
            bot=bots.Linker,
        ),
        screen.EXPEDITION: Mode(
            title=text.EXPEDITION,
            about=text.EXPEDITION_ABOUT,
            record=text.BEST_WAVE,
            start=start_expedition,
            bot=bots.Explorer,
            setup=Checkpoint,
            samples=_SAMPLES,
        ),
        screen.DAILY: Mode(
            title=text.DAILY,
            about=text.DAILY_ABOUT,
            record=text.BEST_WAVE,
            start=start_expedition,
            bot=bots.Explorer,
            setup=Checkpoint,
            daily=True,
        ),
    },
    commands=[rules.Begin, rules.Extend, rules.Release, Pick],
    actions=controls.ACTIONS,
    screen=screen.ArenaScreen,
    progress=progress.Progress,
)
