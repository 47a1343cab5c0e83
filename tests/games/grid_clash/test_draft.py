"""The draft's rules and its bot."""

from dataclasses import replace
from itertools import pairwise

import pytest

from pentarcade import Refused, Skill, simulate
from pentarcade.games.grid_clash import GAME
from pentarcade.games.grid_clash.rules.commands import Buy, Deploy, Fight, Merge, Reroll, Sell, Swap
from pentarcade.games.grid_clash.rules.draft.campaign import Checkpoint, start
from pentarcade.games.grid_clash.rules.draft.numbers import Recruit, deal, red_troops
from pentarcade.games.grid_clash.rules.events import RoundLost, RoundWon
from pentarcade.games.grid_clash.rules.units import Side
from tests.games.grid_clash.field import BALLER, BOMBER, PAINTER, ROCKETEER, SLING, SWORDMAN

UNBEATABLE = (Recruit(ROCKETEER, 5),) * 6


def shop(*troops, **fields):
    return start(1, Checkpoint(troops=troops, cards=(SWORDMAN, SWORDMAN, ROCKETEER), **fields))


def fight(match):
    """Returns the round's last event."""
    events = match.step([Fight()])
    while match.phase == "battle":
        events = match.step()
    return events[-1]


def rest(match):
    for _ in range(120):
        match.step()


def test_a_run_begins_with_three_lives_five_coins_and_three_cards():
    match = start(1, Checkpoint())
    assert (match.round, match.lives, match.coins, len(match.cards)) == (1, 3, 5, 3)
    assert match.living(Side.RED) and not match.living(Side.BLUE)


def test_a_card_bought_onto_its_twin_merges():
    match = shop()
    match.step([Buy(0, 4), Buy(1, 4)])
    assert (match.coins, match.cards) == (1, [None, None, ROCKETEER])
    assert [(unit.row, unit.rank, unit.hp) for unit in match.living(Side.BLUE)] == [(4, 2, 210)]


def test_ranks_add_up_in_a_merge_and_rows_swap():
    match = shop(Recruit(SLING, 2), Recruit(BOMBER), Recruit(SLING, 3))
    match.step([Merge(0, 2), Swap(1, 2), Swap(2, 5)])
    assert match.troops == [None, Recruit(SLING, 5), None, None, None, Recruit(BOMBER)]


def test_each_rank_adds_hp_and_damage_again_and_a_quarter_of_a_stun():
    assert (SWORDMAN.ranks[5].hp, SWORDMAN.ranks[5].damage) == (525, (200, 500))
    assert (BALLER.ranks[3].damage, BALLER.ranks[3].luck) == ((30, 30), (0.22, 105))
    assert [stats.stun for stats in PAINTER.ranks.values()] == [78, 97, 117, 136, 156]


def test_selling_gives_half_back_and_a_reroll_costs_two():
    match = shop(Recruit(ROCKETEER), Recruit(SWORDMAN, 3))
    match.step([Sell(0), Sell(1), Reroll()])
    assert (match.coins, match.cards, any(match.troops)) == (5 + 4 + 3 - 2, deal(1, 1), False)


@pytest.mark.parametrize(
    ("commands", "reason"),
    [
        ([Buy(2, 5)], "over_budget"),
        ([Buy(0, 0)], "top_rank"),
        ([Buy(0, 2)], "occupied"),
        ([Buy(0, 5), Buy(0, 4)], "sold_out"),
        ([Merge(1, 0)], "top_rank"),
        ([Merge(1, 2)], "occupied"),
        ([Merge(1, 5)], "empty_row"),
        ([Swap(4, 5)], "empty_row"),
        ([Sell(5)], "empty_row"),
        ([Reroll()] * 3, "no_coins"),
        ([Fight(), Sell(0)], "battle_running"),
        *[([each], "no_such_move") for each in (Buy(3, 0), Buy(0, -1), Merge(1, 1), Deploy(()))],
    ],
)
def test_an_illegal_move_is_refused_by_name(commands, reason):
    match = shop(Recruit(SWORDMAN, 5), Recruit(SWORDMAN), Recruit(BOMBER))
    assert Refused(reason) in match.step(commands)


def test_a_won_round_pays_seven_and_the_army_comes_back_whole():
    match = shop(Recruit(BOMBER), *UNBEATABLE[1:])
    assert fight(match) == RoundWon(7)
    assert match.round == 1
    rest(match)
    assert (match.phase, match.round, match.coins, match.lives) == ("shop", 2, 12, 3)
    assert [unit.hp for unit in match.living(Side.BLUE)] == [75, 500, 500, 500, 500, 500]


def test_a_lost_round_costs_a_life_and_is_fought_again_until_none_is_left():
    match = shop()
    red = match.army(Side.RED)
    assert fight(match) == RoundLost(3)
    rest(match)
    assert (match.round, match.lives, match.coins, match.army(Side.RED)) == (1, 2, 8, red)
    for _ in range(2):
        fight(match)
        rest(match)
    assert match.outcome == "loss"


def test_a_draw_counts_as_a_won_round():
    match = shop(Recruit(PAINTER))
    match.units[1:] = [replace(match.units[0], number=1, side=Side.RED)]
    assert (fight(match), match.result) == (RoundWon(7), "draw")


def test_the_tenth_win_is_the_victory():
    match = shop(*UNBEATABLE, wins=9)
    fight(match)
    assert (match.outcome, match.summary()["wins"], match.round) == ("win", 10, 10)


def test_red_never_overspends_and_grows():
    for seed in range(10):
        spent = [
            sum(each.kind.stats.price * each.rank for each in red_troops(seed, wins) if each)
            for wins in (0, 4, 9)
        ]
        assert spent[0] == 2 and 15 <= spent[1] <= 17 and 30 <= spent[2] <= 50


def test_a_run_continued_from_any_checkpoint_meets_the_same_battle():
    saved = []

    def watch(match, events):
        saved.extend(filter(None, map(match.checkpoint, events)))

    simulate(GAME, seed=2, mode="draft", bot=Skill.NOVICE, setup=Checkpoint(wins=2), watch=watch)
    pairs = [(before, after) for before, after in pairwise(saved) if before.fighting]
    assert pairs
    for before, after in pairs:
        match, events = start(2, before), []
        while match.phase == "battle":
            events = match.step()
        assert match.checkpoint(events[-1]) == after


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"wins": 10}, "wins"),
        ({"lives": 0}, "lives"),
        ({"coins": -1}, "coins"),
        ({"troops": (Recruit(BALLER, 6),)}, "rank"),
        ({"troops": (None,) * 7}, "6 rows"),
        ({"cards": (BALLER,)}, "3 cards"),
    ],
)
def test_a_bad_setup_is_refused_by_name(fields, cause):
    with pytest.raises(ValueError, match=cause):
        start(1, Checkpoint(**fields))


@pytest.mark.many_matches
def test_the_expert_goes_further_than_the_novice():
    novice, expert = (
        sum(simulate(GAME, seed=seed, mode="draft", bot=skill).wins for seed in range(2))
        for skill in (Skill.NOVICE, Skill.EXPERT)
    )
    assert 0 < novice < expert
