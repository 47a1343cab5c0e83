from hashlib import sha256

import pytest

from pentarcade import simulate
from pentarcade.games.powerbound import GAME

PINS = [
    (1, None, ("win", 473, "b10e83ebffb1")),
    (2, {"p1": "terra", "p2": "nova", "stage": "magma"}, ("win", 563, "e8a8d07433b3")),
    (3, {"p1": "bramble", "p2": "frost", "stage": "crystal"}, ("loss", 651, "38ccdd8b18b9")),
    (4, {"p1": "aero", "p2": "pulse", "stage": "jungle"}, ("loss", 452, "38e514550e0a")),
    (5, {"p1": "mimic", "p2": "lumen", "stage": "moon"}, ("win", 966, "d8208b3c353f")),
]


def fingerprint(seed, setup):
    seen = []

    def watch(match, events):
        seen.append([(each.x, each.y, each.hp, each.energy) for each in match.fighters])

    match = simulate(GAME, seed=seed, setup=setup, watch=watch)
    return match.outcome, match.tick, sha256(repr(seen).encode()).hexdigest()[:12]


@pytest.mark.parametrize(("seed", "setup", "expected"), PINS)
def test_classic_is_pinned(seed, setup, expected):
    assert fingerprint(seed, setup) == expected
