"""Follows the manual's recipe for a new fighter, on a copy of the game."""

import pytest

from pentarcade import simulate
from pentarcade.games.powerbound import GAME
from tests.support.headless import Headless
from tests.support.remix import Remix, recipe


@pytest.mark.parametrize("pictured", [False, True])
def test_a_new_fighter_is_one_entry(tmp_path, pictured):
    entry, costume = recipe("powerbound", "a fighter")
    copy = Remix(tmp_path, "powerbound").add("rules/heroes.py", entry, before="}\nPOWERS")
    if pictured:
        copy.add("view/art/costumes.py", costume, before="}\nfor")
    assert ("#3fd0ff" in copy.page()) == pictured
    game, energies, drained = copy.game, [0], []

    causes = set()

    def watch(match, events):
        causes.update(each.cause for each in events if hasattr(each, "cause") and each.seat == 1)
        energies.append(match.fighters[1].energy)
        if any(getattr(each, "cause", "") == "attack" and each.seat == 1 for each in events):
            drained.append(round(energies[-2] - energies[-1]))

    simulate(game, mode="stocks", setup={"p1": "tide"}, watch=watch)
    assert {"attack", "special"} <= causes and 15 in drained
    # What the ten did before, they still do.
    old, new = (simulate(g, mode="arcade", setup={"hero": "mimic"}) for g in (GAME, game))
    assert (old.tick, old.summary()) == (new.tick, new.summary())

    for mode in ("practice", "arcade"):
        page = Headless(game, mode=mode, debug="")
        page.frame(["press", "p1", "tide"], ["press", "fight", ""])
        page.screen.match.fighters[0].energy = 50.0
        page.frame(["action", "p1_special", True])
        for _ in range(5):
            page.frame(elapsed=0.1)
        assert (page.shows("left")["name"], page.screen.match.blasts[0].kind) == ("Tide", "tide")
