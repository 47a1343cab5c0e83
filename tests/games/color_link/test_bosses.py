import pytest

from pentarcade.games.color_link.rules.commands import Begin, GoOn, Pick, Release, Retire
from pentarcade.games.color_link.rules.events import (
    BossFell,
    Hurt,
    Unmasked,
    WaveBegan,
    Won,
)
from pentarcade.games.color_link.rules.expedition.checkpoint import Checkpoint
from pentarcade.games.color_link.rules.expedition.match import start_expedition
from pentarcade.games.color_link.rules.expedition.relics import RELICS
from tests.games.color_link.positions import (
    SNAKE,
    SQUARE,
    arranged,
    damage,
    drag,
    facing,
    link,
    only,
    refusals,
    then,
    ticks_until,
    wait,
    win_wave,
)


def test_a_boss_is_tougher_waits_to_be_read_and_gives_health():
    run = facing("maw")
    assert run.enemy_hp == 336
    assert ticks_until(Hurt, run) == 240 + 540
    run.hp = 50
    win_wave(run)
    assert (run.hp, run.boss) == (80, None)


def test_the_golem_wears_the_commonest_colour_and_takes_a_quarter_from_it():
    run = arranged(facing("golem"), "GGGGB", "BBBBB", "BBBBB", "BBBBB")
    run.armor = None
    link(run, *SNAKE[:2])
    wait(run, 25)
    assert run.armor == "blue"
    assert damage(run, *SQUARE) == 10
    assert damage(then(run, "G"), *SQUARE) == 40


def test_the_warden_locks_nodes_and_a_link_ending_beside_them_breaks_them():
    run = arranged(facing("warden"), "B")
    assert len(run.locked) == 4
    run.locked = [2, 7, 19]
    assert refusals(run.step([Begin(0, 2), *drag((0, 1), (0, 2)), Release()])) == ["locked"] * 2
    link(run, (0, 0), (0, 1))
    kept, added = run.locked
    assert kept == 19 and added not in (0, 1, 2, 7)


def test_the_titan_charges_every_other_blow():
    run = facing("titan")
    assert [blow.damage for blow in only(Hurt, wait(run, 240 + 3 * 540))] == [40.5, 13.5, 40.5]


@pytest.mark.parametrize(("count", "blow"), [(3, 40.5), (4, 13.5)])
def test_a_link_of_4_interrupts_the_titan(count, blow):
    run = arranged(facing("titan"), "R")
    link(run, *SNAKE[:count])
    assert only(Hurt, wait(run, 540)) == [Hurt(blow)]


def test_the_maw_swallows_links_under_4():
    run = facing("maw")
    assert [damage(then(run, "B"), *SNAKE[:count]) for count in (3, 4)] == [0, 40]


def at_the_queen(**checkpoint):
    return start_expedition(1, Checkpoint(wave=25, relics=list(RELICS)[4:12], **checkpoint))


def test_the_queen_wears_four_masks_each_with_its_bosss_trick_and_its_own_health():
    run, tricks = at_the_queen(), {}
    for _ in range(4):
        assert (run.wave, run.boss, run.enemy_hp) == (25, "queen", 7800)
        blunts_pairs = run.strike([0, 1]).damage == 0
        tricks[run.trick] = (bool(run.armor), bool(run.locked), run.charged, blunts_pairs)
        events = win_wave(run)
        assert len(only(Unmasked, events)) == (len(tricks) < 4)
    assert tricks == {
        "golem": (True, False, False, False),
        "warden": (False, True, False, False),
        "titan": (False, False, True, False),
        "maw": (False, False, False, True),
    }


def at_the_summit():
    run = at_the_queen(hp=40)
    events = [event for _ in range(4) for event in win_wave(run)]
    assert events[-2:] == [BossFell("queen", 30), Won()]
    return run


def test_the_summit_waits_and_one_may_go_on_to_a_loss():
    run = at_the_summit()
    assert refusals(run.step([Begin(0, 0), Pick(0)])) == ["choosing", "not_on_offer"]
    assert only(Hurt, wait(run, 2000)) == []
    assert all(run.invariants().values())
    saved = run.checkpoint(Won())
    assert (saved.wave, saved.hp, saved.won) == (26, 70, True)
    assert only(WaveBegan, run.step([GoOn()])) == [WaveBegan(26)]
    assert run.board == start_expedition(1, saved).board
    wait(run, 2000)
    assert (run.outcome, run.summary()["wave"], run.summary()["victory"]) == ("loss", 26, 1)


def test_only_the_summit_lets_a_run_retire_as_a_win():
    run = at_the_queen()
    assert refusals(run.step([Retire(), GoOn()])) == ["not_on_offer"] * 2
    assert run.summary()["victory"] == 0
    run = at_the_summit()
    run.step([Retire()])
    assert (run.outcome, run.summary()["victory"]) == ("win", 1)


def test_a_run_has_one_victory():
    run = at_the_queen(won=True)
    assert only(Won, [event for _ in range(4) for event in win_wave(run)]) == []
    assert (run.wave, run.at_summit) == (26, False)
