"""Every game's duels, with no browser, on a bad line. `make balance GAME=duels` plays more."""

import pytest

from pentarcade.tools.catalog import load
from tests.support.duel import trial
from tests.support.games import GAMES

DUELS = {game: [n for n, mode in load(game).game.modes.items() if mode.duel] for game in GAMES}


@pytest.mark.parametrize("game", [game for game, modes in DUELS.items() if modes])
@pytest.mark.many_matches
def test_rough_duels_end_alike_for_both_and_as_their_replays(game):
    trials = [trial(game, seed) for seed in range(10)]
    assert [each for each in trials if not (each.alike and each.blows and each.rollbacks)] == []
