"""`make bench` fails on a slowdown beyond its noise, and on nothing else."""

import pytest

from benchmarks.speed.compare import judged

BEFORE = [2.0, 4.0, 2.0, 3.0, 2.0, 5.0, 2.0, 2.0]  # on a machine whose speed varies


@pytest.mark.parametrize(
    ("ratios", "met"),
    [
        ([1.0] * 8, True),
        ([0.5] * 8, True),
        ([1.08] * 8, True),
        ([1.15, 1.25] * 4, False),
        ([0.7, 2.0] * 4, True),
        ([2.0, 4.0] * 4, False),
        ([1.5] * 7 + [40], False),
    ],
)
def test_a_slowdown_must_stand_out_from_the_noise(ratios, met):
    after = [time * ratio for time, ratio in zip(BEFORE, ratios, strict=True)]
    assert judged("a frame", after, BEFORE, "ms").met == met
