"""Portable trigonometry, `Vec`, and the `random` module's names on `Rng`."""

import math
import pickle
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass
from itertools import product

import pytest

import pentarcade
from pentarcade import Command, Rng, Vec, atan2, cos, sin
from pentarcade.engine.simulate.codec import Codec
from pentarcade.engine.simulate.plain import digest
from tests.support.maths import BITS, FIGURES


def test_sin_and_cos_are_within_1e_12_of_maths_at_any_size():
    rng = Rng(1)
    sizes = (1e-9, 1, 7, 1e3, 1e6, 1e7, 1e15, 1e100, 1.7e308)
    angles = [rng.uniform(-1, 1) * size for size in sizes for _ in range(500)]
    for angle in (*angles, *(n * math.pi / 4 for n in range(-99, 99)), 3, 10**20):
        assert abs(sin(angle) - math.sin(angle)) < 1e-15
        assert abs(cos(angle) - math.cos(angle)) < 1e-15
    assert (sin(0), cos(0), sin(math.pi / 2), cos(math.pi)) == (0, 1, 1, -1)
    assert math.isnan(sin(math.nan))
    with pytest.raises(ValueError, match="infinite"):
        cos(math.inf)


def test_atan2_agrees_with_maths_in_every_quadrant_and_on_the_axes():
    rng = Rng(2)
    edges = [sign * n for n in (0.0, 5e-324, 1.0, 1e308, math.inf) for sign in (1, -1)]
    points = [(rng.uniform(-9, 9), rng.uniform(-9, 9)) for _ in range(5000)]
    for y, x in (*points, *product(edges, edges)):
        assert abs(atan2(y, x) - math.atan2(y, x)) < 1e-15
    assert math.isnan(atan2(math.nan, 1))


def test_the_bits_never_change():
    assert digest(eval(FIGURES, {"pa": pentarcade})) == BITS


def test_a_vec_turns_by_degrees_and_measures():
    assert Vec(1, 0).rotate(90) == Vec(0, 1) == Vec(1, 0).rotate(-270)
    assert tuple(Vec(2, 0).rotate(60)) == pytest.approx((1, math.sqrt(3)))
    assert tuple(Vec(2, 0).rotate_rad(math.pi / 3)) == pytest.approx((1, math.sqrt(3)))
    assert (Vec(3, 4).length(), Vec(3, 4).normalize(), Vec().normalize()) == (5, (0.6, 0.8), (0, 0))
    assert 2 * (Vec(1, 2) + Vec(3, 4)) / 4 - (1, 1) == -Vec(-1, -2)
    assert (Vec(1, 1).distance_to((4, 5)), Vec(1, 2).dot(Vec(3, 4))) == (5, 11)


def test_a_vec_can_be_a_default_a_snapshot_and_a_commands_field():
    @dataclass
    class Aim(Command):
        at: Vec = Vec(1, 2)  # noqa: RUF009

    codec = Codec([Aim])
    assert codec.unpack(codec.pack(Aim(), 0)).at == Vec(1, 2)
    assert pickle.loads(pickle.dumps(Vec(1, 2))) == deepcopy(Vec(1, 2)) == Vec(1, 2)
    with pytest.raises(AttributeError, match="make a new one"):
        Aim().at.x += 1


def test_rng_has_the_random_modules_names():
    rng = Rng(3)
    assert {rng.randint(1, 3) for _ in range(99)} == {1, 2, 3}
    assert {rng.randrange(3) for _ in range(99)} == {0, 1, 2}
    assert {rng.randrange(10, 0, -4) for _ in range(99)} == {10, 6, 2}
    assert 0 <= rng.randrange(10**30) < 10**30
    deck = list(range(9))
    assert Rng(4).shuffle(deck) is None
    assert deck == Rng(4).shuffled(range(9)) != sorted(deck)
    hands = Counter("".join(rng.sample("abc", 2)) for _ in range(600))
    assert sorted(hands) == ["ab", "ac", "ba", "bc", "ca", "cb"]
    assert min(hands.values()) > 70
    for wrong in (lambda: rng.randint(2, 1), lambda: rng.randrange(0), lambda: rng.sample("a", 2)):
        with pytest.raises(ValueError, match="pick"):
            wrong()
