# The match holds the rules, and the screen shows them. Save a change, and `pentarcade dev` reloads.
from dataclasses import dataclass

import pentarcade as pa

TUNE = pa.Music(132).layer("marimba", "C4 E4 G4 E4 A4 G4 E4 . | F4 A4 C5 A4 G4 E4 D4 .")


class Flap(pa.Command):
    """The game's only command."""


@dataclass
class Flight(pa.Match):
    gaps: list[int]  # how far down each wall's gap is. Wall n is at x = 400 + 250 * n
    x: float = 0
    y: float = 300
    fall: float = 0
    score: int = 0

    def handle(self, command: pa.Command) -> None:
        self.fall = -6.5

    def update(self) -> None:  # 60 times a second
        self.x, self.y, self.fall = self.x + 2.5, self.y + self.fall, self.fall + 0.35
        past = self.x - (400 + 250 * self.score)  # how far past the next wall's middle
        if self.y > 584 or (abs(past) < 42 and abs(self.y - self.gaps[self.score % 30]) > 72):
            self.outcome = "loss"
        self.score += past >= 42


class View(pa.Screen[Flight]):
    def control(self, match: Flight) -> list[pa.Command]:
        return [Flap()] if self.controls.pressed("flap") else []

    def draw(self, frame: pa.Frame) -> None:
        flight = self.match or Flight([260, 340, 220] * 10)  # on the title screen, match is None
        frame.music(TUNE)
        frame.clear("#8fd8f5")
        frame.look(pa.Camera.on(flight.x + 110, 330, self.box, self.box.height / 660))
        for n in range(max(0, flight.score - 5), flight.score + 6):
            for top in (flight.gaps[n % 30] - 685, flight.gaps[n % 30] + 85):
                frame.rect(370 + 250 * n, top, 60, 600, "#3f9d6b", radius=14)
        frame.rect(flight.x - 2000, 600, 4000, 60, "#2c6e52")
        frame.circle(flight.x, flight.y, 16, "#ff7a45")
        frame.circle(flight.x + 7, flight.y - 4 + flight.fall / 3, 3.5, "#3a2433")
        self.coach.show("flap", actions=["flap"], tap=self.box.center, at=self.box.center)

    def hud(self) -> dict[str, object]:
        return {"score": self.match.score} if self.match else {}


MODE = pa.Mode(start=lambda seed: Flight(pa.Rng(seed).shuffled(range(180, 420, 8))),
               reached=lambda flight: flight.score)
GAME = pa.Game(
    title=pa.Text("Hop"), id="hop",
    screen=View, modes={"classic": MODE}, commands=[Flap], wait_at=0,
    actions={"flap": pa.Action(pa.Text("Flap"), keys=("Space",), pad=("a",))},
)
