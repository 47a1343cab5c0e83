"""A tiny two-seat game, for testing duels apart from any real one."""

from dataclasses import dataclass, field
from typing import ClassVar

from pentarcade import Bot, Choice, Command, Duel, Event, Game, Match, Mode, Rng, Screen, Text


@dataclass
class Swing(Command):
    power: int


@dataclass
class Struck(Event):
    seat: int
    damage: int


@dataclass
class Setup:
    hats: tuple[str, str] = ("cap", "cap")
    hp: int = 300


@dataclass
class Tag(Match):
    seats: ClassVar[int] = 2
    rng: Rng
    hp: list[int]
    hats: tuple[str, str]
    landing: list[tuple[int, int, int]] = field(default_factory=list)

    def handle(self, command):
        self.landing.append((self.tick + 3, 1 - command.seat, 10 // command.power))

    def update(self):
        for due, seat, damage in self.landing:
            if due == self.tick:
                self.hp[seat] -= damage + self.rng.integer(0, 3)
                self.emit(Struck(seat, damage))
        self.landing = [each for each in self.landing if each[0] > self.tick]
        if min(self.hp) <= 0:
            self.outcome = "win" if self.hp[0] > 0 else "loss"


class Swinger(Bot):
    def act(self, match):
        return [Swing(self.rng.integer(1, 5))] if self.rng.chance(0.06) else []


class TagScreen(Screen):
    def draw(self, frame):
        frame.clear("#000")


WORD = Text("")
DUEL = Duel(
    choices={
        "hat": Choice(WORD, {"cap": WORD, "crown": WORD}),
        "hp": Choice(WORD, {"300": WORD, "30": WORD}, shared=True),
    },
    setup=lambda first, second: Setup((first["hat"], second["hat"]), int(first["hp"])),
)
GAME = Game(
    id="tag",
    title=WORD,
    about=WORD,
    controls=WORD,
    how_to_play=[],
    modes={
        "classic": Mode(
            title=WORD,
            about=WORD,
            record=WORD,
            start=lambda seed, setup: Tag(Rng(seed), [setup.hp] * 2, setup.hats),
            setup=Setup,
            bot=Swinger,
            duel=DUEL,
        )
    },
    commands=[Swing],
    screen=TagScreen,
)
