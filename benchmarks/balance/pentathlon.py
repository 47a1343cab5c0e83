"""The pentathlon's events: checks that equal skill earns equal points, and idling earns none."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import mean

from pentarcade import Skill, seconds
from pentarcade.engine.simulate.table import Table
from pentarcade.tools.catalog import load

from . import Figure, on_all_cores
from .pentathlon_scripts import SCRIPTS

DAYS = range(20_900, 21_000)
TRIAL_DAYS = 10  # days on which every blind script is tried; the best plays them all
AIMS = {Skill.NOVICE: 250, Skill.AVERAGE: 550, Skill.EXPERT: 900}


def play(game: str, player: Skill | int | None, day: int) -> tuple[int, int]:
    """The points and the ticks of a bot, of a blind script by its number, or of nobody."""
    table = Table(load(game).game, "pentathlon", day)
    table.seat_bots(player if isinstance(player, Skill) else None)
    script = SCRIPTS[game][player] if isinstance(player, int) else None
    while table.match.outcome is None:
        table.step(script(table.tick) if script else ())
    return int(table.match.summary()["points"]), table.tick


def figures(game: str, days: Sequence[int] = DAYS) -> Iterator[Figure]:
    lengths: list[int] = []

    def points(player: Skill | int | None, days: Sequence[int] = days) -> list[int]:
        results = on_all_cores(partial(play, game, player), days)
        lengths.extend(ticks for _, ticks in results)
        return [earned for earned, _ in results]

    by_skill = {skill: points(skill) for skill in Skill}
    means = {skill: mean(each) for skill, each in by_skill.items()}
    yield Figure(
        "`pentathlon`: mean points, novice / average / expert",
        " / ".join(f"{each:.0f}" for each in means.values()),
        "250 / 550 / 900, each within 100",
        all(abs(means[skill] - aim) <= 100 for skill, aim in AIMS.items()),
    )
    novice, _, expert = by_skill.values()
    ahead = mean(high > low for high, low in zip(expert, novice, strict=True))
    yield Figure("Days when the expert beats the novice", f"{ahead:.0%}", "≥ 90%", ahead >= 0.9)
    yield Figure("The expert's worst day", str(min(expert)), "≥ 400", min(expert) >= 400)

    idle = points(None)
    yield Figure(
        "Idling: mean, and most", f"{mean(idle):.0f}, {max(idle)}", "under 100", max(idle) < 100
    )
    best = max(range(len(SCRIPTS[game])), key=lambda n: mean(points(n, days[:TRIAL_DAYS])))
    share = mean(points(best)) / means[Skill.AVERAGE]
    yield Figure(
        f"The best of {len(SCRIPTS[game])} blind scripts, against the average bot",
        f"{share:.2f}x",
        "under 0.6x",
        share < 0.6,
    )

    mode = load(game).game.modes["pentathlon"]
    fewest = min(len({mode._twist(day + n).en for n in range(30)}) for day in days)
    yield Figure("Different twists in any 30 days", str(fewest), "≥ 20", fewest >= 20)
    longest = max(lengths)
    yield Figure(
        "The longest event", f"{longest / seconds(1):.0f} s", "≤ 120 s", longest <= seconds(120)
    )
