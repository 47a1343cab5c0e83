"""The tests' clocks start at noon on one day, so that no test meets a new daily or a midnight."""

import os
from pathlib import Path
from time import time as real_time

DAY = 20_813  # Saturday 26 December 2026
_SHIFT = round((DAY + 0.5) * 86_400 - real_time())

IN_A_PAGE = f"Date.now = ((real) => () => real() + {_SHIFT * 1000})(Date.now);"
# For a server whose day must be its pages'.
ENVIRONMENT = {
    "PYTHONPATH": os.fspath(Path(__file__).with_name("calendar_shift")),
    "TESTS_CALENDAR_SHIFT": str(_SHIFT),
}


def time():
    return real_time() + _SHIFT
