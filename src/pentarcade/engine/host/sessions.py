"""The stack of sessions on a page: the player's own, and any replay, challenge or duel above it."""

from collections.abc import Callable

from .page import Page
from .session import Session


class Sessions:
    """Each has a screen of its own, so closing one shows the last just as it was left."""

    def __init__(self, page: Page, own: Session) -> None:
        self.page, self.own = page, own
        self.all = [own]
        self._on_close: dict[Session, Callable[[], None]] = {}

    @property
    def top(self) -> Session:
        """The session that is on screen."""
        return self.all[-1]

    def open(self, session: Session, on_close: Callable[[], None] | None = None) -> None:
        self.all.append(session)
        if on_close:
            self._on_close[session] = on_close

    def close(self, session: Session) -> None:
        """Close a session. If a match was running below it, that match is paused."""
        if session in self.all:  # a screen may leave as it sets itself up, before it shows
            self.remove(session)
            if self.top.playing:
                self.page.outbox.append(("pause",))

    def remove(self, *sessions: Session) -> None:
        for session in sessions:
            self.all.remove(session)
            if on_close := self._on_close.pop(session, None):
                on_close()

    def above(self, session: Session) -> list[Session]:
        return self.all[self.all.index(session) + 1 :]
