import pytest

from pentarcade import Refused, Rng, Skill, simulate
from pentarcade.games.powerbound import GAME
from pentarcade.games.powerbound.bots import dummy
from pentarcade.games.powerbound.rules import HEROES, Stage
from pentarcade.games.powerbound.rules.commands import Finish, Order, Stance
from pentarcade.games.powerbound.rules.events import Drilled, Hurt
from pentarcade.games.powerbound.rules.practice import PracticeSetup, start_practice
from pentarcade.games.powerbound.view.reach import catches
from tests.games.powerbound.ring import duel, press, reaches, run


def gym(stance="stand"):
    match = start_practice(1, PracticeSetup(stage=Stage.MAGMA, dummy=Stance(stance)))
    match.fighters[0].x, match.fighters[1].x = 600.0, 660.0
    bot = dummy(match, Rng(1))

    def play(ticks, *commands):
        events = match.step([*commands, *bot.act(match)])
        return events + [event for _ in range(ticks - 1) for event in match.step(bot.act(match))]

    return match, play


def hurts(events):
    return [(each.seat, each.cause, each.blocked) for each in events if isinstance(each, Hurt)]


def test_a_standing_dummy_and_its_stage_do_nothing():
    match, play = gym()
    assert play(900) == []
    assert [(each.x, each.energy) for each in match.fighters] == [(600, 100), (660, 100)]


def test_a_shielding_dummy_never_tires_and_a_blocked_attack_is_no_drill():
    match, play = gym("shield")
    play(900)
    assert (hurts(play(30, press("attack"))), match.done) == ([(1, "attack", True)], [])


def test_ordered_to_fight_back_it_does_and_so_does_the_stage_but_nobody_falls():
    match, play = gym()
    seen = hurts(play(1800, Order(Stance.FIGHT)))
    assert {(0, "attack", False), (0, "hazard", False)} <= set(seen)
    assert match.verdict is None


def test_health_stops_at_1_and_is_full_two_seconds_after_the_last_blow():
    match, play = gym()
    match.fighters[1].hp = 10
    assert Drilled("attack") in play(130, press("attack"))
    assert match.fighters[1].hp == 1
    play(1)
    assert match.fighters[1].hp == 100


def test_it_ends_on_finish_or_after_ten_minutes():
    match, play = gym()
    assert play(1, Finish(seat=1)) == [Refused("not_for_the_dummy", 1)]
    play(1, Finish(), press("jump"))
    assert (match.outcome, match.summary()) == ("draw", {"moves": 1, "hits": 0, "blocks": 0})
    match, _ = gym()
    run(match, 36_001)
    assert (match.outcome, match.tick) == ("draw", 36_000)
    assert run(duel()[0], 1, Finish()) == [Refused("practice_only")]


@pytest.mark.parametrize(("seed", "hero"), list(enumerate(HEROES)))
def test_a_bot_does_every_drill_and_finishes(seed, hero):
    match = simulate(GAME, seed=seed, mode="practice", setup={"p1": hero}, bot=Skill.AVERAGE)
    assert (match.outcome, len(match.done)) == ("win", 5)


@pytest.mark.parametrize("hero", ["volt", "ember", "terra", "bramble", "aero", "pulse", "lumen"])
def test_the_reach_that_is_drawn_is_the_reach_that_hits(hero):
    spots = [(ahead, above) for ahead in (-100, 50, 95, 145, 185, 245) for above in (0, 70, 105)]
    drawn = [spot for spot in spots if catches(hero, *spot)]
    assert drawn == [spot for spot in spots if reaches(hero, "special", *spot)] != []
