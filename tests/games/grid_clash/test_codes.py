import pytest

from pentarcade import Rng, simulate
from pentarcade.games.grid_clash import GAME
from pentarcade.games.grid_clash.rules.match import Setup
from pentarcade.games.grid_clash.rules.notation import BadCode, Code, army_of, read_code
from pentarcade.games.grid_clash.rules.plan import Plan
from pentarcade.games.grid_clash.rules.units import Side
from tests.games.grid_clash.field import BALLER, BOMBER, PAINTER, ROCKETEER, SLING, SWORDMAN

CODE = "GC1-BXS0C0-0L0R0B-42-2EBB"  # people have it in their messages: never change this
TALL = "GC2-R0BCL0-RB00CS-45-400X540-638E"  # nor this


@pytest.mark.parametrize(
    "pasted", [CODE, f" {CODE.lower()}\n", f"look: https://example.org/gc2-x/?armies={CODE}&a=1"]
)
def test_a_version_1_code_reads_as_it_always_has_and_is_shared_again_as_version_2(pasted):
    plan = Plan(7)
    plan.load(pasted)
    blue = (BALLER, BOMBER, SWORDMAN, None, PAINTER, None)
    red = (None, SLING, None, ROCKETEER, None, BALLER)
    assert plan.setup((300, 900)) == Setup(blue, red, 600, 360)
    again = str(plan.code((300, 900)))
    assert (plan.now.seed, again[:-4]) == (42, "GC2-BXS0C0-0L0R0B-42-600X360-")
    assert read_code(again) == read_code(CODE)


def fought(plan, panel):
    match = simulate(GAME, seed=plan.now.seed, setup=plan.setup(panel))
    plan.adopt(match, plan.now.seed)
    return match


def test_a_released_code_keeps_its_result():
    plan = Plan(1)
    plan.load("GC1-R0BCL0-RB00CS-45-E167")
    match = fought(plan, (370, 500))
    assert (match.outcome, match.summary()) == ("win", {"blue": 2, "red": 0})


def test_a_version_2_code_carries_its_arena():
    plan = Plan(7)
    plan.load(f"({TALL}).")
    assert plan.setup((900, 300)) == Setup(army_of("R0BCL0"), army_of("RB00CS"), 400, 540)
    assert (plan.now.seed, str(plan.code((900, 300)))) == (45, TALL)


@pytest.mark.parametrize("seed", [0, 5, -3, 10**30])
def test_a_code_gives_the_battle_that_the_sender_saw_though_the_phone_has_turned(seed):
    sent, received = Plan(seed), Plan(1)
    sent.shuffle(Rng(seed))
    seen = fought(sent, (370, 500))
    received.load(str(sent.code((640, 200))))
    assert fought(received, (1000, 420)) == seen


def test_changed_armies_are_shared_on_the_arena_that_they_would_fight_on():
    plan = Plan(1)
    plan.fill(army_of("B"), army_of("B"))
    fought(plan, (370, 500))
    plan.place(SLING, Side.RED, 3)
    assert plan.code((1200, 400))[3:] == (936, 312)


@pytest.mark.parametrize(
    ("pasted", "problem"),
    [
        ("", "code_damaged"),
        ("<b>hello</b>", "code_damaged"),
        (CODE[:-1], "code_damaged"),
        (CODE.replace("BXS", "BRS"), "code_damaged"),
        (CODE.replace("-42-", "-43-"), "code_damaged"),
        (str(Code(army_of("B....."), army_of("B....."), 1, 0, 360)), "code_damaged"),
        ("GC3-whatever-comes-next", "code_newer"),
        (CODE + " " * 500, "code_too_long"),
    ],
)
def test_a_bad_code_is_named_and_changes_nothing(pasted, problem):
    plan = Plan(7)
    plan.shuffle(Rng(1))
    before = plan.now
    with pytest.raises(BadCode, match=problem):
        plan.load(pasted)
    assert (plan.now, plan.received) == (before, False)
