"""Shape Roguelike: a twin-stick arena in which your own shape keeps changing.

Walk, aim and fire at shapes that close in from the arena's edge. Each of the five forms has its
own speed, HP and damage. A kill scores 10, every sixth turns you into another form and heals 25,
and every twelfth begins a harder wave. The run ends at 0 HP.

Ascent adds a dash, a trait for each form, a behaviour for each enemy, an elite every third wave,
and a pick of three upgrades after each wave. Daily is Ascent on the day's seed.
"""

from pentarcade import Game, Mode

from . import bots, controls, progress, rules, screen, text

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
        "ascent": Mode(
            title=text.ASCENT,
            about=text.ASCENT_ABOUT,
            record=text.BEST_WAVE,
            start=rules.start_ascent,
            setup=rules.Setup,
            bot=bots.Climber,
            samples=[
                rules.Setup(wave=9, build=dict.fromkeys(rules.Upgrade, 1), choosing=True),
                rules.Setup(wave=30, build=dict.fromkeys(rules.Upgrade, 3), choosing=True),
            ],
        ),
        "daily": Mode(
            title=text.DAILY,
            about=text.DAILY_ABOUT,
            record=text.BEST_WAVE,
            start=rules.start_ascent,
            setup=rules.Setup,
            bot=bots.Climber,
            daily=True,
        ),
    },
    commands=[rules.Move, rules.Aim, rules.Fire, rules.Dash, rules.Pick],
    actions=controls.ACTIONS,
    options=controls.OPTIONS,
    progress=progress.Progress,
    language="ko",
    renderer="three",
    screen=screen.ArenaScreen,
)
