import pytest

from benchmarks.balance.powerbound.classic import (
    Masher,
    Player,
    Rusher,
    Zoner,
    ladder_rates,
    win_rate,
)
from pentarcade import Rng, Skill, simulate
from pentarcade.games.powerbound import GAME
from pentarcade.games.powerbound.bots import Cpu, rival
from pentarcade.games.powerbound.bots.levels import LEVELS
from pentarcade.games.powerbound.rules import HEROES, Hold, Stage
from pentarcade.games.powerbound.rules.events import Acted, Hurt
from tests.games.powerbound.ring import duel, press


def against_cpu(match, ticks, skill=Skill.EXPERT, seed=0, script=lambda tick: ()):
    cpu, events = Cpu(1, skill, Rng(seed)), []
    for tick in range(ticks):
        events += match.step([*script(tick), *cpu.act(match)])
    return events


@pytest.mark.parametrize("trick", [Rusher, Masher, Zoner])
@pytest.mark.many_matches
def test_one_trick_does_not_beat_the_default_level(trick):
    assert win_rate(Player(trick), Player(Cpu), rounds=50) <= 0.35


@pytest.mark.parametrize(("upper", "lower"), [("average", "novice"), ("expert", "average")])
@pytest.mark.many_matches
def test_each_level_beats_the_one_below(upper, lower):
    assert win_rate(Player(Cpu, Skill(upper)), Player(Cpu, Skill(lower)), rounds=50) >= 0.65


@pytest.mark.many_matches
def test_the_ladder_gets_harder():
    first, _, middle, _, last = ladder_rates(Skill.AVERAGE, rounds=10)
    assert first > middle > last


def test_a_duel_has_no_cpu():
    assert rival(duel()[0], Rng(0)) is None


@pytest.mark.parametrize(
    ("spot", "start"),
    [
        ((400, 95), (960, 0)),
        ((950, 145), (200, 0)),
        ((1050, 145), (400, 95)),
        ((930, 0), (930, 145)),
    ],
)
@pytest.mark.parametrize("hero", ["volt", "terra", "nova", "frost"])
def test_the_cpu_finds_its_way_to_a_camper(hero, spot, start):
    match, p1, p2 = duel(p2=hero)
    p1.x, p1.y, p2.x, p2.y = map(float, (*spot, *start))
    against_cpu(match, 600, Skill.AVERAGE)
    assert p1.hp < 100


def test_the_cpu_cannot_answer_what_it_has_not_yet_seen():
    def path(script):
        match, _, cpu = duel(gap=400)
        against_cpu(match, 60, Skill.AVERAGE, script=script)
        return cpu.x, cpu.vx, cpu.shield

    still = path(lambda tick: [])
    assert path(lambda tick: [Hold(1)] * (tick == 40)) == still
    assert path(lambda tick: [Hold(1)] * (tick == 10)) != still


def test_the_cpu_jumps_a_wind_up():
    def jumps(seed):
        match, _, _ = duel("frost", gap=200, energy=35.0, seed=seed)
        events = against_cpu(match, 30, seed=seed, script=lambda t: [press("special")] * (t == 5))
        return any(isinstance(e, Acted) and (e.seat, e.deed) == (1, "jump") for e in events)

    assert sum(map(jumps, range(10))) >= 7


@pytest.mark.parametrize("stage", Stage)
def test_the_cpu_heeds_warnings(stage):
    def caught(seed, wary):
        match, _, _ = duel(stage=stage, seed=seed)
        match.hazard.age = -61
        cpu = Cpu(1, Skill.EXPERT, Rng(seed), LEVELS[Skill.EXPERT]._replace(wary=wary))
        events = [event for _ in range(135) for event in match.step(cpu.act(match))]
        return any(isinstance(each, Hurt) and each.seat and not each.blocked for each in events)

    heeding, careless = (sum(caught(seed, wary) for seed in range(30)) for wary in (1, 0))
    assert heeding < careless / 2


@pytest.mark.parametrize("seed", range(10))
def test_health_falls_only_by_the_hits_reported(seed):
    lost = [0, 0]

    def watch(match, events):
        for hurt in (event for event in events if isinstance(event, Hurt)):
            assert hurt.damage in ((1, 3) if hurt.blocked else (8, 10, 12, 14, 24, 36))
            lost[hurt.seat] += hurt.damage
        assert [fighter.hp for fighter in match.fighters] == [max(0, 100 - n) for n in lost]

    setup = {"p1": list(HEROES)[seed], "p2": "mimic", "stage": list(Stage)[seed % 5]}
    assert simulate(GAME, seed=seed, setup=setup, watch=watch).outcome
