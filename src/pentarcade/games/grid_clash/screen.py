"""The flow from building to battle to report, and what each press does on the way."""

from pentarcade import Event, Frame, Rng, Screen

from . import hud, sounds, text
from .controls import KINDS, neighbour, next_speed
from .rules import ROWS, Battle, Draft, Kind, Side, post
from .view import View

NOTE_TIME = 2.5  # seconds for which a refusal hides a battle's own hint


class ClashScreen(Screen[Battle]):
    def __init__(self) -> None:
        self.view = View(self)
        self.draft = Draft(self.next_seed())
        self.dice = Rng(self.draft.seed, "dice")
        self.selected: Kind | None = None
        self.problem: str | None = None  # why the last press did nothing
        self.problem_time = 0.0

    @property
    def panel(self) -> tuple[float, float]:
        """The room that the page has for the arena."""
        box = self.areas.get("panel", self.box)
        return box.width, box.height

    @property
    def size(self) -> tuple[int, int]:
        battle = self.match
        return (battle.width, battle.height) if battle else self.draft.size(self.panel)

    def on_press(self, action: str, value: str) -> None:
        self.problem, self.problem_time = None, self.time
        if action == "speed":
            self.speed = int(value) if value else next_speed(self.speed)
        elif action == "clear":
            self.leave()
            self.draft.clear(self.next_seed())
            self.sound(sounds.REMOVE)
        elif self.match is None:
            self.problem = self._build(action, value)
        elif self.match.outcome:
            self.problem = "battle_over"
        elif action != "start":
            self.problem = "battle_running"
        if self.problem:
            self.sound(sounds.REFUSE)

    def _build(self, action: str, value: str) -> str | None:
        """Returns the reason if the press is refused."""
        draft = self.draft
        if action in KINDS:
            self._select(Kind(action))
        elif action in ("previous_unit", "next_unit"):
            self._select(neighbour(self.selected, 1 if action == "next_unit" else -1, KINDS))
        elif action == "row":
            half, number = value.split(":")
            return self._place(Side(half), int(number))
        elif action == "undo":
            if problem := draft.undo():
                return problem
            self.sound(sounds.REMOVE)
        elif action == "random":
            draft.shuffle(self.dice)
            for side, row in draft.placed:
                self.view.on_placed(side, row, *post(draft.seed, side, row, *self.size))
        elif action == "start":
            if not draft.placed:
                return "no_units"
            self.play(draft.setup(self.panel), draft.seed)
        return None

    def _select(self, kind: Kind) -> None:
        self.selected = kind
        self.sound(sounds.SELECT, 1 + KINDS.index(kind) / 12)

    def _place(self, side: Side, row: int) -> str | None:
        if not self.selected:
            return "no_selection"
        problem = self.draft.place(self.selected, side, row)
        if not problem:
            self.view.on_placed(side, row, *post(self.draft.seed, side, row, *self.size))
        return problem

    def restart(self) -> None:
        """The same armies, with new luck."""
        self.play(self.draft.setup(self.panel))

    def leave(self) -> None:
        super().leave()
        self.view.reset()
        self.problem = None

    def on_start(self, match: Battle) -> None:
        self.draft.seed = self.seed
        self.draft.adopt(match.units)
        self.selected = self.problem = None
        self.view.reset()
        self.sound(sounds.HORN)

    def on_event(self, match: Battle, event: Event) -> None:
        self.view.on_event(match, event)

    def on_finish(self, match: Battle) -> None:
        self.problem = None
        self.sound(sounds.SIGH if match.outcome == "draw" else sounds.FANFARE)

    def score(self, match: Battle, record: int) -> int:
        return max(unit.dealt for unit in match.units)

    def draw(self, frame: Frame) -> None:
        if self.match:
            self.view.draw_battle(frame, self.match)
        else:
            rows = [(side, row) for side in Side for row in range(ROWS) if self.selected]
            free = [row for row in rows if row not in self.draft.placed]
            self.view.draw_draft(frame, self.draft, self.size, free)

    def hud(self) -> hud.Values:
        battle, size = self.match, self.size
        if battle is None:
            values = hud.building(self.draft, self.selected, size)
            values["primary"] = "start" if values["ready"] else "random"
        else:
            values = hud.ended(battle, battle.outcome) if battle.outcome else hud.fighting(battle)
        if self.problem and (battle is None or self.time - self.problem_time < NOTE_TIME):
            values |= {"hint": text.PROBLEMS[self.problem], "refused": True}
        return values | {"speed": self.speed, "aspect": size[0] / size[1]}
