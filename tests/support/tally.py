"""A game whose figure is whatever its player says, for testing clubs. A server loads this file."""

from dataclasses import dataclass, field
from typing import ClassVar

from pentarcade import Bot, Command, Event, Game, Match, Mode, Ranked, Run, Screen, Skill, Text


@dataclass
class Say(Command):
    word: str
    points: int = 0


@dataclass
class Start:
    points: int = 0


class Saved(Event):
    pass


@dataclass(kw_only=True)
class Tally(Match):
    points: int = 0

    def handle(self, command):
        self.points += command.points
        if command.word in ("win", "loss"):
            self.outcome = command.word
        if command.word == "save":
            self.emit(Saved())
        if command.word == "grow":
            bytearray(2**30)
        while command.word == "spin":
            pass

    def update(self):
        pass


class Contest(Tally):
    seats: ClassVar[int] = 2


class Heckler(Bot):
    def act(self, match):
        return [Say(str(self.rng.integer(0, 999)))]


@dataclass
class Progress:
    runs: dict[str, Run[Start]] = field(default_factory=dict)


class Blank(Screen):
    def draw(self, frame):
        pass


def mode(**options):
    usual = {"start": lambda seed: Tally(), "reached": lambda match: match.points}
    return Mode(**usual | {"milestone": Text("{n} points", "{n}점")} | options)


GAME = Game(
    id="tally",
    title=Text("Tally"),
    modes={
        "classic": mode(ranked=Ranked()),
        "pentathlon": mode(daily=True),
        "puzzle": mode(builds=True, ranked=Ranked()),
        "race": mode(reached=None, fastest=True, ranked=Ranked()),
        "run": mode(
            start=lambda seed, setup: Contest(points=setup.points),
            setup=Start,
            checkpoint=lambda match, event: Start(match.points),
            rival=lambda match, rng: Heckler(1, Skill.AVERAGE, rng),
            ranked=Ranked(),
        ),
        "sandbox": mode(),
    },
    commands=[Say],
    screen=Blank,
    progress=Progress,
)
