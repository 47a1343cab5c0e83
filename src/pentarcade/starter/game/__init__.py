"""Catch falling stars in a basket. Three misses end the game."""

from pentarcade import Action, Game, Mode

from . import bots, rules, screen, text

GAME = Game(
    id="star-catcher",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=[text.ABOUT, text.CONTROLS],
    modes={
        "classic": Mode(
            title=text.TITLE,
            about=text.ABOUT,
            record=text.BEST,
            start=rules.start,
            bot=bots.Chaser,
            reached=lambda sky: sky.caught,
        )
    },
    commands=[rules.MoveTo],
    actions={
        "left": Action(text.LEFT, keys=("ArrowLeft", "KeyA"), pad=("left",)),
        "right": Action(text.RIGHT, keys=("ArrowRight", "KeyD"), pad=("right",)),
    },
    screen=screen.SkyScreen,
)
