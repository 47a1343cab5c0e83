"""The pentathlon's five events: what they share, how each scores, and a sample of their balance."""

from collections import Counter
from dataclasses import replace
from statistics import mean

import pytest

from benchmarks.balance.pentathlon import DAYS, play
from pentarcade import Refused, Skill, points_for, seconds
from pentarcade.engine.simulate.table import Table
from pentarcade.games.color_link.rules.board import place_of
from pentarcade.games.color_link.rules.commands import Begin, Extend, Release
from pentarcade.games.color_link.rules.pentathlon import start_rush
from pentarcade.games.grid_clash.rules.commands import Fight, Place
from pentarcade.games.grid_clash.rules.notation import army_of
from pentarcade.games.grid_clash.rules.pentathlon import start_sprint
from pentarcade.games.grid_clash.rules.units import Kind, Side
from pentarcade.games.powerbound.rules import Move, Press
from pentarcade.games.powerbound.rules.pentathlon import start_gauntlet
from pentarcade.games.shape_roguelike.rules.forms import Form
from pentarcade.games.shape_roguelike.rules.pentathlon import start_horde
from pentarcade.games.tower_clash.rules import CARDS
from pentarcade.games.tower_clash.rules.pentathlon import start_siege
from pentarcade.tools.catalog import load
from tests.support.games import GAMES


def run(match, ticks):
    for _ in range(ticks):
        match.step()


def test_the_table_pays_250_550_and_900_and_less_and_less_beyond():
    results = (-5, 0, 5, 10, 15, 20, 30, 40, 60, 10**9)
    points = [0, 0, 125, 250, 400, 550, 725, 900, 1100, 1299]
    assert [points_for(result, 10, 20, 40) for result in results] == points
    with pytest.raises(ValueError, match="rising"):
        points_for(1, 10, 10, 40)


def test_only_an_event_may_have_twists_and_another_mode_of_its_name_stays_listed():
    game = load("color-link").game
    with pytest.raises(ValueError, match="must be named 'pentathlon'"):
        replace(game, modes={**game.modes, "sprint": replace(game._event)})
    other = replace(game, modes={**game.modes, "pentathlon": replace(game.modes["classic"])})
    assert other._event is None
    assert "pentathlon" in other._listed


@pytest.mark.parametrize("name", GAMES)
def test_an_event_is_unlisted_and_names_20_twists_in_any_30_days(name):
    game = load(name).game
    assert "pentathlon" not in game._listed
    for language in ("en", "ko"):
        lines = [getattr(game._event._twist(day), language) for day in range(90)]
        assert min(len(set(lines[day : day + 30])) for day in range(60)) >= 20
        assert max(map(len, lines)) <= 50


@pytest.mark.timeout(60)
@pytest.mark.parametrize("name", GAMES)
def test_an_event_starts_on_every_day_of_a_year(name):
    game = load(name).game
    for day in range(20_800, 21_166):
        table = Table(game, "pentathlon", day)
        table.step(())
        assert table.running
        assert all(table.match.invariants().values())


@pytest.mark.parametrize("name", GAMES)
def test_points_never_fall_and_are_the_figure(name):
    table, seen = Table(load(name).game, "pentathlon", DAYS[0]).seat_bots(Skill.NOVICE), [0]
    while not table.match.outcome:
        table.step()
        seen.append(table.rules.reached(table.match))
    assert seen == sorted(seen)
    assert seen[-1] == table.match.summary()["points"] > 0


@pytest.mark.parametrize("name", GAMES)
def test_skill_pays_over_ten_days_and_idling_does_not(name):
    novice, expert = (
        [play(name, skill, day) for day in DAYS[:10]] for skill in (Skill.NOVICE, Skill.EXPERT)
    )
    idle = [play(name, None, day) for day in DAYS[:3]]
    assert 100 < mean(points for points, _ in novice) < 450
    assert 650 < mean(points for points, _ in expert) < 1100
    assert max(points for points, _ in idle) < 100
    assert max(ticks for _, ticks in novice + expert + idle) <= seconds(120)


