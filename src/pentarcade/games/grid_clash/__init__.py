"""Grid Clash: build two armies, then watch them fight.

- Each side has six rows, with room for one unit in each. Units march toward the other side and
  attack the nearest enemy once it is in range.
- The side with units left wins. In a stalemate, or after two minutes, the one with more HP does.
- In `classic`, the sandbox, the player builds both armies for free.
- In a puzzle, red's army is given and the player buys blue's on a budget. `daily` makes a puzzle
  from the date.
- In the draft, one army is bought, merged and arranged through ten rounds, with three lives.
- In a duel, two friends each build a side in secret with ten coins. It is best of three.
- The pentathlon's event is three puzzles against the clock, scored by coins and health left.

Read rules/units.py, rules/match.py and rules/plan.py first, then screen.py, controls.py, modes/ and
view/scene.py.
"""

from pentarcade import Duel, Game, Mode, Ranked

from . import bots, controls, modes, progress, screen, text
from .rules import daily, duel, ladder, pentathlon
from .rules.commands import Buy, Deploy, Fight, Lock, Merge, Place, Reroll, Reveal, Seal, Sell, Swap
from .rules.draft import campaign
from .rules.draft.numbers import ROUNDS
from .rules.match import Setup, start
from .rules.puzzle import PuzzleSetup
from .rules.units import Kind

CLASSIC = Mode(
    title=text.SANDBOX,
    about=text.SANDBOX_ABOUT,
    record=text.MOST_DAMAGE,
    milestone=text.DAMAGE_BY_ONE,
    start=start,
    flow=modes.Classic,
    setup=Setup,
    bot=bots.Spectator,
    reached=lambda match: max(unit.dealt for unit in match.units),
    builds=True,
    samples=(
        Setup(tuple(Kind)[:6], tuple(reversed(Kind))[:6], width=300, height=720),
        Setup(width=900, height=312),
        Setup(blue=(None, Kind.BOMBER), red=()),
    ),
)
PUZZLES = Mode(
    title=text.PUZZLES,
    about=text.PUZZLES_ABOUT,
    record=text.ALL_STARS,
    start=ladder.start,
    flow=modes.Puzzles,
    setup=PuzzleSetup,
    bot=bots.Solver,
    builds=True,
    ranked=Ranked(
        figure=ladder.number_solved,
        label=text.PUZZLE_SOLVED,
        tiebreak=lambda match: -match.spent,
        legal=lambda setup: True,
    ),
    samples=(PuzzleSetup((Kind.SWORDMAN,), "cold-steel"), PuzzleSetup(puzzle="last-stand")),
)
DAILY = Mode(
    title=text.DAILY,
    about=text.DAILY_ABOUT,
    record=text.LONGEST_STREAK,
    start=daily.start,
    flow=modes.Daily,
    setup=PuzzleSetup,
    bot=bots.Solver,
    daily=True,
    builds=True,
    streak=lambda match: match.outcome == "win",
    ranked=Ranked(
        figure=lambda match: match.stars,
        label=text.STARS,
        tiebreak=lambda match: -match.spent,
        legal=lambda setup: True,  # `start` checks the army against the day's shop and budget
    ),
)
DRAFT = Mode(
    title=text.DRAFT,
    about=text.DRAFT_ABOUT,
    record=text.MOST_ROUNDS,
    milestone=text.ROUNDS_WON,
    start=campaign.start,
    flow=modes.Draft,
    setup=campaign.Checkpoint,
    bot=bots.Drafter,
    reached=lambda match: match.wins,
    checkpoint=campaign.Campaign.checkpoint,
    waiting=lambda match: match.phase == "shop",
    victory_at=ROUNDS,
    ranked=Ranked(),
    samples=(campaign.Checkpoint(wins=9, lives=1, coins=40),),
)
DUEL = Mode(
    title=text.DUEL,
    about=text.DUEL_ABOUT,
    record=text.DUELS_WON,
    start=duel.start,
    flow=modes.Duel,
    setup=duel.DuelSetup,
    bot=bots.Duellist,
    duel=Duel(
        setup=lambda first, second: {"sealed": True},
        decided=lambda match: match.result is not None,
        secrets=modes.SecretArmy,
        only=True,
    ),
    samples=(duel.DuelSetup(sealed=True),),
)
PENTATHLON = Mode(
    title=text.PENTATHLON,
    about=text.PENTATHLON_ABOUT,
    record=text.BEST_POINTS,
    milestone=text.POINTS,
    start=pentathlon.start_sprint,
    flow=modes.Pentathlon,
    bot=bots.Sprinter,
    twists=[text.twist(shop) for shop in pentathlon.TWISTS],
    daily=True,
    reached=lambda match: match.points,
)

GAME = Game(
    id="grid-clash",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=text.HOW_TO_PLAY,
    modes={
        "classic": CLASSIC,
        "puzzles": PUZZLES,
        "daily": DAILY,
        "draft": DRAFT,
        "duel": DUEL,
        "pentathlon": PENTATHLON,
    },
    commands=[Deploy, Buy, Merge, Swap, Sell, Reroll, Fight, Place, Lock, Seal, Reveal],
    actions=controls.ACTIONS,
    pages=("list", "share"),
    screen=screen.GridClashScreen,
    wait_at=0,
    progress=progress.Progress,
    migrations=progress.MIGRATIONS,
    earned=progress.Progress.earned,
)
