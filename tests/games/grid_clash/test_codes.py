import pytest

from pentarcade import Rng
from pentarcade.games.grid_clash.rules.match import Setup
from pentarcade.games.grid_clash.rules.notation import BadCode
from pentarcade.games.grid_clash.rules.plan import Plan
from tests.games.grid_clash.field import BALLER, BOMBER, PAINTER, ROCKETEER, SLING, SWORDMAN

CODE = "GC1-BXS0C0-0L0R0B-42-2EBB"  # people have it in their messages: never change this


@pytest.mark.parametrize(
    "pasted", [CODE, f" {CODE.lower()}\n", f"look: https://example.org/gc2-x/?armies={CODE}&a=1"]
)
def test_a_version_1_code_reads_and_writes_as_it_always_has(pasted):
    plan = Plan(7)
    plan.load(pasted)
    blue = (BALLER, BOMBER, SWORDMAN, None, PAINTER, None)
    red = (None, SLING, None, ROCKETEER, None, BALLER)
    assert plan.setup((300, 900)) == Setup(blue, red, 600, 360)
    assert (plan.seed, plan.code()) == (42, CODE)


@pytest.mark.parametrize("seed", [0, 5, -3, 10**30])
def test_any_armies_survive_the_trip(seed):
    sent, received = Plan(seed), Plan(1)
    sent.shuffle(Rng(seed))
    received.load(sent.code())
    assert received.placed == sent.placed


@pytest.mark.parametrize(
    ("pasted", "problem"),
    [
        ("", "code_damaged"),
        ("<b>hello</b>", "code_damaged"),
        (CODE[:-1], "code_damaged"),
        (CODE.replace("BXS", "BRS"), "code_damaged"),
        (CODE.replace("-42-", "-43-"), "code_damaged"),
        ("GC2-whatever-comes-next", "code_newer"),
        (CODE + " " * 500, "code_too_long"),
    ],
)
def test_a_bad_code_is_named_and_changes_nothing(pasted, problem):
    plan = Plan(7)
    plan.shuffle(Rng(1))
    before = plan.code()
    with pytest.raises(BadCode, match=problem):
        plan.load(pasted)
    assert (plan.code(), plan.fixed) == (before, False)
