"""How long Python may run without a break. web/workshop/frame/watchdog.ts then interrupts it."""

from collections.abc import Callable

PROJECTS_CODE = 3  # seconds for one frame, one module or 64 ticks
OUR_TOOLS = 60  # for the compiler, the builder and the checks, on a slow phone


class TimeLimit:
    def __init__(self, allow: Callable[[float], None]) -> None:
        self._allow = allow

    def renew(self) -> None:
        """Restart the limit for the project's code, which has just made progress."""
        self._allow(PROJECTS_CODE)

    def extend(self) -> None:
        """Allow a long time, for the workshop's own slow work."""
        self._allow(OUR_TOOLS)
