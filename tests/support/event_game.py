"""A one-file game with an event: X earns 100 points, and Z ends the match."""

from dataclasses import dataclass

import pentarcade as pa


class Earn(pa.Command):
    """100 points."""


class Stop(pa.Command):
    """Ends the match."""


@dataclass
class Tally(pa.Match):
    points: int = 0

    def handle(self, command):
        if isinstance(command, Earn):
            self.points += 100
        else:
            self.outcome = "win"

    def update(self):
        pass


class View(pa.Screen):
    def on_press(self, action, value):
        self.send(Earn() if action == "earn" else Stop())

    def draw(self, frame):
        frame.clear("#123")


GAME = pa.Game(
    id="tally",
    title=pa.Text("Tally"),
    screen=View,
    commands=[Earn, Stop],
    modes={
        "classic": pa.Mode(start=lambda seed: Tally()),
        "pentathlon": pa.Mode(
            start=lambda seed: Tally(),
            daily=True,
            reached=lambda match: match.points,
            twists=[pa.Text("Even day", "짝수 날"), pa.Text("Odd </script> day", "홀수 날")],
        ),
    },
    actions={
        "earn": pa.Action(pa.Text("Earn"), keys=("KeyX",), pad=("x",)),
        "stop": pa.Action(pa.Text("Stop"), keys=("KeyZ",), pad=("y",)),
    },
)
