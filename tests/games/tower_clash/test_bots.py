"""The classic opponent's habits, the skills' order, and the troops' conduct in whole matches."""

from itertools import pairwise

import pytest

from benchmarks.balance.tower_clash import Conduct, conduct
from pentarcade import Refused, Rng, Skill, simulate
from pentarcade.games.tower_clash import GAME
from pentarcade.games.tower_clash.bots import Tactician
from pentarcade.games.tower_clash.rules import start
from pentarcade.games.tower_clash.rules.events import Deployed
from tests.games.tower_clash.positions import dummy


def test_the_classic_opponent_plays_every_few_seconds_near_the_river():
    plays = []

    def watch(match, events):
        plays.extend((match.tick, e) for e in events if isinstance(e, Deployed) and e.seat == 1)

    simulate(GAME, seed=3, bot=Skill.NOVICE, watch=watch)
    waits = [later - earlier for (earlier, _), (later, _) in pairwise(plays)]
    assert len(waits) >= 10
    assert 156 <= min(waits) < 200 and 240 < max(waits) <= 288
    assert all(250 <= event.y <= 340 for _, event in plays)
    assert {event.x < 240 for _, event in plays} == {True, False}


def expert_reply(match, seat, hand=("fox", "mite", "boulder", "archer")):
    match.tick = 60
    player = match.players[seat]
    player.hand, player.elixir = list(hand), 10
    (deploy,) = Tactician(seat, Skill.EXPERT, Rng(1)).act(match)
    return player.hand[deploy.slot], deploy.x, deploy.y


@pytest.mark.parametrize(("seat", "y", "answer_y"), [(0, 500, 560), (1, 260, 200)])
def test_the_expert_answers_a_snail_with_a_swarm_from_either_seat(seat, y, answer_y):
    match = start(1)
    dummy(match, 1 - seat, 330, y, "snail")
    assert expert_reply(match, seat) == ("mite", 330, answer_y)


def test_the_expert_sets_a_fox_on_the_crowd_that_its_tank_holds_up():
    match = start(1)
    dummy(match, 0, 116, 530, "boulder")
    dummy(match, 1, 200, 520, "mudling")
    for x, y in ((100, 500), (116, 500), (132, 500), (108, 485), (124, 485)):
        dummy(match, 1, x, y, "mite")
    assert expert_reply(match, 0) == ("fox", 100, 560)


def test_the_expert_drops_on_the_archer_behind_a_tank():
    match = start(1)
    dummy(match, 1, 110, 500, "snail")
    dummy(match, 1, 150, 460, "archer")
    assert expert_reply(match, 0) == ("mite", 150, 520)


def test_the_expert_leads_with_a_tank_at_the_weaker_tower_and_backs_it():
    match = start(1)
    match.towers[4].hp = 900
    assert expert_reply(match, 0) == ("boulder", 370, 640)
    for x in (350, 390):
        dummy(match, 0, x, 420, "boulder")
    assert expert_reply(match, 0) == ("mite", 370, 490)


@pytest.mark.parametrize(("massed", "open_lane"), [(110, 370), (370, 110)])
def test_the_expert_sends_a_snail_down_the_lane_that_was_left_open(massed, open_lane):
    match = start(1)
    dummy(match, 1, massed, 100, "boulder")
    assert expert_reply(match, 0, hand=["snail"] * 4) == ("snail", open_lane, 410)


def test_a_bot_does_not_answer_a_card_before_it_could_have_seen_it():
    match = start(1)
    dummy(match, 1, 330, 500, "snail").born = 49
    assert expert_reply(match, 0)[2] == 640


@pytest.mark.many_matches
def test_the_expert_beats_the_novice_and_neither_is_ever_refused():
    def watch(_, events):
        assert not any(isinstance(event, Refused) for event in events)

    outcomes = [
        simulate(GAME, seed=seed, bot=Skill.EXPERT, opponent=Skill.NOVICE, watch=watch).outcome
        for seed in range(6)
    ]
    assert outcomes.count("win") >= 5


@pytest.mark.parametrize("seed", range(8))
def test_no_troop_gets_wet_or_stuck(seed):
    troops, wet, stuck = conduct(seed)
    assert troops > 30
    assert (wet, stuck) == (0, 0)


def test_the_watch_would_notice():
    match, watch = start(1), Conduct()
    idler = dummy(match, 0, 240, 420)
    idler.y = 380
    for _ in range(200):
        watch(match, match.step())
    assert watch.wet == watch.stuck == {idler.id}
