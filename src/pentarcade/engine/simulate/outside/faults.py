"""A bot's errors, and the lines in its author's files that caused them."""

import sys
from pathlib import Path
from traceback import walk_tb

_LIBRARIES = (Path(__file__).parents[3], Path(sys.prefix), Path(sys.base_prefix))


class BotFault(Exception):
    """A bot crashed, hung or gave a bad answer. The message has its file, line and seed."""

    def __init__(self, problem: str, seat: int = 0) -> None:
        super().__init__(problem)
        self.seat = seat


class Hung(BaseException):
    """Raised in a bot that takes too long in a page. `except Exception` does not catch it."""


class BadAnswer(Exception):
    """`act` returned something other than a list of the game's commands."""

    def __init__(self, problem: object, place: str = "") -> None:
        super().__init__(problem)
        self.place = place


def is_authors_file(name: str, file: str) -> bool:
    """Whether the file `name` is the bot's `file` or is in its folder, and is not a library."""
    path, folder = Path(name), Path(file).parent
    foreign = any(path.is_relative_to(it) and not folder.is_relative_to(it) for it in _LIBRARIES)
    return name == file or (path.is_relative_to(folder) and not foreign)


def place_of(error: BaseException, file: str) -> str | None:
    """The file and line of the traceback's last call in the author's code."""
    places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or file, error.lineno or 1))
    own = [f"{name}, line {line}" for name, line in places if is_authors_file(name, file)]
    return own[-1] if own else None


def describe_error(error: BaseException) -> str:
    """The error's type and message, in one line."""
    message = " ".join(str(error.msg if isinstance(error, SyntaxError) else error).split())
    if isinstance(error, SyntaxError | ValueError) and "string cannot contain null" in message:
        return "this file, or one that it imports, is not UTF-8 text: save it as UTF-8, not UTF-16"
    named = not isinstance(error, BadAnswer | Hung)
    return ": ".join(filter(None, (type(error).__name__ * named, message)))
