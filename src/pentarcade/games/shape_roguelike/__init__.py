"""Shape Roguelike: a twin-stick arena in which your own shape keeps changing.

Walk, aim and fire at shapes that close in from the arena's edge. Each of the five forms has its
own speed, HP and damage. A kill scores 10, every sixth turns you into another form and heals 25,
and every twelfth begins a harder wave. The run ends at 0 HP.
"""

from pentarcade import Game, Mode

from . import bots, controls, rules, screen, text

GAME = Game(
    id="shape-roguelike",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=text.HOW_TO_PLAY,
    modes={
        "classic": Mode(
            title=text.CLASSIC,
            about=text.CLASSIC_ABOUT,
            record=text.BEST_SCORE,
            start=rules.start_classic,
            bot=bots.Kiter,
        ),
    },
    commands=[rules.Move, rules.Aim, rules.Fire],
    actions=controls.ACTIONS,
    options=controls.OPTIONS,
    language="ko",
    renderer="three",
    screen=screen.ArenaScreen,
)
