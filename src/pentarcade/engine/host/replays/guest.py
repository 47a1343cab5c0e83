"""What a viewer and a challenge share: a replay from outside must not take the page down."""

from traceback import print_exception

from ...simulate.replay import BadReplay
from ..guest import Guest
from . import words


class ReplayGuest(Guest):
    def survives(self, error: Exception) -> bool:
        """A replay that fails, or that this game's screen cannot show, closes with a word."""
        self.close()
        self.screen.notify(words.CANNOT_OPEN(reason=reason_for(error)))
        return True


def reason_for(error: Exception) -> object:
    """For the player. The author finds the traceback in the console."""
    if isinstance(error, BadReplay):
        return error
    print_exception(error)
    return words.CANNOT_DRAW
