import re
from dataclasses import dataclass, field
from typing import Literal

import pytest

from pentarcade import Skill
from pentarcade.engine.simulate.plain import digest, from_plain, to_plain


@dataclass
class Setup:
    name: str
    skill: Skill = Skill.AVERAGE
    size: tuple[float, float] = (1.0, 2.0)
    rows: list[int | None] = field(default_factory=list)
    stars: dict[str, Literal[1, 2, 3]] = field(default_factory=dict)


def test_plain_data_comes_back_whole():
    setup = Setup("a", Skill.EXPERT, (3.0, 4.5), [1, None], {"x": 3})
    assert from_plain(Setup, to_plain(setup), "setup") == setup


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "setup must be an object, not []"),
        ({}, "setup lacks 'name'"),
        ({"name": "a", "nmae": 1}, "setup has no field 'nmae'"),
        ({"name": "a", "skill": "god"}, "setup.skill must be one of novice, average, expert"),
        ({"name": "a", "size": [1]}, "setup.size must have 2 items, not 1"),
        ({"name": "a", "size": [1, float("nan")]}, "setup.size[1] must be a number, not NaN"),
        ({"name": "a", "rows": [True]}, "setup.rows[0] must be a whole number, not true"),
        ({"name": "a", "stars": {"x": True}}, "setup.stars.x must be one of 1, 2, 3"),
    ],
)
def test_bad_data_is_refused_by_place(data, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        from_plain(Setup, data, "setup")


def test_a_digest_sees_the_last_bit():
    assert digest([0.3]) != digest([0.1 + 0.2])


def test_a_set_has_no_digest():
    with pytest.raises(TypeError, match="a set is not plain data"):
        digest({1, 2})
