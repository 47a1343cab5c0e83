"""Handles errors in someone else's replay, so that it cannot crash the page."""

from traceback import print_exception

from ...simulate.replay import BadReplay
from ..session import Session
from ..sessions import Sessions
from . import words


def close_with_reason(sessions: Sessions, session: Session, error: Exception) -> bool:
    """Close a replay that has failed, and tell the player why."""
    sessions.close(session)
    sessions.page.notify(words.CANNOT_OPEN(reason=reason_for(error)))
    return True


def reason_for(error: Exception) -> object:
    """The reason to show the player. An unexpected error's traceback goes to the console."""
    if isinstance(error, BadReplay):
        return error
    print_exception(error)
    return words.CANNOT_DRAW
