"""Powerbound Arena: a platform brawler for two, or for one against the CPU.

Each fighter has 100 HP and a round lasts 90 seconds. Energy starts at 0 and gains 12 a second.

    Attack       24 damage at close range. Blocked, it deals 1 and leaves the attacker open.
    Special      36 damage for 35 energy. Blocked, it deals 3 and breaks the shield.
    Shield       drains 22 energy a second.
    Power jump   costs 20 energy, and reaches the high platform.

Ten heroes differ in a power and a special. Five stages each have a hazard that warns first.
Any battle can be a first-to-3 set, and `arcade` is a ladder over the five stages.
"""

from pentarcade import Game, Mode, Skill

from . import bots, controls, progress, rules, screen, text

_HEROES, _STAGES = tuple(rules.Hero), tuple(rules.Stage)
_OPPONENTS = (*Skill, None)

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
            # Every hero in each seat, on every stage, against every kind of opponent.
            samples=[
                rules.Setup(hero, _HEROES[(3 * n + 4) % 10], _STAGES[n % 5], _OPPONENTS[n % 4])
                for n, hero in enumerate(_HEROES)
            ]
            + [rules.Setup(first_to=3)],
        ),
        "arcade": Mode(
            title=text.ARCADE,
            about=text.ARCADE_ABOUT,
            record=text.ARCADE_RECORD,
            start=rules.start_climb,
            setup=rules.Climb,
            bot=bots.Cpu,
            rival=bots.ladder_rival,
            samples=[
                rules.Climb(_HEROES[2 * n], stage, 3 if n % 2 else 1)
                for n, stage in enumerate(_STAGES)
            ],
        ),
    },
    commands=[rules.Hold, rules.Press],
    actions=controls.ACTIONS,
    progress=progress.Progress,
    screen=screen.ArenaScreen,
)
