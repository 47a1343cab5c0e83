"""Coins: steer a basket under falling coins. Each part is an example in docs/api.md."""

from dataclasses import dataclass, field

import pentarcade as pa


# Arithmetic and chance
def new_coin(rng: pa.Rng) -> pa.Vec:
    """A random place on an arch."""
    return pa.Vec(200, 160) + pa.Vec(0, -150).rotate(rng.uniform(-70, 70))


# Rules
@dataclass
class Steer(pa.Command):
    way: int


@dataclass
class Caught(pa.Event):
    x: float


@dataclass
class Catch(pa.Match):
    rng: pa.Rng
    coin: pa.Vec
    caught: int = 0
    basket: float = 200
    way: int = 0

    def handle(self, command: pa.Command) -> None:
        if isinstance(command, Steer) and command.way in (-1, 0, 1):
            self.way = command.way
        else:
            self.refuse(command, "no such way")

    def update(self) -> None:
        self.basket = pa.clamp(self.basket + 5 * self.way, 0, 400)
        self.coin += pa.Vec(0, 3 + self.caught / 2)
        if self.coin.y < 380:
            return
        if abs(self.coin.x - self.basket) > 30:
            self.outcome = "loss"
            return
        self.caught += 1
        self.emit(Caught(self.coin.x))
        self.coin = new_coin(self.rng)


# Bots
class Catcher(pa.Bot[Catch]):
    def act(self, match: Catch) -> list[pa.Command]:
        if match.tick % (self.skill.reaction // 4):
            return []
        gap = match.coin.x - match.basket
        return [Steer((gap > 15) - (gap < -15))]


# Pixels and levels
GROUND = pa.TileMap("#" * 20, size=20)  # or pa.TileMap.from_tiled("level.tmx")


def draw_ground(frame: pa.Frame, box: pa.Box) -> None:
    GROUND.draw(frame, box, {"#": "peru"})  # or {"#": pa.Sheet("tiles.png", 16, 16)[3]}


# Drawing
COIN = pa.Sprite(48, 48)
COIN.circle(0, 0, 10, fill="gold", glow=12)


def draw_match(frame: pa.Frame, match: Catch) -> None:
    frame.sprite(COIN, *match.coin)
    frame.rect(match.basket - 30, 380, 60, 16, "tan", radius=6)


# Sound and music
CLINK = pa.Sound(900, release=0.2)
THEME = (
    pa.Music(tempo=120)
    .layer("bass", "A2:3 A2 . A2 A3 . | F2:3 F2 . F2 F3 .")
    .layer("drums", "k . h h? s . h .", per_beat=4, enters=0.3)
    .layer("lead", "E5 - D5 C5 - A4 C5 D5 | C5+E5!:6 .:2", enters=0.7)
)


# A flow for each mode
class Alone(pa.Flow[Catch]):
    def hud(self, match: Catch) -> dict[str, object]:
        return {"coins": match.caught}


class WithFriend(Alone):
    def hud(self, match: Catch) -> dict[str, object]:
        return super().hud(match) | {"player": self.screen.seat + 1}


# The screen
class View(pa.FlowScreen[Catch, Alone]):  # or pa.Screen[Catch], with no flows
    def on_start(self, match: Catch) -> None:
        self.sent = 0

    def control(self, match: Catch) -> list[pa.Command]:
        before, self.sent = self.sent, self.controls.axis("left", "right")
        return [Steer(self.sent)] if self.sent != before else []

    def on_event(self, match: Catch, event: pa.Event) -> None:
        if isinstance(event, Caught):
            self.effects.burst(event.x, 380, "gold")
            self.sound(CLINK)
            self.coach.done("steer")

    def draw(self, frame: pa.Frame) -> None:
        frame.clear("#101828")
        frame.look(pa.Camera.fit(400, 400, self.box))
        draw_ground(frame, self.box)
        if self.match:
            draw_match(frame, self.match)
            frame.music(THEME, level=min(1, self.match.caught / 10))
            self.coach.show("steer", actions=("left", "right"), at=self.box.center)
        self.effects.draw(frame)


# Online duels
@dataclass
class Together(Catch):
    seats = 2
    cooperative = True


TOGETHER = pa.Mode(
    title=pa.Text("Together"),
    start=lambda seed: Together(pa.Rng(seed), pa.Vec(200, 0)),
    flow=WithFriend,
    bot=Catcher,
    duel=pa.Duel(only=True),
)


# Records, runs and dailies
@dataclass
class Progress:
    streak: pa.Streak = field(default_factory=pa.Streak)


DAILY = pa.Mode(
    title=pa.Text("Daily"),
    start=lambda seed: Catch(pa.Rng(seed), pa.Vec(200, 0)),
    bot=Catcher,
    daily=True,
    reached=lambda match: match.caught,
    streak=lambda match: match.caught >= 5,
    ranked=pa.Ranked(label=pa.Text("{n} coins")),
)


# Describing a game
CLASSIC = pa.Mode(
    start=lambda seed: Catch(pa.Rng(seed), pa.Vec(200, 0)),
    flow=Alone,
    bot=Catcher,
    reached=lambda match: match.caught,
)
GAME = pa.Game(
    id="coins",
    title=pa.Text("Coins", "동전"),
    screen=View,
    modes={"classic": CLASSIC, "daily": DAILY, "together": TOGETHER},
    commands=[Steer],
    progress=Progress,
    actions={
        "left": pa.Action(pa.Text("Left"), keys=("ArrowLeft",), pad=("left",)),
        "right": pa.Action(pa.Text("Right"), keys=("ArrowRight",), pad=("right",)),
    },
)
