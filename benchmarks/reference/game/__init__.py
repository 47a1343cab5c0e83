"""The reference scene on our engine: 200 homing enemies, 8 shots and 200 particles.

../../peers/scene.js is the same scene on Phaser. Mode `crowd` has ten times as many.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from math import sqrt

from pentarcade import Bot, Command, Frame, Game, Match, Mode, Rng, Screen, Text

WIDTH, HEIGHT = 1280.0, 720.0
PARTICLE_TICKS = 40


@dataclass(slots=True)
class Dot:
    x: float
    y: float


@dataclass
class Scene(Match):
    rng: Rng
    enemies: list[Dot]
    shots: list[Dot]

    def goal(self) -> tuple[float, float]:
        x, y = self.tick * 5 % (2 * WIDTH), self.tick * 4 % (2 * HEIGHT)
        return abs(x - WIDTH), abs(y - HEIGHT)

    def handle(self, command: Command) -> None:
        self.refuse(command, "no_commands")

    def update(self) -> None:
        goal_x, goal_y = self.goal()
        for n, shot in enumerate(self.shots):
            shot.x, shot.y = (shot.x + 3 + n) % WIDTH, (shot.y + 10 - n) % HEIGHT
        boxes = [(shot.x - 12, shot.x + 12, shot.y - 12, shot.y + 12) for shot in self.shots]
        for enemy in self.enemies:
            dx, dy = goal_x - enemy.x, goal_y - enemy.y
            step = 1.5 / (sqrt(dx * dx + dy * dy) + 0.001)
            enemy.x = x = enemy.x + dx * step
            enemy.y = y = enemy.y + dy * step
            for left, right, top, bottom in boxes:
                if left < x < right and top < y < bottom:
                    enemy.x, enemy.y = self.rng.uniform(0, WIDTH), self.rng.uniform(0, HEIGHT)
                    break


def start(count: int, seed: int) -> Scene:
    rng = Rng(seed)
    enemies = [Dot(rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT)) for _ in range(count)]
    return Scene(rng, enemies, [Dot(n * 160.0, n * 90.0) for n in range(8)])


class Idle(Bot[Scene]):
    def act(self, match: Scene) -> Iterable[Command]:
        return ()


class SceneScreen(Screen[Scene]):
    last_burst = 0

    def draw(self, frame: Frame) -> None:
        frame.clear("#0b1020")
        if scene := self.match:
            for enemy in scene.enemies:
                frame.circle(enemy.x, enemy.y, 8.0, "#ff4f7b")
            for shot in scene.shots:
                frame.circle(shot.x, shot.y, 4.0, "#5ee0ff")
            # Ten bursts live at once, with as many particles in all as there are enemies.
            while self.last_burst + PARTICLE_TICKS // 10 <= scene.tick:
                self.last_burst += PARTICLE_TICKS // 10
                count = len(scene.enemies) // 10
                self.effects.burst(*scene.goal(), "#ffd45e", count, life=PARTICLE_TICKS / 60)
        self.effects.draw(frame)


NAME = Text("Reference scene")
GAME = Game(
    id="reference",
    title=NAME,
    about=NAME,
    controls=NAME,
    how_to_play=[],
    modes={
        mode: Mode(title=NAME, about=NAME, record=NAME, start=partial(start, count), bot=Idle)
        for mode, count in (("classic", 200), ("crowd", 2000))
    },
    commands=[Command],
    screen=SceneScreen,
)
