"""Menu flow: the title card, a run with its picks and checkpoints, and the game-over panel."""

from typing import Any

from pentarcade import Command, Event, Frame, Pointer, Screen, date_of

from . import hud, text
from .controls import Hands
from .progress import Checkpoint, Progress
from .rules import Arena, Ascent, Cue, Pick, WaveBegan
from .view import AscentView, View, draw_title

CLICK_GUARD = 0.6  # seconds for which a panel ignores a player who is still firing
ELITE_BANNER = 3.5  # seconds


class ArenaScreen(Screen[Arena[Any]]):
    """Leaves input to `Hands`, and the picture to a `View`."""

    progress: Progress
    view: View[Any]

    def __init__(self) -> None:
        self.hands = Hands(self)
        self.guard_until = self.wave_began = 0.0
        self.run_day = self.day

    # The menus.

    def play(self, setup: object = None, seed: int | None = None) -> None:
        """Take up this mode's checkpoint, if it has one."""
        self.run_day = self.day
        if saved := self.progress.waiting(self.day).get(self.mode):
            setup, seed, self.run_day = saved.setup, saved.seed, saved.day
        super().play(setup, seed)

    def restart(self) -> None:
        if self.progress.checkpoints.pop(self.mode, None):
            self.save()
        self.play()

    def on_press(self, action: str, value: str) -> None:
        match = self.match
        if action == "continue":
            self.mode = value
            self.play()
        elif action.startswith("pick_") and self.time >= self.guard_until:
            self.send(Pick(int(action.removeprefix("pick_")) - 1))
        elif action == "share" and isinstance(match, Ascent):
            self.copy(hud.daily_result(match, self.run_day, self.progress.streak.days))

    # A run.

    def on_start(self, match: Arena[Any]) -> None:
        self.view = AscentView(self, match) if isinstance(match, Ascent) else View(self, match)
        self.hands.clicked = False
        self.wave_began = self.time
        self.guard_until = self.time + CLICK_GUARD  # a checkpoint may open on a pick

    def on_pointer(self, pointer: Pointer) -> None:
        self.hands.on_pointer(pointer)

    def control(self, match: Arena[Any]) -> list[Command]:
        return self.hands.commands(match, self.view.camera)

    def on_event(self, match: Arena[Any], event: Event) -> None:
        self.view.on_event(event)
        match event:
            case Cue("cleared"):
                self.guard_until = self.time + CLICK_GUARD
            case WaveBegan():
                self.wave_began = self.time
            case _:
                return
        if isinstance(match, Ascent) and match.wave > 1:  # wave 1 holds nothing to come back to
            checkpoint = Checkpoint(self.seed, self.run_day, match.checkpoint())
            self.progress.checkpoints[self.mode] = checkpoint
            self.save()

    def on_finish(self, match: Arena[Any]) -> None:
        self.guard_until = self.time + CLICK_GUARD
        self.view.on_death()
        self.progress.checkpoints.pop(self.mode, None)
        if self.mode == "daily":
            self.progress.streak.mark(self.run_day)

    def score(self, match: Arena[Any], record: int) -> int:
        return match.wave if isinstance(match, Ascent) else match.score

    # What shows.

    def draw(self, frame: Frame) -> None:
        if self.match:
            self.view.draw(frame)
        else:
            draw_title(frame, self)

    def hud(self) -> dict[str, object]:
        match = self.match
        if not match:
            return self.title_values()
        values = hud.status(match)
        values["guarded"] = self.time < self.guard_until
        if isinstance(match, Ascent):
            values |= hud.ascent_status(match)
            if match.outcome:
                values |= self.daily_values(self.run_day)
            elif match.elite and self.time < self.wave_began + ELITE_BANNER:
                values["elite"] = text.ELITES[match.elite.form]
            elif match.elite and match.wave_progress() == 1:
                values["elite_remains"] = True  # or a full bar would seem stuck
        return values

    def title_values(self) -> dict[str, object]:
        """Offers the chosen mode's checkpoint, or else points to another mode's."""
        saved = self.progress.waiting(self.day)
        if mine := saved.get(self.mode):
            return self.daily_values(mine.day) | {"resume": text.CONTINUE(n=mine.setup.wave)}
        values = self.daily_values(self.day)
        if mode := next(iter(saved), None):
            label = text.CONTINUE_MODE(mode=text.MODES[mode], n=saved[mode].setup.wave)
            values["other"] = {"mode": mode, "label": label}
        return values

    def daily_values(self, day: int) -> dict[str, object]:
        streak = self.progress.streak.current(self.day)
        return {"date": date_of(day), "streak": streak and text.STREAK(n=streak)}

    def locate(self, name: str) -> tuple[float, float] | None:
        """Knows `player` and `field:X:Y`."""
        if not self.match:
            return None
        match name.split(":"):
            case ["player"]:
                return self.view.camera.to_screen(self.match.player.x, self.match.player.y)
            case ["field", x, y]:
                return self.view.camera.to_screen(float(x), float(y))
        return None
