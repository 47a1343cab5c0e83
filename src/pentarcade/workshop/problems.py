"""An error as the editor shows it: on the last line that is the author's."""

import re
from traceback import TracebackException, walk_tb
from typing import TypedDict

from ..errors import UserError
from .folder import Folder

_PLACED = re.compile(r"(\S[^\n]*?), line (\d+): (.*)", re.DOTALL)
MOST_CALLS, MOST_PROBLEMS, LONGEST_TEXT = 8, 100, 2000  # the editor takes no more


class Problem(TypedDict):
    file: str  # "" if it has no place
    line: int
    level: str  # as in lint/problem.py
    kind: str  # the exception's class, for which the editor may have plainer words
    text: str
    calls: list[tuple[str, int, str]]  # the author's functions that led there, the last first


def problem_of(error: BaseException, folder: Folder) -> Problem:
    calls = [
        (name, line or 1, frame.f_code.co_name)
        for frame, line in walk_tb(error.__traceback__)
        if (name := folder.name_of(frame.f_code.co_filename))
    ][::-1][:MOST_CALLS]
    file, line = calls[0][:2] if calls else ("", 0)
    kind, text = type(error).__name__, _words(error)
    if isinstance(error, SyntaxError) and (name := folder.name_of(error.filename or "")):
        file, line, text, calls = name, error.lineno or 1, f"{kind}: {error.msg}", []
    elif (placed := _PLACED.fullmatch(str(error))) and (name := folder.name_of(placed[1])):
        file, line, text = name, int(placed[2]), placed[3]
    text = text.replace(folder.home, "")
    return shortened(
        Problem(file=file, line=line, level="error", kind=kind, text=text, calls=calls)
    )


def shortened(problem: Problem) -> Problem:
    calls = [(file, line, name[:100]) for file, line, name in problem["calls"]]
    return {
        **problem,
        "kind": problem["kind"][:100],
        "text": problem["text"][:LONGEST_TEXT],
        "calls": calls,
    }


def _words(error: BaseException) -> str:
    if isinstance(error, UserError):
        return str(error)
    # This way has Python's "Did you mean".
    told = TracebackException.from_exception(error, lookup_lines=False, compact=True)
    return "".join(told.format_exception_only()).strip().removeprefix("jinja2.exceptions.")
