"""A tiny game with runs, a daily and pages, for testing the engine apart from any real game."""

from dataclasses import dataclass, field

from pentarcade import Bot, Command, Event, Game, Match, Mode, Run, Screen, Streak, Text


@dataclass
class Up(Command):
    floors: int = 1


@dataclass
class Fall(Command):
    pass


@dataclass
class Arrived(Event):
    floor: int


@dataclass
class Landing:
    floor: int = 1


@dataclass
class Climb(Match):
    floor: int

    def handle(self, command):
        if isinstance(command, Up):
            self.floor += command.floors
            self.emit(Arrived(self.floor))
        else:
            self.outcome = "loss"

    def update(self):
        pass

    def summary(self):
        return {"floor": self.floor}


class Climber(Bot):
    def act(self, match):
        return [Up() if match.floor < 5 else Fall()]


@dataclass
class Progress:
    runs: dict[str, Run[Landing]] = field(default_factory=dict)
    streak: Streak = field(default_factory=Streak)
    medals: int = 0


class ClimbScreen(Screen):
    day = 20_000

    def __init__(self):
        self.presses = []

    def draw(self, frame):
        frame.clear("#000")

    def on_press(self, action, value):
        self.presses.append(action)
        if action in ("up", "fall"):
            self.send(Up(int(value)) if action == "up" else Fall())


def mode(name, **more):
    return Mode(
        title=Text(name),
        about=Text(""),
        record=Text("Best floor"),
        start=lambda seed, setup: Climb(setup.floor),
        setup=Landing,
        bot=Climber,
        reached=lambda match: match.floor,
        **more,
    )


KEPT = {"checkpoint": lambda match, event: Landing(event.floor), "milestone": Text("Floor {n}")}
GAME = Game(
    id="climb",
    title=Text("Climb"),
    about=Text(""),
    controls=Text(""),
    how_to_play=[],
    modes={
        "classic": mode("Classic"),
        "tower": mode("Tower", **KEPT),
        "daily": mode("Daily", **KEPT, daily=True, streak=lambda match: bool(match.outcome)),
    },
    commands=[Up, Fall],
    pages=["shop", "shelf"],
    progress=Progress,
    earned=lambda progress: {Text("Medals"): progress.medals},
    screen=ClimbScreen,
)
