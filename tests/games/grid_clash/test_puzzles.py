from itertools import islice

import pytest

from benchmarks.balance.grid_clash import (
    SOLUTIONS,
    luck,
    random_battle,
    sampled_army,
    solves,
)
from pentarcade import Refused, Skill, simulate
from pentarcade.games.grid_clash import GAME, puzzle_text
from pentarcade.games.grid_clash.progress import Progress
from pentarcade.games.grid_clash.rules import daily, ladder
from pentarcade.games.grid_clash.rules.commands import Deploy
from pentarcade.games.grid_clash.rules.daily import daily_puzzle
from pentarcade.games.grid_clash.rules.ladder import PUZZLES
from pentarcade.games.grid_clash.rules.notation import army_of
from pentarcade.games.grid_clash.rules.plan import PuzzlePlan
from pentarcade.games.grid_clash.rules.puzzle import PuzzleSetup, rehearse
from pentarcade.games.grid_clash.rules.units import Side
from tests.games.grid_clash.field import BALLER, BOMBER, SWORDMAN, run

FIRST = PUZZLES["cold-steel"]  # Ballers and Swordmans, par 2, budget 4


def test_random_battles_end_before_the_time_limit_and_either_side_can_win():
    results = [random_battle(seed) for seed in range(40)]
    assert max(ticks for _, ticks in results) < 120 * 60
    assert {"win", "loss"} <= {outcome for outcome, _ in results}


def test_there_are_24_different_puzzles_with_a_name_and_a_solution():
    assert list(PUZZLES) == list(SOLUTIONS) == list(puzzle_text.NAMES)
    assert len({(puzzle.red, puzzle.shop) for puzzle in PUZZLES.values()}) == 24


@pytest.mark.parametrize("name", SOLUTIONS)
def test_the_stored_solution_wins_three_stars_on_any_seed(name):
    attempt = PuzzleSetup(army_of(SOLUTIONS[name]), name)
    assert simulate(GAME, seed=99, mode="puzzles", setup=attempt).stars == 3


@pytest.mark.many_matches
def test_no_army_solves_more_than_a_third():
    armies = [*map(army_of, SOLUTIONS.values()), *map(sampled_army, range(200))]
    for army in dict.fromkeys(armies):
        admitting = [puzzle for puzzle in PUZZLES.values() if not puzzle.problem(army)]
        spare = len(admitting) - 8  # once it has lost this many, the rest need no battle
        if spare > 0:
            losses = (puzzle for puzzle in reversed(admitting) if not solves(army, puzzle))
            assert len(list(islice(losses, spare))) == spare, army


def test_luck_wins_the_first_puzzles_and_not_the_last():
    rates = [luck(puzzle, 10) for puzzle in [*PUZZLES.values()][::23]]
    assert rates == [1, 0]


@pytest.mark.many_matches
def test_a_better_bot_wins_more_stars():
    novice, expert = (
        sum(simulate(GAME, seed=seed, mode="puzzles", bot=skill).stars for seed in range(6, 12))
        for skill in (Skill.NOVICE, Skill.EXPERT)
    )
    assert 0 < novice < expert


@pytest.mark.parametrize(("army", "stars"), [("..S", 3), ("..SB", 2), ("..SS", 1), ("..B", 0)])
def test_a_cheaper_win_earns_more_stars(army, stars):
    assert rehearse(FIRST, army_of(army)).stars == stars


@pytest.mark.parametrize(
    ("army", "reason"),
    [("SSB", "over_budget"), ("X", "banned"), ("......B", "too_many_rows"), ("..", "no_units")],
)
def test_an_illegal_army_is_refused(army, reason):
    trial = ladder.start(0, PuzzleSetup())
    assert trial.step([Deploy(army_of(army))]) == [Refused(reason)]
    assert len(trial.units) == 2


def test_an_army_fares_alike_however_late_it_is_deployed_and_is_deployed_once():
    trial, army = ladder.start(0, PuzzleSetup()), army_of(".B..B.")
    run(trial, 500)
    trial.step([Deploy(army)])
    assert trial.step([Deploy(army)]) == [Refused("battle_running")]
    run(trial, 3000)
    assert trial.units == rehearse(FIRST, army).units


@pytest.mark.parametrize(
    ("start", "attempt", "cause"),
    [
        (ladder.start, PuzzleSetup(puzzle="nope"), "no puzzle 'nope'"),
        (ladder.start, PuzzleSetup(army_of("SSS")), "over_budget.*4 coins"),
        (daily.start, PuzzleSetup(puzzle="cold-steel"), "no name"),
    ],
)
def test_a_bad_setup_is_refused_by_name(start, attempt, cause):
    with pytest.raises(ValueError, match=cause):
        start(0, attempt)


def test_a_puzzle_plan_swaps_and_takes_back_blue_and_never_touches_red():
    plan = PuzzlePlan(FIRST)
    assert plan.place(BALLER, Side.RED, 2) == "enemy_side"
    assert plan.place(BOMBER, Side.BLUE, 0) == "banned"
    assert plan.place(None, Side.BLUE, 0) == "no_selection"
    for row, kind in enumerate((SWORDMAN, BALLER, BALLER)):
        plan.place(kind, Side.BLUE, row)
    assert plan.place(SWORDMAN, Side.BLUE, 1) == "over_budget"
    assert plan.army(Side.BLUE) == army_of("SBB...")
    plan.place(BALLER, Side.BLUE, 2)
    plan.place(SWORDMAN, Side.BLUE, 1)
    assert plan.army(Side.BLUE) == army_of("SS....")
    plan.undo()
    assert plan.army(Side.BLUE) == army_of("SB....")
    while not plan.undo():
        pass
    assert plan.now.placed == {(Side.RED, 2): BALLER, (Side.RED, 3): BALLER}


def test_each_day_has_its_own_solvable_puzzle():
    days = [daily_puzzle(day) for day in range(20819, 20827)]
    assert [rehearse(puzzle, army).stars for puzzle, army in days] == [3] * 8
    assert len({puzzle.red for puzzle, _ in days}) == 8


def test_a_day_is_pinned_so_that_every_release_agrees():
    puzzle, _ = daily_puzzle(20812)
    assert (puzzle.red, puzzle.par, puzzle.budget) == (army_of("X....R"), 4, 6)


def test_progress_keeps_the_best_stars_and_offers_the_first_unsolved_puzzle():
    progress = Progress(stars={"from-a-later-release": 3})
    progress.note(FIRST, 2)
    progress.note(FIRST, 1)
    assert (progress.total_stars(), progress.next_puzzle().id) == (2, "long-shot")


@pytest.mark.parametrize("fields", [{"stars": {"huddle": 4}}, {"daily_stars": -1}])
def test_impossible_progress_is_damaged(fields):
    with pytest.raises(ValueError):
        Progress(**fields)
