"""Powerbound Arena: a platform brawler for two, or for one against the CPU.

Each fighter has 100 HP and a round lasts 90 seconds. Energy starts at 0 and gains 12 a second.

    Attack       24 damage at close range. Blocked, it deals 1 and leaves the attacker open.
    Special      36 damage for 35 energy. Blocked, it deals 3 and breaks the shield.
    Shield       drains 22 energy a second.
    Power jump   costs 20 energy, and reaches the high platform.

Ten heroes differ in a power and a special. Five stages each have a hazard that warns first.
Any battle can be a first-to-3 set, and `arcade` is a ladder over the five stages.

Read rules/heroes.py and rules/match.py first, then screen.py, controls.py, modes.py and
view/scene.py. The computer's play is in bots/cpu.py.
"""

from pentarcade import Game, Mode, Skill

from . import bots, controls, progress, rules, screen, text
from .rules import ladder
from .view.art.costumes import COSTUMES

__all__ = ["COSTUMES", "GAME"]  # the page draws its cards from the costumes

_HEROES, _STAGES = tuple(rules.HEROES), tuple(rules.Stage)
# Every hero in each seat, on every stage, against every kind of opponent.
_BATTLES = [
    (hero, _HEROES[(3 * n + 4) % 10], _STAGES[n % 5], (*Skill, None)[n % 4])
    for n, hero in enumerate(_HEROES)
]

GAME = Game(
    id="powerbound",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=text.HOW_TO_PLAY,
    modes={
        "classic": Mode(
            title=text.CLASSIC,
            about=text.CLASSIC_ABOUT,
            record=text.CLASSIC_RECORD,
            start=rules.start,
            setup=rules.Setup,
            bot=bots.Cpu,
            rival=bots.rival,
            samples=[*(rules.Setup(*battle) for battle in _BATTLES), rules.Setup(first_to=3)],
        ),
        "arcade": Mode(
            title=text.ARCADE,
            about=text.ARCADE_ABOUT,
            record=text.ARCADE_RECORD,
            start=ladder.start_ladder,
            setup=ladder.LadderSetup,
            bot=bots.Cpu,
            rival=bots.ladder_rival,
            samples=[
                ladder.LadderSetup(_HEROES[2 * n], stage, 3 if n % 2 else 1)
                for n, stage in enumerate(_STAGES)
            ],
        ),
    },
    commands=[rules.Hold, rules.Press],
    actions=controls.ACTIONS,
    pages=["battle", "fighters", "stage", "ladder"],
    progress=progress.Progress,
    earned=progress.Progress.earned,
    screen=screen.PowerboundScreen,
)
