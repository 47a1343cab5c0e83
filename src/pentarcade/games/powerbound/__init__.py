"""Powerbound Arena: a platform brawler for two, or for one against the CPU.

Each fighter has 100 HP and a round lasts 90 seconds. Energy starts at 0 and gains 12 a second.

    Attack       24 damage at close range. Blocked, it deals 1 and leaves the attacker open.
    Special      36 damage for 35 energy. Blocked, it deals 3 and breaks the shield.
    Shield       drains 22 energy a second.
    Power jump   costs 20 energy, and reaches the high platform.

Ten heroes differ in a power and a special. Five stages each have a hazard that warns first.
Any battle can be a first-to-3 set, and `arcade` is a ladder over the five stages.
In `stocks` each has three lives, and damage only throws them further: toward the open edges.
`practice` has a dummy, the move list and every move's reach.
`pentathlon` is 90 seconds against one rival after another, for points.

Read rules/heroes.py and rules/match.py first, then screen.py, controls.py, modes.py and
view/scene.py. The computer's play is in bots/cpu.py.
"""

from pentarcade import Choice, Duel, Game, Mode, Ranked, Skill

from . import bots, controls, hud, modes, progress, rules, screen, text
from .rules import commands, ladder, pentathlon, practice, stocks
from .view.art.costumes import COSTUMES
from .view.art.heroes import portrait
from .view.art.stages import thumbnails
from .view.camera import OPENING

__all__ = ["COSTUMES", "GAME"]  # the page draws its cards from the costumes

_HEROES, _STAGES = tuple(rules.HEROES), tuple(rules.Stage)
# Every hero in each seat, on every stage, against every kind of opponent.
_BATTLES = [
    (hero, _HEROES[(3 * n + 4) % 10], _STAGES[n % 5], (*Skill, None)[n % 4])
    for n, hero in enumerate(_HEROES)
]


def _duel(**shared: Choice) -> Duel:
    """Online, each friend picks a fighter, and the first picks the rest."""
    names = {key: hero.name for key, hero in rules.HEROES.items()}
    powers = {key: hero.power.name for key, hero in rules.HEROES.items()}
    stages = {stage.value: name for stage, name in text.STAGES.items()}
    return Duel(
        choices={
            "hero": Choice(
                text.FIGHTER, names, picture=portrait, notes=powers, guest_default="ember"
            ),
            "stage": Choice(
                text.STAGE,
                stages,
                shared=True,
                picture=lambda stage: thumbnails()[rules.Stage(stage)],
                notes={stage.value: hazard for stage, hazard in text.HAZARDS.items()},
            ),
            **shared,
        },
        setup=lambda first, second: {
            "p1": first["hero"],
            "p2": second["hero"],
            "stage": first["stage"],
            "cpu": None,
            **{name: int(first[name]) for name in shared},
        },
        decided=lambda match: match.verdict is not None,
    )


_LENGTHS = Choice(text.ROUNDS, {str(n): name for n, name in text.LENGTHS.items()}, shared=True)
_BY_LEVEL = Ranked(
    figure=lambda match: [*Skill].index(match.cpu) + 1 if match.outcome == "win" else 0,
    label=text.LEVEL_BEATEN,
    legal=lambda setup: setup.cpu is not None,
)

CLASSIC = Mode(
    title=text.CLASSIC,
    about=text.CLASSIC_ABOUT,
    record=text.CLASSIC_RECORD,
    start=rules.start,
    flow=modes.Classic,
    setup=rules.Setup,
    bot=bots.Cpu,
    rival=bots.rival,
    ordinary=lambda setup: True,
    ranked=_BY_LEVEL,
    duel=_duel(first_to=_LENGTHS),
    samples=[*(rules.Setup(*battle) for battle in _BATTLES), rules.Setup(first_to=3)],
)
STOCKS = Mode(
    title=text.STOCKS,
    about=text.STOCKS_ABOUT,
    record=text.CLASSIC_RECORD,
    start=stocks.start_stocks,
    flow=modes.Stocks,
    setup=stocks.StocksSetup,
    bot=bots.Brawler,
    rival=bots.stocks_rival,
    ordinary=lambda setup: True,
    ranked=_BY_LEVEL,
    duel=_duel(),
    samples=[stocks.StocksSetup(*battle) for battle in _BATTLES],
)
ARCADE = Mode(
    title=text.ARCADE,
    about=text.ARCADE_ABOUT,
    record=text.ARCADE_RECORD,
    start=ladder.start_ladder,
    flow=modes.Arcade,
    setup=ladder.LadderSetup,
    bot=bots.Cpu,
    rival=bots.ladder_rival,
    ordinary=lambda setup: not setup.cleared,
    run_title=hud.climb_title,
    ranked=Ranked(figure=ladder.stage_won, label=text.STAGE_WON, legal=lambda setup: True),
    samples=[
        ladder.LadderSetup(_HEROES[2 * n], stage, 3 if n % 2 else 1)
        for n, stage in enumerate(_STAGES)
    ],
)
PRACTICE = Mode(
    title=text.PRACTICE,
    about=text.PRACTICE_ABOUT,
    record=text.PRACTICE_RECORD,
    milestone=text.MOVES_DONE,
    start=practice.start_practice,
    flow=modes.PracticeFlow,
    setup=practice.PracticeSetup,
    bot=bots.Sparrer,
    rival=bots.dummy,
    ordinary=lambda setup: True,
    reached=lambda match: len(match.done),
    samples=[
        practice.PracticeSetup(*_BATTLES[3 * n + 2][:3], dummy=stance)
        for n, stance in enumerate(commands.Stance)
    ],
)
PENTATHLON = Mode(
    title=text.PENTATHLON,
    about=text.PENTATHLON_ABOUT,
    record=text.BEST_POINTS,
    milestone=text.POINTS,
    start=pentathlon.start_gauntlet,
    flow=modes.Pentathlon,
    bot=bots.Cpu,
    rival=bots.event_rival,
    twists=[text.twist(*each) for each in pentathlon.TWISTS],
    daily=True,
    reached=lambda match: match.points,
)

GAME = Game(
    id="powerbound",
    title=text.TITLE,
    about=text.ABOUT,
    controls=text.CONTROLS,
    how_to_play=text.HOW_TO_PLAY,
    modes={
        "classic": CLASSIC,
        "stocks": STOCKS,
        "arcade": ARCADE,
        "practice": PRACTICE,
        "pentathlon": PENTATHLON,
    },
    commands=[commands.Hold, commands.Press, commands.Order, commands.Finish],
    actions=controls.ACTIONS,
    pages=["battle", "fighters", "stage", "ladder"],
    screen=screen.PowerboundScreen,
    wait_at=OPENING,
    progress=progress.Progress,
    migrations=progress.MIGRATIONS,
    earned=progress.Progress.earned,
)
