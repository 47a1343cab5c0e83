"""Tower Clash: a two-minute lane battle.

You gain elixir over time, faster in the final minute. Spend it on the four cards in your hand to
put troops on your half of the field. They cross the river by its bridges, fight what they meet and
attack towers. Only the Goliath Snail can attack a King Tower before both of its Princess Towers
have fallen. Destroy the King to win. If time runs out, the side with more towers wins, and after
that the side with more tower HP.

In `ladder` you build your own deck and play eight rivals. In `duel` you use that deck against a
friend online. In `pentathlon` the date chooses one deck for both sides.

Read rules/cards.py and rules/match.py first, then screen.py, controls.py, modes.py and
view/scene.py. The computer's play is in bots/tactician.py.
"""

from pentarcade import Duel, Game, Mode, Ranked

from . import bots, controls, modes, progress, rules, screen, text
from .rules import duel, ladder, pentathlon

CLASSIC = Mode(
    title=text.CLASSIC,
    about=text.CLASSIC_ABOUT,
    record=text.WINS,
    start=rules.start,
    flow=modes.Classic,
    bot=bots.Tactician,
    rival=bots.classic_rival,
    ranked=Ranked(
        figure=lambda match: match.crowns(0) if match.outcome == "win" else 0,
        label=text.CROWNS_IN_A_WIN,
    ),
)
LADDER = Mode(
    title=text.LADDER,
    about=text.LADDER_ABOUT,
    record=text.CROWNS,
    start=ladder.start_ladder,
    flow=modes.Ladder,
    setup=ladder.LadderSetup,
    bot=bots.Tactician,
    rival=bots.ladder_rival,
    ordinary=lambda setup: setup.rival is ladder.Rival.PIP,
    ranked=Ranked(
        figure=ladder.rival_beaten,
        label=text.RIVAL_BEATEN,
        tiebreak=lambda match: match.crowns(0),
        legal=lambda setup: True,  # `start` already refuses an illegal deck
    ),
    samples=[ladder.LadderSetup(rival, deck) for rival, deck in ladder.RIVAL_DECKS.items()],
)
DUEL = Mode(
    title=text.DUEL,
    about=text.DUEL_ABOUT,
    record=text.WINS,
    start=duel.start_duel,
    flow=modes.Duel,
    setup=duel.DuelSetup,
    bot=bots.Tactician,
    duel=Duel(
        brings=lambda progress: {"deck": dict(progress.deck)},
        setup=lambda first, second: {"decks": [first.get("deck"), second.get("deck")]},
        only=True,
    ),
)
PENTATHLON = Mode(
    title=text.PENTATHLON,
    about=text.PENTATHLON_ABOUT,
    record=text.BEST_POINTS,
    milestone=text.POINTS,
    start=pentathlon.start_siege,
    flow=modes.Pentathlon,
    bot=bots.Tactician,
    rival=bots.event_rival,
    twists=[text.twist(*each) for each in pentathlon.TWISTS],
    daily=True,
    reached=lambda match: match.points,
)

GAME = Game(
    id="tower-clash",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=text.HOW_TO_PLAY,
    modes={"classic": CLASSIC, "ladder": LADDER, "duel": DUEL, "pentathlon": PENTATHLON},
    commands=[rules.Deploy],
    actions=controls.ACTIONS,
    pages=["ladder", "deck"],
    screen=screen.TowerClashScreen,
    wait_at=0,
    progress=progress.Progress,
    earned=progress.Progress.earned,
)
