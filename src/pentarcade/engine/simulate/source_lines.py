"""Finds the line that sent a bad command, when the method has returned and left no traceback."""

import linecache
import re
from typing import Any


def place_that_sent(command: object, method: Any) -> str:
    """The lines of `method` that name the command's class, or else those that return something."""
    while hasattr(method, "__wrapped__"):
        method = method.__wrapped__
    code = method.__code__
    file, first = code.co_filename, code.co_firstlineno
    last = max(line or first for _, _, line in code.co_lines())
    linecache.checkcache(file)  # it may have been edited since it was last read
    source = {n: linecache.getline(file, n, method.__globals__) for n in range(first, last + 1)}
    for pattern in (rf"\b{type(command).__name__}\(", r"\b(return|yield) (?!(\[\]|\(\))\s*$)"):
        if lines := [str(n) for n, text in source.items() if re.search(pattern, text)]:
            return f"{file}, line {' or '.join(lines)}"
    return f"{file}, line {first}"
