"""The flow from building to battle to report, and what each press does on the way."""

from itertools import pairwise

from pentarcade import Event, Frame, Pointer, Rng, Screen, date_of

from . import hud, sounds, text
from .controls import KINDS, neighbour, next_speed, with_easy_rows
from .progress import Progress
from .rules import (
    PUZZLES,
    BadCode,
    Battle,
    Draft,
    Kind,
    PuzzleDraft,
    Side,
    Trial,
    cost,
    daily_puzzle,
    post,
)
from .view import View

NOTE_TIME = 2.5  # seconds for which a refusal hides a battle's own hint
LINK_PARAMETER = "armies"


class ClashScreen(Screen[Battle]):
    progress: Progress

    def __init__(self) -> None:
        self.view = View(self)
        self.dice = Rng(self.next_seed(), "dice")
        self.draft = self.sandbox = Draft(self.next_seed())  # it waits while puzzles are played
        self.selected: Kind | None = None
        self.sheet = ""  # the card that is open over the arena: "list" or "share"
        self.problem: str | None = None  # why the last press did nothing
        self.problem_time = 0.0
        self.frames_to_daily = 0
        self._open_mode()
        if LINK_PARAMETER in self.query:
            self.problem = self._load(self.query[LINK_PARAMETER])

    @property
    def panel(self) -> tuple[float, float]:
        """The room that the page has for the arena."""
        box = self.areas.get("panel", self.box)
        return box.width, box.height

    @property
    def size(self) -> tuple[int, int]:
        """The arena as it is shown, in logical units."""
        if self.match:
            return self.match.width, self.match.height
        return with_easy_rows(self.draft.size(self.panel), self.panel)

    # Presses. Each helper that can refuse one returns the reason.

    def on_press(self, action: str, value: str) -> None:
        if self.frames_to_daily:  # this press is meant for the new mode
            self._open_mode()
        self.problem, self.sheet = None, ""
        match action:
            case "speed":
                self.speed = int(value) if value else next_speed(self.speed)
            case "clear":
                self._open(self.draft)
                self.draft.clear()
                self.draft.reseed(self.next_seed())
                self.sound(sounds.REMOVE)
            case "mode" if value == "daily":
                self.frames_to_daily = 2  # making it holds the page up, so say so first
            case "mode":
                self._open_mode()
            case "puzzle" if self.mode == "puzzles":
                self._open(PuzzleDraft(PUZZLES[value]))
            case "next" if isinstance(self.match, Trial):
                self._next_puzzle(self.match)
            case "boast" if isinstance(self.match, Trial):
                self._boast(self.match)
            case "start" if self.match and not self.match.outcome:
                pass  # the second half of a double click
            case _:
                self._refuse(self._too_late() if self.match else self._build(action, value))

    def on_pointer(self, pointer: Pointer) -> None:
        # The rows' buttons let taps through to the canvas only once there is a battle.
        if pointer.phase == "down" and self.match:
            self._refuse(self._too_late())

    def _too_late(self) -> str:
        return "battle_over" if self.match and self.match.outcome else "battle_running"

    def _refuse(self, problem: str | None) -> None:
        self.problem, self.problem_time = problem, self.time
        if problem:
            self.sound(sounds.REFUSE)

    def _build(self, action: str, value: str) -> str | None:
        draft = self.draft
        match action:
            case _ if action in KINDS:
                return self._select(Kind(action))
            case "previous_unit" | "next_unit":
                step = 1 if action == "next_unit" else -1
                return self._select(neighbour(self.selected, step, draft.shop))
            case "row":
                side, row = value.split(":")
                return self._place(Side(side), int(row))
            case "undo" | "start" | "copy" if not draft.own_rows():
                self.sheet = "share" if action == "copy" else ""
                return "no_units"
            case "undo":
                draft.undo()
                self.sound(sounds.REMOVE)
            case "start":
                self.play(draft.setup(self.panel), draft.seed)
            case "random":
                draft.shuffle(self.dice)
                self._greet(*draft.own_rows())
            case "sheet":
                self.sheet = value
            case "copy":
                code = draft.code()
                self._load(code)  # so that the sender sees the battle that the receiver will
                self.copy(f"{{page}}?{LINK_PARAMETER}={code}" if value == "link" else code)
            case "paste":
                problem = self._load(value)
                self.sheet = "share" if problem else ""
                return problem
        return None

    def _select(self, kind: Kind) -> str | None:
        if kind not in self.draft.shop:
            return "banned"
        self.selected = kind
        self.sound(sounds.SELECT, 1 + KINDS.index(kind) / 12)
        return None

    def _place(self, side: Side, row: int) -> str | None:
        if problem := self.draft.place(self.selected, side, row):
            return problem
        if (side, row) in self.draft.placed:
            self._greet((side, row))
        else:
            self.sound(sounds.REMOVE)
        return None

    def _load(self, code: str) -> str | None:
        try:
            self.sandbox.load(code)
        except BadCode as error:
            return error.problem
        return None

    def _greet(self, *rows: tuple[Side, int]) -> None:
        for side, row in rows:
            self.view.on_placed(side, row, *post(self.draft.seed, side, row, *self.size))

    # Modes differ in the draft that they open.

    def _open_mode(self) -> None:
        self.frames_to_daily = 0
        if self.mode == "puzzles":
            self._open(PuzzleDraft(self.progress.next_puzzle()))
        elif self.mode == "daily":
            self._open(PuzzleDraft(daily_puzzle(self.next_seed())[0]))
        else:
            self._open(self.sandbox)

    def _open(self, draft: Draft) -> None:
        self.leave()
        self.draft, self.selected = draft, None

    def _next_puzzle(self, trial: Trial) -> None:
        following = dict(pairwise(PUZZLES)).get(trial.puzzle.id)
        self._open(PuzzleDraft(PUZZLES[following] if following else trial.puzzle))
        self.sheet = "" if following else "list"

    def _boast(self, trial: Trial) -> None:
        result = text.DAILY_RESULT(
            title=text.TITLE,
            day=date_of(trial.puzzle.seed),
            stars=trial.stars,
            spent=trial.spent,
            budget=trial.puzzle.budget,
            days=self.progress.streak.current(self.day),
        )
        self.copy(f"{result}\n{{page}}?mode={self.mode}")

    # The battle.

    def restart(self) -> None:
        """The same armies; in the sandbox, with new luck."""
        if self.match:  # CLEAR may have come first, in the same frame
            self.draft.reseed(self.next_seed())
            self.play(self.draft.setup(self.panel), self.draft.seed)

    def leave(self) -> None:
        super().leave()
        self.view.reset()
        self.problem = None

    def on_start(self, match: Battle) -> None:
        # Under ?autoplay a match starts with no draft behind it.
        if isinstance(match, Trial) and not self.draft.own_rows():
            self.draft = PuzzleDraft(match.puzzle)
        self.draft.reseed(self.seed)
        self.draft.adopt(match.units)
        self.selected = self.problem = None
        self.view.reset()
        self.sound(sounds.HORN)

    def on_event(self, match: Battle, event: Event) -> None:
        self.view.on_event(match, event)

    def on_finish(self, match: Battle) -> None:
        self.problem = None
        if not isinstance(match, Trial):
            self.sound(sounds.SIGH if match.outcome == "draw" else sounds.FANFARE)
        elif match.stars:
            self.progress.note_win(match.puzzle, match.stars, self.day)
            self.sound(sounds.FANFARE)
        else:
            self.sound(sounds.SIGH)

    def score(self, match: Battle, record: int) -> int:
        if not isinstance(match, Trial):
            return max(unit.dealt for unit in match.units)
        return self.progress.total_stars() if match.puzzle.id else self.progress.streak.days

    def draw(self, frame: Frame) -> None:
        if self.frames_to_daily:
            self.frames_to_daily -= 1
            if not self.frames_to_daily:
                self._open_mode()
        if self.match:
            self.view.draw_battle(frame, self.match)
        else:
            free = self.draft.free_rows() if self.selected else []
            self.view.draw_draft(frame, self.draft, self.size, free)

    def hud(self) -> hud.Values:
        battle, draft, size = self.match, self.draft, self.size
        if battle is None:
            values = hud.building(draft, self.selected, size)
        else:
            values = hud.ended(battle, battle.outcome) if battle.outcome else hud.fighting(battle)
        if isinstance(draft, PuzzleDraft):
            spent = battle.spent if isinstance(battle, Trial) else cost(draft.army(Side.BLUE))
            values |= hud.puzzle_card(draft.puzzle, spent, self.progress, self.day)
        if isinstance(battle, Trial) and battle.outcome:
            values |= hud.verdict(battle)
        if self.sheet:
            values |= (
                hud.puzzle_list(self.progress) if self.sheet == "list" else {"code": draft.code()}
            )
            values |= {"sheet": self.sheet, "primary": None}
        if self.problem and (battle is None or self.time - self.problem_time < NOTE_TIME):
            values |= {"hint": text.PROBLEMS[self.problem], "refused": True}
        if self.frames_to_daily:
            values["hint"] = text.MAKING_DAILY
        return values | {"speed": self.speed, "aspect": size[0] / size[1]}
