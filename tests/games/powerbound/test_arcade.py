import pytest

from pentarcade import simulate
from pentarcade.games.powerbound import GAME
from pentarcade.games.powerbound.progress import Progress, Run
from pentarcade.games.powerbound.rules import Climb, Hero, RoundBegan, Stage, start_climb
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
    rivals = [start_climb(0, Climb(Hero.VOLT, stage)).heroes[1] for stage in Stage]
    assert rivals == ["ember", "bramble", "pulse", "mimic", "volt"]


def climb(progress, defeats):
    for _ in range(defeats):
        progress.record(Hero.NOVA, Stage.SKYLINE, won=False)
    return [progress.record(Hero.NOVA, stage, won=True) for stage in Stage]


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
        kept.append(progress.medals[Hero.NOVA])
    assert kept == ["bronze", "silver", "silver", "gold", "gold"]


def test_replaying_a_won_stage_changes_nothing():
    progress = Progress()
    for won in (True, True, False):
        progress.record(Hero.VOLT, Stage.SKYLINE, won)
    assert progress.runs == {"volt": Run(Stage.MAGMA, 0)}


@pytest.mark.parametrize("defeats", [-1, 1000])
def test_a_saved_run_must_make_sense(defeats):
    with pytest.raises(ValueError, match="defeats must be from 0 to 999"):
        Run(Stage.MOON, defeats)
