import json
import pickle
from copy import deepcopy
from dataclasses import dataclass, field, replace
from random import Random
from typing import ClassVar

import pytest

from pentarcade import Bot, Command, Event, Match, Rng, Skill
from pentarcade.engine.simulate.codec import Codec
from pentarcade.engine.simulate.plain import digest, read_json
from pentarcade.engine.simulate.table import Table
from pentarcade.starter.game import GAME as STARTER


@dataclass
class Move(Command):
    x: float
    y: float


@dataclass
class Aim(Move):
    pass


@dataclass
class Heard(Event):
    command: Command


@dataclass
class Echo(Match):
    seats: ClassVar[int] = 2
    heard: list[str] = field(default_factory=list)

    def handle(self, command):
        self.heard.append(repr(command))
        self.emit(Heard(command))

    def update(self):
        pass


class Forgetful(Bot):
    def act(self, match):
        return [Move(1, 0)]  # with no seat


MODE = replace(STARTER.modes["classic"], start=lambda seed: Echo(), bot=Forgetful, reached=None)
GAME = replace(STARTER, modes={"classic": MODE}, commands=[Move, Aim])


def test_commands_are_tagged_and_take_their_annotated_types():
    codec = Codec([Move, Aim])
    assert json.dumps(codec.pack(Move(1, 0), 0)) == '[0, "Move", 1.0, 0.0]'
    assert json.dumps(codec.pack(Aim(1, 0), 1)) == '[1, "Aim", 1.0, 0.0]'
    table = Table(GAME, "classic", 0)
    table.step([Move(1, 0)])
    assert table.match.heard == ["Move(seat=0, x=1.0, y=0.0)"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (["Jump"], "no command named 'Jump'"),
        (["Move", 1], "Move has 2 fields, not 1"),
        (["Move", 1, "a"], "Move.y must be a number"),
        ({}, "must be a list"),
    ],
)
def test_a_command_from_outside_is_checked(data, message):
    with pytest.raises(ValueError, match=message):
        Codec([Move]).checked(data, 0)


def test_commands_apply_in_seat_order():
    first, second = Echo(), Echo()
    first.step([Move(1, 1, seat=1), Move(2, 2), Aim(3, 3)])
    second.step([Move(2, 2), Aim(3, 3), Move(1, 1, seat=1)])
    assert first == second


def test_each_source_speaks_for_its_own_seat_only():
    table = Table(GAME, "classic", 0).seat_bots(opponent=Skill.NOVICE)
    assert table.step([Aim(5, 5, seat=1)]) == [Heard(Move(1, 0, seat=1))]
    table = Table(GAME, "classic", 0)
    table.seat = 1
    table.seat_bots(opponent=Skill.NOVICE)
    assert table.step([Aim(5, 5)]) == [Heard(Move(1, 0)), Heard(Aim(5, 5, seat=1))]


def test_it_goes_to_any_tick_and_on_again_with_no_event_twice():
    straight, table = (Table(STARTER, "classic", 4).seat_bots(Skill.EXPERT) for _ in range(2))
    digests, events = [digest(straight.match)], []
    while straight.running:
        events += straight.step()
        digests.append(digest(straight.match))
    dice, shown = Random(1), []
    while table.running or table.match.tick < table.head:
        if dice.random() < 0.01:
            table.seek(dice.randint(0, table.head))
            assert digest(table.match) == digests[table.match.tick]
            table.seek(table.head - dice.randint(0, 20))
        shown += table.step()
    assert len(events) > 10
    assert (shown, digest(table.match)) == (events, digests[-1])


def test_snapshots_are_bounded():
    table = Table(GAME, "classic", 0)
    table.head = 200_000
    table.seek(table.head)
    assert 200 <= len(table.snapshots._kept) <= 400


@pytest.mark.parametrize("draws", [0, 5, 129, 1000])
def test_a_copy_of_a_generator_goes_on_alike(draws):
    rng = Rng(7)
    for _ in range(draws):
        rng.random()
        copies = [deepcopy(rng), pickle.loads(pickle.dumps(rng))]
    for copy in copies if draws else [deepcopy(rng)]:
        plain = Random("7/rules")
        assert [copy.random() for _ in range(3)] == [plain.random() for _ in range(draws + 3)][-3:]


def test_nesting_is_measured_outside_strings_only():
    assert read_json(json.dumps(['[\\"' * 500])) == ['[\\"' * 500]
    assert read_json("[" * 100 + "]" * 100)
    with pytest.raises(ValueError, match="nested more than 100 deep"):
        read_json('["]\\"]",' * 101)
