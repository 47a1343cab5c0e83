from collections import Counter
from copy import deepcopy

from pentarcade import Rng, Streak, date_of, total


def test_a_seed_gives_the_same_numbers_in_every_release():
    rng = Rng(7)
    assert [rng.integer(0, 99) for _ in range(6)] == [84, 28, 90, 31, 34, 45]


def test_streams_of_one_seed_differ():
    assert Rng(1, "rules").random() != Rng(1, "bot 0").random()


def test_a_copy_continues_alike_and_apart():
    rng = Rng(3)
    rng.random()
    copy = deepcopy(rng)
    assert copy == rng
    number = rng.random()
    assert copy != rng
    assert copy.random() == number


def test_integer_covers_both_ends_evenly():
    rng = Rng(0)
    counts = Counter(rng.integer(1, 4) for _ in range(4000))
    assert sorted(counts) == [1, 2, 3, 4]
    assert min(counts.values()) > 900


def test_shuffled_reaches_every_order():
    rng = Rng(0)
    assert len({tuple(rng.shuffled("abc")) for _ in range(100)}) == 6


def test_directions_are_unit_vectors():
    rng = Rng(0)
    assert all(abs(x * x + y * y - 1) < 1e-12 for x, y in (rng.direction() for _ in range(200)))


def test_total_adds_left_to_right_on_every_python():
    assert total([0.1] * 10) == 0.9999999999999999


def test_a_streak_counts_days_in_a_row_once_each():
    streak = Streak()
    for day in (100, 101, 101, 102):
        streak.mark(day)
    assert [streak.current(day) for day in (102, 103, 104)] == [3, 3, 0]
    streak.mark(104)
    assert streak.current(104) == 1


def test_days_are_named_by_their_utc_date():
    assert [date_of(day) for day in (0, 20_000, 10**9)] == [
        "1970-01-01",
        "2024-10-04",
        "#1000000000",
    ]
