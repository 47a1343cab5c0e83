"""Tower Clash: a two-minute lane battle.

Elixir drips in, faster in the final minute. Spend it on the four cards in your hand to put troops
on your half of the field. They cross the river by its bridges, fight what they meet and attack
towers. A King is locked until both its Princesses fall, except to the Goliath Snail. Destroy the
King to win; at the bell, more towers wins, and then more tower HP.

In `ladder` you bring a deck of your own against eight rivals, each with theirs. In `duel` you
bring it against a friend, online.

Read rules/cards.py and rules/match.py first, then screen.py, controls.py, modes.py and
view/scene.py. The computer's play is in bots/tactician.py.
"""

from pentarcade import Duel, Game, Mode

from . import bots, controls, progress, rules, screen, text
from .rules import duel, ladder

GAME = Game(
    id="tower-clash",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=text.HOW_TO_PLAY,
    modes={
        "classic": Mode(
            title=text.CLASSIC,
            about=text.CLASSIC_ABOUT,
            record=text.WINS,
            start=rules.start,
            bot=bots.Tactician,
            rival=bots.classic_rival,
        ),
        "ladder": Mode(
            title=text.LADDER,
            about=text.LADDER_ABOUT,
            record=text.CROWNS,
            start=ladder.start_ladder,
            setup=ladder.LadderSetup,
            bot=bots.Tactician,
            rival=bots.ladder_rival,
            samples=[ladder.LadderSetup(rival, deck) for rival, deck in ladder.RIVAL_DECKS.items()],
        ),
        "duel": Mode(
            title=text.DUEL,
            about=text.DUEL_ABOUT,
            record=text.WINS,
            start=duel.start_duel,
            setup=duel.DuelSetup,
            bot=bots.Tactician,
            duel=Duel(
                brings=lambda progress: {"deck": dict(progress.deck)},
                setup=lambda first, second: {"decks": [first.get("deck"), second.get("deck")]},
                only=True,
            ),
        ),
    },
    commands=[rules.Deploy],
    actions=controls.ACTIONS,
    wait_at=0,
    pages=["ladder", "deck"],
    progress=progress.Progress,
    earned=lambda progress: {text.BEATEN: len(progress.crowns)},
    screen=screen.TowerScreen,
)
