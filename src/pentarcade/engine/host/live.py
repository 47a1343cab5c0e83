"""Controls ordinary play: starting a match from the title, restarting it and leaving it."""

from collections.abc import Callable

from ..simulate.bots import Skill
from ..simulate.mode import find_mode
from ..simulate.table import Table
from . import text
from .clock import Clock, RealTime
from .page import Page
from .people import People
from .runs import Saved
from .save_values import save_values
from .saver import Saver
from .saves import Save
from .session import Kind, Session


class Live:
    """The controller of the player's own session."""

    kind: Kind = "live"

    def __init__(
        self,
        page: Page,
        seat_bots: Callable[[Table], None] | None = None,
        clock: Clock | None = None,
    ) -> None:
        """Nothing is saved if `seat_bots`, `?autoplay` or `?seat` chooses who plays."""
        find_mode(page.game, page.query.get("mode", "classic"))
        self.page, self.seat_bots = page, seat_bots or self._seat_usual_bots
        unsaved = seat_bots or page.autoplay or page.debug_seat
        self.saver = None if unsaved else Saver(page, page.fixed_seed)
        self.people = People(page.input)
        self._save_before: Save | None = None  # to restore after a match that saves nothing
        self.session = Session(
            page, page.query, self, clock or RealTime(page.coach), self.people, self.saver
        )

    def play(self, setup: object, seed: int) -> None:
        session = self.session
        table = Table(self.page.game, session.screen.mode, seed, setup)
        self.seat_bots(table)
        self._undo_unsaved_gains()
        self._save_before = None if self.saver else session.save.copy()
        continues = self.saver and self.saver.begin(table, session.screen.day)
        session.restart_setup = None if continues else setup
        session.show(table)

    def leave(self) -> None:
        self.session.show(None)
        self._undo_unsaved_gains()

    def press(self, action: str, value: str) -> None:
        session, game = self.session, self.page.game
        screen, table = session.screen, session.table
        match action:
            case "arcade:continue" | "play" if not table and (
                saved := self._saved_run(value if value in game.modes else screen.mode)
            ):
                # Start can be pressed before the save has loaded, and then means Continue.
                screen.mode = saved.mode
                screen.play(saved.run.checkpoint, saved.run.seed)
            case "play":
                screen.play()
            case "arcade:new" if not table:
                self._start_over(self._saved_run(screen.mode), screen.play)
            case "restart":
                own = self.saver.run_in_play(table) if self.saver and table else None
                self._start_over(own, screen.restart)
            case "leave":
                screen.leave()
            case "mode":
                find_mode(game, value)
                screen.leave()
                if not session.table:  # the screen may have asked first, and the match goes on
                    screen.mode, session.restart_setup = value, None
                    screen.on_press(action, value)
            case _:
                self.people.press(screen, action, value)

    def update(self) -> None:
        """Nothing happens between ticks."""

    def values(self) -> dict[str, object]:
        return save_values(self.session)

    def recover(self, error: Exception) -> bool:
        return False  # it is the game's own fault, which its author should see

    def _seat_usual_bots(self, table: Table) -> None:
        table.seat = min(self.page.debug_seat, table.match.seats - 1)
        table.seat_bots(
            Skill.AVERAGE if self.page.autoplay else None, Skill.AVERAGE if table.seat else None
        )

    def _undo_unsaved_gains(self) -> None:
        """Restore the save after a match that does not count, in case the screen changed it."""
        if self._save_before:
            self.session.save.take(self._save_before)
        self._save_before = None

    def _saved_run(self, mode: str) -> Saved | None:
        return self.saver.saved_run(mode, self.session.screen.day) if self.saver else None

    def _start_over(self, saved: Saved | None, start: Callable[[], None]) -> None:
        saver = self.saver
        if not (saver and saved):
            return start()

        def erase_and_start() -> None:
            saver.erase(saved)
            start()

        lost = [saver.runs.describe(saved)]
        self.session.ask(text.ERASE_RUN, erase_and_start, lost, decline=text.KEEP_RUN)
