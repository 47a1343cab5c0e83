"""Tower Clash: a two-minute lane battle.

Elixir drips in, faster in the final minute. Spend it on the four cards in your hand to put troops
on your half of the field. They cross the river by its bridges, fight what they meet and attack
towers. A King is locked until both its Princesses fall, except to the Goliath Snail. Destroy the
King to win; at the bell, more towers wins, and then more tower HP.
"""

from pentarcade import Game, Mode

from . import bots, controls, rules, screen, text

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
    },
    commands=[rules.Deploy],
    actions=controls.ACTIONS,
    screen=screen.TowerScreen,
)
