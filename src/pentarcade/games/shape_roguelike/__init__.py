"""Shape Roguelike: a twin-stick shooter in which your own shape keeps changing.

Walk, aim and fire at shapes that close in from the arena's edge. Each of the five forms has its own
speed, HP and damage. A kill scores 10, every sixth kill turns you into another form and heals 25
HP, and every twelfth begins a harder wave. The run ends at 0 HP.

`ascent` adds a dash, a trait for each form, a behaviour for each enemy, an elite every third wave,
and a choice of three upgrades after each wave. Four pairs of upgrades evolve at their top level.
Wave 15 has the boss, Proteus. Beating it unlocks the other starting forms, and the run may go on.
`daily` is Ascent with the same seed for everybody that day. `pentathlon` lasts 90 seconds, with
upgrades that the date chooses.

Read rules/match.py and rules/ascent/match.py first, then screen.py, controls.py, modes.py and
view/scene.py. The computer's play is in bots/kiter.py.
"""

from dataclasses import replace

from pentarcade import Game, Mode, Ranked

from . import bots, controls, modes, progress, screen, text
from .rules import pentathlon
from .rules.ascent.checkpoint import Checkpoint
from .rules.ascent.match import SUMMIT, start_ascent
from .rules.ascent.upgrades import UPGRADES
from .rules.commands import Aim, Dash, Fire, GoOn, Hold, Move, Pick, Retire
from .rules.match import start_classic
from .view import coaching

CLASSIC = Mode(
    title=text.CLASSIC,
    about=text.CLASSIC_ABOUT,
    record=text.BEST_SCORE,
    milestone=text.POINTS,
    start=start_classic,
    flow=modes.Classic,
    bot=bots.Kiter,
    reached=lambda match: match.score,
    ranked=Ranked(),
)
ASCENT = Mode(
    title=text.ASCENT,
    about=text.ASCENT_ABOUT,
    record=text.BEST_WAVE,
    milestone=text.AT_WAVE,
    start=start_ascent,
    flow=modes.Ascent,
    setup=Checkpoint,
    bot=bots.Climber,
    reached=lambda match: match.wave,
    checkpoint=progress.checkpoint,
    waiting=lambda match: match.resting,
    victory_at=SUMMIT + 1,
    ordinary=lambda setup: setup == Checkpoint(form=setup.origin, origin=setup.origin),
    ranked=Ranked(),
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
    flow=modes.Daily,
    samples=(),
    daily=True,
    ordinary=None,  # everybody starts as the circle
    streak=lambda match: match.victory or match.outcome is not None,
)
PENTATHLON = Mode(
    title=text.PENTATHLON,
    about=text.PENTATHLON_ABOUT,
    record=text.BEST_POINTS,
    milestone=text.POINTS,
    start=pentathlon.start_horde,
    flow=modes.Pentathlon,
    bot=bots.Climber,
    twists=[text.twist(*each) for each in pentathlon.TWISTS],
    daily=True,
    reached=lambda match: match.points,
)

GAME = Game(
    id="shape-roguelike",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=text.HOW_TO_PLAY,
    language="ko",
    modes={"classic": CLASSIC, "ascent": ASCENT, "daily": DAILY, "pentathlon": PENTATHLON},
    commands=[Move, Aim, Fire, Hold, Dash, Pick, GoOn, Retire],
    actions=controls.ACTIONS,
    options=controls.OPTIONS,
    screen=screen.ShapeRoguelikeScreen,
    renderer="three",
    wait_at=coaching.WAIT_AT,
    progress=progress.Progress,
    migrations=progress.MIGRATIONS,
    earned=progress.Progress.earned,
)
