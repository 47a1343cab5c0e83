"""The rules. They take commands and report events, and never draw or read a key or a clock."""

from dataclasses import dataclass, field

from pentarcade import Command, Event, Match, Rng, clamp, seconds

WIDTH, HEIGHT, BASKET_Y = 400, 600, 540
LIVES = 3
REACH = 42  # how far from the basket's middle a star is still caught
BASKET_SPEED = 7.0  # units a tick


@dataclass
class MoveTo(Command):
    """The player's one command: send the basket toward this x."""

    x: float


@dataclass
class Landed(Event):
    """The event for a star that has reached the basket's height."""

    x: float
    caught: bool


@dataclass
class Star:
    x: float
    y: float
    speed: float


@dataclass
class Sky(Match):
    """The match. Its fields are the game's whole state."""

    rng: Rng
    stars: list[Star] = field(default_factory=list)
    basket: float = WIDTH / 2
    moved: float = 0  # how far the basket moved on the last tick
    goal: float = WIDTH / 2
    caught: int = 0
    lives: int = LIVES

    def handle(self, command: Command) -> None:
        if isinstance(command, MoveTo) and 0 <= command.x <= WIDTH:
            self.goal = command.x
        else:
            self.refuse(command, "off_the_field")

    def update(self) -> None:
        self.moved = clamp(self.goal - self.basket, -BASKET_SPEED, BASKET_SPEED)
        self.basket += self.moved
        if self.tick % seconds(0.8) == 1:
            self.stars.append(Star(self.rng.uniform(30, WIDTH - 30), 0, 3 + self.caught / 6))
        for star in list(self.stars):
            star.y += star.speed
            if star.y >= BASKET_Y:
                caught = abs(star.x - self.basket) <= REACH
                self.caught += caught
                self.lives -= not caught
                self.stars.remove(star)
                self.emit(Landed(star.x, caught))
        if self.lives <= 0:
            self.outcome = "loss"

    def summary(self) -> dict[str, int | str]:
        return {"caught": self.caught}


def start(seed: int) -> Sky:
    """Make a new match. The same seed always gives the same stars."""
    return Sky(Rng(seed))
