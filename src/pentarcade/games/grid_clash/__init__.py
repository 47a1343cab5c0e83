"""Grid Clash: build two armies, then watch them fight.

Each side has six rows, with room for one unit in each. Units march toward the other side and attack
the nearest enemy once it is in range. The side with units left wins. In a stalemate, or after two
minutes, the one with more HP does. In a puzzle, red is given and blue is bought on a budget.
"""

from pentarcade import Game, Mode

from . import bots, controls, progress, rules, screen, text
from .rules import Kind

GAME = Game(
    id="grid-clash",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=text.HOW_TO_PLAY,
    modes={
        "classic": Mode(
            title=text.SANDBOX,
            about=text.SANDBOX_ABOUT,
            record=text.MOST_DAMAGE,
            start=rules.start,
            bot=bots.Spectator,
            setup=rules.Setup,
            samples=(
                rules.Setup(tuple(Kind), tuple(reversed(Kind)), width=300, height=720),
                rules.Setup(width=900, height=312),
                rules.Setup(blue=(None, Kind.BOMBER), red=()),
            ),
        ),
        "puzzles": Mode(
            title=text.PUZZLES,
            about=text.PUZZLES_ABOUT,
            record=text.ALL_STARS,
            start=rules.start_puzzle,
            bot=bots.Solver,
            setup=rules.Attempt,
            samples=(
                rules.Attempt((Kind.SWORDMAN,), "cold-steel"),
                rules.Attempt(puzzle="last-stand"),
            ),
        ),
        "daily": Mode(
            title=text.DAILY,
            about=text.DAILY_ABOUT,
            record=text.LONGEST_STREAK,
            start=rules.start_daily,
            bot=bots.Solver,
            setup=rules.Attempt,
            daily=True,
        ),
    },
    commands=[rules.Deploy],
    actions=controls.ACTIONS,
    screen=screen.ClashScreen,
    progress=progress.Progress,
)