def test_color_links_clock_waits_for_the_first_hit_and_then_runs_90_seconds():
    match = start_rush(0)
    run(match, seconds(20))
    assert (match.relics, match.hp, match.ticks_left) == (["fuse", "comet", "stairs"], 100, 5400)
    first = next(cell for cell in range(20) if match.next_steps([cell]))
    path = [first, match.next_steps([first])[0]]
    damage = match.strike(path).damage
    match.step([Begin(*place_of(path[0])), Extend(*place_of(path[1])), Release()])
    while not match.outcome:
        match.hp = 100
        match.step()
    assert (match.dealt, match.tick, match.outcome) == (damage, seconds(110) + 1, "win")


def test_grid_clash_pays_for_coins_left_and_a_loss_costs_only_time():
    match = start_sprint(0)
    shop = Kind.BOMBER, Kind.COLOR_FIGHTER
    match.puzzles[0] = match.puzzle._replace(red=army_of("00S000"), shop=shop, budget=4)
    match.set_out(())
    refused = match.step([Fight(), Place(0, Kind.BALLER), Place(6, Kind.BOMBER)])
    assert refused == [Refused("no_units"), Refused("banned"), Refused("no_such_move")]

    match.step([Place(2, Kind.COLOR_FIGHTER), Fight()])
    run(match, seconds(10))
    assert (match.number, match.worth, match.army(Side.BLUE)) == (0, 0, army_of("00C000"))

    match.step([Place(2, Kind.BOMBER), Place(5, Kind.COLOR_FIGHTER), Fight()])
    run(match, seconds(10))
    assert (match.number, match.worth) == (1, 162)  # 60, two coins at 40, and 100 / 175 of 40


def test_powerbound_multiplies_a_knockout_by_up_to_3_and_by_one_less_after_a_fall():
    match = start_gauntlet(0)

    def knock_out(seat):
        victim, hitter = match.fighters[seat], match.fighters[1 - seat]
        victim.hp, victim.x = 1, hitter.x + 45 * hitter.facing
        match.step([Press(Move.ATTACK, seat=1 - seat)])
        run(match, seconds(2))
        return match.bonus, match.heroes[1]

    bonuses, rivals = zip(*map(knock_out, (1, 1, 1, 1, 0, 1)), strict=True)
    assert bonuses == (150, 450, 900, 1350, 1350, 1650)
    assert (len(set(rivals)), rivals[3]) == (5, rivals[4])
    assert (match.knockouts, match.clock) == ([5, 1], seconds(90) - match.tick)


def test_powerbound_pays_a_double_knockout_at_the_multiplier_that_was_showing():
    match = start_gauntlet(0)
    match.multiplier, match.struck = 3, True
    for fighter in match.fighters:
        fighter.hp = 0
    match.after_moving()
    assert (match.bonus, match.multiplier, match.knockouts) == (150, 2, [1, 1])


def test_shape_roguelikes_multiplier_rises_each_ten_kills_and_a_hit_lowers_it_by_2():
    match = start_horde(2)

    def kill(count):
        for _ in range(count):
            match.wound(match.add_enemy(Form.STAR, 20, 20), 10_000)
        return match.worth

    assert kill(35) == 10 + 20 + 30 + 20
    match.hurt(1, 1, 1)
    assert kill(11) == 80 + 20 + 3
    fresh = start_horde(2)
    fresh.hurt(1, 1, 1)
    assert fresh.multiplier == 1


def test_tower_clash_deals_both_sides_four_of_each_card_that_the_day_names():
    event = load("tower-clash").game._event
    for day in range(21):
        mine, theirs = (Counter([*each.hand, *each.deck]) for each in start_siege(day).players)
        named = {kind for kind, card in CARDS.items() if card.name.en in event._twist(day).en}
        assert mine == theirs
        assert sorted(mine.values()) == [1, 1, 1, 1, 2, 4, 4]
        assert {kind for kind, _ in mine.most_common(2)} == named


def test_tower_clash_pays_for_health_in_the_last_30_seconds_and_for_an_early_win():
    held, won = start_siege(0), start_siege(0)
    run(held, seconds(90))
    assert held.worth == 0
    run(held, seconds(30))
    assert held.worth == 30 * 493  # 7400 / 15 a second

    run(won, seconds(60) - 1)
    won.towers[5].hp = 0
    won.step()
    assert won.worth == 3400 + 3 * 300 + 30 * 493 + 60 * 20
