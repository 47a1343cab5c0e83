"""Tower Clash: a two-minute lane battle.

Elixir drips in, faster in the final minute. Spend it on the four cards in your hand to put troops
on your half of the field. They cross the river by its bridges, fight what they meet and attack
towers. A King is locked until both its Princesses fall, except to the Goliath Snail. Destroy the
King to win; at the bell, more towers wins, and then more tower HP.

In `ladder` you bring a deck of your own against eight rivals, each with theirs.
"""

from pentarcade import Game, Mode

from . import bots, controls, progress, rules, screen, text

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
            start=rules.start_ladder,
            setup=rules.Challenge,
            bot=bots.Tactician,
            rival=bots.ladder_rival,
            samples=[rules.Challenge(rival, deck) for rival, deck in rules.RIVAL_DECKS.items()],
        ),
    },
    commands=[rules.Deploy],
    actions=controls.ACTIONS,
    progress=progress.Progress,
    screen=screen.TowerScreen,
)
