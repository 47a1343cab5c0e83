"""Finds mistakes in a game by reading its source, without running it.

Text goes in and problems come out. Nothing here needs a disk, a thread or any library but those
for CSS, so that it can run in a browser too.
"""

from collections.abc import Mapping

from .calls import call_problems
from .imports import import_problems
from .names import name_problems
from .portable import portability_problems
from .problem import Problem
from .program import Program

__all__ = ["Problem", "problems_in"]


def problems_in(files: Mapping[str, str | bytes]) -> list[Problem]:
    """In order of file and line.

    `files` has the paths that `pentarcade new` gives: game.py or game/..., and modules beside them.
    Any other file is passed over.
    """
    program = Program(files)
    checks = (portability_problems, import_problems, call_problems, name_problems)
    found = [problem for check in checks for problem in check(program)]
    return sorted({*program.syntax_errors, *found})
