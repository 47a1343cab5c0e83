"""Turns input into commands, and the match into pictures and sound."""

from pentarcade import Camera, Command, Event, Frame, Pointer, Screen, Shape, Sound, clamp

from .rules import BASKET_SPEED, BASKET_Y, HEIGHT, REACH, WIDTH, Landed, MoveTo, Sky

STAR = Shape([(0, -16), (5, -5), (16, 0), (5, 5), (0, 16), (-5, 5), (-16, 0), (-5, -5)])
CATCH, MISS = Sound(660, jump=330, jump_after=0.05), Sound(160, "saw", release=0.3, slide=-300)


class SkyScreen(Screen[Sky]):
    def camera(self) -> Camera:
        return Camera.fit(WIDTH, HEIGHT, self.box)

    def control(self, match: Sky) -> list[Command]:  # called before each tick
        step = self.controls.axis("left", "right") * BASKET_SPEED
        return [MoveTo(clamp(match.basket + step, 0, WIDTH))] if step else []

    def on_pointer(self, pointer: Pointer) -> None:
        x, _ = self.camera().to_world(pointer.x, pointer.y)
        self.send(MoveTo(clamp(x, 0, WIDTH)))

    def on_event(self, match: Sky, event: Event) -> None:
        if isinstance(event, Landed):
            self.effects.burst(event.x, BASKET_Y, "#ffd45e" if event.caught else "#ff4f7b")
            self.effects.shake(0 if event.caught else 8)
            self.sound(CATCH if event.caught else MISS)

    def draw(self, frame: Frame) -> None:
        frame.clear("#0b1020")
        frame.look(self.effects.shaken(self.camera()))
        frame.rect(0, 0, WIDTH, HEIGHT, "#17204a", radius=16)
        if sky := self.match:
            lag = 1 - frame.blend  # drawing between two ticks keeps motion smooth
            for star in sky.stars:
                frame.shape(STAR, star.x, star.y - star.speed * lag, "#ffd45e", angle=self.time * 2)
            left = sky.basket - sky.moved * lag - REACH
            frame.rect(left, BASKET_Y, 2 * REACH, 18, "#5ee0ff", radius=9)
        self.effects.draw(frame)

    def hud(self) -> dict[str, object]:
        """The values to show at the top of the page."""
        return {"caught": self.match.caught, "lives": self.match.lives} if self.match else {}
