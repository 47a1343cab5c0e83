"""A game with one of everything that the host handles, and a screen that notes what reaches it."""

from dataclasses import dataclass

from pentarcade import Action, Bot, Command, Game, Match, Mode, Screen, Text


@dataclass
class Wait(Command):
    pass


@dataclass
class Solo(Match):
    score: int = 0
    ending: bool = False

    def handle(self, command):
        pass

    def update(self):
        if self.ending:
            self.outcome = "win"


@dataclass
class Duel(Solo):
    seats = 2


class Idler(Bot):
    def act(self, match):
        return []


class Bench(Screen):
    def __init__(self):
        self.presses = []
        self.offer = False

    def draw(self, frame):
        frame.clear("#0b1020")
        frame.text("tiny", 200, 200, 3, "#fff")

    def hud(self):
        return {"offer": self.offer, "half": 0.5, "tip": Text("Tip: {right}", devices=("keys",))}

    def on_press(self, action, value):
        self.presses.append(action)
        if action == "pick":
            self.offer = False
        elif action == "erase":
            self.ask("Erase <b>it</b>?", lambda: self.presses.append("erased"), ["9 stars"])


def mode(name, match):
    return Mode(
        title=Text(name),
        about=Text(f"About {name}"),
        record=Text("Wins"),
        start=lambda seed: match(),
        bot=Idler,
    )


GAME = Game(
    id="workbench",
    title=Text("Workbench"),
    about=Text("For tests", "시험용"),
    controls=Text("Anything"),
    how_to_play=[
        Text("{left}{right} walks, {fire} fires", "{fire} 발사", devices=("keys", "pad")),
        Text("P2 fires with {p2_fire}", devices=("keys", "pad")),
        Text("Tap to fire", devices=("touch",)),
        Text("A plain {fire} stays"),
    ],
    modes={"classic": mode("Solo", Solo), "duel": mode("Duel", Duel)},
    commands=[Wait],
    actions={
        "left": Action(Text("Left"), ("KeyA",), ("left",)),
        "right": Action(Text("Right"), ("KeyD",), ("right",)),
        "fire": Action(Text("Fire"), ("Space",), ("a",)),
        "p2_right": Action(Text("P2 right"), ("ArrowRight",), ("right",), seat=1),
        "p2_fire": Action(Text("P2 fire"), ("AltRight",), ("x",), seat=1),
    },
    pages=("first", "second"),
    screen=Bench,
)
