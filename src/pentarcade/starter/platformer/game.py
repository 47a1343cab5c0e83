"""A fox runs for the flag and collects berries. The quickest run is the record.

Open assets/meadow.tmx in Tiled to change the level, and assets/hills.txt in any editor.
"""

from dataclasses import dataclass, field

import pentarcade as pa

LEVEL = pa.TileMap.from_tiled("meadow.tmx")  # the tiles in its layer "solid" are walls and floors
START = LEVEL.find("start")[0].box
BERRIES = [thing.box for thing in LEVEL.find("berry")]
TRAILS = [thing.box for thing in LEVEL.find("snail")]
FINISH = LEVEL.find("flag")[0].box.x
SPEED, LEAP, GRAVITY = 1.7, 5.4, 0.26  # in pixels and ticks
GRACE = pa.seconds(0.1)  # a jump may be this early or this late


@dataclass
class Steer(pa.Command):
    """Which way the player is holding (-1, 0 or 1), and whether jump is held."""

    way: int
    jump: bool


@dataclass
class Happened(pa.Event):
    what: str
    x: float
    y: float


@dataclass
class Meadow(pa.Match):
    x: float = START.x
    y: float = START.y
    was: tuple[float, float] = START.center  # the last tick's place, for smooth drawing
    fall: float = 0
    way: int = 0
    facing: int = 1
    jump: bool = False
    jump_ticks: int = 0  # how much longer a press of jump counts
    ground_ticks: int = GRACE  # how much longer the fox counts as on the ground
    berries: list[int] = field(default_factory=lambda: list(range(len(BERRIES))))

    def handle(self, command: pa.Command) -> None:
        if not isinstance(command, Steer) or abs(command.way) > 1:
            return self.refuse(command, "no_such_way")
        self.jump_ticks = GRACE if command.jump and not self.jump else self.jump_ticks
        self.way, self.jump, self.facing = command.way, command.jump, command.way or self.facing

    def update(self) -> None:
        self.was = self.box().center
        if self.jump_ticks and self.ground_ticks:
            self.fall, self.jump_ticks, self.ground_ticks = -LEAP, 0, 0
            self.emit(Happened("jump", *self.box().center))
        cut_short = self.fall < 0 and not self.jump  # letting go makes a lower jump
        self.fall = min(self.fall + GRAVITY * (2 if cut_short else 1), 6)
        x, self.y, _, hit = LEVEL.move(self.box(), self.way * SPEED, self.fall)
        self.x = pa.clamp(x, 0, LEVEL.bounds.width - START.width)
        self.fall = 0 if hit else self.fall
        self.jump_ticks = max(self.jump_ticks - 1, 0)
        self.ground_ticks = GRACE if hit == 1 else max(self.ground_ticks - 1, 0)

        for berry in [n for n in self.berries if overlap(self.box(), BERRIES[n])]:
            self.berries.remove(berry)
            self.emit(Happened("berry", *BERRIES[berry].center))
        if any(overlap(self.box(), snail) for snail, _ in self.snails()):
            if self.fall > 0:  # landing on a snail makes the fox bounce
                self.fall = -LEAP
                self.emit(Happened("jump", *self.box().center))
            elif self.fall == 0:
                self.end(won=False)
        kinds = [tile.kind for tile in LEVEL.touching((self.x + 3, self.y, 4, 6))]
        if "spikes" in kinds or self.y > LEVEL.bounds.height:
            self.end(won=False)
        elif self.x >= FINISH:
            self.end(won=True)

    def end(self, won: bool) -> None:
        self.outcome = "win" if won else "loss"
        self.emit(Happened(self.outcome, *self.box().center))

    def box(self) -> pa.Box:
        return pa.Box(self.x, self.y, START.width, START.height)

    def snails(self) -> list[tuple[pa.Box, int]]:
        """Each snail's box and the way it faces, as it goes back and forth along its trail."""
        found = []
        for trail in TRAILS:
            length = trail.width - 12
            gone = self.tick * 0.3 % (2 * length) - length
            found.append((trail._replace(x=trail.x + abs(gone), width=12), 1 if gone > 0 else -1))
        return found


def overlap(a: pa.Box, b: pa.Box) -> bool:
    return -b.width < b.x - a.x < a.width and -b.height < b.y - a.y < a.height


class Runner(pa.Bot[Meadow]):
    """Runs right, and jumps at walls, pits, spikes and snails."""

    def act(self, match: Meadow) -> list[pa.Command]:
        ahead = match.box()._replace(x=match.x + 12)
        danger = any(tile.kind == "spikes" for tile in LEVEL.touching(ahead))
        danger |= any(overlap(ahead._replace(width=20), snail) for snail, _ in match.snails())
        danger |= LEVEL.move(match.box(), 10, 0).hit_x > 0 or not LEVEL.move(ahead, 0, 48).hit_y
        alert = self.rng.chance(4 / self.skill.reaction)
        jump = match.fall < 0 or (danger and match.ground_ticks > 0 and alert)
        return [Steer(1, jump)] if (1, jump) != (match.way, match.jump) else []


