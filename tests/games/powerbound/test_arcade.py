import pytest

from pentarcade import Run, simulate
from pentarcade.games.powerbound import GAME
from pentarcade.games.powerbound.progress import Progress, Stake
from pentarcade.games.powerbound.rules import Stage
from pentarcade.games.powerbound.rules.events import RoundBegan
from pentarcade.games.powerbound.rules.ladder import LadderSetup, start_ladder
from tests.games.powerbound.ring import duel, run


def play_round(series, winner):
    for fighter in series.fighters:
        fighter.hp = 50 if fighter.seat == winner else 0
    return run(series, 109)


def test_a_set_goes_to_whoever_first_wins_three_and_draws_do_not_count():
    series, _, _ = duel(first_to=3)
    for number, winner in enumerate((0, 1, None, 1, 0), start=2):
        assert RoundBegan(number) in play_round(series, winner)
        assert [(each.x, each.hp, each.energy) for each in series.fighters] == [
            (320, 100, 0),
            (960, 100, 0),
        ]
        assert (series.clock, series.outcome) == (5400, None)
    play_round(series, 1)
    assert (series.wins, series.outcome) == ([2, 3], "loss")


@pytest.mark.parametrize(("first", "outcome"), [(None, "draw"), (0, "win")])
def test_a_set_stops_after_nine_rounds(first, outcome):
    series, _, _ = duel(first_to=3)
    for winner in (first, *[None] * 8):
        assert series.outcome is None
        play_round(series, winner)
    assert series.outcome == outcome


@pytest.mark.parametrize("mode", ["classic", "arcade"])
def test_bots_finish_a_set(mode):
    series = simulate(GAME, seed=1, mode=mode, setup={"first_to": 3})
    assert max(series.wins) == 3


def test_a_ladder_ends_against_the_climbers_double():
    rivals = [start_ladder(0, LadderSetup("volt", stage)).heroes[1] for stage in Stage]
    assert rivals == ["ember", "bramble", "pulse", "mimic", "volt"]


def fight(progress, won, hit=True):
    stake = Stake(7, progress.climb_of("nova"))
    if hit:
        stake.lose(progress)
    return stake.win(progress) if won else None


def climb(progress, defeats):
    for _ in range(defeats):
        fight(progress, won=False)
    return [fight(progress, won=True, hit=stage != "magma") for stage in Stage]


@pytest.mark.parametrize(
    ("defeats", "medal"), [(0, "gold"), (1, "silver"), (3, "silver"), (4, "bronze")]
)
def test_the_fifth_win_earns_a_medal_by_defeats(defeats, medal):
    progress = Progress()
    assert climb(progress, defeats) == [None, None, None, None, medal]
    assert (progress.medals, progress.runs) == ({"nova": medal}, {})


def test_the_best_medal_is_kept():
    progress, kept = Progress(), []
    for defeats in (5, 2, 9, 0, 1):
        climb(progress, defeats)
        kept.append(progress.medals["nova"])
    assert kept == ["bronze", "silver", "silver", "gold", "gold"]


@pytest.mark.parametrize(
    ("mine", "theirs", "won", "left", "medal"),
    [
        (("magma", 0), ("moon", 0), False, ("moon", 0), None),
        (("magma", 0), ("moon", 0), True, ("moon", 0), None),
        (("magma", 2), ("magma", 0), False, ("magma", 0), None),
        (("magma", 0), ("magma", 4), True, ("crystal", 4), None),
        (("moon", 1), ("magma", 0), True, ("magma", 0), "silver"),
    ],
)
@pytest.mark.parametrize("hit_first", [False, True])
def test_a_fight_harms_no_climb_that_arrived_during_it(mine, theirs, won, left, medal, hit_first):
    mine, theirs, left = (
        LadderSetup("nova", Stage(stage), defeats=n) for stage, n in (mine, theirs, left)
    )
    stake = Stake(7, mine)
    if hit_first:
        stake.lose(Progress(runs={"arcade nova": Run(7, mine)}))
    progress = Progress(runs={"arcade nova": Run(7, theirs)})
    stake.lose(progress)
    assert (stake.win(progress) if won else None) == medal
    assert progress.runs == {"arcade nova": Run(7, left)}


@pytest.mark.parametrize("defeats", [-1, 1000])
def test_a_saved_climb_must_make_sense(defeats):
    with pytest.raises(ValueError, match="defeats must be from 0 to 999"):
        LadderSetup(stage=Stage.MOON, defeats=defeats)
