"""The least game that has music, coaching and an ending. It is lost after a minute, or on Q."""

from dataclasses import dataclass

from pentarcade import Action, Bot, Command, Game, Match, Mode, Music, Screen, Sprite, Text

NAME = Text("Showcase", "쇼케이스")
THEME = (
    Music(120)
    .layer("pad", "A3+C4+E4:8 | F3+A3+C4:8 | A3+C4+E4:8 | F3+A3+D4:8")
    .layer("bass", "A2 . A2 A3 . A2 G2 . | F2 . F2 F3 . F2 G2 .")
    .layer("drums", "k h s h k k s o", enters=0.4)
    .layer("lead", "E5 - D5 C5 - A4 C5 D5 | E5:3 G5 E5:4", enters=0.8)
)
FANFARE = Music(150).layer("brass", "C4 E4 G4 C5+E5!:5", per_beat=4).layer("drums", "s s s k+x")
STAR = Sprite(64, 64)
STAR.circle(0, 0, 26, fill="#ffd45e")


@dataclass
class GiveUp(Command):
    pass


@dataclass
class Wait(Match):
    def handle(self, command):
        self.outcome = "loss"

    def update(self):
        if self.tick == 3600:
            self.outcome = "loss"


class Idler(Bot):
    def act(self, match):
        return []


class Showcase(Screen):
    level = 0

    def draw(self, frame):
        frame.clear("#24527a")
        if self.match and not self.match.outcome:
            frame.music(THEME, self.level)
        move = ("up", "left", "down", "right")
        self.coach.show("move", actions=move, stick="left", at=(200, 200))
        self.coach.show("drag", drag=[(60, 100), (160, 100), "target"])

    def on_press(self, action, value):
        if action == "quit":
            self.send(GiveUp())
        elif action == "up":
            self.coach.done("move")

    def on_pointer(self, pointer):
        if pointer.phase == "up":
            self.coach.done("drag")

    def on_finish(self, match):
        self.sound(FANFARE)

    def hud(self):
        return {"star": STAR}


def mode(title, about):
    return Mode(title=title, about=about, record=NAME, start=lambda seed: Wait(), bot=Idler)


KEYS = {"up": "KeyW", "left": "KeyA", "down": "KeyS", "right": "KeyD"}
GAME = Game(
    id="showcase",
    title=NAME,
    about=NAME,
    controls=NAME,
    how_to_play=[NAME],
    modes={
        "classic": mode(NAME, NAME),
        "deep": mode(Text("Deep", "심화"), Text("Ten more floors.", "열 개의 층.")),
    },
    commands=[GiveUp],
    actions={
        **{name: Action(NAME, keys=(key,), pad=(name,)) for name, key in KEYS.items()},
        "quit": Action(NAME, keys=("KeyQ",)),
    },
    screen=Showcase,
    wait_at=30,
)
