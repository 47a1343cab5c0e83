"""What can go wrong in a bot, and where in its author's files."""

import sys
from pathlib import Path
from traceback import walk_tb

_LIBRARIES = (Path(__file__).parents[3], Path(sys.prefix), Path(sys.base_prefix))


class BotFault(Exception):
    """A bot raised, hung or sent nonsense. The message has its file, line and seed."""

    seat = 0


class Hung(BaseException):
    """Thrown into a bot that takes too long. It is no `Exception`, which a bot might catch."""


class Nonsense(Exception):
    """An answer that is no list of the game's commands."""


def place_of(error: BaseException, file: str) -> str | None:
    """The last line that was the author's: in `file` or beside it, and in no library."""
    folder = Path(file).parent
    places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or file, error.lineno or 1))
    for name, line in reversed(places):
        path = Path(name)
        foreign = any(
            path.is_relative_to(it) and not folder.is_relative_to(it) for it in _LIBRARIES
        )
        if name == file or (path.is_relative_to(folder) and not foreign):
            return f"{name}, line {line}"
    return None


def in_words(error: BaseException) -> str:
    """In one line."""
    message = " ".join(str(error.msg if isinstance(error, SyntaxError) else error).split())
    named = not isinstance(error, Nonsense | Hung)
    return ": ".join(filter(None, (type(error).__name__ * named, message)))
