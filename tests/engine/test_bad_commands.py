"""A command or a setup that no replay could hold is an error that names the line to mend."""

from collections.abc import Sequence
from dataclasses import dataclass, field, make_dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

import pytest

from pentarcade import Bot, Command, Match, Mode, Screen, simulate
from pentarcade.engine.simulate.codec import BadCommand, Codec
from pentarcade.engine.simulate.outside import BotFault
from pentarcade.engine.simulate.replay import Replay, decode, encode
from pentarcade.engine.simulate.table import Table
from pentarcade.starter.game import GAME as STARTER
from pentarcade.tools.catalog import describe
from tests.support.headless import Headless

HERE = Path(__file__)


@dataclass
class Step(Command):
    by: int


class Unlisted(Command):
    pass


class Suit(StrEnum):
    CUPS = "cups"


@dataclass
class Point:
    x: int


@dataclass
class Spot:
    x: int


@dataclass
class Idle(Match):
    def handle(self, command):
        pass

    def update(self):
        pass


class View(Screen):
    def draw(self, frame):
        pass

    def on_press(self, action, value):
        if action == "send":
            self.send(Step(0.5))  # from send
        if action == "setup":
            self.play(Deck({1}))  # from play

    def control(self, match):
        commands = []
        if match.tick == 3:
            commands.append(Unlisted())  # from control
        return commands


def half_a_step():
    return [Step(0.5)]


class Clumsy(Bot):
    def act(self, match):
        if match.tick < 3:
            return []
        return half_a_step()  # from act


@dataclass
class Deck:
    cards: Any = None


MODE = Mode(start=lambda seed, setup: Idle(), setup=Deck, bot=Clumsy)
GAME = replace(STARTER, modes={"classic": MODE}, commands=[Step], screen=View)


def place(mark):
    lines = HERE.read_text("utf-8").splitlines()
    (number,) = (n for n, line in enumerate(lines, 1) if line.endswith(f"# from {mark}"))
    return f"{HERE}, line {number}: "


def failure(action, kind=ValueError):
    """As `check`, `sim` and `dev` report it."""
    with pytest.raises(kind) as caught:
        action()
    return describe(caught.value, HERE.parent)


def test_send_control_and_play_fail_at_their_own_lines():
    page = Headless(GAME, debug="")
    said = failure(lambda: page.frame(["press", "setup", ""]))
    assert said.startswith(
        f"{place('play')}ValueError: Deck cannot be recorded, since a set is not"
    )
    page.frame(["press", "play", ""])
    said = failure(lambda: page.frame(["press", "send", ""]))
    assert said == f"{place('send')}BadCommand: Step.by must be a whole number, not 0.5"
    said = failure(lambda: page.frame(elapsed=0.1))
    assert said == f"{place('control')}Unlisted is not in the Game's `commands`: add it there"


def test_a_bot_fails_at_the_line_that_returned_the_command():
    expected = f"{place('act')}Step.by must be a whole number, not 0.5"
    assert failure(lambda: simulate(GAME)) == expected
    with pytest.raises(BotFault) as caught:
        simulate(GAME, bot=Clumsy)
    assert str(caught.value) == f"{expected} (Clumsy, on seed 0 at tick 3)"


def command_with(kind, value):
    made = make_dataclass("Say", [("what", kind)], bases=(Command,))
    return Codec([made]), made(value)


@pytest.mark.parametrize(
    ("kind", "value", "arrives"),
    [
        (int, 2.0, 2),
        (bool, 1, True),
        (str, Suit.CUPS, "cups"),
        (Suit, "cups", Suit.CUPS),
        (tuple[int, int], [1, 2], (1, 2)),
        (Sequence[int], (1, 2), [1, 2]),
        (list, [1, "a"], [1, "a"]),
        (dict, {"a": 1}, {"a": 1}),
        (Point | None, Point(1), Point(1)),
    ],
)
def test_plain_data_arrives_in_its_annotated_type(kind, value, arrives):
    codec, command = command_with(kind, value)
    what = codec.unpack(codec.pack(command, 0)).what
    assert (type(what), what) == (type(arrives), arrives)


@pytest.mark.parametrize(
    ("kind", "value", "complaint"),
    [
        (int, float("inf"), "Say.what must be a whole number, not Infinity"),
        (int, None, "Say.what must be a whole number, not null"),
        (str, 1, "Say.what must be a string, not 1"),
        (list[int], [1, 0.5], r"Say.what\[1\] must be a whole number"),
        (set, {1}, "Say.what cannot be recorded, since a set is not plain data"),
        (set[int], [1], "Say.what is annotated as set, which is not plain data"),
        (Point | Spot, Spot(1), r"is Spot\(x=1\), but its annotation reads it back as Point"),
    ],
)
def test_a_mistyped_field_is_named(kind, value, complaint):
    codec, command = command_with(kind, value)
    with pytest.raises(BadCommand, match=complaint):
        codec.pack(command, 0)


@pytest.mark.parametrize(
    ("sent", "complaint"),
    [(Step, r"is a class: send Step\(...\)"), ("up", "'up' is not a Command")],
)
def test_what_is_no_command_is_named(sent, complaint):
    with pytest.raises(BadCommand, match=complaint):
        Codec([Step]).pack(sent, 0)


def test_a_setup_plays_only_if_its_replay_would():
    @dataclass
    class Loose:
        cards: list = field(default_factory=lambda: [1, "a"])
        speed: int = 1

    game = replace(GAME, modes={"classic": replace(MODE, setup=Loose)})
    table = Table(game, "classic", 0)
    assert decode(encode(Replay.of(table))).table(game).setup == Loose()
    with pytest.raises(ValueError, match=r"Loose\.speed must be a whole number, not 0\.5"):
        Table(game, "classic", 0, Loose(speed=0.5))
