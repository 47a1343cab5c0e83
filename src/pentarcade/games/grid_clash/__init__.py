"""Grid Clash: build two armies, then watch them fight.

Each side has six rows, with room for one unit in each. Units march toward the other side and attack
the nearest enemy once it is in range. The side with units left wins. In a stalemate, or after two
minutes, the one with more HP does. In a puzzle, red is given and blue is bought on a budget.
In the draft, one army is bought, merged and arranged through ten rounds, with three lives.
In a duel, two friends each build a side in secret on ten coins; best of three.

Read rules/units.py, rules/match.py and rules/plan.py, then screen.py, modes/ and view/scene.py.
"""

from pentarcade import Duel, Game, Mode

from . import bots, controls, progress, screen, text
from .rules import daily, duel, ladder
from .rules.commands import Buy, Deploy, Fight, Lock, Merge, Place, Reroll, Sell, Swap
from .rules.draft import campaign
from .rules.match import Setup, start
from .rules.puzzle import PuzzleSetup
from .rules.units import Kind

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
            start=start,
            bot=bots.Spectator,
            setup=Setup,
            samples=(
                Setup(tuple(Kind)[:6], tuple(reversed(Kind))[:6], width=300, height=720),
                Setup(width=900, height=312),
                Setup(blue=(None, Kind.BOMBER), red=()),
            ),
            reached=lambda match: max(unit.dealt for unit in match.units),
            milestone=text.DAMAGE_BY_ONE,
            builds=True,
        ),
        "puzzles": Mode(
            title=text.PUZZLES,
            about=text.PUZZLES_ABOUT,
            record=text.ALL_STARS,
            start=ladder.start,
            bot=bots.Solver,
            setup=PuzzleSetup,
            samples=(PuzzleSetup((Kind.SWORDMAN,), "cold-steel"), PuzzleSetup(puzzle="last-stand")),
            builds=True,
        ),
        "daily": Mode(
            title=text.DAILY,
            about=text.DAILY_ABOUT,
            record=text.LONGEST_STREAK,
            start=daily.start,
            bot=bots.Solver,
            setup=PuzzleSetup,
            daily=True,
            builds=True,
            streak=lambda match: match.outcome == "win",
        ),
        "draft": Mode(
            title=text.DRAFT,
            about=text.DRAFT_ABOUT,
            record=text.MOST_ROUNDS,
            start=campaign.start,
            bot=bots.Drafter,
            setup=campaign.Checkpoint,
            samples=(campaign.Checkpoint(wins=9, lives=1, coins=40),),
            reached=lambda match: match.wins,
            checkpoint=campaign.Campaign.checkpoint,
            milestone=text.ROUNDS_WON,
        ),
        "duel": Mode(
            title=text.DUEL,
            about=text.DUEL_ABOUT,
            record=text.DUELS_WON,
            start=duel.start,
            bot=bots.Duellist,
            duel=Duel(decided=lambda match: match.result is not None, only=True),
        ),
    },
    commands=[Deploy, Buy, Merge, Swap, Sell, Reroll, Fight, Place, Lock],
    actions=controls.ACTIONS,
    pages=("list", "share"),
    screen=screen.ClashScreen,
    progress=progress.Progress,
    migrations=progress.MIGRATIONS,
    earned=lambda progress: {text.VICTORIES: progress.victories},
)