SHEET = pa.Sheet("sprites.png", 16, 16)
HILLS = pa.TileMap(pa.read_asset("hills.txt"), 16)
DOWNHILL = pa.Sprite(16, 16, smooth=False)
with DOWNHILL.moved(facing=-1):
    DOWNHILL.image(SHEET[22], -8, -8, 16, 16)
HILL_ART = {"(": SHEET[20], ")": SHEET[21], "/": SHEET[22], "#": SHEET[23], "\\": DOWNHILL}
SKY, DUST, JUICE = (159, 220, 245), (255, 244, 224), (229, 72, 77)
THEME = (
    pa.Music(tempo=138)
    .layer("chip", "E5 G5 C6 G5 A5 G5 E5 . | D5 E5 G5 E5 D5 C5 A4 . | F5 A5 C6 A5 G5 E5 C5 E5 |"
                   "D5 . G4 B4 D5 - . . | E5 G5 C6 G5 A5 G5 E5 . | A5 C6 B5 A5 E5 - C5 . |"
                   "F5 E5 D5 F5 G5 F5 D5 B4 | C5 - E5 G5 C5 - . .", volume=0.8)
    .layer("bass", "C2 . G2 . C3 . G2 . | A2 . E2 . A2 . E2 . | F2 . C3 . F2 . A2 . |"
                   "G2 . D2 . G2 . B2 .")
    .layer("drums", "k h s h k k s h", enters=0.3)
)  # fmt: skip
SOUNDS: dict[str, pa.Sound | pa.Music] = {
    "jump": pa.Sound(300, "square", release=0.1, slide=1800, volume=0.4),
    "berry": pa.Sound(880, "triangle", jump=440, jump_after=0.05),
    "loss": pa.Sound(300, "saw", release=0.4, slide=-500, volume=0.6),
    "win": pa.Music(160).layer("chip", "C5 E5 G5 C6 G5 C6:5", per_beat=4),
}


class View(pa.Screen[Meadow]):
    def control(self, match: Meadow) -> list[pa.Command]:
        way = self.controls.axis("left", "right")
        jump = self.controls.held("jump")
        return [Steer(way, jump)] if (way, jump) != (match.way, match.jump) else []  # only changes

    def on_event(self, match: Meadow, event: pa.Event) -> None:
        if isinstance(event, Happened):
            self.sound(SOUNDS[event.what])
            self.coach.done(event.what)
            color = DUST if event.what == "jump" else JUICE
            self.effects.burst(event.x, event.y, color, 8, speed=50, size=1, square=True)

    def draw(self, frame: pa.Frame) -> None:
        fox = self.match or Meadow()
        x, y = map(pa.lerp, fox.was, fox.box().center, [frame.blend] * 2)
        scale = max(min(self.box.width / 190, self.box.height / 170), self.box.height / 288)
        room = self.areas.get("ending") if fox.outcome else None  # beside the end screen's panel
        aim = pa.Camera.on(x, min(y, 190) - 24, room if room and room.width else self.box, scale)
        middle = aim.to_world(*self.box.center)
        camera = self.effects.follow(pa.Camera.on(*middle, self.box, scale, LEVEL.bounds))
        frame.clear(SKY)
        frame.look(camera._replace(x=camera.x / 3))  # the hills are far away
        HILLS.draw(frame, self.box, HILL_ART)
        frame.look(camera)
        LEVEL.draw(frame, self.box, time=self.time)
        for n in fox.berries:
            frame.sprite(
                SHEET[5], BERRIES[n].center[0], BERRIES[n].y + 8 + int(self.time * 3 + n) % 2
            )
        for snail, way in fox.snails():
            frame.sprite(SHEET.animate([6, 7], self.time, 3), snail.x + 6, snail.y + 1, facing=way)
        poses = [4] if not fox.ground_ticks else [2, 3] if fox.way else [0] * 19 + [1]
        pose = SHEET[1] if fox.outcome else SHEET.animate(poses, self.time)
        frame.sprite(pose, x, y - 1.5, facing=fox.facing)
        self.effects.draw(frame)
        self.coach.show("jump", actions=["right", "jump"], at=camera.to_screen(x, y - 12))
        if not fox.outcome:
            frame.music(THEME, 1 if self.match else 0)

    def hud(self) -> dict[str, object]:
        left = len(self.match.berries) if self.match else 0
        return {"berries": f"{len(BERRIES) - left}/{len(BERRIES)}"}


GAME = pa.Game(
    id="platformer",
    title=pa.Text("Platformer"),
    about=pa.Text("Run for the flag, and mind the snails."),
    modes={"classic": pa.Mode(start=lambda seed: Meadow(), bot=Runner, fastest=True)},
    commands=[Steer],
    actions={
        "left": pa.Action(pa.Text("Left"), keys=("ArrowLeft", "KeyA"), pad=("left",)),
        "right": pa.Action(pa.Text("Right"), keys=("ArrowRight", "KeyD"), pad=("right",)),
        "jump": pa.Action(pa.Text("Jump"), keys=("Space", "ArrowUp", "KeyW"), pad=("a",)),
    },
    screen=View,
    wait_at=0,
)
