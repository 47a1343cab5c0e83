"""The page's flow. Input goes on to the controls, and events to the view."""

from pentarcade import Command, Event, Frame, Pointer, Screen, date_of

from . import hud, sounds, text
from .controls import ACTIONS, Cursor, Drag
from .layout import layout_for
from .progress import Progress, Run
from .rules import Battle, WaveBegan, cell_at, start_classic
from .rules.expedition import Expedition, Pick, Picked
from .view import ExpeditionView, View

EXPEDITION, DAILY = "expedition", "daily"
OFFER_DELAY = 0.7  # seconds to see the kill, and for a hand to stop before cards come under it


class ArenaScreen(Screen[Battle]):
    progress: Progress

    def __init__(self) -> None:
        self.layout = layout_for(self.box, self.areas)
        self.offer_at = 0.0
        self._show(start_classic(0))  # stands still behind the title

    def _show(self, match: Battle) -> None:
        self.drag, self.cursor = Drag(self), Cursor(self)
        self.recalls = 0  # presses of the key that steps through the relics' descriptions
        self.view = (ExpeditionView if isinstance(match, Expedition) else View)(self, match)

    def play(self, setup: object = None, seed: int | None = None) -> None:
        # Start can be pressed before the save has loaded, and must not wipe a run under way.
        found = self._run_to_continue()
        if setup is None and found and found[0] == self.mode:
            setup, seed = found[1].checkpoint, found[1].seed
        super().play(setup, seed)

    def restart(self) -> None:
        super().play()  # from wave 1, even if the last run began at a checkpoint

    def leave(self) -> None:
        super().leave()
        self._show(start_classic(0))

    def on_start(self, match: Battle) -> None:
        self._show(match)
        self._keep(match)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.match:
            self.drag.on_pointer(self.match, pointer)

    def on_press(self, action: str, value: str) -> None:
        if action == "recall":
            self.recalls += 1
        elif action in ACTIONS and self.match and not self.match.outcome:
            self.cursor.on_press(action)
        elif action == "pick":
            self.send(Pick(int(value)))
        elif action == "continue" and (found := self._run_to_continue()):
            self.mode = found[0]
            self.play()
        elif action == "share" and isinstance(self.match, Expedition):
            label = date_of(self.seed) if self._is_dated() else f"#{self.seed}"
            self.copy(hud.result(self.match, label, self.progress.streak.current(self.day)))

    def control(self, match: Battle) -> list[Command]:
        return self.drag.commands(match) + self.cursor.commands(match)

    def on_event(self, match: Battle, event: Event) -> None:
        self.view.on_event(event)
        if isinstance(event, WaveBegan):
            self.offer_at = self.time + OFFER_DELAY
            self.recalls = 0
        if isinstance(event, WaveBegan | Picked):
            self._keep(match)

    def on_finish(self, match: Battle) -> None:
        self.sound(sounds.DEFEAT)
        if self._is_dated():
            self.progress.streak.mark(self.seed)
        self._keep(match)

    def score(self, match: Battle, record: int) -> int:
        return match.wave

    def draw(self, frame: Frame) -> None:
        self.layout = layout_for(self.box, self.areas)
        self.view.draw(frame)

    def hud(self) -> hud.Values:
        match = self.view.match
        values = hud.counters(match)
        if isinstance(match, Expedition):
            values |= hud.build(match, self.view.preview, self.recalls)
            if match.offer and self.time >= self.offer_at:
                values["offer"] = [hud.card(relic) for relic in match.offer]
        if match.outcome:
            values |= hud.ending(match)
        if self.mode == DAILY and (match.outcome or not self.match):
            days = self.progress.streak.current(self.day)
            values["today"] = text.TODAY(date=date_of(self.day), days=days)
        if not self.match and (found := self._run_to_continue()):
            mode, run = found
            wording = text.CONTINUE if mode == self.mode else text.CONTINUE_OTHER
            name = text.DAILY if mode == DAILY else text.EXPEDITION
            values["saved"] = "here" if mode == self.mode else "elsewhere"
            values["continue"] = wording(mode=name, wave=run.checkpoint.wave)
        return values

    def locate(self, name: str) -> tuple[float, float] | None:
        match name.split(":"):
            case ["node", row, column] if row.isdecimal() and column.isdecimal():
                if (cell := cell_at(int(row), int(column))) is not None:
                    return self.layout.camera.to_screen(*self.layout.nodes[cell])
        return None

    def _keep(self, match: Battle) -> None:
        if isinstance(match, Expedition):
            self.progress.keep(self.mode, match)
            self.save()

    def _is_dated(self) -> bool:
        """Whether this is the day's run. One begun before midnight still counts for its day."""
        return self.mode == DAILY and self.seed in (self.day, self.day - 1)

    def _run_to_continue(self) -> tuple[str, Run] | None:
        """The chosen mode's. A page opens on classic, which has none and so offers the latest."""
        todays_seed = int(self.query.get("seed", self.day))
        for mode, run in reversed(self.progress.runs.items()):
            alive = mode == EXPEDITION or (mode == DAILY and run.seed == todays_seed)
            if alive and self.mode in (mode, "classic"):
                return mode, run
        return None
