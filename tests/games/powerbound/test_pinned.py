from hashlib import sha256

import pytest

from pentarcade import simulate
from pentarcade.games.powerbound import GAME

PINS = [
    (1, None, ("win", 473, "1edff4ac55af")),
    (2, {"p1": "terra", "p2": "nova", "stage": "magma"}, ("win", 563, "debf1e955fee")),
    (3, {"p1": "bramble", "p2": "frost", "stage": "crystal"}, ("loss", 651, "f914d3a6b07b")),
    (4, {"p1": "aero", "p2": "pulse", "stage": "jungle"}, ("loss", 452, "16b4c1ce5c09")),
    (5, {"p1": "mimic", "p2": "lumen", "stage": "moon"}, ("win", 966, "a994296d4f51")),
]


def fingerprint(seed, setup):
    seen = []
    bout = simulate(GAME, seed=seed, setup=setup, watch=lambda _, events: seen.append(events))
    return bout.outcome, bout.tick, sha256(repr(seen).encode()).hexdigest()[:12]


@pytest.mark.parametrize(("seed", "setup", "expected"), PINS)
def test_classic_is_pinned(seed, setup, expected):
    assert fingerprint(seed, setup) == expected
