"""Shape Roguelike: a twin-stick arena in which your own shape keeps changing.

Walk, aim and fire at shapes that close in from the arena's edge. Each of the five forms has its
own speed, HP and damage. A kill scores 10, every sixth turns you into another form and heals 25,
and every twelfth begins a harder wave. The run ends at 0 HP.

Ascent adds a dash, a trait for each form, a behaviour for each enemy, an elite every third wave,
and a pick of three upgrades after each wave. Four pairs of upgrades evolve at their top level.
Wave 15 is Proteus, whose fall is a victory: it unlocks the other starting forms, and the run may go
on. Daily is Ascent on the day's seed.

Read in this order: rules/match.py, rules/ascent/match.py, bots/, screen.py, modes.py, view/.
"""

from dataclasses import replace

from pentarcade import Game, Mode

from . import bots, coaching, controls, progress, screen, text
from .rules.ascent.checkpoint import Checkpoint
from .rules.ascent.match import start_ascent
from .rules.ascent.upgrades import UPGRADES
from .rules.commands import Aim, Dash, Fire, GoOn, Hold, Move, Pick, Retire
from .rules.match import start_classic

CLASSIC = Mode(
    title=text.CLASSIC,
    about=text.CLASSIC_ABOUT,
    start=start_classic,
    bot=bots.Kiter,
    record=text.BEST_SCORE,
    reached=lambda match: match.score,
    milestone=text.POINTS,
)
ASCENT = Mode(
    title=text.ASCENT,
    about=text.ASCENT_ABOUT,
    start=start_ascent,
    setup=Checkpoint,
    bot=bots.Climber,
    record=text.BEST_WAVE,
    reached=lambda match: match.wave,
    milestone=text.AT_WAVE,
    checkpoint=progress.checkpoint,
    samples=[
        Checkpoint(wave=9, build=dict.fromkeys(UPGRADES, 1), choosing=True),
        Checkpoint(wave=16, choosing=True, victory=True, at_summit=True),
        Checkpoint(wave=30, build=dict.fromkeys(UPGRADES, 3), choosing=True),
    ],
)
DAILY = replace(
    ASCENT,
    title=text.DAILY,
    about=text.DAILY_ABOUT,
    samples=(),
    daily=True,
    streak=lambda match: match.victory or match.outcome is not None,
)

GAME = Game(
    id="shape-roguelike",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=text.HOW_TO_PLAY,
    modes={"classic": CLASSIC, "ascent": ASCENT, "daily": DAILY},
    commands=[Move, Aim, Fire, Hold, Dash, Pick, GoOn, Retire],
    actions=controls.ACTIONS,
    options=controls.OPTIONS,
    progress=progress.Progress,
    migrations=[progress.checkpoints_become_runs],
    earned=lambda saved: {text.VICTORIES: len(saved.victories)},
    wait_at=coaching.WAIT_AT,
    language="ko",
    renderer="three",
    screen=screen.ArenaScreen,
)
