"""Color Link Arena: link nodes of one colour in a single stroke to fight off endless waves.

- The board has 5 by 4 nodes. A link runs in eight directions, and never crosses itself.
- A link of n nodes deals 8 + 2 * n * n. Red adds 12, yellow adds 5 * n, green heals 5 * n,
  and blue halves the enemy's pace for 3 seconds.
- The enemy strikes whenever its gauge fills. Each wave it has more health, and hits harder and
  sooner. The run ends when the player's 100 health is gone.
"""

from pentarcade import Game, Mode

from . import bots, controls, rules, screen, text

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
    },
    commands=[rules.Begin, rules.Extend, rules.Release],
    actions=controls.ACTIONS,
    screen=screen.ArenaScreen,
)
